//! The five attacks, and a hit sent back.

use std::f32::consts::{PI, TAU};

use ui::{Canvas, Rect, palette::*};

use super::{Casting, LANDS_AT, parts::*};
use crate::{
    arena::{
        Icon,
        sheets::{BAT, BLADE, BROKEN_HEART, RAM, ROCK},
    },
    noise::scatter_in,
};

/// The progress at which an attack leaves the caster's hand.
const THROWN_AT: f32 = 0.22;

/// Gathers the spell, has `fly` draw it on its way, and bursts it on the target.
fn throw(canvas: &mut Canvas, cast: Casting, burst: f32, fly: impl FnOnce(&mut Canvas, f32)) {
    if let Some(t) = cast.during(0.0, THROWN_AT) {
        cast.style.gather(canvas, cast.hand(), t);
    } else if let Some(t) = cast.during(THROWN_AT, LANDS_AT) {
        fly(canvas, t);
    } else if let Some(t) = cast.during(LANDS_AT, 1.0) {
        cast.style.burst(canvas, cast.to, burst, t);
    }
}

/// An arrowhead with a tail of lightning.
pub fn bolt(canvas: &mut Canvas, cast: Casting) {
    let (ramp, facing) = (cast.style.ramp, cast.facing());
    throw(canvas, cast, 28.0, |canvas, t| {
        let path = |t: f32| between(cast.hand(), cast.to, t.max(0.0));
        let kink = |index: i32| {
            let (x, y) = path(t - 0.06 * index as f32);
            (x, y + index.min(1) * (index % 2 * 2 - 1) * scatter_in(3..10, index, (t * 9.0) as i32))
        };
        cast.style.trail(canvas, path, t, 10.0);
        for (color, width) in [(ramp[2], 6), (WHITE, 2)] {
            (0..7)
                .for_each(|index| canvas.line(kink(index), kink(index + 1), (width - index / 2).max(1) as u32, color));
        }
        let (x, y) = path(t);
        for (color, size) in [(ramp[1], 14), (ramp[3], 12), (WHITE, 7)] {
            let back = x - facing * size * 2 / 3;
            wedge(canvas, [(x + facing * size * 3 / 2, y), (back, y - size), (back, y + size)], color);
        }
    });
}

/// A burning rock called down from the sky.
pub fn meteor(canvas: &mut Canvas, cast: Casting) {
    let style = cast.style;
    if let Some(t) = cast.during(0.0, 0.3) {
        let flare = |t: f32| (cast.hand().0, cast.hand().1 - (170.0 * t * t) as i32);
        style.trail(canvas, flare, t, 5.0);
        style.orb(canvas, flare(t), 7);
    }
    if let Some(t) = cast.during(THROWN_AT, LANDS_AT) {
        let path = |t: f32| between((cast.to.0 - 190 * cast.facing(), cast.to.1 - 160), cast.to, t);
        for (color, girth) in [(style.ramp[1], 23), (style.ramp[2], 20), (style.ramp[3], 16), (style.ramp[4], 11)] {
            for index in 0..8 {
                let flicker = scatter_in(-2..3, index, (t * 12.0) as i32);
                canvas.disc(path(t - 0.045 * index as f32), girth - index * 5 / 2 + flicker, color);
            }
        }
        style.trail(canvas, path, t, 22.0);
        stamp_dyed(canvas, ROCK.picture(), path(t), style.ramp);
    }
    if let Some(t) = cast.during(LANDS_AT, 1.0) {
        billow(canvas, cast.to, 44, 0.15 + 0.85 * t, style.ramp);
        style.burst(canvas, cast.to, 46.0, t);
    }
}

/// A horned shield that rams the target.
pub fn charge(canvas: &mut Canvas, cast: Casting) {
    let facing = cast.facing();
    throw(canvas, cast, 32.0, |canvas, t| {
        let path = |t: f32| between(cast.hand(), cast.to, t * t);
        let (x, y) = path(t);
        for index in -3..=3 {
            let length = (scatter_in(40..90, index, 5) as f32 * t) as i32;
            let left = if facing > 0 { x - 14 - length } else { x + 14 };
            canvas.fill(Rect::new(left, y + 7 * index - 1, length, 2), cast.style.ramp[3 + (index & 1) as usize]);
        }
        cast.style.trail(canvas, path, t, 18.0);
        stamp_dyed(canvas, turned(&RAM, 0, facing), (x, y), cast.style.ramp);
    });
}

/// A bat that bites, and hearts that flow back to the caster.
pub fn leech(canvas: &mut Canvas, cast: Casting) {
    throw(canvas, cast, 20.0, |canvas, t| {
        let path = |t: f32| {
            let (x, y) = between(cast.hand(), cast.to, t);
            (x, y - (18.0 * (t * 1.5 * TAU).sin()) as i32)
        };
        cast.style.trail(canvas, path, t, 8.0);
        stamp_dyed(canvas, BAT.cell((t * 7.0) as usize % BAT.columns(), 0), path(t), cast.style.ramp);
    });
    for index in 0..4 {
        let start = LANDS_AT + 0.04 * index as f32;
        if let Some(t) = cast.during(start, start + 0.28) {
            let (x, y) = between(cast.to, cast.from, t);
            stamp(canvas, Icon::Heart.sprite(), (x, y - ((PI * t).sin() * (44 - 18 * index) as f32) as i32));
        }
    }
}

/// A heart that breaks over the caster, then a whirling blade that cuts a cross.
pub fn gambit(canvas: &mut Canvas, cast: Casting) {
    if let Some(t) = cast.during(0.0, LANDS_AT) {
        for side in [1, -1] {
            let at = (cast.from.0 + side * (16.0 * t * t) as i32, cast.from.1 - 56 + (14.0 * t * t) as i32);
            stamp(canvas, turned(&BROKEN_HEART, 0, side), at);
        }
    }
    throw(canvas, cast, 30.0, |canvas, t| {
        let path = |t: f32| between(cast.hand(), cast.to, t);
        cast.style.trail(canvas, path, t, 16.0);
        stamp_dyed(canvas, BLADE.cell((t * 14.0) as usize % BLADE.columns(), 0), path(t), cast.style.ramp);
    });
    if let Some(t) = cast.during(LANDS_AT, 0.95) {
        for turns in [0.125, 0.375] {
            for (color, width) in [(cast.style.ramp[2], 9.0), (WHITE, 4.0)] {
                let [left, right] = [-0.25, 0.25].map(|side| around(cast.to, turns + side, width * (1.0 - t)));
                for reach in [-1.0, 1.0] {
                    wedge(canvas, [left, right, around(cast.to, turns, reach * (46.0 + 18.0 * t))], color);
                }
            }
        }
    }
}

/// A ball that bounces off a mirror in a high arc.
pub fn rebound(canvas: &mut Canvas, cast: Casting) {
    if let Some(t) = cast.during(0.0, 0.3) {
        twinkle(canvas, cast.from, (30.0 * (1.0 - t)) as i32, WHITE);
    }
    if let Some(t) = cast.during(0.0, LANDS_AT) {
        let path = |t: f32| {
            let (x, y) = between(cast.from, cast.to, t.max(0.0));
            (x, y - (34.0 * (PI * t.max(0.0)).sin()) as i32)
        };
        cast.style.trail(canvas, path, t, 8.0);
        (0..5).rev().for_each(|index| cast.style.orb(canvas, path(t - 0.04 * index as f32), 11 - 2 * index));
    }
    if let Some(t) = cast.during(LANDS_AT, 1.0) {
        cast.style.burst(canvas, cast.to, 28.0, t);
    }
}
