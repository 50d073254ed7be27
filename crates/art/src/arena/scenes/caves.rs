//! A flooded cavern lit by crystals, with a waterfall and a wrecked ship.

use ui::{Canvas, Rect, palette::*};

use super::{Scene, scenery::*};
use crate::arena::{easel::*, scatter_in, shapes::*};

pub const SCENE: Scene = Scene { paint, animate };

const WATERLINE: i32 = 150;
const WATERFALL: Rect = Rect::new(196, 44, 20, WATERLINE - 44);

fn paint(e: &mut Easel) {
    bands(e, 0..WATERLINE, &[GREY[0], BLUE[0], BLUE[0], BLUE[0], BLUE[1]]);
    glow(e, (240, 128), 150, 84, Color::lighter);
    for (index, x, y) in strewn(22, 84..124, 1) {
        spike(e, x, 30, y - 30, hazy(BLUE[0], BLUE[0], BLUE[1]));
        if index % 2 == 0 && !(170..320).contains(&x) {
            spike(e, x + 6, WATERLINE, y - WATERLINE - 6, hazy(BLUE[0], BLUE[0], BLUE[1]));
        }
    }
    e.put(282, WATERLINE + 2, 1.0, |e| e.turn((0, 0), 12, wreck));
    bands(e, WATERLINE..184, &[BLUE[2], BLUE[1], BLUE[1], TEAL[1]]);
    glow(e, (230, WATERLINE + 9), 90, 9, Color::lighter);
    e.canvas.fill(WATERFALL, BLUE[3]);
    e.canvas.dither(Rect { x: WATERFALL.right() - 5, width: 5, ..WATERFALL }, BLUE[2], 0.5);
    let rock = [BLACK, GREY[0], GREY[1], GREY[2], GREY[3]];
    for (_, x, y) in strewn(17, 52..92, 3) {
        spike(e, x, 20, y - 20, rock);
    }
    for (_, x, y) in strewn(13, 6..22, 5).chain([(0, 206, 34)]) {
        e.put(x, y + 18, 2.6, |e| boulder(e, rock));
    }
    e.canvas.dither(Rect::new(0, 0, 480, 8), GREY[0], 1.0);
    for (x, side) in [(0, 1.0), (480, -1.0)] {
        e.put(x, 0, side, |e| {
            e.soft(poly("-30,-30 68,-30 48,48 30,70 32,92 18,118 26,150 40,166 52,190 -30,190"), rock);
            e.line("30,70 14,78 4,74 / 18,118 6,124 / 26,150 12,156 8,170 / 40,46 20,50", GREY[0]);
        });
    }
    shore(e, rock);
    for (x, y, size, ramp) in [
        (36, 186, 1.2, PINK),
        (460, 186, -1.2, PURPLE),
        (172, 184, 0.55, TEAL),
        (300, 185, -0.5, PINK),
        (14, 104, 0.6, TEAL),
    ] {
        glow(e, (x, y - 10), (34.0 * f32::abs(size)) as i32, (30.0 * f32::abs(size)) as i32, |color| {
            color.tinted(ramp)
        });
        e.put(x, y, size, |e| crystals(e, ramp));
    }
}

/// A stalactite, or with a negative length a stalagmite.
fn spike(e: &mut Easel, x: i32, y: i32, length: i32, ramp: Ramp) {
    let outline = format!("-14,0 -8,{0} -4,{1} 0,{length} 4,{1} 6,{0} 14,0", length * 2 / 5, length * 3 / 4);
    e.shift(x, y, |e| e.soft(poly(&outline), ramp));
}

fn wreck(e: &mut Easel) {
    let timber = hazy(BLUE[0], BLUE[0], BLUE[1]);
    e.soft(limb("-4,-10,1.5 -4,-62,1").and(limb("-22,-52,1 14,-52,1")).and(limb("-34,-18,1.2 -56,-28,0.8")), timber);
    e.flat(poly("-20,-50 12,-50 14,-30 8,-37 3,-26 -3,-34 -10,-28 -13,-38 -19,-32"), BLUE[3]);
    e.soft(blob("-42,-22! -10,-13 20,-14! 22,-24! 40,-26! 34,0! -26,8!"), timber);
    e.flat(oval(-14, -6, 2, 2).and(oval(0, -6, 2, 2)).and(oval(29, -18, 2, 2)), TEAL[3]);
}

fn shore(e: &mut Easel, rock: Ramp) {
    let edge: Shape = strewn(20, 186..191, 7).map(|(_, x, y)| oval(x, y, 32, 8)).collect();
    e.shift(0, -1, |e| e.flat(edge.clone(), BLUE[4]));
    e.flat(edge, GREY[2]);
    bands(e, 188..270, &[GREY[2], GREY[2], GREY[1], GREY[1], GREY[0]]);
    for (index, x, y) in strewn(46, 186..216, 9) {
        e.shift(x, y, |e| {
            e.line(["-5,0 0,0 3,2 8,2", "0,0 3,0"][index as usize % 2], GREY[1 + index as usize % 2 * 2])
        });
    }
    for (_, x, y) in strewn(14, 226..272, 11) {
        e.put(x, y, (y - 206) as f32 / 44.0, |e| boulder(e, rock));
    }
    e.soft(oval(240, 200, 22, 3), hazy(BLUE[3], BLUE[2], BLUE[1]));
    e.soft(star(204, 192, 5, 5, 2), pale(ORANGE));
}

fn crystals(e: &mut Easel, ramp: Ramp) {
    for (lean, size) in [(-32, 0.7), (30, 0.8), (-4, 1.1), (62, 0.45)] {
        e.turn((0, 4), lean, |e| {
            e.put(0, 0, size, |e| {
                e.soft(poly("-4,2 -6,-24 0,-33 6,-24 4,2"), ramp);
                e.flat(poly("-3,0 -5,-24 0,-32 0,0"), ramp[3]);
                e.line("-1,-29 -4,-23 -3,-12", ramp[4]);
            });
        });
    }
}

fn animate(canvas: &mut Canvas, seconds: f32) {
    const CLEAR_OF_THE_ROOF: i32 = 60;
    ripples(canvas, seconds, Rect::new(60, WATERLINE + 3, 360, 18), BLUE[3]);
    for index in 0..WATERFALL.width {
        let y = CLEAR_OF_THE_ROOF + (scatter_in(0..84, index, 13) + (seconds * 60.0) as i32).rem_euclid(84);
        canvas.fill(Rect::new(WATERFALL.x + index, y, 1, 7), BLUE[4]);
    }
    for index in 0..6 {
        let radius = 3.5 + 1.5 * (7.0 * seconds + 2.0 * index as f32).sin();
        canvas.disc((WATERFALL.x - 3 + 5 * index, WATERLINE), radius as i32, [WHITE, BLUE[4]][index as usize % 2]);
    }
    drift(canvas, seconds, 10, 80..180, 4.0, TEAL[4]);
}
