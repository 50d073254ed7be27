//! The two young card wizards: one in a tall blue hat, and one in a red hood with ears.

use ui::palette::*;

use super::{Design, Mood, Pose};
use crate::arena::{easel::*, shapes::*};

pub const HERO: Design = Design { name: "Quillon", height: 86, shadow: 20, paint: hero };
pub const RIVAL: Design = Design { name: "Sorrel", height: 76, shadow: 20, paint: rival };

struct Outfit {
    robe: Ramp,
    scarf: Ramp,
    skin: Ramp,
    gem: Ramp,
    head: fn(&mut Easel, Pose),
}

fn hero(e: &mut Easel, pose: Pose) {
    wizard(e, pose, &Outfit { robe: BLUE, scarf: RED, skin: pale(SKIN), gem: pale(TEAL), head: hatted_head });
}

fn rival(e: &mut Easel, pose: Pose) {
    wizard(e, pose, &Outfit { robe: RED, scarf: TEAL, skin: SKIN, gem: pale(PINK), head: hooded_head });
}

fn wizard(e: &mut Easel, pose: Pose, outfit: &Outfit) {
    pose.standing(e, |e| {
        let wind = 4.0 * pose.lag + 16.0 * pose.strike.max(0.0) - 26.0 * pose.fall;
        pose.torso(e, (0, -12), |e| {
            e.turn((-3, -37), wind, |e| {
                e.paint(blob("-2,-38! -12,-33 -19,-18 -24,-7! -17,-8 -12,-5! -2,-8!"), deep(outfit.robe));
            });
            e.turn((-6, -36), 1.6 * wind, |e| {
                e.paint(
                    blob("-5,-39! -15,-38 -22,-35 -30,-36! -27,-32! -29,-28! -20,-29 -13,-33 -5,-33!"),
                    outfit.scarf,
                );
            });
        });
        for (x, stride) in [(6, 4.0 * pose.strike.max(0.0)), (-6, -3.0 * pose.strike.abs())] {
            e.shift(x as f32 + stride, 0, |e| e.paint(blob("-3,-12! 3,-12! 3,-5! 7,-3 7,0! -4,0!"), BROWN));
        }
        pose.torso(e, (0, -12), |e| {
            card_arm(e, pose, outfit);
            robe(e, outfit);
            staff_arm(e, pose, outfit);
            e.paint(limb("-7,-37,3 1,-35,3.5 8,-37,2.5"), outfit.scarf);
            e.turn((0, -38), -9.0 * pose.recoil - 5.0 * pose.strike, |e| (outfit.head)(e, pose));
        });
    });
}

fn robe(e: &mut Easel, outfit: &Outfit) {
    e.paint(blob("-7,-38! 7,-38! 10,-24 14,-9! 1,-7 -13,-9! -10,-24"), outfit.robe);
    e.mark(blob("-15,-12! 1,-10 15,-12! 15,-4! -15,-4!").and(poly("3,-36 5,-36 8,-8 5,-8")), GOLD);
    e.mark(slab(-14, -24, 28, 4), deep(BROWN));
    e.line("-4,-19 -6,-13 / 1,-18 1,-13", outfit.robe[1]);
    e.shiny(slab(3, -24, 4, 4), pale(GOLD));
}

fn card_arm(e: &mut Easel, pose: Pose, outfit: &Outfit) {
    let raise = -22.0 * pose.strike.max(0.0) - 30.0 * (-pose.strike).max(0.0) - 45.0 * pose.recoil + 55.0 * pose.fall;
    e.shift(4.0 * pose.strike.max(0.0), 0, |e| {
        e.turn((5, -33), raise, |e| {
            e.paint(limb("4,-33,3 11,-28,3.5 16,-28,4"), outfit.robe);
            e.mark(slab(17, -36, 6, 14), GOLD);
            e.turn((22, -30), -raise + 10.0 * pose.strike, |e| {
                if pose.strike > 0.5 {
                    e.flat(star(26, -38, 8, 15.0 + 2.0 * pose.lag, 9), GOLD[3]);
                }
                e.paint(slab(20, -45, 11, 15), [GOLD[0], STONE[4], WHITE, WHITE, WHITE]);
                e.flat(poly("25.5,-42 29.5,-34 21.5,-34"), outfit.robe[2]);
            });
            e.paint(oval(22, -29, 3, 3), outfit.skin);
        });
    });
}

