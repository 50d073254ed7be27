//! The spells that heal or armour the caster.

use std::f32::consts::TAU;

use ui::{Canvas, Color, Rect, palette::*};

use super::{Casting, Point, parts::*};
use crate::{
    arena::{
        Icon,
        sheets::{ARMOUR, CROSS, WINGED_HEART},
    },
    noise::{scatter, scatter_in},
};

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

/// A colour in the light of `ramp`.
fn lit(color: Color, ramp: Ramp) -> Color {
    color.lighter().tinted([ramp[1], ramp[2], ramp[3], ramp[4], WHITE])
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
    for start in [0.0, 0.25] {
        if let Some(t) = cast.during(start, start + 0.7) {
            let centre = (cast.from.0, cast.from.1 + CHEST_HEIGHT - (74.0 * t) as i32);
            halo(canvas, centre, 30.0 * swell(t), cast.style.ramp[4]);
        }
    }
    rising(cast, 10, 10, |at, age| cast.style.particle(canvas, at, age));
    rising(cast, 6, 12, |at, _| stamp_dyed(canvas, CROSS.picture(), at, cast.style.ramp));
}

/// A pillar of light, and a winged heart.
pub fn renewal(canvas: &mut Canvas, cast: Casting) {
    let Some(t) = cast.during(0.0, 1.0) else { return };
    let ((x, y), ramp) = (cast.from, cast.style.ramp);
    let (half, floor) = ((28.0 * swell(t)) as i32, y + CHEST_HEIGHT);
    canvas.recolor(Rect::new(x - half, floor - 200, 2 * half, 200), |color| lit(color, ramp));
    for side in [-half, half - 2] {
        canvas.fill(Rect::new(x + side, floor - 200, 2, 200), ramp[4]);
    }
    halo(canvas, (x, floor), 38.0 * swell(t), WHITE);
    for index in 0..14 {
        let age = (index as f32 / 14.0 + t) % 1.0;
        let across = 38.0 * swell(t) * (TAU * (2.0 * age + index as f32 / 2.0)).sin();
        cast.style.particle(canvas, (x + across as i32, floor - (110.0 * age) as i32), age);
    }
    if let Some(t) = cast.during(0.2, 0.95) {
        stamp(canvas, WINGED_HEART.picture(), (x, y - 20 - (42.0 * ease_out(t)) as i32));
    }
}

/// A dome of light with hearts inside.
pub fn haven(canvas: &mut Canvas, cast: Casting) {
    let Some(t) = cast.during(0.0, 1.0) else { return };
    let (x, floor, ramp) = (cast.from.0, cast.from.1 + CHEST_HEIGHT, cast.style.ramp);
    let height = (92.0 * ease_out(swell(t))) as i32;
    let half_at = |row: i32| (0.56 * ((height * height - row * row) as f32).sqrt()) as i32;
    for row in 0..height {
        let (half, rim) = (half_at(row), 2 + half_at(row) - half_at(row + 1));
        if (row + (t * 40.0) as i32) % 8 < 2 {
            canvas.recolor(Rect::new(x - half, floor - row, 2 * half, 1), |color| lit(color, ramp));
        }
        for (inset, color) in [(2, ramp[3]), (0, ramp[4])] {
            canvas.fill(Rect::new(x - half + inset, floor - row, rim, 1), color);
            canvas.fill(Rect::new(x + half - rim - inset, floor - row, rim, 1), color);
        }
    }
    halo(canvas, (x, floor), half_at(0) as f32, ramp[4]);
    rising(cast, 8, 14, |at, age| cast.style.particle(canvas, at, age));
    rising(cast, 4, 16, |at, _| stamp(canvas, Icon::Heart.sprite(), at));
}

/// Pieces of armour that fly together on the caster's chest.
pub fn plate(canvas: &mut Canvas, cast: Casting) {
    let chest = (cast.from.0, cast.from.1 + 10);
    if let Some(t) = cast.during(0.0, 0.9) {
        let apart = (1.0 - t / 0.5).max(0.0);
        for (piece, turns) in [0.25, 0.75, 0.5, 0.0].into_iter().enumerate() {
            let at = around(chest, turns + 0.3 * apart, 56.0 * ease_out(apart));
            stamp_dyed(canvas, ARMOUR.cell(piece, 0), at, cast.style.ramp);
        }
    }
    if let Some(t) = cast.during(0.45, 1.0) {
        cast.style.spray(canvas, chest, 46.0, t);
        twinkle(canvas, (chest.0 - 8, chest.1 - 8), (14.0 * swell(t)) as i32, WHITE);
    }
}
