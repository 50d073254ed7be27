//! The five attacks, and a hit sent back.

use std::{
    f32::consts::{PI, TAU},
    sync::LazyLock,
};

use ui::{Canvas, Rect, palette::*};

use super::{Casting, LANDS_AT, sparks::*};
use crate::arena::{Icon, easel::*, scatter_in, shapes::*};

/// The progress at which an attack leaves the caster's hand.
const THROWN_AT: f32 = 0.22;

/// A sprite facing right and left.
pub struct Facings([Canvas; 2]);

impl Facings {
    pub fn paint(width: i32, height: i32, paint: impl Fn(&mut Easel)) -> Facings {
        Facings([1, -1].map(|facing| Easel::sprite(width, height, |e| e.stretch(facing, 1, &paint))))
    }

    pub fn towards(&self, facing: i32) -> &Canvas {
        &self.0[usize::from(facing < 0)]
    }
}

/// Gathers the spell, has `fly` draw it on its way, and bursts it on the target.
fn throw(canvas: &mut Canvas, cast: Casting, burst: f32, fly: impl FnOnce(&mut Canvas, f32)) {
    if let Some(t) = cast.during(0.0, THROWN_AT) {
        cast.look.gather(canvas, cast.hand(), t);
    } else if let Some(t) = cast.during(THROWN_AT, LANDS_AT) {
        fly(canvas, t);
    } else if let Some(t) = cast.during(LANDS_AT, 1.0) {
        cast.look.burst(canvas, cast.to, burst, t);
    }
}

