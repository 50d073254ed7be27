//! A cheerful heap of jelly with a daisy growing out of it, which melts when beaten.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Dewdollop", height: 66, shadow: 32, paint };

fn paint(e: &mut Easel, pose: Pose) {
    let squash = 0.05 * pose.sway - 0.2 * pose.strike + 0.2 * pose.recoil + 0.62 * pose.fall;
    let jelly = pale(TEAL);
    e.shift(7.0 * pose.lean(), -9.0 * pose.strike.max(0.0), |e| {
        e.stretch(1.0 + 0.7 * squash, 1.0 - squash, |e| {
            let peak = -3.0 + 2.0 * pose.lag + 9.0 * pose.lean();
            e.shift(peak, 0, |e| e.turn((0, -47), 8.0 * pose.lag - 25.0 * pose.lean(), daisy));
            let body = format!("-24,0 -31,-7 -28,-23 -17,-37 {peak},-49 15,-38 27,-24 31,-7 23,0 0,1");
            e.shiny(blob(&body), [TEAL[0], TEAL[2], TEAL[3], TEAL[4], WHITE]);
            e.mark(blob("-32,-9! -20,-6 -10,-9 2,-5 16,-8 33,-6! 30,4! -30,4!"), TEAL);
            e.flat(limb("-20,-25,1.5 -16,-31,2.2 -11,-35,1.5").and(oval(-22, -19, 1.5, 1.5)), WHITE);
            for (x, y, radius) in [(-17, -13, 2.5), (-12, -17, 1.5), (20, -5, 1.5)] {
                e.flat(oval(x, y, radius, radius), jelly[3]);
            }
            e.shift(3.0 * pose.lean(), 0, |e| {
                e.flat(oval(-5, -16, 3, 1.5).and(oval(23, -16, 2, 1.5)), PINK[3]);
                pose.eyes(e, (1, -25), 15, (5, 6), BLUE);
                pose.mouth(e, (9, -15), 5);
            });
        });
    });
    let flung = 8.0 * pose.gape();
    e.shiny(oval(-37.0 - flung, -2.0 - 2.0 * flung, 3.5, 2.5), jelly);
    e.shiny(oval(36.0 + flung, -1.0 - flung, 2.5, 2), jelly);
}

fn daisy(e: &mut Easel) {
    e.paint(limb("0,-46,1 -1,-53,1 1,-58,1").and(blob("0,-50! -5,-55 -10,-54! -6,-50")), pale(GREEN));
    e.paint(star(2, -60, 7, 7.5, 4.5), [GREY[1], GREY[4], WHITE, WHITE, WHITE]);
    e.soft(oval(2, -60, 2.5, 2.5), pale(ORANGE));
}
