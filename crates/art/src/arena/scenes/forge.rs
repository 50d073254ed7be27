//! A smithy, with an anvil, a roaring furnace and tools on the wall.

use ui::{Canvas, Rect, palette::*};

use super::{Scene, scenery::*};
use crate::arena::{easel::*, scatter_in, shapes::*};

pub const SCENE: Scene = Scene { paint, animate };

const FURNACE: (i32, i32) = (356, 164);
const ANVIL: (i32, i32) = (240, 196);

fn paint(e: &mut Easel) {
    masonry(e, 0..180, (26, 12), deep(STONE));
    paving(e, 180, deep(STONE));
    glow(e, (FURNACE.0 - 20, 156), 190, 104, |color| color.tinted(BROWN).lighter());
    for beam in [
        slab(-4, 34, 488, 12),
        slab(8, -4, 14, 186),
        slab(458, -4, 14, 186),
        limb("20,80,4 56,44,4"),
        limb("460,80,4 424,44,4"),
    ] {
        e.paint(beam, BROWN);
    }
    e.paint(oval(84, 92, 22, 22).and(slab(62, 92, 44, 26)), BROWN);
    e.flat(oval(84, 93, 17, 18).and(slab(67, 93, 34, 21)), BLUE[1]);
    e.flat(oval(76, 86, 4, 4).and(star(93, 104, 4, 3, 1)), GOLD[4]);
    e.flat(slab(83, 74, 2, 40).and(slab(67, 95, 34, 2)), BROWN[1]);
    e.put(FURNACE.0, 184, 1.0, furnace);
    e.put(208, 84, 1.0, tools);
    for (x, size) in [(44, 1.0), (438, 0.9)] {
        e.put(x, 190, size, barrel);
    }
    e.tint(oval(ANVIL.0, ANVIL.1, 32, 5), 1.0, Color::darker);
    e.put(ANVIL.0, ANVIL.1, 1.0, anvil);
}

fn furnace(e: &mut Easel) {
    e.paint(poly("-24,-190 24,-190 26,-108 48,-78 48,0 -48,0 -48,-78 -26,-108"), STONE);
    for row in 0..15 {
        e.shift(row % 2 * 11, -10 - 12 * row, |e| {
            e.mark(slab(-60, 0, 120, 1).and((-3..3).map(|at| slab(22 * at, 0, 1, 12)).collect()), deep(STONE))
        });
    }
    e.paint(slab(-53, -82, 106, 7), pale(STONE));
    e.paint(oval(0, -42, 34, 28).and(slab(-34, -42, 68, 22)), ORANGE);
    e.flat(oval(0, -41, 28, 23).and(slab(-28, -41, 56, 21)), RED[0]);
    e.flat(oval(0, -31, 24, 11), RED[1]);
    e.paint(slab(-42, -20, 84, 6), pale(STONE));
}

fn tools(e: &mut Easel) {
    e.paint(slab(-62, -3, 134, 5), pale(BROWN));
    e.paint(limb("-48,0,1.5 -48,30,1.5"), pale(BROWN));
    e.shiny(slab(-56, 26, 16, 9), GREY);
    e.shiny(limb("-26,0,1 -20,24,1.2 -18,32,1.2 -22,38,1").and(limb("-18,0,1 -24,24,1.2 -26,32,1.2 -22,38,1")), GREY);
    e.shiny(poly("1,10 7,10 7,38 4,44 1,38"), pale(GREY));
    e.shiny(slab(-4, 8, 16, 3).and(slab(3, -1, 3, 10)), GOLD);
    e.shiny(blob("20,5! 32,2 44,5! 42,22 32,32! 22,22"), BLUE);
    e.mark(star(32, 15, 4, 8, 3), pale(GOLD));
    e.shiny(limb("54,6,1.3 53,14,1.6 59,19,1.6 65,14,1.6 64,6,1.3"), pale(GREY));
}

fn barrel(e: &mut Easel) {
    e.paint(blob("-13,-34! 13,-34! 16,-17 13,0! -13,0! -16,-17"), BROWN);
    e.line("-6,-33 -7,-17 -6,-1 / 4,-33 5,-17 4,-1", BROWN[1]);
    e.mark(slab(-18, -28, 36, 3).and(slab(-18, -9, 36, 3)), GREY);
    e.paint(oval(0, -34, 12, 3), BLUE);
}

fn anvil(e: &mut Easel) {
    e.paint(blob("-20,-16! 20,-16! 21,-5 25,0! 0,2 -25,0! -21,-5"), BROWN);
    e.line("-12,-12 -13,-2 / -1,-10 -1,0 / 11,-12 13,-2", BROWN[1]);
    e.shiny(blob("-42,-44! -20,-44! -20,-47! 30,-47! 30,-40! 14,-35 9,-27 19,-20! 19,-16! -19,-16! -19,-20! -9,-27 -14,-34! -30,-37"), pale(GREY));
    e.mark(slab(-44, -40, 80, 26), GREY);
    e.shiny(slab(-10, -51, 26, 4), pale(ORANGE));
}

fn animate(canvas: &mut Canvas, seconds: f32) {
    for (across, height) in [(-15, 26), (15, 28), (0, 40)] {
        fire(canvas, (FURNACE.0 + across, FURNACE.1), height, seconds);
    }
    for index in 0..5 {
        let age = (seconds + index as f32 / 5.0).fract();
        let (across, up) = (scatter_in(-30..30, index, 1) as f32 * age, 80.0 * age * (1.0 - age));
        canvas.fill(Rect::new(ANVIL.0 + 3 + across as i32, ANVIL.1 - 53 - up as i32, 2, 2), GOLD[3]);
    }
}