/// An arrowhead with a tail of lightning.
pub fn bolt(canvas: &mut Canvas, cast: Casting) {
    let (ramp, facing) = (cast.look.ramp, cast.facing());
    throw(canvas, cast, 28.0, |canvas, t| {
        let path = |t: f32| between(cast.hand(), cast.to, t.max(0.0));
        let kink = |index: i32| {
            let (x, y) = path(t - 0.06 * index as f32);
            (x, y + index.min(1) * (index % 2 * 2 - 1) * scatter_in(3..10, index, (t * 9.0) as i32))
        };
        cast.look.trail(canvas, path, t, 10.0);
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
    static ROCK: LazyLock<Canvas> = LazyLock::new(|| {
        Easel::sprite(36, 36, |e| {
            e.paint(poly("-15,-5 -8,-14 5,-15 14,-7 15,5 7,14 -6,15 -14,7"), STONE);
            e.mark(oval(-5, -5, 4, 3).and(oval(6, 3, 3, 3)), deep(STONE));
            e.line("-13,5 -6,4 -2,9 5,12 / -2,9 1,-1 6,-7 12,-7", GREY[4]);
        })
    });
    let look = cast.look;
    if let Some(t) = cast.during(0.0, 0.3) {
        let flare = |t: f32| (cast.hand().0, cast.hand().1 - (170.0 * t * t) as i32);
        look.trail(canvas, flare, t, 5.0);
        look.orb(canvas, flare(t), 7);
    }
    if let Some(t) = cast.during(THROWN_AT, LANDS_AT) {
        let path = |t: f32| between((cast.to.0 - 190 * cast.facing(), cast.to.1 - 160), cast.to, t);
        for (color, girth) in [(look.ramp[1], 23), (look.ramp[2], 20), (look.ramp[3], 16), (look.ramp[4], 11)] {
            for index in 0..8 {
                let flicker = scatter_in(-2..3, index, (t * 12.0) as i32);
                canvas.disc(path(t - 0.045 * index as f32), girth - index * 5 / 2 + flicker, color);
            }
        }
        look.trail(canvas, path, t, 22.0);
        stamp_in(canvas, &ROCK, path(t), look.ramp);
    }
    if let Some(t) = cast.during(LANDS_AT, 1.0) {
        billow(canvas, cast.to, 44, 0.15 + 0.85 * t, look.ramp);
        look.burst(canvas, cast.to, 46.0, t);
    }
}

/// A horned shield that rams the target.
pub fn charge(canvas: &mut Canvas, cast: Casting) {
    static RAM: LazyLock<Facings> = LazyLock::new(|| {
        Facings::paint(64, 56, |e| {
            e.shiny(poly("0,-8 30,0 0,8"), pale(GOLD));
            e.shiny(blob("-14,-25! 2,-19 9,0 2,19 -14,25! -17,0"), pale(GOLD));
            e.mark(blob("-11,-20! 0,-15 5,0 0,15 -11,20! -13,0"), pale(GREY));
            e.flat(poly("-9,-8 2,0 -9,8"), WHITE);
        })
    });
    let facing = cast.facing();
    throw(canvas, cast, 32.0, |canvas, t| {
        let path = |t: f32| between(cast.hand(), cast.to, t * t);
        let (x, y) = path(t);
        for index in -3..=3 {
            let length = (scatter_in(40..90, index, 5) as f32 * t) as i32;
            let left = if facing > 0 { x - 14 - length } else { x + 14 };
            canvas.fill(Rect::new(left, y + 7 * index - 1, length, 2), cast.look.ramp[3 + (index & 1) as usize]);
        }
        cast.look.trail(canvas, path, t, 18.0);
        stamp_in(canvas, RAM.towards(facing), (x, y), cast.look.ramp);
    });
}

/// A bat that bites, and hearts that flow back to the caster.
pub fn leech(canvas: &mut Canvas, cast: Casting) {
    static BAT: LazyLock<[Canvas; 2]> = LazyLock::new(|| [-22, 24].map(|flap| Easel::sprite(60, 48, |e| bat(e, flap))));
    throw(canvas, cast, 20.0, |canvas, t| {
        let path = |t: f32| {
            let (x, y) = between(cast.hand(), cast.to, t);
            (x, y - (18.0 * (t * 1.5 * TAU).sin()) as i32)
        };
        cast.look.trail(canvas, path, t, 8.0);
        stamp_in(canvas, &BAT[(t * 7.0) as usize % 2], path(t), cast.look.ramp);
    });
    for index in 0..4 {
        let start = LANDS_AT + 0.04 * index as f32;
        if let Some(t) = cast.during(start, start + 0.28) {
            let (x, y) = between(cast.to, cast.from, t);
            stamp(canvas, Icon::Heart.sprite(), (x, y - ((PI * t).sin() * (44 - 18 * index) as f32) as i32));
        }
    }
}

fn bat(e: &mut Easel, flap: i32) {
    for side in [1.0, -1.0] {
        e.put(0, 0, side, |e| {
            e.turn((4, 0), flap, |e| e.paint(blob("4,-3! 14,-10! 27,-2! 21,0 19,6! 14,3 10,8! 4,4!"), GREY));
            e.paint(poly("2,-6 7,-14 8,-3"), pale(GREY));
        });
    }
    e.paint(oval(0, 0, 8, 8), pale(GREY));
    e.flat(poly("-6,-4 -1,-1 -5,0").and(poly("6,-4 1,-1 5,0")).and(slab(-4, 2, 8, 2)), BLACK);
    e.flat(poly("-4,3 -1,3 -3,8").and(poly("4,3 1,3 3,8")), WHITE);
}

/// A heart that breaks over the caster, then a whirling blade that cuts a cross.
pub fn gambit(canvas: &mut Canvas, cast: Casting) {
    static BLADE: LazyLock<[Canvas; 4]> = LazyLock::new(|| {
        [0, 10, 20, 30].map(|spin| {
            Easel::sprite(60, 60, |e| {
                e.turn((0, 0), spin, |e| e.shiny(star(0, 0, 9, 24, 15), pale(GREY)));
                e.shiny(oval(0, 0, 6, 6), deep(GREY));
            })
        })
    });
    static HALVES: LazyLock<Facings> = LazyLock::new(|| {
        Facings::paint(32, 28, |e| e.shiny(blob("0,-6! 6,-11 13,-6 10,3 0,12! 2,5! -1,1! 2,-2!"), RED))
    });
    if let Some(t) = cast.during(0.0, LANDS_AT) {
        for side in [1, -1] {
            let at = (cast.from.0 + side * (16.0 * t * t) as i32, cast.from.1 - 56 + (14.0 * t * t) as i32);
            stamp(canvas, HALVES.towards(side), at);
        }
    }
    throw(canvas, cast, 30.0, |canvas, t| {
        let path = |t: f32| between(cast.hand(), cast.to, t);
        cast.look.trail(canvas, path, t, 16.0);
        stamp_in(canvas, &BLADE[(t * 14.0) as usize % 4], path(t), cast.look.ramp);
    });
    if let Some(t) = cast.during(LANDS_AT, 0.95) {
        for turns in [0.125, 0.375] {
            for (color, width) in [(cast.look.ramp[2], 9.0), (WHITE, 4.0)] {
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
        cast.look.trail(canvas, path, t, 8.0);
        (0..5).rev().for_each(|index| cast.look.orb(canvas, path(t - 0.04 * index as f32), 11 - 2 * index));
    }
    if let Some(t) = cast.during(LANDS_AT, 1.0) {
        cast.look.burst(canvas, cast.to, 28.0, t);
    }
}
