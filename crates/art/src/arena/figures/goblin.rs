//! A big-eared goblin in a stolen saucepan, armed with a soup ladle.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Potsnatch", height: 74, shadow: 22, paint };

const HIDE: Ramp = [GREEN[0], GREEN[2], GREEN[3], GREEN[4], WHITE];

fn paint(e: &mut Easel, pose: Pose) {
    pose.standing(e, |e| {
        e.paint(limb("5,-16,3 10,-10,2.5 8,-3,2.5").and(oval(12, -2, 7, 2.5)), GREEN);
        e.paint(limb("-5,-16,3 -6,-9,2.5 -10,-3,2.5").and(oval(-7, -2, 7, 2.5)), HIDE);
        pose.torso(e, (0, -14), |e| {
            e.turn((7, -31), 3.0 * pose.lag - 40.0 * (-pose.strike).max(0.0) - 30.0 * pose.recoil, |e| {
                e.turn((25, -27), 18.0 + 55.0 * pose.strike.abs(), |e| {
                    e.paint(limb("25,-20,1.3 25,-52,1.3"), pale(GREY));
                    e.shiny(oval(26, -58, 7, 8), pale(GREY));
                    e.soft(oval(28, -58, 3.5, 5.5), hazy(GREY[3], GREY[2], GREY[1]));
                });
                e.paint(limb("7,-31,3 16,-25,2.5 24,-27,2.5").and(oval(25, -27, 3.5, 3.5)), HIDE);
            });
            e.paint(
                blob("-8,-36! 8,-36! 13,-23 13,-11! 8,-14! 4,-9! 0,-13! -5,-9! -8,-13! -13,-11! -12,-24"),
                pale(BROWN),
            );
            e.mark(slab(-16, -21, 32, 4), deep(BROWN));
            e.shiny(slab(4, -21, 4, 4), GOLD);
            e.turn((-7, -32), 45.0 * pose.gape(), |e| {
                e.paint(limb("-7,-32,3 -14,-26,2.5 -13,-22,2.5"), HIDE);
                e.shiny(oval(-13, -22, 9, 10), ORANGE);
                e.mark(oval(-13, -22, 6, 7), deep(ORANGE));
                e.shiny(oval(-13, -22, 2.5, 2.5), pale(GOLD));
            });
            e.turn((2, -36), -12.0 * pose.recoil, |e| head(e, pose));
        });
    });
}

fn head(e: &mut Easel, pose: Pose) {
    let droop = 4.0 * pose.lag - 22.0 * pose.recoil + 50.0 * pose.fall;
    e.turn((14, -48), -droop, |e| e.paint(blob("14,-52! 22,-55 29,-56! 24,-47 15,-43!"), GREEN));
    e.turn((-9, -48), droop, |e| {
        e.paint(blob("-8,-53! -19,-55 -32,-57! -24,-46 -9,-41!"), HIDE);
        e.mark(poly("-10,-50 -26,-53 -19,-47 -10,-45"), pale(RED));
        e.shiny(oval(-20, -42, 2, 2.5), pale(GOLD));
    });
    e.paint(blob("-11,-53 3,-60 17,-53 18,-41 5,-33 -10,-39"), HIDE);
    pose.eyes(e, (0, -49), 12, (4, 4), ORANGE);
    e.flat(limb("-5,-55,1 5,-52,1").and(limb("8,-52,1 16,-55,1")), GREEN[0]);
    e.flat(blob(&format!("-5,-43! 5,-41 15,-42! 11,{0} 1,{0}", -37.5 + 3.0 * pose.gape())), RED[0]);
    e.flat(poly("-2,-42 2,-42 0,-38").and(slab(4, -41, 3, 2)).and(poly("9,-41 13,-42 11,-38")), WHITE);
    e.paint(blob("6,-48! 13,-46 20,-43! 12,-42 6,-43!"), HIDE);
    e.shift(0, -8.0 * pose.recoil - 12.0 * pose.fall, |e| {
        e.turn((2, -58), -8.0 - 14.0 * pose.recoil, |e| {
            e.paint(limb("-10,-62,1.6 -27,-65,2"), BROWN);
            e.shiny(blob("-11,-58! -10,-69 -5,-72 10,-72 15,-69 16,-58!"), GREY);
            e.shiny(limb("-13,-58,1.5 18,-58,1.5"), pale(GREY));
            e.line("7,-68 9,-66 8,-64", GREY[0]);
        });
    });
}
