//! A drowned ship's captain, all bones, whose head comes off when he is hit.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Captain Rattle", height: 86, shadow: 22, paint };

const BONE: Ramp = [STONE[0], STONE[3], STONE[4], WHITE, WHITE];

fn paint(e: &mut Easel, pose: Pose) {
    pose.standing(e, |e| {
        pose.torso(e, (0, -22), |e| {
            e.turn((0, -44), 2.0 * pose.lag + 10.0 * pose.strike.max(0.0), |e| {
                e.paint(poly("-9,-46 9,-46 13,-18 8,-21 3,-15 -4,-19 -9,-12 -13,-17 -20,-12"), deep(RED));
            });
        });
        e.paint(limb("5,-23,1.7 9,-15,2.2"), BONE);
        e.paint(poly("5,-15 13,-15 11,-9 10,0 7,0 7,-9"), pale(BROWN));
        e.paint(limb("-3,-23,1.7 -4,-15,2.4 -6,-9,1.6"), BONE);
        e.paint(poly("-12,-11 -1,-11 -3,-5 3,-3 3,0 -10,0"), BROWN);
        pose.torso(e, (0, -22), |e| {
            cutlass_arm(e, pose);
            e.flat(oval(2, -36, 8, 11), GREY[0]);
            e.paint(limb("2,-47,1.5 1,-24,1.5"), BONE);
            for y in [-32, -36, -40] {
                e.shift(0, y, |e| e.paint(limb("-5,1,1.1 2,-1,1.1 9,1,1.1"), BONE));
            }
            e.paint(slab(-8, -27, 18, 4), TEAL);
            e.shiny(slab(1, -27, 5, 4), pale(GOLD));
            e.paint(poly("-11,-46 -2,-47 -4,-30 -7,-18 -16,-15"), RED);
            e.mark(poly("-4,-47 0,-47 -5,-15 -9,-17 -6,-30"), GOLD);
            e.turn((-10, -42), 50.0 * pose.gape(), |e| {
                e.paint(limb("-10,-42,3.5 -18,-35,3 -17,-29,3.5"), RED);
                e.shiny(limb("-16,-26,1.2 -15,-22,1 -18,-19,1 -14,-16,1 -11,-19,0.7"), pale(GREY));
                e.paint(oval(-11, -45, 5, 2.5), pale(GOLD));
            });
            let off = 9.0 * pose.recoil + 12.0 * pose.fall;
            e.shift(0, -off, |e| {
                e.turn((2, -56), 3.0 * pose.lag - 16.0 * pose.recoil + 60.0 * pose.fall, |e| skull(e, pose))
            });
        });
    });
}

fn cutlass_arm(e: &mut Easel, pose: Pose) {
    e.turn((8, -42), 3.0 * pose.lag - 25.0 * pose.strike.abs() - 30.0 * pose.recoil, |e| {
        e.paint(limb("15,-35,1.5 25,-34,1.5"), BONE);
        e.paint(limb("8,-42,3 16,-35,3.5"), deep(RED));
        e.turn((26, -34), 18.0 + 85.0 * pose.strike.max(0.0), |e| {
            e.shiny(blob("24,-38! 24,-52 20,-68! 29,-60 31,-50 28,-38!"), pale(GREY));
            e.paint(limb("21,-38,1.2 30,-38,1.3 32,-33,1 27,-29,1.2"), pale(GOLD));
            e.paint(oval(26, -34, 3, 3), BONE);
        });
    });
}

fn skull(e: &mut Easel, pose: Pose) {
    e.flat(slab(-2, -54, 13, 7), BLACK);
    e.turn((-3, -53), 4.0 + 4.0 * pose.sway + 22.0 * pose.gape(), |e| {
        e.paint(blob("-4,-54! -1,-50! 12,-50! 10,-46 -2,-47"), BONE);
        e.line("3,-50 3,-49 / 6,-50 6,-49 / 9,-50 9,-49", STONE[1]);
    });
    e.paint(blob("-10,-62 -5,-72 9,-72 16,-63 15,-56 12,-55! 12,-51! 0,-51! -1,-55! -7,-56"), BONE);
    e.line("3,-54 3,-52 / 6,-54 6,-52 / 9,-54 9,-52", STONE[1]);
    if pose.staring() {
        e.flat(blob("-5,-66! 4,-63! 3,-58 -4,-58").and(blob("8,-63! 15,-66! 14,-59 9,-58")), BLACK);
        e.flat(oval(1, -61, 1.5, 2).and(oval(12, -61, 1.5, 2)), TEAL[4]);
    } else {
        pose.eyes(e, (0, -61), 11, (3, 3), TEAL);
    }
    e.flat(poly("6,-59 8,-55 4,-55"), BLACK);
    e.turn((-8, -76), 6.0 * pose.lag, |e| e.paint(blob("-5,-76! -12,-86 -23,-85! -17,-82 -13,-75"), pale(GREEN)));
    e.paint(blob("-20,-74! -10,-75 -5,-83 8,-84 14,-76 23,-76! 17,-68 3,-69 -12,-66"), BLUE);
    e.mark(blob("-22,-73! -11,-69 3,-72 16,-71 24,-76! 24,-60! -22,-60!"), pale(GOLD));
    e.flat(star(3, -77, 5, 4.5, 2), ORANGE[3]);
}
