//! A floating blue flame that carries a miner's lantern, and gutters out when beaten.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Gleamling", height: 84, shadow: 16, paint };

fn paint(e: &mut Easel, pose: Pose) {
    let float = -42.0 + 2.5 * pose.sway + 30.0 * pose.fall;
    e.shift(8.0 * pose.lean(), float, |e| {
        e.put(0, 0, 1.0 + 0.08 * pose.strike - 0.45 * pose.fall, |e| {
            e.turn((0, 0), 14.0 * pose.lean() - 30.0 * pose.fall, |e| {
                e.turn((14, 6), -35.0 * pose.strike.abs() - 40.0 * pose.recoil, |e| {
                    e.turn((30, 2), 9.0 * pose.lag + 10.0 * pose.strike, |e| lantern(e, pose));
                    e.paint(limb("14,8,4 23,6,3 30,1,3"), pale(BLUE));
                });
                flame(e, pose);
            });
        });
    });
    for (x, y, side) in [(-31, -58, 1.0), (-27, -24, -1.0)] {
        e.shift(x, y as f32 + 4.0 * side * pose.lag, |e| {
            e.put(0, 0, 1.0 - pose.fall, |e| e.paint(blob("0,4 -4,0 1,-8! 4,0"), pale(pale(BLUE))));
        });
    }
}

fn flame(e: &mut Easel, pose: Pose) {
    let (a, b) = (3.0 * pose.lag, 3.0 * pose.sway + 4.0 * pose.strike);
    let crown = format!(
        "-21,-8 {},{}! -13,-20! -10,-31 {},-43! 5,-30 9,-23! {},{}! 20,-12",
        b - 23.0,
        a - 29.0,
        a - 6.0,
        16.0 + b,
        -32.0 - a
    );
    let tail = format!("21,4 13,19 0,29 {},{}! -9,26 -18,12", a - 18.0, 33.0 + b);
    e.paint(blob(&format!("{crown} {tail}")), [BLUE[0], BLUE[2], BLUE[3], BLUE[3], WHITE]);
    let core = format!("-15,-2 -14,-15! -9,-13! {},-31! 5,-17! 11,-20! 17,-3 12,13 -3,23! -11,11", a - 3.0);
    e.flat(blob(&core), BLUE[4]);
    e.flat(blob("-10,-1 -4,-12 1,-18! 9,-10 15,0 9,11 -3,11"), WHITE);
    pose.eyes(e, (-2, -2), 13, (4, 6), PURPLE);
    e.flat(oval(-7, 6, 2.5, 1.2).and(oval(15, 6, 2, 1.2)), PINK[4]);
    pose.mouth(e, (5, 8), 4);
    e.turn((-13, 9), 10.0 * pose.lag + 60.0 * pose.gape(), |e| {
        e.paint(limb("-14,9,3.5 -19,14,3 -17,19,2"), pale(BLUE))
    });
}

fn lantern(e: &mut Easel, pose: Pose) {
    if pose.strike > 0.5 {
        e.flat(star(30, 16, 8, 17, 10), GOLD[3]);
    }
    e.paint(limb("30,1,0.8 30,7,0.8").and(poly("23,11 27,6 33,6 37,11")).and(slab(24, 22, 12, 3)), GREY);
    e.paint(slab(25, 11, 10, 11), if pose.fall > 0.5 { GREY } else { pale(GOLD) });
    e.flat(oval(30, 17, 2, 3.0 * (1.0 - pose.fall)), WHITE);
}
