//! The small pieces that effects are made of: orbs, particles, bursts and smoke.

use std::f32::consts::{PI, TAU};

use spell::Element;
use ui::{Canvas, Color, Rect, Sheet, palette::*};

use super::Point;
use crate::{arena::sheets::PARTICLES, noise::scatter};

/// The colours and the kind of particle of one spell.
#[derive(Clone, Copy)]
pub struct SpellStyle {
    pub ramp: Ramp,
    pub element: Option<Element>,
}

impl SpellStyle {
    pub fn plain(ramp: Ramp) -> SpellStyle {
        SpellStyle { ramp, element: None }
    }

    /// One particle, which dwindles as its `age` goes from 0 to 1.
    pub fn particle(self, canvas: &mut Canvas, at: Point, age: f32) {
        match self.element {
            _ if age > 0.8 => canvas.fill(Rect::new(at.0, at.1, 2, 2), self.ramp[3]),
            Some(element) => stamp(canvas, PARTICLES.cell(element as usize, 0), at),
            None => twinkle(canvas, at, 4 - (age * 4.0) as i32, self.ramp[4]),
        }
    }

    /// A glowing ball.
    pub fn orb(self, canvas: &mut Canvas, at: Point, radius: i32) {
        for (color, percent) in [(self.ramp[2], 100), (self.ramp[3], 82), (self.ramp[4], 62), (WHITE, 40)] {
            canvas.disc(at, radius * percent / 100, color);
        }
    }

    /// Particles drawn in towards `at`, as a spell is gathered.
    pub fn gather(self, canvas: &mut Canvas, at: Point, t: f32) {
        for index in 0..6 {
            self.particle(canvas, around(at, index as f32 / 6.0 + t * 0.2, 26.0 * (1.0 - t)), 0.6 * (1.0 - t));
        }
        self.orb(canvas, at, 2 + (7.0 * t) as i32);
    }

    /// Particles flung out from `at`.
    pub fn spray(self, canvas: &mut Canvas, at: Point, reach: f32, t: f32) {
        let count = (reach / 4.0) as i32;
        for index in 0..count {
            let distance = reach * (0.55 + 0.6 * scatter(index, 1)) * ease_out(t);
            let (x, y) = around(at, (index as f32 + scatter(index, 2)) / count as f32, distance);
            self.particle(canvas, (x, y + (14.0 * t * t) as i32), t);
        }
    }

    /// Particles left behind something that has come `t` of the way along `path`.
    pub fn trail(self, canvas: &mut Canvas, path: impl Fn(f32) -> Point, t: f32, spread: f32) {
        for index in 0..24 {
            let dropped = index as f32 / 24.0;
            let age = (t - dropped) / 0.5;
            if (0.0..1.0).contains(&age) {
                self.particle(canvas, around(path(dropped), scatter(index, 3), spread * (0.5 + age)), age);
            }
        }
    }

    /// The flash, ring and particles of a hit.
    pub fn burst(self, canvas: &mut Canvas, at: Point, size: f32, t: f32) {
        if t < 0.5 {
            let flash = size * (PI * (0.25 + 1.5 * t)).sin();
            for (color, share) in [(self.ramp[2], 1.15), (self.ramp[4], 0.85), (WHITE, 0.55)] {
                spikes(canvas, at, 8, flash * share, color);
            }
        }
        if (0.2..0.8).contains(&t) {
            canvas.ring(at, (size * (0.3 + ease_out(t))) as i32, 1 + (5.0 * (0.8 - t)) as u32, self.ramp[3]);
        }
        self.spray(canvas, at, size * 1.6, t);
    }
}

pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t) * (1.0 - t)
}

/// Rises quickly from 0 to 1, holds, and drops back to 0 as `t` nears 1.
pub fn swell(t: f32) -> f32 {
    (4.0 * t.min(1.0 - t)).clamp(0.0, 1.0)
}

pub fn between(from: Point, to: Point, t: f32) -> Point {
    (from.0 + ((to.0 - from.0) as f32 * t) as i32, from.1 + ((to.1 - from.1) as f32 * t) as i32)
}

