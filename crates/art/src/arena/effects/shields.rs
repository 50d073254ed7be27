//! The three shields: raised, standing, struck and broken. A kite, a diamond and a tower tell them apart by shape.

use std::sync::LazyLock;

use spell::Shield;
use ui::{Canvas, Rect, palette::*};

use super::{Casting, Point, attacks::Facings, sparks::*};
use crate::arena::{easel::*, scatter, shapes::*};

/// The progress at which a spell has finished building its shield.
const BUILT_AT: f32 = 0.5;

fn sprite(shield: Shield, facing: i32) -> &'static Canvas {
    static KITE: LazyLock<Facings> = LazyLock::new(|| Facings::paint(32, 52, kite));
    static DIAMOND: LazyLock<Facings> = LazyLock::new(|| Facings::paint(32, 64, diamond));
    static TOWER: LazyLock<Facings> = LazyLock::new(|| Facings::paint(32, 72, tower));
    match shield {
        Shield::Normal => KITE.towards(facing),
        Shield::Reflecting => DIAMOND.towards(facing),
        Shield::Strong => TOWER.towards(facing),
    }
}

fn kite(e: &mut Easel) {
    e.shiny(blob("-12,-19! -4,-20 2,-24! 7,-20 13,-18! 12,5 2,24! -10,6"), pale(GREY));
    e.soft(blob("-9,-16! -3,-17 2,-20! 6,-17 10,-15! 9,4 2,19! -7,5"), BLUE);
    e.mark(slab(2, -22, 12, 44), pale(BLUE));
    e.flat(star(2, -3, 4, 9, 3), WHITE);
}

fn diamond(e: &mut Easel) {
    e.shiny(poly("1,-31 14,0 1,31 -13,0"), pale(PINK));
    e.soft(poly("1,-23 10,0 1,23 -9,0"), [TEAL[2], BLUE[3], BLUE[4], WHITE, WHITE]);
    e.mark(poly("-12,4 12,-16 12,-10 -12,10").and(poly("-12,14 12,-6 12,-4 -12,16")), [WHITE; 5]);
}

fn tower(e: &mut Easel) {
    e.shiny(poly("-14,-34 -8,-34 -8,-28 -3,-28 -3,-34 3,-34 3,-28 8,-28 8,-34 14,-34 14,34 -14,34"), GOLD);
    for row in 0..6 {
        let y = -26 + 10 * row;
        let joints = if row % 2 == 0 { "-5,0 -5,9 / 6,0 6,9" } else { "0,0 0,9" };
        e.shift(0, y, |e| {
            e.line("-13,1 11,1", GOLD[3]);
            e.line(&format!("-14,0 13,0 / {joints}"), GOLD[1]);
        });
    }
    e.shiny(oval(1, -2, 8, 9), pale(GOLD));
    e.shiny(oval(1, -2, 4, 5), RED);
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
        cast.look.spray(canvas, (x, y), 42.0, t);
    }
}

/// Frames of light that close in.
pub fn ward(canvas: &mut Canvas, cast: Casting) {
    let (x, y) = cast.hand();
    for start in [0.0, 0.1, 0.2] {
        if let Some(t) = cast.during(start, start + 0.3) {
            let frame = Rect::new(x - 12, y - 22, 24, 44).inset((-26.0 * (1.0 - t)) as i32);
            for (inset, color) in [(-1, cast.look.ramp[2]), (0, cast.look.ramp[4]), (1, cast.look.ramp[3])] {
                canvas.frame(frame.inset(inset), color);
            }
            cast.look.mote(canvas, (frame.x, frame.y), 0.0);
            cast.look.mote(canvas, (frame.right(), frame.bottom()), 0.0);
        }
    }
    unveil(canvas, cast, Shield::Normal);
}

/// Bricks that drop into a wall.
pub fn bastion(canvas: &mut Canvas, cast: Casting) {
    static BRICK: LazyLock<Canvas> =
        LazyLock::new(|| Easel::sprite(16, 12, |e| e.shiny(slab(-7, -5, 14, 10), pale(GREY))));
    let (x, y) = cast.hand();
    for index in 0..12 {
        let start = 0.028 * index as f32;
        if (start..BUILT_AT).contains(&cast.progress) {
            let left = (1.0 - (cast.progress - start) / 0.16).max(0.0);
            let across = (index % 2 * 2 - 1) * (7 + (26.0 * left) as i32);
            stamp_in(canvas, &BRICK, (x + across, y + 28 - 11 * (index / 2) - (70.0 * left) as i32), cast.look.ramp);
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
            shard(canvas, around(cast.hand(), turns, 6.0 + 40.0 * (1.0 - t * t)), turns, 10.0, cast.look.ramp);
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
