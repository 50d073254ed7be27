//! An empty suit of armour with a fire inside, and a sword of hot iron.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Sir Cinder", height: 94, shadow: 26, paint };

const STEEL: Ramp = [BLACK, GREY[2], GREY[3], GREY[4], WHITE];

fn paint(e: &mut Easel, pose: Pose) {
    pose.standing(e, |e| {
        pose.torso(e, (0, -24), |e| {
            e.turn((-4, -52), 3.0 * pose.lag + 14.0 * pose.strike.max(0.0) - 20.0 * pose.fall, |e| {
                e.paint(blob("4,-54! -14,-52 -24,-30 -33,-9! -25,-12! -22,-4! -16,-10! -10,-4! 4,-14!"), RED);
            });
        });
        for (x, ramp) in [(9.0 + 4.0 * pose.strike.max(0.0), GREY), (-7.0, STEEL)] {
            e.shift(x, 0, |e| {
                e.shiny(limb("-1,-25,5 1,-14,4 0,-5,4").and(poly("-5,-6 4,-6 11,0 -5,0")), ramp);
                e.shiny(oval(2, -14, 4, 3), GOLD);
            });
        }
        pose.torso(e, (0, -24), |e| {
            sword_arm(e, pose);
            e.shiny(poly("-10,-32 11,-32 15,-20 -14,-20"), STEEL);
            e.paint(poly("-2,-30 8,-30 8,-14 3,-10 -2,-14"), RED);
            e.shiny(blob("-13,-54! 13,-54! 16,-43 10,-30! -9,-30! -14,-42"), STEEL);
            e.mark(slab(-16, -33, 32, 4), GOLD);
            e.flat(oval(5, -42, 6, 6), BLACK);
            e.soft(oval(5, -42, 5, 5), if pose.fall > 0.5 { GREY } else { pale(ORANGE) });
            e.line("3,-47 3,-38 / 6,-47 6,-38", BLACK);
            e.shift(0, -6.0 * pose.recoil - 9.0 * pose.fall, |e| {
                e.turn((1, -56), -12.0 * pose.recoil, |e| helmet(e, pose))
            });
            e.shiny(blob("-5,-50! -9,-57 -17,-58! -24,-64! -22,-53 -22,-46!"), STEEL);
            e.turn((-12, -50), 25.0 * pose.gape(), |e| {
                e.shiny(blob("-27,-45! -16,-48! -5,-45! -6,-28 -16,-16! -26,-28"), GOLD);
                e.mark(blob("-24,-43! -16,-45! -8,-43! -9,-29 -16,-20! -23,-29"), deep(RED));
                e.flat(blob("-16,-26 -21,-31 -19,-38! -17,-35! -14,-42! -11,-32"), ORANGE[3]);
            });
        });
    });
}

fn sword_arm(e: &mut Easel, pose: Pose) {
    e.turn((12, -50), 2.0 * pose.lag - 30.0 * pose.strike.abs() - 25.0 * pose.recoil, |e| {
        e.shiny(limb("12,-49,5 19,-40,3.5 27,-38,3.5"), GREY);
        e.turn((28, -38), 12.0 + 112.0 * pose.strike.max(0.0), |e| {
            e.shiny(poly("24,-44 23,-76 28,-85 33,-76 32,-44"), pale(ORANGE));
            e.line("28,-46 28,-76", WHITE);
            e.shiny(limb("20,-46,1.5 28,-43,2 36,-46,1.5").and(limb("28,-43,1.5 28,-31,2")), GOLD);
            e.shiny(oval(28, -38, 4, 4), STEEL);
        });
    });
}

fn helmet(e: &mut Easel, pose: Pose) {
    let flicker = 3.0 * pose.lag;
    e.put(0, -74, 1.0 - pose.fall, |e| {
        e.paint(
            blob(&format!(
                "5,0! 5,-11 {flicker},-20! -4,-14! -13,{}! -12,-11! -23,{}! -12,-1",
                flicker - 19.0,
                -9.0 - flicker
            )),
            ORANGE,
        );
        e.flat(blob("2,0! 1,-11! -3,-7! -9,-11! -6,-2"), GOLD[3]);
    });
    e.shiny(blob("-10,-55! -11,-68 -4,-76 7,-76 13,-68 15,-57! 6,-52!"), STEEL);
    e.mark(slab(4, -80, 3, 12), GOLD);
    e.flat(poly("-6,-69 6,-66 14,-69 14,-63 8,-61 8,-54 4,-54 4,-61 -6,-63"), BLACK);
    if pose.staring() {
        e.flat(poly("-3,-67 3,-65 3,-62 -2,-64").and(poly("8,-65 13,-67 13,-64 8,-62")), GOLD[3]);
    } else if pose.fall < 0.5 {
        e.line("-2,-64 2,-64 / 9,-64 12,-64", ORANGE[2]);
    }
}
