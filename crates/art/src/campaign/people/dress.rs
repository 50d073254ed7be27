//! Shoulders for the portraits.

use ui::{Color, palette::*};

use crate::campaign::brush::{Brush, Easel};

const SLIGHT: &str = "6,76! 9,63 22,56! 32,62! 40,56! 52,61 57,76!";
const BROAD: &str = "-2,76! 2,60 20,52! 33,62! 43,53! 58,59 64,76!";

pub fn shirt(e: &mut Easel, color: Color) {
    e.form(color, SLIGHT);
    e.details("17,66 16,72 / 48,66 49,72", color.darker());
}

pub fn big_shirt(e: &mut Easel, color: Color) {
    e.form(color, BROAD);
    e.details("12,64 11,72 / 53,64 54,72", color.darker());
}

/// A short cloak, pinned at the throat.
pub fn cloak(e: &mut Easel, color: Color, pin: Color) {
    e.form(color, "35,62! 40,53! 53,59 59,76! 46,76!");
    e.form(color, "3,76! 7,61 21,52! 27,58 36,62! 26,76!");
    e.details("29,63 18,65 12,71 / 41,62 49,66", color.darker());
    e.ball(pin, (35.0, 62.0), (3.5, 3.5));
}

pub fn scarf(e: &mut Easel, color: Color) {
    e.form(color, "22,54! 12,52 1,55! 6,58! 2,64! 13,60 22,60!");
    e.form(color, "21,50! 32,54 42,51! 45,58 35,64 20,59");
    e.details("24,56 33,59 41,56", color.darker());
}

pub fn armour(e: &mut Easel, metal: Color, trim: Color, cloth: Color) {
    e.form(metal, "45,58 55,55 62,62 63,74! 48,74!");
    e.patch(trim, "44,69! 64,67! 64,70! 44,72!");
    e.form(cloth, "12,76! 14,58! 33,59 49,57! 53,76!");
    e.form(metal, "20,50! 32,55 43,52! 46,60! 34,65 18,59!");
    e.form(metal, "0,74! 2,61 12,55 22,60 24,74!");
    e.patch(trim, "-1,67! 12,66 25,69! 25,72! 12,69 -1,70!");
    e.details("6,61 9,59 12,59", metal.lighter().lighter());
    e.form(trim, "37,66! 40,70! 37,74! 34,70!");
}

pub fn strap(e: &mut Easel) {
    e.form(BROWN[2], "15,58! 20,56! 42,74! 34,74!");
    e.ball(GOLD[3], (28.0, 66.0), (2.0, 2.0));
}
