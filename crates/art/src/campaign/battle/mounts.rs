//! The horse and the heron, standing at the origin and facing right.

use ui::{Color, palette::*};

use super::pose::Pose;
use crate::campaign::brush::{Brush, Easel};

/// Where a rider's hip rests.
pub const SADDLE: (f32, f32) = (-6.0, -40.0);
/// How much larger mounts are drawn than they are typed.
pub const SCALE: f32 = 1.12;

pub fn horse(e: &mut Easel, pose: &Pose, [hide, mane]: [Color; 2], cloth: Ramp, trim: Ramp) {
    let gallop = (pose.stride - 8.0).max(0.0) / 6.0;
    let leg = |e: &mut Easel, color, x: f32, swing: f32, hock: f32| {
        e.placed((x, -22.0), swing, 1.0, |e| {
            e.limb(color, ((hock, 9.0), 2.3), ((0.0, 19.0), 2.0));
            e.limb(color, ((0.0, -2.0), 5.0), ((hock, 9.0), 2.4));
            e.form(GREY[1], "-2.5,18! 2.5,18! 4,22! -3,22!");
        });
    };
    e.placed((-22.0, -30.0), pose.flutter * 8.0 + gallop * 30.0, 1.0, |e| {
        e.form(mane, "2,-2 -6,-3 -11,5 -11,14 -14,21! -6,18 -4,8 1,3");
    });
    leg(e, hide.darker(), -11.0, gallop * 20.0, -3.0);
    leg(e, hide.darker(), 15.0, -8.0 - gallop * 55.0, 2.0);
    e.form(hide, "-24,-26 -18,-35 -4,-34 8,-36 18,-33 20,-23 12,-16 -4,-16 -18,-17");
    leg(e, hide, -18.0, gallop * 35.0, -3.0);
    leg(e, hide, 9.0, -gallop * 35.0, 1.0);
    e.placed((12.0, -30.0), pose.lean * 0.6 + pose.crouch * 1.5, 1.0, |e| {
        e.form(mane, "-8,-3! -7,-11! -4,-11! -3,-19! 1,-18! 3,-25! 12,-25! 4,-4!");
        e.swell(hide, "-5,0! 0,-13 7,-22 14,-22 19,-16 25,-9 23,-4 18,-5 12,-10! 9,-3 7,7!");
        e.form(hide, "7,-21! 8,-29! 12,-22!");
        e.line("21,-12 17,-6 / 11,-19 12,-12 18,-8 4,-4 -6,-8", cloth[2]);
        e.line("15,-17 15,-16 / 14,-17 14,-16 / 23,-8", BLACK);
    });
    e.form(cloth[2], "-16,-35! -4,-34 6,-36! 7,-18! -4,-16 -16,-18!");
    e.patch(trim[3], "-17,-21! -4,-19 8,-21! 8,-14! -17,-14!");
}

pub fn heron(e: &mut Easel, pose: &Pose, cloth: Ramp, trim: Ramp) {
    e.placed((-6.0, -35.0), 22.0 + pose.flutter * 16.0, 0.9, |e| wing(e, GREY[3], cloth[1]));
    e.placed((-8.0, -22.0), pose.flutter * 4.0, 1.0, |e| {
        e.limb(ORANGE[2], ((5.0, 0.0), 1.2), ((-3.0, 9.0), 1.0));
        e.limb(ORANGE[2], ((-3.0, 9.0), 1.0), ((-18.0, 15.0), 1.0));
        e.limb(ORANGE[3], ((0.0, 0.0), 1.2), ((-9.0, 6.0), 1.0));
        e.limb(ORANGE[3], ((-9.0, 6.0), 1.0), ((-24.0, 9.0), 1.0));
    });
    e.form(WHITE, "-36,-26! -20,-33 -2,-36 13,-34 17,-26 8,-19 -8,-19 -22,-23! -32,-21! -28,-25!");
    e.placed((12.0, -29.0), pose.lean * 0.9, 1.0, |e| {
        e.form(GREY[1], "17,-29! 8,-31 0,-28! 8,-28! 3,-23! 15,-25!");
        e.swell(WHITE, "-2,-4! 8,-6 11,-11 9,-19 12,-27 19,-29 24,-25 22,-21 16,-20! 18,-10 14,1 2,7!");
        e.form(GOLD[3], "22,-27! 39,-22! 21,-21!");
        e.line("19,-26 19,-25 / 18,-26 18,-25 / 13,-27 17,-27", BLACK);
        e.line("14,-12 / 14,-8 / 12,-4", GREY[2]);
    });
    e.form(cloth[2], "-12,-36! 5,-37! 5,-25! -3,-22 -12,-25!");
    e.patch(trim[3], "-13,-27! -3,-24 6,-27! 6,-20! -13,-20!");
    e.placed((-13.0, -31.0), -2.0 + pose.flutter * 20.0, 1.0, |e| wing(e, WHITE, cloth[2]));
}

fn wing(e: &mut Easel, feathers: Color, tips: Color) {
    e.form(
        feathers,
        "3,2! 1,-12 -8,-24 -32,-36! -27,-27! -32,-25! -24,-19! -28,-15! -20,-12! -22,-7! -14,-5! -14,0! -6,1",
    );
    e.patch(tips, "-20,-34! -19,-22 -14,-10 -8,4! -40,4! -40,-40!");
    e.line("-17,-22 -9,-17 / -14,-13 -6,-10", feathers.darker().darker());
}
