//! The three shields: raised, standing, struck and broken. A kite, a diamond and a tower tell them apart by shape.

use spell::Shield;
use ui::{Canvas, Rect, palette::*};

use super::{Casting, Point, parts::*};
use crate::{
    arena::sheets::{BRICK, SHIELDS},
    noise::scatter,
};

/// The progress at which a spell has finished building its shield.
const BUILT_AT: f32 = 0.5;

fn sprite(shield: Shield, facing: i32) -> &'static Canvas {
    let row = match shield {
        Shield::Normal => 0,
        Shield::Reflecting => 1,
        Shield::Strong => 2,
    };
    turned(&SHIELDS, row, facing)
}

/// Draws a standing shield with its centre at `at`.
pub fn draw_shield(canvas: &mut Canvas, shield: Shield, at: Point, facing_right: bool, seconds: f32) {
    let sprite = sprite(shield, if facing_right { 1 } else { -1 });
    let hover = if shield == Shield::Strong { 0.0 } else { 2.0 * (3.0 * seconds).sin() };
    stamp(canvas, sprite, (at.0, at.1 + hover.round() as i32));
    twinkle(canvas, (at.0 - 7, at.1 - 15), (6.0 * swell(seconds % 1.6 * 2.0)) as i32, WHITE);
}

/// Shows the finished shield with a flash.
fn unveil(canvas: &mut Canvas, cast: Casting, shield: Shield) {
    if let Some(t) = cast.during(BUILT_AT, 1.0) {
        let (sprite, (x, y)) = (sprite(shield, cast.facing()), cast.hand());
        let flash = |color| if t < 0.2 { WHITE } else { color };
        canvas.blit_recolored(sprite, x - sprite.width() / 2, y - sprite.height() / 2, flash);
        cast.style.spray(canvas, (x, y), 42.0, t);
    }
}

/// Frames of light that close in.
pub fn ward(canvas: &mut Canvas, cast: Casting) {
    let (x, y) = cast.hand();
    for start in [0.0, 0.1, 0.2] {
        if let Some(t) = cast.during(start, start + 0.3) {
            let frame = Rect::new(x - 12, y - 22, 24, 44).inset((-26.0 * (1.0 - t)) as i32);
            for (inset, color) in [(-1, cast.style.ramp[2]), (0, cast.style.ramp[4]), (1, cast.style.ramp[3])] {
                canvas.frame(frame.inset(inset), color);
            }
            cast.style.particle(canvas, (frame.x, frame.y), 0.0);
            cast.style.particle(canvas, (frame.right(), frame.bottom()), 0.0);
        }
    }
    unveil(canvas, cast, Shield::Normal);
}

/// Bricks that drop into a wall.
pub fn bastion(canvas: &mut Canvas, cast: Casting) {
    let (x, y) = cast.hand();
    for index in 0..12 {
        let start = 0.028 * index as f32;
        if (start..BUILT_AT).contains(&cast.progress) {
            let left = (1.0 - (cast.progress - start) / 0.16).max(0.0);
            let across = (index % 2 * 2 - 1) * (7 + (26.0 * left) as i32);
            stamp_dyed(
                canvas,
                BRICK.picture(),
                (x + across, y + 28 - 11 * (index / 2) - (70.0 * left) as i32),
                cast.style.ramp,
            );
        }
    }
    if let Some(t) = cast.during(0.3, 0.9) {
        billow(canvas, (x, y + 34), 20, t, STONE);
    }
    unveil(canvas, cast, Shield::Strong);
}

/// Splinters of glass that whirl together.
pub fn mirror(canvas: &mut Canvas, cast: Casting) {
    if let Some(t) = cast.during(0.0, BUILT_AT) {
        for index in 0..8 {
            let turns = index as f32 / 8.0 + 0.5 * t;
            shard(canvas, around(cast.hand(), turns, 6.0 + 40.0 * (1.0 - t * t)), turns, 10.0, cast.style.ramp);
        }
    }
    unveil(canvas, cast, Shield::Reflecting);
    if let Some(t) = cast.during(BUILT_AT, 1.0) {
        twinkle(canvas, cast.hand(), (26.0 * swell(t)) as i32, WHITE);
    }
}

fn shard(canvas: &mut Canvas, at: Point, turns: f32, size: f32, ramp: Ramp) {
    let [tip, tail] = [size, -0.6 * size].map(|reach| around(at, turns, reach));
    wedge(canvas, [tip, tail, around(at, turns + 0.25, size * 0.5)], ramp[3]);
    wedge(canvas, [tip, tail, around(at, turns - 0.25, size * 0.4)], WHITE);
}

/// Draws a hit being stopped at `at`, at `progress` from 0 to 1.
pub fn draw_block(canvas: &mut Canvas, at: Point, progress: f32) {
    if !(0.0..1.0).contains(&progress) {
        return;
    }
    let out = ease_out(progress);
    for index in 0..10 {
        let [near, far] = [10.0 + 30.0 * out, 24.0 + 18.0 * out].map(|reach| around(at, index as f32 / 10.0, reach));
        canvas.line(near, far, 2, if index % 2 == 0 { WHITE } else { GOLD[3] });
    }
    if progress < 0.6 {
        canvas.ring(at, 10 + (22.0 * out) as i32, 3, BLUE[4]);
        spikes(canvas, at, 4, 28.0 * (1.0 - progress / 0.6), WHITE);
    }
}

/// Draws a shield at `at` breaking into pieces, at `progress` from 0 to 1.
pub fn draw_shatter(canvas: &mut Canvas, at: Point, progress: f32) {
    if !(0.0..1.0).contains(&progress) {
        return;
    }
    if progress < 0.25 {
        spikes(canvas, at, 10, 36.0 * (1.0 - 2.0 * progress), WHITE);
    }
    for index in 0..14 {
        let (x, y) = around(at, index as f32 / 14.0, 8.0 + (22.0 + 30.0 * scatter(index, 20)) * ease_out(progress));
        let size = (6.0 + 6.0 * scatter(index, 21)) * (1.0 - progress * progress);
        shard(canvas, (x, y + (36.0 * progress * progress) as i32), scatter(index, 22) + progress, size, BLUE);
    }
}
