//! The forest's boss: an ancient oak with a nest in its crown, whose leaves turn red when it is enraged.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Old Oakenfrown", height: 130, shadow: 46, paint };

const BARK: Ramp = [BROWN[0], BROWN[2], BROWN[3], BROWN[4], STONE[4]];

fn paint(e: &mut Easel, pose: Pose) {
    let leaves = if pose.enraged {
        [RED[0], RED[2], ORANGE[2], ORANGE[3], GOLD[3]]
    } else {
        [GREEN[0], GREEN[2], GREEN[3], GREEN[4], WHITE]
    };
    let far_leaves = if pose.enraged { RED } else { GREEN };
    e.paint(limb("10,-14,8 26,-9,5 40,-1,2").and(limb("-10,-14,8 -28,-9,5 -44,-1,2")), BROWN);
    e.stretch(1, 1.0 - 0.2 * pose.fall, |e| {
        e.turn((0, -8), 6.0 * pose.lean() - 20.0 * pose.fall, |e| {
            e.shift(0, pose.sway, |e| {
                let reach = 4.0 * pose.lag - 42.0 * (-pose.strike).max(0.0) + 22.0 * pose.strike.max(0.0);
                e.put(18, -58, 1.0, |e| {
                    e.turn((0, 0), reach - 30.0 * pose.recoil + 70.0 * pose.fall, |e| bough(e, BROWN, leaves))
                });
                for (x, y, size) in [(-38, -94, 20), (36, -96, 19), (0, -110, 24)] {
                    crown(e, (x, y), size, far_leaves);
                }
                trunk(e);
                face(e, pose);
                e.shift(1.4 * pose.lag, 6.0 * pose.fall, |e| {
                    for (x, y, size) in [(-20, -108, 20), (20, -110, 19), (-27, -89, 16), (25, -91, 15), (-1, -96, 18)]
                    {
                        crown(e, (x, y), size, leaves);
                    }
                    nest(e, pose);
                });
                let droop = 28.0 - 4.0 * pose.lag - 60.0 * pose.gape() + 60.0 * pose.fall;
                e.put(-21, -56, -1.0, |e| e.turn((0, 0), droop, |e| bough(e, BARK, leaves)));
            });
        });
    });
    for (x, y) in [(-52, -66), (50, -80), (-40, -30)] {
        e.shift(x as f32 + 3.0 * pose.lag, y as f32 + 2.0 * pose.sway + 24.0 * pose.fall, |e| {
            e.paint(blob("-3,2! -1,-2 4,-2! 2,2"), leaves)
        });
    }
}

fn trunk(e: &mut Easel) {
    e.paint(blob("-28,-92! -23,-70 -25,-40 -25,-18 -34,0! -20,-1 -11,-7! -4,2! 6,-6! 16,0 31,1! 24,-18 25,-42 23,-70 28,-92!"), BARK);
    e.mark(
        blob("-36,2! -28,-24! -20,-16 -17,-19! -12,-8!")
            .and(blob("-28,-84! 28,-84! 20,-76! 8,-79! -6,-75! -14,-79! -26,-70!")),
        MOSS,
    );
    e.line(
        "-17,-66 -19,-50 -16,-36 -18,-24 / -12,-32 -10,-20 -13,-12 / -2,-18 -3,-6 / 9,-19 12,-8 / 19,-26 18,-16 23,-5",
        BROWN[1],
    );
    for (x, y) in [(-26, -30), (-24, -36)] {
        e.paint(oval(x, y, 5, 2), pale(ORANGE));
    }
}

fn face(e: &mut Easel, pose: Pose) {
    if pose.staring() {
        e.flat(oval(-4, -59, 8, 7).and(oval(16, -59, 6, 7)), BROWN[0]);
        e.soft(oval(-3, -58, 5, 4).and(oval(16, -58, 4, 4)), pale(if pose.enraged { RED } else { GOLD }));
        e.flat(oval(-1, -58, 1.5, 3).and(oval(18, -58, 1.5, 3)), BLACK);
    } else {
        pose.eyes(e, (-3, -58), 19, (6, 5), GOLD);
    }
    let frown = if pose.enraged { 2.0 } else { 0.0 } - 5.0 * pose.recoil;
    e.paint(
        limb(&format!("-15,-69,2 -6,-67,3 4,{0},2.5", frown - 64.0))
            .and(limb(&format!("10,{0},2.5 18,-67,3 26,-69,2", frown - 64.0))),
        pale(MOSS),
    );
    let chin = -30.0 + 10.0 * pose.gape() + if pose.enraged { 3.0 } else { 0.0 };
    let mouth = format!(
        "-10,-32 -6,-40 -2,-37 2,-42 6,-37 11,-42 14,-37 18,-40 21,-32 17,{chin} 12,{0} 7,{chin} 2,{0} -4,{chin}",
        chin - 4.0
    );
    e.flat(poly(&mouth), BLACK);
    e.flat(oval(6, -33, 7, 3.5 * pose.gape()), if pose.enraged { ORANGE[3] } else { GREEN[3] });
    e.paint(limb("7,-56,2.5 10,-49,4 20,-47,2.5"), BARK);
}

fn bough(e: &mut Easel, bark: Ramp, leaves: Ramp) {
    let fingers = ["30,-2,3 31,-12,2 35,-18,0.8", "30,-2,3 40,-8,2 46,-7,0.8", "30,-2,3 39,2,2 42,7,0.8"];
    e.paint(fingers.into_iter().map(limb).collect::<Shape>().and(limb("0,0,6.5 16,7,5! 30,-2,4")), bark);
    e.paint(blob("16,3! 12,-3 15,-10! 19,-3"), leaves);
}

fn crown(e: &mut Easel, (x, y): (i32, i32), size: i32, leaves: Ramp) {
    e.put(x, y, size as f32 / 20.0, |e| {
        let lobes = [(-14, 1, 8), (-8, -8, 9), (4, -9, 9), (14, -2, 8), (11, 7, 7), (0, 8, 8), (-10, 8, 6), (0, 0, 10)];
        e.paint(lobes.into_iter().map(|(x, y, radius)| oval(x, y, radius, radius)).collect(), leaves);
        e.line("-10,0 -8,2 -5,1 / 1,-4 3,-2 6,-3 / -1,5 1,7 4,6 / 9,2 11,4 14,3", leaves[1]);
        e.line("-8,-7 -6,-8 / 0,-9 2,-10", leaves[3]);
    });
}

fn nest(e: &mut Easel, pose: Pose) {
    e.shift(12, -112.0 - 12.0 * pose.gape(), |e| {
        e.paint(poly("4,-7 10,-5 4,-3"), pale(GOLD));
        e.paint(oval(0, -4, 6, 6).and(poly("-4,-4 -11,-9 -6,0")), pale(BLUE));
        e.flat(slab(2, -7, 2, 2), BLACK);
    });
    e.paint(blob("2,-113! 22,-113! 19,-107 5,-107"), pale(BROWN));
    e.line("5,-111 11,-109 / 12,-111 18,-110", BROWN[1]);
}
