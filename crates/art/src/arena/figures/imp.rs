//! A pot-bellied flying imp that toasts a marshmallow on its fork.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Scorchling", height: 80, shadow: 18, paint };

const HIDE: Ramp = [RED[0], RED[2], RED[3], RED[4], WHITE];

fn paint(e: &mut Easel, pose: Pose) {
    pose.standing(e, |e| {
        e.shift(0, (2.0 * pose.sway - 10.0) * (1.0 - pose.fall), |e| {
            pose.torso(e, (0, -20), |e| {
                let flap = 20.0 * pose.lag + 15.0 * pose.strike - 70.0 * pose.fall;
                e.put(6, -30, -0.75, |e| e.turn((0, 0), flap, wing));
                e.put(-6, -28, 1.0, |e| e.turn((0, 0), flap, wing));
                e.turn((-6, -14), -10.0 * pose.lag - 50.0 * pose.fall, |e| {
                    e.paint(limb("-6,-14,2 -16,-7,1.5 -25,-8,1.2 -28,-14,1").and(poly("-33,-12 -30,-23 -23,-15")), RED);
                });
                for (x, ramp) in [(6, RED), (-4, HIDE)] {
                    e.turn((x, -13), 10.0 * pose.lag + 25.0 * pose.lean(), |e| {
                        e.shift(x, 0, |e| {
                            e.paint(limb("0,-13,4 3,-7,3 -1,-1,2.5"), ramp);
                            e.mark(slab(-6, -3, 12, 6), deep(PURPLE));
                        });
                    });
                }
                fork_arm(e, pose);
                e.paint(blob("-6,-34 7,-34 13,-20 5,-10 -8,-13 -10,-23"), HIDE);
                e.mark(oval(5, -19, 7, 8), pale(ORANGE));
                e.line("6,-16 7,-16", ORANGE[1]);
                e.turn((-6, -29), 70.0 * pose.gape(), |e| e.paint(limb("-6,-29,3 -12,-23,2.5 -7,-19,3"), HIDE));
                e.turn((2, -33), -12.0 * pose.recoil, |e| head(e, pose));
            });
        });
    });
}

fn wing(e: &mut Easel) {
    e.paint(blob("0,0! -17,-20! -30,-15 -37,-3! -29,-5 -25,3! -18,0 -13,7! -7,3"), pale(PURPLE));
    e.line("-17,-18 -25,1 / -17,-18 -13,5", PURPLE[1]);
    e.paint(limb("0,0,1.8 -17,-20,1.6! -30,-15,1 -37,-3,0.7"), RED);
}

fn fork_arm(e: &mut Easel, pose: Pose) {
    e.turn((24, -25), 16.0 + 62.0 * pose.strike.max(0.0) + 14.0 * pose.strike.min(0.0), |e| {
        e.paint(
            limb("24,-5,1.1 24,-58,1.1").and(limb("18,-55,0.7 19,-46,1.2 24,-43,1.2 29,-46,1.2 30,-55,0.7")),
            pale(GOLD),
        );
        e.flat(blob(&format!("24,-56 18,-61 {},-74! 30,-61", 23.0 + 3.0 * pose.lag)), ORANGE[3]);
        e.paint(slab(21, -63, 7, 7), [BROWN[1], BROWN[4], WHITE, WHITE, WHITE]);
    });
    e.paint(limb("9,-29,2.6 16,-24,2.2 24,-25,3"), HIDE);
}

fn head(e: &mut Easel, pose: Pose) {
    let horn = [BROWN[0], STONE[3], STONE[4], WHITE, WHITE];
    e.paint(limb("10,-55,3.5 15,-62,2.5 13,-70,0.6"), horn);
    let ears = poly("-9,-50 -22,-52 -10,-39").and(poly("14,-50 23,-52 15,-41"));
    e.paint(oval(2, -45, 15, 13).and(ears), HIDE);
    e.paint(limb("-6,-54,3.5 -11,-61,2.6 -9,-70,0.6"), horn);
    e.paint(blob(&format!("-2,-55! -2,-61 {},-68! 6,-60 6,-55! 2,-53!", 3.0 + 2.0 * pose.lag)), pale(GOLD));
    pose.eyes(e, (-1, -46), 12, (4, 4), pale(GOLD));
    e.flat(limb("-6,-52,1 4,-49,1").and(limb("7,-49,1 15,-52,1")), RED[0]);
    e.flat(blob(&format!("-3,-40! 5,-39 13,-41! 9,{0} 2,{0}", -35.5 + 3.0 * pose.gape())), RED[0]);
    e.flat(poly("-1,-40 3,-39 1,-36").and(poly("7,-39 11,-40 9,-36")), WHITE);
}
