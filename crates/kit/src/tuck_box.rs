//! A tuck box for the kit's cards.

use art::arena::{self, Backdrop, FLOOR, Figure, Motion};
use deck::{BLACK, Drawing, Rgb, WHITE, polygon, polyline};
use spell::{Spell, layout::CARD};
use ui::Canvas;
use words::t;

use crate::{
    paint::{Brush, GOLD, NAVY, grown, rectangle, turned},
    pictures::pixels,
    sheet, spells,
};

/// The inside, in mm.
const WIDTH: f32 = CARD[0] + 3.0;
const HEIGHT: f32 = CARD[1] + 3.0;
pub const DEPTH: f32 = 26.0;
/// How far the tongues, the flaps beside them and the strip for glue reach.
const TONGUE: f32 = 14.0;
const FLAP: f32 = 18.0;
const GLUE: f32 = 12.0;
/// Where the back, a side, the front and the other side start and end.
const FOLDS: [f32; 5] = [0.0, WIDTH, WIDTH + DEPTH, 2.0 * WIDTH + DEPTH, 2.0 * (WIDTH + DEPTH)];
const NIGHT: Rgb = [58, 52, 140];

pub fn page() -> Drawing {
    let mut net = Drawing::default();
    let edge = polygon(&outline());
    net.outlined(edge.clone(), NIGHT, NIGHT, 3.0);
    net.fill(rectangle([FOLDS[4] + 1.0, -2.0, FOLDS[4] + GLUE + 2.0, HEIGHT + 2.0]), WHITE);
    let middle = |panel: usize| [(FOLDS[panel] + FOLDS[panel + 1]) / 2.0, HEIGHT / 2.0];
    net.put(&back(), middle(0), 1.0);
    net.put(&front(), middle(2), 1.0);
    let logo = pixels(arena::logo());
    let fit = |width: f32| width / arena::logo().width() as f32;
    for (panel, quarters) in [(1, 3), (3, 1)] {
        net.add(&logo, turned(quarters, middle(panel)).pre_scale(fit(76.0), fit(76.0)));
    }
    net.add(&logo, turned(2, [WIDTH / 2.0, -DEPTH / 2.0]).pre_scale(fit(56.0), fit(56.0)));
    net.paragraph(&t!("box-foot"), 3.6, [WIDTH - 20.0, DEPTH - 8.0], [WIDTH / 2.0, HEIGHT + DEPTH / 2.0], WHITE);
    let mut glue = Drawing::default();
    glue.label(&t!("print-glue"), 4.0, HEIGHT, [0.0; 2], NAVY);
    net.add(&glue, turned(1, [FOLDS[4] + GLUE / 2.0 + 0.5, HEIGHT / 2.0]));

    let upright = FOLDS[1..].iter().map(|&x| [[x, 0.0], [x, HEIGHT]]);
    let hinges = [0.0, HEIGHT].into_iter().flat_map(|y| [[[0.0, y], [FOLDS[2], y]], [[FOLDS[3], y], [FOLDS[4], y]]]);
    let tongues = [-DEPTH, HEIGHT + DEPTH].map(|y| [[0.0, y], [WIDTH, y]]);
    upright.chain(hinges).chain(tongues).for_each(|fold| net.dashed(&polyline(&fold), 0.2, [170, 165, 225]));
    net.pen(edge.clone(), 0.6, WHITE);
    net.pen(edge, 0.25, BLACK);

    let mut page = sheet::noted(&t!("box-note"));
    page.put(&net, [-(FOLDS[4] + GLUE) / 2.0, -HEIGHT / 2.0], 1.0);
    page
}

/// The line to cut along. The foot mirrors the lid.
fn outline() -> Vec<[f32; 2]> {
    let lid = [[0.0, -DEPTH], [1.0, -DEPTH - 8.0], [7.0, -DEPTH - TONGUE]];
    let lid = lid.into_iter().chain(lid.into_iter().rev().map(|[x, y]| [WIDTH - x, y]));
    let flap = |from: f32, to: f32| [[from, 0.0], [from + 3.0, -FLAP], [to - 3.0, -FLAP], [to, 0.0]];
    let top: Vec<_> =
        lid.chain(flap(FOLDS[1], FOLDS[2])).chain(flap(FOLDS[3], FOLDS[4])).chain([[FOLDS[4] + GLUE, 4.0]]).collect();
    top.iter().copied().chain(top.iter().rev().map(|&[x, y]| [x, HEIGHT - y])).collect()
}

/// The hero in the forest, as the screen shows him.
fn front() -> Drawing {
    const CROP: [i32; 2] = [140, 197];
    let mut stage = Canvas::screen();
    Backdrop::Forest.draw(&mut stage, 0.0);
    let (left, top) = (170, FLOOR + 26 - CROP[1]);
    Figure::Hero.draw(&mut stage, left + 38, FLOOR, Motion::Idle, 0.0, false);
    Figure::Slime.draw(&mut stage, left + 106, FLOOR + 8, Motion::Idle, 0.0, false);
    let mut front = Drawing::default();
    let scale = (WIDTH - 6.0) / CROP[0] as f32;
    front.put(&pixels(&Canvas::from_fn(CROP[0], CROP[1], |x, y| stage.get(left + x, top + y))), [0.0; 2], scale);
    front.pen(rectangle(grown([-WIDTH / 2.0, -HEIGHT / 2.0, WIDTH / 2.0, HEIGHT / 2.0], -3.1)), 0.9, GOLD);
    front.put(&pixels(arena::logo()), [0.0, -30.0], 55.0 / arena::logo().width() as f32);
    front
}

fn back() -> Drawing {
    let mut back = Drawing::default();
    back.label(&t!("box-back"), 4.6, WIDTH - 8.0, [0.0, -39.0], GOLD);
    for (index, spell) in Spell::ALL.into_iter().enumerate() {
        let [column, row] = [index % 3, index / 3].map(|at| at as f32);
        back.put(&spells::thumbnail(spell), [(column - 1.0) * 20.2, row * 19.0 - 24.0], 0.315);
    }
    back
}
