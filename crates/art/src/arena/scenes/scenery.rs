//! Things that several backdrops share: skies, hills, trees, stonework, fire and drifting lights.

use std::{f32::consts::TAU, ops::Range};

use ui::{Canvas, Color, HEIGHT, Rect, WIDTH, dithered, palette::*};

use crate::arena::{FLOOR, easel::*, effects::twinkle, scatter, scatter_in, shapes::*};

/// Level bands of colour from the top of `rows` to the bottom, each dithered into the next.
pub fn bands(e: &mut Easel, rows: Range<i32>, colors: &[Color]) {
    for y in rows.clone() {
        let place = (y - rows.start) as f32 / rows.len() as f32 * colors.len() as f32;
        let (band, row) = (place as usize, Rect::new(0, y, WIDTH, 1));
        e.canvas.fill(row, colors[band]);
        e.canvas.dither(row, colors[(band + 1).min(colors.len() - 1)], (place.fract() - 0.55) / 0.45);
    }
}

/// `count` places scattered over the screen's width and the given rows, each with its index.
pub fn strewn(count: i32, rows: Range<i32>, salt: i32) -> impl Iterator<Item = (i32, i32, i32)> {
    (0..count).map(move |index| {
        let x = (index as f32 + scatter(index, salt)) * WIDTH as f32 / count as f32;
        (index, x as i32, scatter_in(rows.clone(), index, salt + 1))
    })
}

/// A clump of leaves: an oval with a scalloped edge.
pub fn clump(x: i32, y: i32, across: i32, up: i32) -> Shape {
    let lobes = 6 + across / 4;
    let point = |index: i32| {
        let (sin, cos) = (TAU * index as f32 / (3 * lobes) as f32).sin_cos();
        let (reach, corner) = if index % 3 == 0 { (0.82, "!") } else { (0.92 + 0.18 * scatter(index / 3, x + y), "") };
        format!("{},{}{corner}", x + (cos * reach * across as f32) as i32, y + (sin * reach * up as f32) as i32)
    };
    blob(&(0..3 * lobes).map(point).collect::<Vec<_>>().join(" "))
}

/// A heap of foliage with leafy flecks of light.
pub fn foliage(e: &mut Easel, (x, y): (i32, i32), across: i32, up: i32, ramp: Ramp) {
    e.soft(clump(x, y, across, up), ramp);
    for index in 0..across * up / 28 {
        let (dx, dy) = (scatter_in(-across..across, index, x) * 3 / 4, scatter_in(-up..up, index, y) * 3 / 4);
        e.shift(x + dx, y + dy, |e| e.line("-2,0 -1,1 1,1 2,0", ramp[if dy < 0 { 3 } else { 1 }]));
    }
}

/// A tuft of grass.
pub fn tuft(e: &mut Easel, x: i32, y: i32, color: Color) {
    e.shift(x, y, |e| e.line("-3,-3 -1,0 / 0,-4 0,0 / 3,-3 1,0", color));
}

/// A boulder standing on 0,0.
pub fn boulder(e: &mut Easel, ramp: Ramp) {
    e.soft(poly("-14,0 -12,-9 -4,-15 6,-13 13,-6 15,0 2,2"), ramp);
    e.line("1,-12 3,-6 0,-1 / 3,-6 9,-4", ramp[1]);
}

/// Specks of light that wander and wink in the given rows, and rise by `climb` pixels a second.
pub fn drift(canvas: &mut Canvas, seconds: f32, count: i32, rows: Range<i32>, climb: f32, color: Color) {
    for (index, x, y) in strewn(count, 0..rows.len() as i32, 30) {
        let phase = seconds * (0.5 + scatter(index, 32)) + index as f32;
        let height = y as f32 - climb * seconds * (0.6 + scatter(index, 33)) + 5.0 * (0.8 * phase).cos();
        let at = (x + (10.0 * phase.sin()) as i32, rows.start + (height as i32).rem_euclid(rows.len() as i32));
        twinkle(canvas, at, (1.0 + 1.3 * (2.3 * phase).sin()) as i32, color);
    }
}

/// Stars in the given rows.
pub fn stars(e: &mut Easel, rows: Range<i32>) {
    for (index, x, y) in strewn(110, rows, 34) {
        twinkle(
            &mut e.canvas,
            (x, y),
            i32::from(index % 13 == 0),
            [BLUE[3], GREY[3], BLUE[2], GREY[4]][index as usize % 4],
        );
    }
}

