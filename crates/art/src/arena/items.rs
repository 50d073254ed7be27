//! Pictures of Quest's equipment: six wands, six robes and six charms.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use ui::{Canvas, palette::*};

use super::{easel::*, shapes::*};

/// The picture of a piece of equipment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ItemArt {
    Twig,
    Ember,
    Tide,
    Thorn,
    Gale,
    Fang,
    Cloak,
    Mail,
    Mantle,
    Bramble,
    Silk,
    Shell,
    Ring,
    Hourglass,
    Feather,
    Prism,
    Moon,
    Clover,
}

/// An item's width and height in pixels.
const SIZE: i32 = 22;

type Painter = fn(&mut Easel);
/// In the order of [`ItemArt`].
const PAINTERS: [Painter; 18] = [
    twig, ember, tide, thorn, gale, fang, cloak, mail, mantle, bramble, silk, shell, ring, hourglass, feather, prism,
    moon, clover,
];

impl ItemArt {
    /// The item's picture, 22 pixels square.
    pub fn sprite(self) -> &'static Canvas {
        static KEPT: [OnceLock<Canvas>; PAINTERS.len()] = [const { OnceLock::new() }; PAINTERS.len()];
        KEPT[self as usize].get_or_init(|| Easel::sprite(SIZE, SIZE, PAINTERS[self as usize]))
    }
}

fn shaft(e: &mut Easel, ramp: Ramp) {
    e.paint(limb("-8,8,1.5 2,-2,1.6"), ramp);
    e.mark(poly("-8,2 -2,8 0,6 -6,0"), pale(GOLD));
}

fn twig(e: &mut Easel) {
    e.paint(limb("-8,8,1.7 -2,3,1.6 1,-3,1.4 7,-8,1").and(limb("-1,1,1 5,1,0.9")), pale(BROWN));
    e.paint(blob("0,-4! -5,-5 -6,-10! -1,-8").and(blob("4,1! 7,-1 10,2! 7,4")), pale(GREEN));
}

fn ember(e: &mut Easel) {
    shaft(e, BROWN);
    e.paint(blob("3,2 -2,-2 -1,-8! 2,-6! 5,-10! 7,-6! 10,-7! 9,-1"), RED);
    e.flat(blob("4,1 1,-2 4,-6! 7,-2"), ORANGE[3]);
    e.flat(oval(4, -1, 1.5, 1.5), GOLD[4]);
}

fn tide(e: &mut Easel) {
    shaft(e, pale(TEAL));
    e.shiny(oval(4, -4, 6, 6), pale(BLUE));
    e.mark(blob("-3,-3! 1,-5 5,-2 11,-5! 10,4! -3,4!"), BLUE);
    e.line("1,-7 2,-8", WHITE);
}

fn thorn(e: &mut Easel) {
    e.paint(limb("-8,8,1.5 3,-3,1.6").and(poly("-6,5 -8,0 -3,2")).and(poly("-3,4 2,7 0,1")), GREEN);
    e.paint(star(4, -4, 6, 6.5, 4.8), PINK);
    e.line("2,-3 2,-6 5,-6 6,-3 4,-3", PINK[4]);
}

fn gale(e: &mut Easel) {
    shaft(e, pale(GREY));
    for turn in [0, 90, 180, 270] {
        e.turn((3, -3), turn, |e| e.paint(poly("3,-3 3,-10 8,-7"), pale(PURPLE)));
    }
    e.flat(oval(3, -3, 1.5, 1.5), GOLD[4]);
}

fn fang(e: &mut Easel) {
    shaft(e, PURPLE);
    e.shiny(blob("-3,-2! 3,-5 8,-10! 9,-3 2,4!"), [STONE[1], STONE[3], STONE[4], WHITE, WHITE]);
    e.paint(limb("-3,-2,1.2 2,3,1.2"), RED);
}

fn tunic() -> Shape {
    poly("-3,-9 0,-6 3,-9 7,-8 10,-1 6,1 5,-2 7,10 -7,10 -5,-2 -6,1 -10,-1 -7,-8")
}

fn cloak(e: &mut Easel) {
    e.paint(blob("-4,-4! 4,-4! 8,3 10,9! 0,10 -10,9! -8,3"), pale(BROWN));
    e.mark(poly("0,-2 3,11 -3,11"), deep(BROWN));
    e.paint(blob("0,-10! 5,-5 0,-1 -5,-5"), pale(BROWN));
    e.flat(oval(0, -5, 2.5, 2), BROWN[0]);
    e.flat(oval(0, 0, 1.5, 1.5), GOLD[3]);
}

