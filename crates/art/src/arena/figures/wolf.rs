//! A shaggy grey wolf, which springs as it casts.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Duskhowl", height: 68, shadow: 36, paint };

const FUR: Ramp = [GREY[0], GREY[2], GREY[3], GREY[4], WHITE];
const RUFF: Ramp = [GREY[1], GREY[3], GREY[4], WHITE, WHITE];

fn paint(e: &mut Easel, pose: Pose) {
    let spring = pose.strike.max(0.0);
    let crouch = 5.0 * (-pose.strike).max(0.0) + 16.0 * pose.fall;
    e.shift(-6.0 + 7.0 * pose.lean(), 0, |e| {
        e.turn((-22, 0), -13.0 * spring - 9.0 * pose.recoil, |e| {
            e.shift(7, -1, |e| legs(e, pose, GREY));
            e.shift(0, crouch + pose.sway, |e| {
                e.turn((-24, -32), 8.0 * pose.lag - 45.0 * pose.fall - 25.0 * pose.recoil, |e| {
                    e.paint(
                        blob("-22,-35! -31,-42 -34,-52 -42,-61! -47,-49 -46,-42! -49,-42! -43,-33 -34,-28 -24,-28!"),
                        FUR,
                    );
                    e.mark(poly("-52,-64 -30,-64 -33,-50 -38,-53 -40,-47 -44,-51 -50,-44"), RUFF);
                });
                e.paint(blob("-28,-29 -20,-39 -4,-39 12,-44 22,-30 14,-17 -4,-20 -20,-19"), FUR);
                e.mark(poly("-30,-44 14,-48 6,-33 1,-36 -3,-30 -8,-35 -13,-29 -17,-35 -24,-31"), GREY);
            });
            legs(e, pose, FUR);
            e.shift(0, crouch * 1.2 + pose.sway, |e| {
                e.paint(
                    poly("6,-52 -3,-47 2,-45 -4,-38 3,-37 1,-29 7,-30 9,-21 13,-24 19,-15 22,-23 27,-22 29,-36 20,-52"),
                    RUFF,
                );
                e.shift(0, 11.0 * pose.fall, |e| {
                    e.turn((16, -42), 8.0 * pose.strike - 18.0 * pose.recoil, |e| head(e, pose))
                });
            });
        });
    });
}

fn legs(e: &mut Easel, pose: Pose, fur: Ramp) {
    e.shift(0, 18.0 * pose.fall, |e| {
        e.turn((-20, -26), 75.0 * pose.fall, |e| {
            e.paint(limb("-20,-27,7.5 -19,-18,5 -25,-10,3! -24,-3,3").and(oval(-22, -2, 5, 2.5)), fur);
        });
        e.turn((10, -26), -50.0 * pose.gape() - 60.0 * pose.fall, |e| {
            e.paint(limb("9,-27,6 9,-14,3.5 11,-3,3").and(oval(13, -2, 5, 2.5)), fur);
            e.line("14,-2 14,-1 / 16,-2 16,-1", GREY[1]);
        });
    });
}

fn head(e: &mut Easel, pose: Pose) {
    e.paint(poly("20,-55 26,-68 30,-52"), GREY);
    e.flat(poly("22,-42 40,-42 36,-38 24,-35"), RED[0]);
    e.turn((22, -41), 3.0 + 30.0 * pose.gape(), |e| {
        e.flat(poly("22,-46 36,-41 22,-38"), RED[1]);
        e.paint(poly("34,-39 36,-43 38,-39"), pale(RUFF));
        e.paint(blob("18,-40! 39,-39! 36,-35 22,-34"), RUFF);
    });
    e.paint(poly("31,-43 33,-37 35,-43").and(poly("38,-43 39,-38 41,-43")), pale(RUFF));
    e.paint(blob("4,-42! 9,-46! 10,-54 20,-58 29,-55 33,-50! 44,-48 43,-42! 27,-41 21,-39! 14,-36 7,-37! 9,-40!"), FUR);
    e.mark(blob("4,-44! 18,-45 30,-46 46,-45! 46,-30! 4,-30!"), RUFF);
    e.turn((14, -54), -30.0 * pose.recoil - 40.0 * pose.fall + 3.0 * pose.lag, |e| {
        e.paint(blob("9,-52! 8,-61 11,-70! 17,-63 20,-56!"), FUR);
        e.mark(poly("11,-54 11,-65 17,-56"), PINK);
    });
    e.shiny(oval(43, -48, 2.5, 2), deep(GREY));
    pose.eye(e, (25, -49), (4, 3), 1, pale(GOLD));
    e.flat(limb("20,-54,1 30,-51,1.1"), GREY[0]);
}
