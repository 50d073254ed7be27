//! A hermit crab that lives in a treasure chest, with one claw far too big for it.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Cofferclaw", height: 68, shadow: 38, paint };

const SHELL: Ramp = [RED[0], RED[2], RED[3], RED[4], WHITE];

fn paint(e: &mut Easel, pose: Pose) {
    e.shift(6.0 * pose.lean(), -14.0 * pose.fall.min(1.0 - pose.fall), |e| {
        e.turn((0, -24), -170.0 * pose.fall - 10.0 * pose.recoil, |e| {
            for (x, side) in [(-20, -1.0), (18, 1.0), (-13, -1.0), (11, 1.0), (-6, -1.0)] {
                let step = 6.0 * if x % 2 == 0 { pose.sway } else { pose.lag } - 22.0 * pose.recoil;
                e.put(x, -15, side, |e| {
                    e.turn((0, 0), step, |e| e.paint(limb("0,0,2.5 9,1,2.8! 12,8,2 11,15,0.8"), RED))
                });
            }
            pose.torso(e, (0, -12), |e| {
                e.turn((-14, -28), -12.0 + 2.0 * pose.lag, |e| chest(e, pose));
                e.turn((20, -22), -25.0 + 4.0 * pose.lag + 38.0 * pose.strike - 20.0 * pose.recoil, |e| {
                    e.paint(limb("20,-22,3.5 30,-21,3 34,-26,3.5"), RED);
                    e.put(34, -25, 1.0, |e| e.turn((0, 0), 40, |e| claw(e, pose)));
                });
                body(e, pose);
                e.put(-17, -15, 0.6, |e| e.turn((0, 0), -60.0 + 40.0 * pose.gape(), |e| claw(e, pose)));
            });
        });
    });
}

fn chest(e: &mut Easel, pose: Pose) {
    let straps = || slab(-32, -70, 4, 60).and(slab(-9, -70, 4, 60));
    e.paint(slab(-36, -43, 36, 24), BROWN);
    e.mark(straps(), GOLD);
    e.line("-27,-36 -10,-36 / -27,-29 -10,-29", BROWN[1]);
    for (x, y) in [(-22, -45), (-14, -47), (-7, -45), (-2, -44)] {
        e.shiny(oval(x, y, 4, 3), pale(GOLD));
    }
    e.turn((-36, -43), -14.0 - 20.0 * pose.gape(), |e| {
        e.paint(blob("-37,-43! -35,-53 -28,-57 -8,-57 -1,-53 1,-43!"), pale(BROWN));
        e.mark(straps().and(slab(-38, -46, 40, 3)), pale(GOLD));
        e.paint(star(-19, -52, 5, 5, 2.5), pale(PINK));
    });
}

fn body(e: &mut Easel, pose: Pose) {
    for (x, inward) in [(2, 1), (15, -1)] {
        e.turn((x, -32), 4.0 * pose.lag - 14.0 * (inward as f32) * pose.recoil, |e| {
            e.shift(x, 0, |e| e.paint(limb("0,-30,2 1,-42,2").and(oval(1, -46, 6, 7)), SHELL));
            pose.eye(e, (x + 1, -45), (4, 5), inward, TEAL);
            e.shift(x + 1, -51, |e| e.flat(limb(&format!("-5,{},1.1 5,{inward},1.1", -inward)), RED[0]));
        });
    }
    e.shiny(blob("-22,-24! -17,-27! -17,-32! -11,-32 3,-36 17,-33 23,-32! 23,-28! 28,-24! 19,-13 3,-9 -14,-13"), SHELL);
    e.mark(oval(5, -9, 22, 8), pale(ORANGE));
    pose.mouth(e, (10, -25), 5);
    e.line("-9,-27 / -6,-29 / -6,-25", RED[2]);
}

/// A claw that points up from 0,0.
fn claw(e: &mut Easel, pose: Pose) {
    e.turn((3, -10), 6.0 + 7.0 * pose.sway + 26.0 * pose.gape(), |e| {
        e.paint(blob("1,-8! 9,-9 10,-19 4,-28! 4,-21! 2,-19! 4,-16!"), RED);
    });
    e.shiny(blob("0,2 -10,-5 -11,-19 -1,-32! -3,-23! 0,-21! -3,-18! 1,-13! 8,-10 7,-2"), SHELL);
}
