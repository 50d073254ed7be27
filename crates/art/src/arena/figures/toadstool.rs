//! A grumpy old mushroom with a moss beard and a snail on his cap, who puffs out spores.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Grumblecap", height: 76, shadow: 24, paint };

fn paint(e: &mut Easel, pose: Pose) {
    let stalk = pale(STONE);
    pose.standing(e, |e| {
        e.paint(oval(10, -3, 7, 4), BROWN);
        e.paint(oval(-7, -3, 8, 4), BROWN);
        pose.torso(e, (0, -6), |e| {
            e.turn((12, -22), -40.0 * pose.strike.abs() - 40.0 * pose.recoil, |e| {
                e.turn((25, -21), 75.0 * pose.strike.max(0.0), |e| {
                    e.paint(limb("26,-1,1.2 25,-20,1.5 26,-31,1.6 31,-34,1.5 33,-29,1.2"), BROWN);
                });
                e.paint(limb("12,-23,3.5 19,-19,3 25,-21,3.5"), stalk);
            });
            e.paint(oval(0, -44, 31, 7), pale(BROWN));
            e.line("-26,-42 -14,-43 / -20,-39 -13,-42 / 26,-42 14,-43 / 20,-39 13,-42", BROWN[1]);
            e.paint(
                blob("-12,-46! -15,-28 -17,-12 -9,-4 9,-4 17,-12 16,-28 13,-46!"),
                [STONE[1], STONE[3], STONE[4], STONE[4], WHITE],
            );
            e.turn((-12, -23), 70.0 * pose.gape(), |e| e.paint(limb("-13,-24,3.5 -20,-18,3 -18,-12,3.5"), stalk));
            face(e, pose);
            e.shift(0, -2.0 * pose.gape(), |e| e.turn((0, -44), 1.5 * pose.lag - 3.0 * pose.recoil, cap));
        });
    });
    if pose.strike > 0.0 {
        for (x, y) in [(36, -60), (44, -48), (28, -72), (-30, -70), (47, -64)] {
            e.soft(oval(x as f32 + 2.0 * pose.lag, y, 2.5 * pose.strike, 2.5 * pose.strike), pale(GOLD));
        }
    }
}

fn face(e: &mut Easel, pose: Pose) {
    pose.eyes(e, (-1, -32), 11, (3, 3), BROWN);
    e.flat(limb("-6,-38,1.2 3,-35,1.4").and(limb("7,-35,1.4 15,-38,1.2")), MOSS[1]);
    e.paint(blob("-6,-25! 5,-24 15,-25! 14,-16 10,-12! 8,-14! 5,-7! 1,-14! -2,-12! -6,-18"), pale(MOSS));
    e.flat(oval(5, -20, 3, 0.8 + 2.5 * pose.gape()), BLACK);
    e.paint(oval(6, -27, 3.5, 3), pale(RED));
}

fn cap(e: &mut Easel) {
    e.shiny(blob("-34,-46 -29,-59 -14,-70 6,-71 25,-62 34,-47 20,-45 0,-46 -20,-44"), RED);
    let spots = [(-19, -58, 6, 5), (2, -65, 6, 4), (20, -55, 5, 5), (-2, -52, 4, 3), (-31, -49, 3, 3), (31, -49, 2, 2)];
    e.mark(
        spots.into_iter().map(|(x, y, w, h)| oval(x, y, w, h)).collect(),
        [STONE[2], STONE[3], STONE[4], WHITE, WHITE],
    );
    e.paint(limb("-19,-68,1 -10,-72,1.6 -7,-75,1.6"), pale(MOSS));
    e.paint(oval(-15, -74, 4, 4), ORANGE);
    e.line("-16,-73 -16,-75 -14,-75 -13,-73 / -7,-77 -6,-79", BROWN[0]);
}
