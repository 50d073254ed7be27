//! One valley with its lake and castle, by night for the title and at dawn for the ending.

use ui::{Canvas, Rect, palette::*};

use super::{Scene, scenery::*};
use crate::arena::{easel::*, scatter_in, shapes::*};

pub const NIGHT: Scene = Scene { paint: night, animate: glimmer };
pub const DAWN: Scene = Scene { paint: dawn, animate: birds };

const SHORE: i32 = 150;

/// The colours of the land at one hour.
struct Light {
    far: [Color; 2],
    near: [Color; 2],
    lake: [Color; 3],
    walls: Ramp,
    roofs: Ramp,
    grass: Ramp,
}

fn night(e: &mut Easel) {
    bands(e, 0..SHORE, &[GREY[0], BLUE[0], BLUE[0], PURPLE[0], PURPLE[1], PINK[1]]);
    stars(e, 0..110);
    moon(e, 52, 50, 19);
    for (x, y, size) in [(70, 74, 1.0), (440, 40, -0.8), (300, 104, 0.7)] {
        cloud(e, x, y, size, hazy(PURPLE[0], PURPLE[1], PURPLE[2]));
    }
    let light = Light {
        far: [PURPLE[0], PURPLE[1]],
        near: [BLUE[0], BLUE[1]],
        lake: [PURPLE[1], BLUE[1], BLUE[0]],
        walls: GREY,
        roofs: PURPLE,
        grass: [BLACK, GREY[0], TEAL[0], TEAL[1], TEAL[2]],
    };
    land(e, &light);
}

fn dawn(e: &mut Easel) {
    bands(e, 0..SHORE, &[BLUE[2], BLUE[3], PURPLE[4], PINK[4], ORANGE[4], ORANGE[3]]);
    for angle in (-80..=80).step_by(32) {
        e.turn((240, 126), angle, |e| e.tint(poly("240,126 206,-160 274,-160"), 0.25, Color::lighter));
    }
    glow(e, (240, 122), 56, 52, |_| GOLD[4]);
    e.flat(oval(240, 122, 26, 26), WHITE);
    for (x, y, size) in [(70, 62, 1.3), (410, 36, -1.1), (322, 88, 0.7), (160, 98, -0.6)] {
        cloud(e, x, y, size, hazy(PINK[3], PINK[4], WHITE));
    }
    let light = Light {
        far: [PURPLE[3], PINK[3]],
        near: [PURPLE[2], PURPLE[3]],
        lake: [ORANGE[4], PINK[4], BLUE[3]],
        walls: pale(STONE),
        roofs: RED,
        grass: GREEN,
    };
    land(e, &light);
}

fn land(e: &mut Easel, light: &Light) {
    let grass = light.grass;
    mountains(e, 6, 108..130, SHORE, light.far);
    mountains(e, 9, 130..142, SHORE + 1, light.near);
    bands(e, SHORE..190, &light.lake);
    e.soft(blob("340,166! 372,150 392,134 440,130 490,140! 490,172!"), grass);
    e.put(420, 136, 0.72, |e| castle(e, light.walls, light.roofs, GOLD[3]));
    e.soft(blob("-10,146! 40,146 90,158 130,168! -10,174!"), grass);
    for (x, y, size) in [
        (376, 154, 0.3),
        (364, 161, 0.25),
        (468, 150, 0.4),
        (454, 158, 0.3),
        (60, 156, 0.35),
        (76, 160, 0.3),
        (42, 154, 0.45),
    ] {
        e.put(x, y, size, |e| e.soft(fir(), deep(grass)));
    }
    let bank: Shape = strewn(9, 190..196, 1).map(|(_, x, y)| oval(x, y, 70, 13)).collect();
    e.soft(bank, hazy(grass[2], grass[2], grass[3]));
    bands(e, 192..270, &[grass[2], grass[2], grass[1]]);
    for (index, x, y) in strewn(120, 188..268, 3) {
        tuft(e, x, y, grass[if y < 240 { 3 } else { 2 }]);
        if index % 4 == 0 {
            e.flat(
                oval(x, y - scatter_in(3..6, index, 5), 1.5, 1.5),
                [light.lake[0], light.far[1], grass[4]][index as usize % 3],
            );
        }
    }
    for (x, y, size) in [(8, 204, 1.9), (478, 214, 1.2)] {
        e.put(x, y, size, |e| near_fir(e, deep(grass)));
    }
}

fn glimmer(canvas: &mut Canvas, seconds: f32) {
    /// Seconds from one shooting star to the next.
    const STAR_EVERY: f32 = 7.0;
    ripples(canvas, seconds, Rect::new(135, SHORE + 3, 200, 22), PURPLE[3]);
    drift(canvas, seconds, 14, 130..260, 2.0, GOLD[4]);
    let flight = (seconds % STAR_EVERY * 160.0) as i32 - 500;
    if (0..90).contains(&flight) {
        canvas.line((470 - flight, 4 + flight / 2), (458 - flight, 10 + flight / 2), 1, WHITE);
    }
}

fn birds(canvas: &mut Canvas, seconds: f32) {
    ripples(canvas, seconds, Rect::new(135, SHORE + 3, 200, 22), WHITE);
    for (index, x, y) in strewn(5, 50..100, 7) {
        let x = (x + (seconds * 12.0) as i32).rem_euclid(500) - 10;
        let flap = (2.5 * (6.0 * seconds + index as f32).sin()) as i32;
        [-4, 4].into_iter().for_each(|side| canvas.line((x, y), (x + side, y - 1 - flap), 1, PURPLE[1]));
    }
}