/// A pool of light that is brightest in the middle.
pub fn glow(e: &mut Easel, (x, y): (i32, i32), across: i32, up: i32, change: impl Fn(Color) -> Color) {
    const RINGS: i32 = 4;
    let unlit = e.canvas.clone();
    for ring in 0..RINGS {
        let (across, up) = (across * (8 - ring) / 8, up * (8 - ring) / 8);
        for row in -up..=up {
            let half = (across as f32 * (1.0 - (row as f32 / up as f32).powi(2)).sqrt()) as i32;
            for column in (x - half..=x + half).filter(|&at| dithered(at, y + row, (ring + 1) as f32 / RINGS as f32)) {
                e.canvas.set(column, y + row, change(unlit.get(column, y + row)));
            }
        }
    }
}

/// A full moon with its halo.
pub fn moon(e: &mut Easel, x: i32, y: i32, radius: i32) {
    glow(e, (x, y), 2 * radius, 2 * radius, Color::lighter);
    e.put(x, y, radius as f32 / 20.0, |e| {
        e.soft(oval(0, 0, 20, 20), hazy(STONE[4], GOLD[4], GOLD[4]));
        e.flat(oval(-6, -6, 4, 4).and(oval(6, 3, 5, 4)).and(oval(-5, 9, 2.5, 2)).and(oval(6, -10, 2, 2)), STONE[4]);
    });
}

/// A cloud with a flat underside.
pub fn cloud(e: &mut Easel, x: i32, y: i32, size: f32, ramp: Ramp) {
    let heaps = [(-22, -4, 12, 6), (-6, -9, 13, 10), (11, -6, 12, 7), (26, -3, 10, 4), (0, -1, 44, 3)];
    e.put(x, y, size, |e| e.soft(heaps.into_iter().map(|(x, y, w, h)| oval(x, y, w, h)).collect(), ramp));
}

/// A range of mountains that stands on row `foot`, each lit on its left.
pub fn mountains(e: &mut Easel, count: i32, peaks: Range<i32>, foot: i32, [shadow, light]: [Color; 2]) {
    for (_, x, y) in strewn(count, peaks, foot) {
        e.put(x, foot, (foot - y) as f32 / 40.0, |e| {
            e.flat(poly("-62,0 -34,-17 -26,-18 -10,-35 0,-40 12,-30 20,-28 38,-12 62,0"), shadow);
            e.flat(poly("-62,0 -34,-17 -26,-18 -10,-35 0,-40 -3,-30 3,-23 -7,-15 -3,-8 -14,0"), light);
        });
    }
}

/// A fir tree standing on 0,0.
pub fn fir() -> Shape {
    poly(
        "0,-60 7,-46 4,-46 12,-32 7,-33 17,-18 10,-19 21,-5 3,-7 3,2 -3,2 -3,-7 -21,-5 -10,-19 -17,-18 -7,-33 -12,-32 -4,-46 -7,-46",
    )
}

/// A fir tree seen from close by, tier on tier, standing on 0,0.
pub fn near_fir(e: &mut Easel, needles: Ramp) {
    e.soft(poly("-2,-12 2,-12 3,0 5,2 -5,2 -3,0"), deep(deep(BROWN)));
    for (y, size) in [(-6, 1.0), (-17, 0.84), (-28, 0.66), (-38, 0.48), (-47, 0.3)] {
        let tier = blob("0,-30! 9,-13 22,-1! 14,-2! 12,2! 6,-1! 1,3! -4,-1! -10,2! -13,-2! -22,-1! -9,-13");
        e.put(0, y, size, |e| e.soft(tier, needles));
    }
}

/// A castle of five towers standing on 0,0.
pub fn castle(e: &mut Easel, walls: Ramp, roofs: Ramp, windows: Color) {
    e.soft((0..9).map(|index| slab(-35 + 8 * index, -28, 5, 5)).collect::<Shape>().and(slab(-36, -24, 72, 24)), walls);
    for (x, half, height) in [(-18, 6, 46), (20, 6, 52), (0, 9, 66), (-38, 7, 32), (38, 7, 34)] {
        e.shift(x, -height, |e| {
            e.soft(slab(-half, 0, 2 * half, height), walls);
            e.soft(poly(&format!("{},1 0,{} {},1", -half - 3, -3 * half, half + 3)), roofs);
            e.flat(slab(-1, 6, 3, 5).and(slab(-1, 19, 2, 4)), windows);
        });
    }
    e.flat(oval(0, -9, 4, 5).and(slab(-4, -9, 8, 9)), windows);
}

