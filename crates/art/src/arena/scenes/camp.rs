//! A camp in a moonlit clearing, with a tent and a fire.

use ui::{Canvas, palette::*};

use super::{Scene, scenery::*};
use crate::arena::{easel::*, scatter_in, shapes::*};

pub const SCENE: Scene = Scene { paint, animate };

const FIRE: (i32, i32) = (240, 190);

fn paint(e: &mut Easel) {
    bands(e, 0..170, &[GREY[0], BLUE[0], BLUE[0], BLUE[1], BLUE[1]]);
    stars(e, 0..130);
    moon(e, 392, 72, 16);
    mountains(e, 5, 96..126, 170, [BLUE[0], PURPLE[1]]);
    for (index, x, y) in strewn(34, 168..176, 1) {
        e.put(x, y, scatter_in(45..85, index, 3) as f32 / 100.0, |e| e.soft(fir(), hazy(GREY[0], TEAL[0], TEAL[0])));
    }
    bands(e, 170..270, &[TEAL[0], GREEN[0], GREEN[0], GREY[0]]);
    glow(e, (FIRE.0, 196), 210, 30, |_| GREEN[1]);
    glow(e, (FIRE.0, 195), 120, 19, |_| BROWN[2]);
    glow(e, (FIRE.0, 193), 62, 11, |_| BROWN[3]);
    for (_, x, y) in strewn(110, 176..262, 4).filter(|&(_, x, y)| (x - FIRE.0).abs() > 100 || y > 216) {
        tuft(e, x, y, if (180..216).contains(&y) { GREEN[2] } else { GREEN[1] });
    }
    for (x, y, size) in [(52, 182, 1.5), (12, 196, 2.4), (440, 182, 1.4), (474, 198, 2.2)] {
        e.put(x, y, size, |e| near_fir(e, hazy(BLACK, GREEN[0], TEAL[1])));
    }
    e.put(350, 190, 1.0, tent);
    e.paint(limb("160,184,5 196,182,5"), BROWN);
    e.paint(oval(197, 182, 4, 5), pale(BROWN));
    e.line("164,183 176,182 / 172,186 188,185", BROWN[1]);
    e.put(FIRE.0, FIRE.1, 1.0, |e| {
        e.paint(limb("-14,2,3 12,-5,3"), BROWN);
        e.paint(limb("14,2,3 -12,-5,3"), BROWN);
        for (x, y) in [(-21, 2), (21, 2), (-14, 6), (14, 6), (-5, 8), (5, 8)] {
            e.paint(oval(x, y, 5, 3.5), STONE);
        }
    });
}

fn tent(e: &mut Easel) {
    e.line("-14,-56 -62,0 / 30,-50 72,0", STONE[2]);
    e.paint(poly("-14,-56 30,-50 60,-2 18,2"), deep(RED));
    e.mark(poly("-3,-56 6,-56 38,2 29,2").and(poly("15,-56 23,-56 54,0 46,0")), STONE);
    e.paint(blob("-14,-57! 0,-24 20,2! -48,0! -28,-24"), RED);
    e.flat(blob("-14,-42! -8,-16 4,1! -32,0! -20,-16"), BROWN[0]);
    e.soft(blob("-14,-42! -20,-16 -32,0! -36,-10! -25,-21"), pale(STONE));
    e.soft(oval(-13, -3, 10, 3), BLUE);
    e.paint(limb("-14,-56,1 -14,-70,1"), BROWN);
    e.paint(poly("-13,-70 0,-67 -13,-63"), GOLD);
}

fn animate(canvas: &mut Canvas, seconds: f32) {
    fire(canvas, FIRE, 38, seconds);
    drift(canvas, seconds, 10, 110..190, 1.0, GREEN[4]);
}
