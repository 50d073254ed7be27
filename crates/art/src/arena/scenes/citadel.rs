//! The ramparts of a burning citadel that floats above the clouds.

use ui::{Canvas, palette::*};

use super::{Scene, scenery::*};
use crate::arena::{easel::*, shapes::*};

pub const SCENE: Scene = Scene { paint, animate };

const BRAZIERS: [i32; 2] = [178, 302];

fn paint(e: &mut Easel) {
    bands(e, 0..176, &[PURPLE[0], PURPLE[0], PINK[0], PINK[0], PINK[1], RED[2], ORANGE[2], ORANGE[3]]);
    glow(e, (240, 112), 84, 70, Color::lighter);
    e.flat(oval(240, 112, 42, 42), ORANGE[3]);
    e.flat(oval(240, 112, 37, 37), ORANGE[4]);
    for (index, x, y) in strewn(7, 40..96, 1) {
        cloud(e, x, y, if index % 2 == 0 { 1.2 } else { -0.9 }, hazy(PINK[1], PURPLE[0], PURPLE[0]));
    }
    for (x, y, size) in [(240, 126, 0.78), (62, 108, 0.32), (432, 96, -0.28)] {
        e.put(x, y, size, |e| {
            let dark = hazy(PURPLE[0], PURPLE[0], PINK[0]);
            e.soft(poly("-54,-1 54,-1 42,14 32,12 22,30 12,24 2,44 -12,26 -22,30 -34,12 -44,13"), dark);
            castle(e, dark, hazy(RED[0], RED[0], RED[1]), ORANGE[3]);
        });
    }
    for (rows, ramp) in [(154..162, hazy(RED[2], RED[3], ORANGE[4])), (168..176, hazy(PINK[0], PINK[1], RED[3]))] {
        for (_, x, y) in strewn(9, rows.clone(), rows.start) {
            cloud(e, x, y, 1.2, ramp);
        }
    }
    let stone = [BLACK, GREY[0], GREY[1], GREY[2], GREY[3]];
    masonry(e, 170..184, (20, 7), stone);
    for x in (10..480).step_by(40) {
        e.soft(slab(x, 160, 20, 10), stone);
        e.flat(slab(x, 160, 20, 1), RED[3]);
    }
    paving(e, 184, STONE);
    for (x, side) in [(16, 1.0), (464, -1.0)] {
        e.put(x, 0, side, |e| {
            e.soft(slab(-18, -4, 34, 192).and(slab(-22, 176, 42, 14)).and(slab(-22, 44, 42, 10)), stone);
            (0..13).for_each(|row| e.shift(row % 2 * 10, 58 + 9 * row, |e| e.line("-26,0 4,0 / -6,0 -6,8", GREY[0])));
            e.put(2, 70, 1.0, |e| banner(e, RED, blob("0,8 -6,2 -4,-6! -1,-2! 2,-10! 6,1")));
        });
    }
    for x in BRAZIERS {
        glow(e, (x, 190), 30, 7, |color| color.tinted(BROWN).lighter());
        e.put(x, 188, 1.0, brazier);
    }
}

fn animate(canvas: &mut Canvas, seconds: f32) {
    BRAZIERS.into_iter().for_each(|x| fire(canvas, (x, 158), 22, seconds));
    [(210, 106), (256, 100)].into_iter().for_each(|at| fire(canvas, at, 10, seconds));
    drift(canvas, seconds, 18, 40..200, 16.0, ORANGE[3]);
}
