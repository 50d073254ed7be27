//! A haughty bird-woman in storm colours, who throws the wind with her wings.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Squallwing", height: 92, shadow: 22, paint };

const PLUMES: Ramp = [BLUE[0], TEAL[2], TEAL[3], TEAL[4], WHITE];

fn paint(e: &mut Easel, pose: Pose) {
    pose.standing(e, |e| {
        e.shift(0, (2.0 * pose.sway - 8.0) * (1.0 - pose.fall), |e| {
            pose.torso(e, (0, -28), |e| {
                let lift = 14.0 * pose.lag - 34.0 * pose.strike + 20.0 * pose.recoil - 75.0 * pose.fall;
                e.put(6, -46, -0.85, |e| e.turn((0, 0), lift, wing));
                for (spread, ramp) in [(62.0, BLUE), (44.0, pale(PINK)), (26.0, BLUE)] {
                    e.put(-4, -26, 1.0, |e| {
                        e.turn((0, 0), spread + 5.0 * pose.lag - 30.0 * pose.fall, |e| feather(e, 28, ramp))
                    });
                }
                for x in [6, -3] {
                    e.put(x, -22, 1.0, |e| e.turn((0, 0), -5.0 * pose.lag - 50.0 * pose.gape(), leg));
                }
                e.put(-4, -46, 1.0, |e| e.turn((0, 0), lift, wing));
                e.paint(blob("-6,-50 8,-50 12,-41 11,-32 15,-21! 9,-23! 5,-16! 0,-22! -6,-17! -8,-23! -13,-20! -10,-31 -9,-41"), PLUMES);
                e.mark(poly("-11,-52 14,-52 14,-39 8,-42 4,-36 0,-41 -4,-38 -9,-44"), pale(pale(GREY)));
                e.mark(slab(-13, -33, 28, 3), pale(GOLD));
                e.turn((1, -50), -14.0 * pose.recoil, |e| head(e, pose));
            });
        });
    });
}

/// A feather that hangs from 0,0.
fn feather(e: &mut Easel, length: i32, ramp: Ramp) {
    e.paint(blob(&format!("0,0! 4,{0} 0,{length}! -4,{0}", length * 2 / 3)), ramp);
}

fn wing(e: &mut Easel) {
    let quills = [
        (-22, -18, 112, 25),
        (-22, -16, 88, 26),
        (-20, -14, 64, 25),
        (-16, -11, 42, 23),
        (-11, -7, 24, 20),
        (-6, -3, 10, 16),
    ];
    for (index, (x, y, angle, length)) in quills.into_iter().enumerate() {
        e.put(x, y, 1.0, |e| e.turn((0, 0), angle, |e| feather(e, length, [pale(BLUE), BLUE][index % 2])));
    }
    e.paint(
        blob("1,-3! -10,-12 -20,-22 -33,-21! -28,-17! -32,-11! -25,-11! -25,-4! -19,-6! -16,1! -11,-2! -6,5!"),
        PLUMES,
    );
}

fn leg(e: &mut Easel) {
    let toes = limb("1,15,1.4 6,16,1.2 8,20,0.6").and(limb("1,15,1.4 2,22,0.6")).and(limb("1,15,1.4 -4,19,0.6"));
    e.paint(limb("0,0,2 -2,8,1.6! 1,15,1.5").and(toes), pale(GOLD));
}

fn head(e: &mut Easel, pose: Pose) {
    e.turn((0, -62), 5.0 * pose.lag, |e| {
        e.paint(blob("10,-72 -2,-78 -12,-85! -11,-77! -23,-77! -17,-70! -25,-64! -16,-62! -18,-52! -6,-52"), PINK);
    });
    let skin = pale(SKIN);
    e.paint(blob("-9,-64 2,-72 14,-65 13,-55 5,-49 -6,-53"), [skin[0], skin[1], skin[2], skin[2], skin[3]]);
    pose.eyes(e, (0, -60), 9, (3, 3), ORANGE);
    e.line("-5,-65 3,-63 / 6,-63 13,-65", BLACK);
    pose.mouth(e, (5, -54), 3);
    e.paint(blob("-11,-56! -11,-69 1,-76 13,-73 17,-63! 10,-68 5,-64! -1,-68 -6,-65!"), pale(PINK));
    e.shiny(poly("5,-79 8,-73 5,-68 2,-73"), pale(GOLD));
}
