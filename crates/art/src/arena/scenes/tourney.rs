//! A sunny tourney ground with a crowd, hung with blue on the left and red on the right.

use ui::{Canvas, palette::*};

use super::{Scene, scenery::*};
use crate::arena::{easel::*, scatter_in, shapes::*};

pub const SCENE: Scene = Scene { paint, animate };

const BRAZIERS: [i32; 2] = [196, 284];

fn paint(e: &mut Easel) {
    bands(e, 0..90, &[BLUE[2], BLUE[3], BLUE[3], BLUE[4]]);
    for (_, x, y) in strewn(6, 22..56, 1) {
        cloud(e, x, y, 1.0, hazy(BLUE[4], WHITE, WHITE));
    }
    crowd(e);
    masonry(e, 120..178, (24, 10), [STONE[0], STONE[1], STONE[2], STONE[3], STONE[4]]);
    e.soft(slab(-4, 117, 488, 6), pale(STONE));
    e.tint(slab(0, 123, 480, 3), 1.0, Color::darker);
    for (index, x) in (0..480).step_by(20).enumerate() {
        let cloth = if index % 2 == 1 {
            pale(pale(STONE))
        } else if x < 240 {
            BLUE
        } else {
            RED
        };
        e.soft(slab(x, 56, 20, 12).and(oval(x + 10, 68, 10, 6)), cloth);
    }
    gate(e);
    for (x, cloth, sign) in [
        (24, BLUE, poly("0,-7 7,6 -7,6")),
        (58, BLUE, oval(0, 0, 6, 6)),
        (422, RED, oval(0, 0, 6, 6)),
        (456, RED, slab(-6, -6, 12, 12)),
    ] {
        e.put(x, 122, 1.0, |e| banner(e, cloth, sign));
    }
    bands(e, 178..270, &[BROWN[4], BROWN[4], BROWN[3], BROWN[2]]);
    e.flat(slab(0, 178, 480, 3), BROWN[3]);
    for (across, up, color) in [(190, 17, STONE[4]), (184, 15, BROWN[4]), (40, 7, STONE[4]), (36, 6, BROWN[4])] {
        e.flat(oval(240, 200, across, up), color);
    }
    for (index, x, y) in strewn(110, 183..262, 3) {
        e.flat(slab(x, y, scatter_in(1..4, index, 5), 1), BROWN[3]);
    }
    BRAZIERS.into_iter().for_each(|x| e.put(x, 183, 1.0, brazier));
}

fn crowd(e: &mut Easel) {
    e.flat(slab(0, 62, 480, 58), BROWN[0]);
    for y in [82, 95, 108] {
        for (index, x, _) in strewn(40, 0..1, y) {
            let pick = |count: i32, salt: i32| scatter_in(0..count, index, y + salt) as usize;
            let clothes =
                [if x < 240 { BLUE } else { RED }, if x < 240 { TEAL } else { ORANGE }, GREEN, PURPLE][pick(4, 1)];
            let skin = SKIN[1 + pick(3, 2)];
            e.shift((x + index * 12 + 6) / 2, y - pick(3, 3) as i32, |e| {
                e.flat(oval(0, 9, 5, 6), clothes[1]);
                e.flat(oval(0, -1, 4, 4), [BROWN[1], GOLD[1], ORANGE[1], GREY[2]][pick(4, 4)]);
                e.flat(oval(0, 1, 3, 3), skin);
                e.line("-2,0 / 1,0", BROWN[0]);
                if pick(4, 5) == 0 {
                    e.flat(limb("4,6,1 6,-3,1"), skin);
                }
            });
        }
        e.flat(slab(0, y + 9, 480, 3), BROWN[1]);
    }
}

fn gate(e: &mut Easel) {
    let merlons: Shape = (0..4).map(|index| slab(208 + 18 * index, 84, 10, 9)).collect();
    e.paint(slab(208, 92, 64, 87).and(merlons), pale(STONE));
    e.line("212,104 220,104 / 258,112 267,112 / 211,126 219,126 / 260,130 266,130", STONE[2]);
    e.paint(oval(240, 146, 23, 22).and(slab(217, 146, 46, 32)), STONE);
    e.flat(oval(240, 147, 18, 18).and(slab(222, 147, 36, 31)), GREY[0]);
    e.line(
        "228,134 228,177 / 236,130 236,177 / 244,130 244,177 / 252,134 252,177 / 222,146 257,146 / 222,162 257,162",
        GREY[2],
    );
    e.shiny(star(240, 108, 5, 11, 5), pale(GOLD));
}

fn animate(canvas: &mut Canvas, seconds: f32) {
    BRAZIERS.into_iter().for_each(|x| fire(canvas, (x, 153), 20, seconds));
    for (rate, color) in [(-9.0, PINK[3]), (-13.0, GOLD[3])] {
        drift(canvas, seconds - rate, 9, 50..180, rate, color);
    }
}