/// Courses of stone blocks across the screen, with mortar in the ramp's shadow.
pub fn masonry(e: &mut Easel, rows: Range<i32>, (width, height): (i32, i32), ramp: Ramp) {
    for (course, y) in (0..).zip(rows.clone().step_by(height as usize)) {
        for column in -1..=WIDTH / width {
            let block = Rect::new(column * width + course % 2 * width / 2, y, width, height.min(rows.end - y));
            e.canvas.fill(block, ramp[1]);
            e.canvas.fill(Rect { width: width - 1, height: block.height - 1, ..block }, ramp[2]);
            e.canvas.fill(Rect::new(block.x + 1, y, scatter_in(-width / 2..width - 2, column, course), 1), ramp[3]);
            if scatter(column, course + 50) < 0.25 {
                e.canvas.dither(
                    Rect::new(block.x + width / 2, y + height / 2, width / 2, block.height / 2),
                    ramp[1],
                    0.25,
                );
            }
        }
    }
}

/// Flagstones from row `top` to the bottom of the screen, which grow as they come nearer.
pub fn paving(e: &mut Easel, top: i32, ramp: Ramp) {
    e.canvas.fill(Rect::new(0, top, WIDTH, HEIGHT), ramp[2]);
    let spread = |x: i32, y: i32| WIDTH / 2 + x * (y - top + 70) / 70;
    let (mut y, mut depth) = (top, 6);
    while y < HEIGHT {
        e.canvas.fill(Rect::new(0, y, WIDTH, 1), ramp[1]);
        for x in (-8..8).map(|column| 36 * column + depth % 2 * 18) {
            e.canvas.line((spread(x, y), y), (spread(x, y + depth), y + depth), 1, ramp[1]);
            e.canvas.fill(Rect::new(spread(x, y) + 3, y + 1, scatter_in(4..28, x, y), 1), ramp[3]);
        }
        (y, depth) = (y + depth, depth + 3);
    }
    for row in FLOOR + 16..HEIGHT {
        e.tint(slab(0, row, WIDTH, 1), (row - FLOOR - 16) as f32 / 24.0, Color::darker);
    }
}

/// A hanging banner with its pole at 0,0.
pub fn banner(e: &mut Easel, cloth: Ramp, sign: Shape) {
    e.soft(poly("-11,0 11,0 11,42 0,34 -11,42"), cloth);
    e.mark(slab(-11, 4, 22, 2), GOLD);
    e.shift(0, 19, |e| e.flat(sign, GOLD[3]));
    e.soft(limb("-13,0,1.5 13,0,1.5"), GOLD);
}

/// An iron bowl on a stand that is 30 high, with its foot at 0,0.
pub fn brazier(e: &mut Easel) {
    e.paint(poly("-7,0 -2,-5 -2,-24 2,-24 2,-5 7,0"), GREY);
    e.paint(blob("-11,-30! 11,-30! 6,-22 -6,-22"), GREY);
    e.mark(slab(-12, -30, 24, 2), GOLD);
}

/// A flickering fire, `height` tall, that stands on `x`, `y`.
pub fn fire(canvas: &mut Canvas, (x, y): (i32, i32), height: i32, seconds: f32) {
    let beat = (seconds * 10.0).floor() + x as f32;
    for (color, share) in [(RED[2], 1.0), (ORANGE[2], 0.85), (ORANGE[3], 0.62), (GOLD[4], 0.36)] {
        let half = (height as f32 * 0.4 * share) as i32;
        for column in -half..=half {
            let edge = column as f32 / (half + 1) as f32;
            let tongues = 0.8 + 0.13 * (edge * 9.0 + beat * 1.7).sin() + 0.1 * (edge * 4.0 - beat).sin();
            let reach = (height as f32 * share * (1.0 - 0.75 * edge.abs().powf(1.5)) * tongues) as i32;
            canvas.fill(Rect::new(x + column, y - reach, 1, reach - (edge * edge * half as f32 * 0.4) as i32), color);
        }
    }
    for index in 0..3 {
        let age = (seconds * 0.8 + index as f32 / 3.0 + scatter(x, 36)).fract();
        let across = (age * 7.0 + 2.0 * index as f32).sin() * height as f32 * 0.25;
        canvas.fill(Rect::new(x + across as i32, y - (height as f32 * (0.7 + age)) as i32, 1, 2), ORANGE[3]);
    }
}

/// Glints that come and go on water in `area`.
pub fn ripples(canvas: &mut Canvas, seconds: f32, area: Rect, color: Color) {
    for index in 0..area.width * area.height / 300 {
        let half = (5.0 * (1.5 * seconds + index as f32).sin()) as i32;
        let (x, y) = (scatter_in(area.x..area.right(), index, 37), scatter_in(area.y..area.bottom(), index, 38));
        canvas.fill(Rect::new(x - half, y, 2 * half, 1), color);
    }
}