/// The point `distance` from `centre`, `turns` clockwise from the right.
pub fn around(centre: Point, turns: f32, distance: f32) -> Point {
    let (sin, cos) = (TAU * turns).sin_cos();
    (centre.0 + (cos * distance).round() as i32, centre.1 + (sin * distance).round() as i32)
}

/// The column for 1, which faces right, or -1, which faces left. They are not mirror images: both are lit from the left.
pub fn turned(sheet: &Sheet, row: usize, facing: i32) -> &Canvas {
    sheet.cell(usize::from(facing < 0), row)
}

/// Draws a sprite by its centre.
pub fn stamp(canvas: &mut Canvas, sprite: &Canvas, at: Point) {
    canvas.blit(sprite, at.0 - sprite.width() / 2, at.1 - sprite.height() / 2);
}

/// Draws a sprite by its centre, with its grey parts in `ramp`.
pub fn stamp_dyed(canvas: &mut Canvas, sprite: &Canvas, at: Point, ramp: Ramp) {
    let dye = |color: Color| ramp.get(usize::from(color.0.wrapping_sub(GREY[0].0))).copied().unwrap_or(color);
    canvas.blit_recolored(sprite, at.0 - sprite.width() / 2, at.1 - sprite.height() / 2, dye);
}

/// A four-pointed glint.
pub fn twinkle(canvas: &mut Canvas, (x, y): Point, reach: i32, color: Color) {
    canvas.fill(Rect::new(x - reach, y, 2 * reach + 1, 1), color);
    canvas.fill(Rect::new(x, y - reach, 1, 2 * reach + 1), color);
    let core = reach / 3;
    canvas.fill(Rect::new(x - core, y - core, 2 * core + 1, 2 * core + 1), if reach > 0 { WHITE } else { color });
}

/// A filled triangle. Bursts draw dozens in a frame, and `embedded-graphics` takes several times as long over each.
pub fn wedge(canvas: &mut Canvas, mut corners: [Point; 3], color: Color) {
    corners.sort_unstable_by_key(|corner| corner.1);
    let [top, middle, bottom] = corners;
    let across = |from: Point, to: Point, y: i32| from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1).max(1);
    for y in top.1..=bottom.1 {
        let short = if y < middle.1 { across(top, middle, y) } else { across(middle, bottom, y) };
        let long = across(top, bottom, y);
        canvas.fill(Rect::new(short.min(long), y, (short - long).abs() + 1, 1), color);
    }
}

/// A jagged star, with long and short points in turn.
pub fn spikes(canvas: &mut Canvas, at: Point, count: i32, reach: f32, color: Color) {
    for index in 0..count {
        let turns = index as f32 / count as f32 + 0.03;
        let tip = around(at, turns, if index % 2 == 0 { reach } else { reach * 0.75 });
        wedge(canvas, [tip, around(at, turns - 0.25, reach * 0.3), around(at, turns + 0.25, reach * 0.3)], color);
    }
}

/// A cloud that billows out from `at` and thins away, lit in `ramp`.
pub fn billow(canvas: &mut Canvas, at: Point, size: i32, t: f32, ramp: Ramp) {
    let size = size as f32;
    let puff = size * 0.5 * (t / 0.3).min((1.0 - t) / 0.7);
    for (shade, share, lit) in [(2, 1.0, 0.0), (3, 0.85, 0.12), (4, 0.55, 0.3)] {
        for index in 0..8 {
            let distance = size * (0.35 + 0.6 * t) * if index == 7 { 0.0 } else { 0.65 + 0.45 * scatter(index, 6) };
            let (x, y) = around(at, index as f32 / 7.0, distance);
            let radius = puff * (0.65 + 0.7 * scatter(index, 4));
            let lift = (radius * lit) as i32;
            canvas.disc(
                (x - lift, (y + y + at.1) / 3 - lift - (size * 0.4 * t) as i32),
                (radius * share) as i32,
                ramp[shade],
            );
        }
    }
}

/// The puff of smoke in which a beaten foe goes.
pub fn draw_smoke(canvas: &mut Canvas, at: Point, size: i32, t: f32) {
    if (0.0..0.99).contains(&t) {
        billow(canvas, at, size, t, [GREY[1], GREY[2], GREY[3], GREY[4], WHITE]);
        SpellStyle::plain(GOLD).spray(canvas, at, size as f32 * 1.4, t);
    }
}
