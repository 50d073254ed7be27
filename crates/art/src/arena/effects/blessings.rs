//! The spells that heal or armour the caster.

use std::{f32::consts::TAU, sync::LazyLock};

use ui::{Canvas, Color, Rect, palette::*};

use super::{Casting, Point, sparks::*};
use crate::arena::{Icon, easel::*, scatter, scatter_in, shapes::*};

/// From a caster's chest down to the floor, in pixels.
const CHEST_HEIGHT: i32 = 38;

/// Has `draw` draw `count` things that float up round the caster one after another, each with its age.
fn rising(cast: Casting, count: i32, salt: i32, mut draw: impl FnMut(Point, f32)) {
    for index in 0..count {
        let start = 0.5 * index as f32 / count as f32;
        if let Some(age) = cast.during(start, start + 0.5) {
            let across = (index % 2 * 2 - 1) * scatter_in(6..32, index, salt);
            let climb = (45.0 + 30.0 * scatter(index, salt + 1)) * age;
            draw((cast.from.0 + across, cast.from.1 + 24 - climb as i32), age);
        }
    }
}

/// A level ring of beads, seen from the side.
fn halo(canvas: &mut Canvas, centre: Point, radius: f32, color: Color) {
    for index in 0..64 {
        let (x, y) = around((0, 0), index as f32 / 64.0, radius);
        canvas.fill(Rect::new(centre.0 + x - 1, centre.1 + y / 4, 3, if y > 0 { 2 } else { 1 }), color);
    }
}

/// Crosses that float up through a ring.
pub fn mend(canvas: &mut Canvas, cast: Casting) {
    static CROSS: LazyLock<Canvas> =
        LazyLock::new(|| Easel::sprite(14, 14, |e| e.shiny(slab(-2, -6, 4, 12).and(slab(-6, -2, 12, 4)), pale(GREY))));
    for start in [0.0, 0.25] {
        if let Some(t) = cast.during(start, start + 0.7) {
            let centre = (cast.from.0, cast.from.1 + CHEST_HEIGHT - (74.0 * t) as i32);
            halo(canvas, centre, 30.0 * swell(t), cast.look.ramp[4]);
        }
    }
    rising(cast, 10, 10, |at, age| cast.look.mote(canvas, at, age));
    rising(cast, 6, 12, |at, _| stamp_in(canvas, &CROSS, at, cast.look.ramp));
}

/// A pillar of light, and a winged heart.
pub fn renewal(canvas: &mut Canvas, cast: Casting) {
    static HEART: LazyLock<Canvas> = LazyLock::new(|| {
        Easel::sprite(72, 36, |e| {
            for side in [1.0, -1.0] {
                let wing = blob("8,-2! 18,-11 33,-13! 29,-6! 25,-5! 27,-1! 21,0! 21,4! 10,5!");
                e.put(0, 0, side, |e| e.paint(wing, [GREY[0], GREY[4], WHITE, WHITE, WHITE]));
            }
            e.shiny(blob("0,-6! 6,-11 13,-6 10,3 0,13! -10,3 -13,-6 -6,-11"), RED);
        })
    });
    let Some(t) = cast.during(0.0, 1.0) else { return };
    let ((x, y), ramp) = (cast.from, cast.look.ramp);
    let (half, floor) = ((28.0 * swell(t)) as i32, y + CHEST_HEIGHT);
    canvas.recolor(Rect::new(x - half, floor - 200, 2 * half, 200), |color| color.lighter().tinted(pale(ramp)));
    for side in [-half, half - 2] {
        canvas.fill(Rect::new(x + side, floor - 200, 2, 200), ramp[4]);
    }
    halo(canvas, (x, floor), 38.0 * swell(t), WHITE);
    for index in 0..14 {
        let age = (index as f32 / 14.0 + t) % 1.0;
        let across = 38.0 * swell(t) * (TAU * (2.0 * age + index as f32 / 2.0)).sin();
        cast.look.mote(canvas, (x + across as i32, floor - (110.0 * age) as i32), age);
    }
    if let Some(t) = cast.during(0.2, 0.95) {
        stamp(canvas, &HEART, (x, y - 20 - (42.0 * ease_out(t)) as i32));
    }
}

/// A dome of light with hearts inside.
pub fn haven(canvas: &mut Canvas, cast: Casting) {
    let Some(t) = cast.during(0.0, 1.0) else { return };
    let (x, floor, ramp) = (cast.from.0, cast.from.1 + CHEST_HEIGHT, cast.look.ramp);
    let height = (92.0 * ease_out(swell(t))) as i32;
    let half_at = |row: i32| (0.56 * ((height * height - row * row) as f32).sqrt()) as i32;
    for row in 0..height {
        let (half, rim) = (half_at(row), 2 + half_at(row) - half_at(row + 1));
        if (row + (t * 40.0) as i32) % 8 < 2 {
            canvas.recolor(Rect::new(x - half, floor - row, 2 * half, 1), |color| color.lighter().tinted(pale(ramp)));
        }
        for (inset, color) in [(2, ramp[3]), (0, ramp[4])] {
            canvas.fill(Rect::new(x - half + inset, floor - row, rim, 1), color);
            canvas.fill(Rect::new(x + half - rim - inset, floor - row, rim, 1), color);
        }
    }
    halo(canvas, (x, floor), half_at(0) as f32, ramp[4]);
    rising(cast, 8, 14, |at, age| cast.look.mote(canvas, at, age));
    rising(cast, 4, 16, |at, _| stamp(canvas, Icon::Heart.sprite(), at));
}

/// Pieces of armour that fly together on the caster's chest.
pub fn plate(canvas: &mut Canvas, cast: Casting) {
    static PIECES: LazyLock<[Canvas; 4]> = LazyLock::new(|| {
        let pieces = [
            "-11,8! 11,8! 14,19! 0,21 -14,19!",
            "-13,-12! -5,-13! 0,-9 5,-13! 13,-12! 13,0 10,11! 0,13 -10,11! -13,0",
            "-9,-14! -18,-13 -22,-3! -12,-3!",
            "9,-14! 18,-13 22,-3! 12,-3!",
        ];
        pieces.map(|piece| {
            Easel::sprite(48, 48, |e| {
                e.shiny(blob(piece), pale(GREY));
                e.mark(slab(-24, -5, 11, 2).and(slab(13, -5, 11, 2)).and(slab(-16, 17, 32, 5)), pale(GOLD));
                e.mark(star(0, 0, 4, 7, 3), GOLD);
            })
        })
    });
    let chest = (cast.from.0, cast.from.1 + 10);
    if let Some(t) = cast.during(0.0, 0.9) {
        let apart = (1.0 - t / 0.5).max(0.0);
        for (piece, turns) in PIECES.iter().zip([0.25, 0.75, 0.5, 0.0]) {
            let at = around(chest, turns + 0.3 * apart, 56.0 * ease_out(apart));
            stamp_in(canvas, piece, at, cast.look.ramp);
        }
    }
    if let Some(t) = cast.during(0.45, 1.0) {
        cast.look.spray(canvas, chest, 46.0, t);
        twinkle(canvas, (chest.0 - 8, chest.1 - 8), (14.0 * swell(t)) as i32, WHITE);
    }
}
