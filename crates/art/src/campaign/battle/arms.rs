//! Weapons, each gripped at the origin and pointing right.

use ui::palette::*;

use super::Arm;
use crate::campaign::brush::{Brush, Easel};

/// The outline of a staff's light.
pub const STAR: &str = "8,0! 2,2! 0,8! -2,2! -8,0! -2,-2! 0,-8! 2,-2!";

/// How far behind the grip a bow's string lies at this `charge`.
pub fn nock(charge: f32) -> f32 {
    -6.0 - 15.0 * charge
}

pub fn draw(e: &mut Easel, arm: Arm, cloth: Ramp, charge: f32) {
    match arm {
        Arm::Sword => {
            e.limb(GOLD[2], ((-5.0, 0.0), 1.8), ((3.0, 0.0), 1.2));
            e.form(GREY[4], "4,-2.2! 26,-2.2! 32,0! 26,2.2! 4,2.2!");
            e.patch(WHITE, "4,-3! 32,-3! 32,-0.4! 4,-0.4!");
            e.limb(GOLD[3], ((4.0, -5.0), 1.4), ((4.0, 5.0), 1.4));
        }
        Arm::Lance => {
            e.limb(BROWN[3], ((-20.0, 0.0), 1.2), ((28.0, 0.0), 1.2));
            e.form(cloth[3], "18,1! 26,1! 22,7 16,11! 17,6! 12,7!");
            e.form(GREY[4], "26,0! 30,-3.5! 42,0! 30,3.5!");
            e.patch(WHITE, "26,0! 30,-4! 42,0!");
        }
        Arm::Axe => {
            e.limb(BROWN[3], ((-7.0, 0.0), 1.4), ((27.0, 0.0), 1.4));
            e.form(GREY[3], "18,-3! 21,-7! 24,-3! 24,3 30,9! 22,13 12,10! 18,3");
            e.patch(WHITE, "31,7! 22,10 11,8! 11,15! 31,15!");
        }
        Arm::Bow => {
            e.line(&format!("-6,-18 {},0 -6,18", nock(charge)), GREY[4]);
            e.form(BROWN[3], "-8,-20! -1,-14 2,-6 1.5,0 2,6 -1,14 -8,20! -4,13 -1.5,6 -2,0 -1.5,-6 -4,-13");
            if charge > 0.0 {
                e.placed((nock(charge) + 14.0, -1.0), 0.0, 1.0, arrow);
            }
        }
        Arm::Staff => {
            e.limb(BROWN[3], ((-26.0, 0.0), 1.2), ((20.0, 0.0), 1.2));
            if charge > 0.0 {
                e.placed((24.0, 0.0), charge * 120.0, 1.0 + charge * 1.3, |e| e.fill(GOLD[4], STAR));
            }
            e.ball(GOLD[3], (24.0, 0.0), (6.0, 6.0));
            e.ball(if charge > 0.5 { WHITE } else { cloth[3] }, (24.0, 0.0), (3.2, 3.2));
        }
    }
}

/// An arrow, with its middle at the origin.
pub fn arrow(e: &mut Easel) {
    e.line("-14,0 11,0", BROWN[4]);
    e.fill(WHITE, "10,-2! 16,0.5! 10,3!");
    e.fill(RED[3], "-15,-2! -10,-2! -7,0.5! -10,3! -15,3! -13,0.5!");
}

/// The streak that a weapon leaves as it lands.
pub fn streak(e: &mut Easel, arm: Arm) {
    match arm {
        Arm::Sword | Arm::Axe => e.fill(BLUE[4], "33,0! 30,-18 17,-34 -2,-42! 13,-30 21,-16 21,0!"),
        Arm::Lance => e.line("12,-7 34,-7 / 22,8 38,8", WHITE),
        Arm::Bow | Arm::Staff => {}
    }
}
