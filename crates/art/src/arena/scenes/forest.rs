//! A glade in a deep wood, with shafts of sunlight and fireflies.

use ui::{Canvas, palette::*};

use super::{Scene, scenery::*};
use crate::arena::{easel::*, scatter_in, shapes::*};

pub const SCENE: Scene = Scene { paint, animate };

fn paint(e: &mut Easel) {
    bands(e, 0..176, &[TEAL[1], TEAL[2], TEAL[2], TEAL[3], TEAL[3], TEAL[2]]);
    for (index, x, _) in strewn(20, 0..1, 1) {
        e.put(x, 176, if index % 2 == 0 { 0.5 } else { -0.4 }, |e| e.flat(trunk(), TEAL[2]));
    }
    for (_, x, y) in strewn(14, 52..72, 3) {
        e.flat(clump(x, y, 32, 18).and(clump(x, y + 98, 30, 16)), TEAL[2]);
    }
    for (x, size) in [(62, 0.8), (138, -0.65), (186, 0.55), (305, -0.6), (352, 0.7), (424, -0.8)] {
        e.put(x, 174, size, |e| e.flat(trunk(), TEAL[1]));
    }
    for (_, x, y) in strewn(13, 32..56, 5) {
        foliage(e, (x, y), 36, 20, hazy(TEAL[0], TEAL[1], TEAL[1]));
    }
    for (_, x, y) in strewn(17, 164..172, 7) {
        foliage(e, (x, y), 24, 13, hazy(TEAL[0], TEAL[1], TEAL[2]));
    }
    ground(e);
    for (x, width) in [(150, 22), (196, 10), (232, 30)] {
        let beam = format!("{x},30 {},30 {},186 {},186", x + width, x + 66 + width, x + 56);
        e.tint(poly(&beam), 0.25, Color::lighter);
    }
    for (x, size) in [(16, 1.7), (468, -1.8)] {
        e.put(x, 192, size, |e| {
            e.soft(trunk(), deep(BROWN));
            e.line("-3,-8 -1,-30 -3,-52 / 3,-20 4,-44 2,-70 / -2,-62 -3,-90 / 6,-4 4,-12", BROWN[0]);
            e.mark(blob("-20,2 -9,-18 -3,-9 4,-12 9,-3 20,2"), deep(MOSS));
        });
    }
    for (_, x, y) in strewn(12, 4..22, 9).chain([(0, 8, 54), (0, 56, 42), (0, 430, 42), (0, 474, 58), (0, 478, 26)]) {
        foliage(e, (x, y), 40, 24, deep(GREEN));
    }
    for (x, y, size) in [(44, 194, 1.0), (53, 197, 0.6), (438, 197, 0.9), (262, 180, 0.6)] {
        e.put(x, y, size, mushroom);
    }
    for (x, y) in [(10, 262), (60, 274), (420, 274), (472, 258)] {
        foliage(e, (x, y), 42, 24, hazy(BLACK, GREEN[0], GREEN[1]));
    }
}

fn trunk() -> Shape {
    let bole =
        blob("-19,2! -10,-8 -7,-36 -8,-90 -6,-330! 6,-330! 7,-90 8,-36 11,-9 20,2! 10,1 5,-2! 1,4! -5,-2! -10,1");
    let right = blob("3,-60! 20,-82 28,-120 31,-300! 27,-300! 24,-122 15,-87 3,-72!");
    bole.and(right).and(blob("-3,-104! -20,-132 -26,-300! -22,-300! -15,-137 -3,-116!"))
}

fn ground(e: &mut Easel) {
    bands(e, 174..270, &[GREEN[2], GREEN[2], GREEN[1], GREEN[1], GREEN[0]]);
    for (_, x, y) in strewn(110, 175..178, 11) {
        tuft(e, x, y, GREEN[2]);
    }
    let path: Shape = strewn(22, 194..200, 13).map(|(_, x, y)| oval(x, y, 30, 10)).collect();
    e.soft(path, hazy(BROWN[3], BROWN[3], BROWN[2]));
    for (index, x, y) in strewn(60, 190..205, 15) {
        e.flat(slab(x, y, scatter_in(2..6, index, 17), 1), BROWN[2 + 2 * (index as usize % 2)]);
    }
    for (index, x, y) in strewn(50, 180..188, 18).chain(strewn(90, 209..262, 20)) {
        tuft(e, x, y, if y < 216 { GREEN[3] } else { GREEN[2] });
        if index % 5 == 0 {
            e.flat(oval(x, y - 4, 1.5, 1.5), [PINK[4], GOLD[4], WHITE][index as usize % 3]);
        }
    }
    e.put(212, 182, 0.8, |e| boulder(e, STONE));
    e.put(228, 184, -0.4, |e| boulder(e, STONE));
}

fn mushroom(e: &mut Easel) {
    e.soft(slab(-2, -8, 4, 8), pale(STONE));
    e.soft(blob("-8,-7! -5,-13 0,-15 5,-13 8,-7!"), RED);
    e.line("-3,-12 -2,-12 / 2,-10 3,-10", WHITE);
}

fn animate(canvas: &mut Canvas, seconds: f32) {
    drift(canvas, seconds, 14, 70..190, 1.5, GOLD[4]);
}