fn staff_arm(e: &mut Easel, pose: Pose, outfit: &Outfit) {
    e.turn((-6, -33), 12.0 * pose.strike - 12.0 * pose.recoil, |e| {
        e.turn((-15, -24), -24.0 - 16.0 * pose.strike.max(0.0) + 22.0 * pose.fall, |e| {
            e.paint(limb("-15,-3,1.2 -15,-30,1.4 -15,-47,1.6"), pale(BROWN));
            e.shiny(poly("-15,-60 -10,-53 -15,-46 -20,-53"), outfit.gem);
            e.paint(limb("-19,-49,1 -15,-46,1.6 -11,-49,1"), pale(GOLD));
        });
        e.paint(limb("-6,-32,3.5 -9,-27,4 -11,-25,4"), outfit.robe);
        e.paint(oval(-15, -24, 3, 3), outfit.skin);
    });
}

fn face(e: &mut Easel, pose: Pose, skin: Ramp, iris: Ramp) {
    e.paint(oval(2, -49, 13, 12), [skin[0], skin[1], skin[2], skin[2], skin[3]]);
    e.flat(oval(-5, -43, 2, 1), RED[3]);
    pose.eyes(e, (0, -48), 9, (3, 4), iris);
    pose.mouth(e, (5, -42), 3);
    if pose.mood == Mood::Fierce {
        e.line("-4,-54 3,-52 / 6,-52 12,-54", BLACK);
    }
}

fn hatted_head(e: &mut Easel, pose: Pose) {
    e.paint(blob("-8,-60 -15,-53 -17,-47! -14,-47! -14,-41! -10,-42! -7,-38! 4,-50"), ORANGE);
    face(e, pose, pale(SKIN), BLUE);
    e.paint(poly("-12,-58 -4,-63 10,-63 16,-58 17,-52 12,-56 8,-54 5,-57 1,-54 -2,-57 -6,-53 -8,-46 -12,-50"), ORANGE);
    // The hat jumps when its wearer is hit, and rolls away in a fall.
    e.shift(-11.0 * pose.fall, -5.0 * pose.recoil - 22.0 * pose.fall, |e| {
        e.turn((0, -60), -7.0 - 8.0 * pose.recoil + 85.0 * pose.fall, |e| {
            e.paint(blob("-23,-59 -12,-65 12,-65 24,-61 12,-59 -10,-57"), BLUE);
            let tip = -74.0 + 1.5 * pose.lag - 4.0 * pose.strike;
            e.paint(
                blob(&format!("-12,-63! -9,-73 -9,-78! -14,-78 -21,{tip}! -15,-84 -5,-86 4,-79 12,-64! 0,-62")),
                BLUE,
            );
            e.mark(blob("-14,-68! 0,-66 14,-69! 14,-58! -14,-58!"), pale(GOLD));
            e.flat(star(-1, -74, 5, 4.5, 2), GOLD[4]);
            e.shiny(oval(-21, tip + 1.0, 2.5, 2.5), pale(GOLD));
        });
    });
}

fn hooded_head(e: &mut Easel, pose: Pose) {
    e.turn((0, -60), 3.0 * pose.lag - 12.0 * pose.recoil, |e| {
        for ear in [-9, 10] {
            e.shift(ear, 0, |e| {
                e.paint(blob("-7,-59! -5,-70 -1,-77! 5,-69 7,-60!"), RED);
                e.mark(poly("-3,-62 -1,-72 3,-62"), pale(GOLD));
            });
        }
    });
    e.paint(oval(0, -52, 18, 16), RED);
    e.mark(oval(2, -50, 16, 14), pale(GOLD));
    face(e, pose, SKIN, GREEN);
    let hair = PURPLE;
    e.paint(blob("-11,-46! -11,-57 -2,-63 10,-61 16,-51! 10,-55 6,-58! 0,-54 -7,-53!"), hair);
    e.turn((-9, -46), 6.0 * pose.lag + 25.0 * pose.strike, |e| {
        e.paint(limb("-9,-34,2 -8,-28,0.6"), hair);
        for y in [-36, -40, -44] {
            e.paint(oval(-9, y, 3, 2.5), hair);
        }
    });
}