fn mail(e: &mut Easel) {
    e.shiny(tunic(), pale(GREY));
    e.tint(slab(-4, -5, 9, 14), 0.25, |_| GREY[1]);
    e.mark(slab(-8, 3, 16, 2), BROWN);
}

fn mantle(e: &mut Easel) {
    e.paint(blob("-6,-6! 6,-6! 9,2 10,9! 0,10 -10,9! -9,2"), RED);
    e.mark(poly("-1,-4 1,-4 3,11 -3,11").and(slab(-11, 7, 22, 4)), pale(GOLD));
    e.paint(limb("-6,-7,2.5 0,-5,2.5 6,-7,2.5"), pale(pale(GREY)));
    e.line("-5,-7 / -1,-5 / 4,-6", BLACK);
}

fn bramble(e: &mut Easel) {
    e.paint(tunic().and(poly("-8,-5 -10,-10 -4,-8")).and(poly("8,-5 10,-10 4,-8")), GREEN);
    e.line("-5,-5 4,0 -5,4 5,8", BROWN[4]);
    e.flat(oval(-2, 0, 1, 1).and(oval(3, 4, 1, 1)).and(oval(3, -4, 1, 1)), RED[3]);
}

fn silk(e: &mut Easel) {
    e.shiny(poly("-3,-9 0,-5 3,-9 7,-7 10,4 6,4 4,-1 6,10 -6,10 -4,-1 -6,4 -10,4 -7,-7"), pale(PURPLE));
    e.mark(slab(-4, -1, 8, 3).and(poly("1,0 4,8 1,8")), pale(PINK));
}

fn shell(e: &mut Easel) {
    e.shiny(blob("-4,9! -4,6! -10,-1 -7,-7 0,-10 7,-7 10,-1 4,6! 4,9!"), pale(TEAL));
    e.line("-2,5 -7,-3 / -1,4 -3,-7 / 0,4 2,-7 / 1,5 6,-3", TEAL[1]);
}

fn ring(e: &mut Easel) {
    e.shiny(limb("0,-3,1.6 5,-1,1.6 6,4,1.6 0,8,1.6 -6,4,1.6 -5,-1,1.6 0,-3,1.6"), pale(GOLD));
    e.shiny(poly("-3,-10 3,-10 5,-6 0,-1 -5,-6"), RED);
}

fn hourglass(e: &mut Easel) {
    e.paint(blob("-6,-8! 6,-8! 5,-3 1,0! 5,3 6,8! -6,8! -5,3 -1,0! -5,-3"), pale(pale(BLUE)));
    e.mark(poly("-6,-4 6,-4 0,1").and(poly("0,2 7,8 -7,8")), pale(ORANGE));
    e.paint(slab(-8, -10, 16, 2).and(slab(-8, 8, 16, 2)), pale(BROWN));
}

fn feather(e: &mut Easel) {
    e.paint(blob("-6,6! -5,-2 1,-8 10,-10! 8,-3 4,0! 6,1! 1,5").and(limb("-9,9,0.8 -5,5,0.8")), pale(ORANGE));
    e.mark(poly("0,-12 12,-12 12,0"), RED);
    e.line("-9,8 5,-6", WHITE);
}

fn prism(e: &mut Easel) {
    e.shiny(poly("0,-10 10,8 -10,8"), pale(pale(BLUE)));
    for (y, ramp) in [(-1, RED), (1, GOLD), (3, GREEN), (5, PURPLE)] {
        e.mark(poly(&format!("-2,0 10,{y} 10,{}", y + 3)), pale(ramp));
    }
}

fn moon(e: &mut Easel) {
    e.shiny(blob("3,-10! -6,-7 -10,1 -5,9 3,10 9,5! 1,5 -3,-2"), pale(GOLD));
    e.paint(star(5, -3, 4, 5, 2), pale(pale(BLUE)));
}

fn clover(e: &mut Easel) {
    e.paint(limb("0,0,1 2,6,1 6,9,1"), GREEN);
    for turn in [45, 135, 225, 315] {
        e.turn((0, -1), turn, |e| e.paint(blob("0,-1! -4,-7 -2,-10 0,-9! 2,-10 4,-7"), pale(GREEN)));
    }
}
