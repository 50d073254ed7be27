//! Bare heads, seen from three quarters and looking right, in a portrait's 64 by 72 pixels.

use ui::{Canvas, Color, palette::*};

use crate::campaign::brush::{Brush, Easel};

pub const FAIR: Color = SKIN[4];
pub const TAN: Color = SKIN[3];
pub const BRONZE: Color = SKIN[2];
pub const DARK: Color = SKIN[1];

pub const SOFT: &str = "19,22 24,13 36,11 45,16 47,26 47,33 47,39 44,46 38,51! 29,49 21,43 18,34";
pub const ROUND: &str = "19,24 24,13 36,11 45,17 47,28 47,35 48,41 45,48 37,51 27,49 20,43 17,34";
pub const SQUARE: &str = "19,22 24,12 36,10 45,15 48,26 47,32 48,39 46,48 42,53! 33,53! 22,47 18,35";
pub const GAUNT: &str = "20,22 24,11 36,9 45,15 47,26 47,32 47,38! 44,44 41,55! 35,55! 23,45 19,34";

/// Both eyes: `#` lashes, `w` white, `1` to `3` the iris, `-` a crease.
pub const BRIGHT: &str = "
    ..#####.........####.
    .########......######
    ##ww1w11.......ww1w1#
    .#ww1#11........w1#1.
    ..ww2#12........w2#2.
    ..ww2332........w233.
    ....---..........--..";
pub const KEEN: &str = "
    .....................
    ######...........####
    .########......#####.
    ..ww1w1#.......w1w1..
    ..ww2#2w.......w2#2..
    ...-232-........232..";
pub const OPEN: &str = "
    .....................
    ..######........####.
    .#ww1w1#.......#w1w1.
    ..ww1#1w.......ww1#1.
    ..ww232w.......ww232.
    ...----.........---..";
pub const SLY: &str = "
    .....................
    ..-----.........----.
    .########......######
    ..www1#1.......ww1#1.
    ...ww232........w232.";
pub const FIERCE: &str = "
    .....................
    .####.............###
    ..w#####........####.
    ..www1###......##1ww.
    ...ww2#w.......w2#w..
    ..------.......-----.";
pub const MERRY: &str = "
    .....................
    .....................
    ...####.........###..
    ..######.......#####.
    -##....##......#...#.
    .....................
    --..---.........--...";
/// What any eyes become on a battle figure.
const TINY: &str = "####...### w1w#..w1w. w1##..w1#. .22....22.";

/// A head without hair.
#[derive(Clone, Copy)]
pub struct Face {
    pub skin: Color,
    pub jaw: &'static str,
    pub eyes: &'static str,
    pub iris: Ramp,
}

impl Face {
    pub const fn new(skin: Color, jaw: &'static str, eyes: &'static str, iris: Ramp) -> Face {
        Face { skin, jaw, eyes, iris }
    }

    /// Draws all but the mouth and brows, which carry the expression.
    pub fn draw(self, e: &mut Easel) {
        let (shade, crease) = (self.skin.darker(), self.skin.darker().darker());
        e.form(self.skin, self.jaw);
        e.patch(self.skin, "24,24 44,22 46,38 43,45 38,49 29,45 23,38");
        e.patch(shade, "14,20! 21,22! 22,32 23,41 30,49! 14,52!");
        e.form(self.skin, "21,33! 18,30 15,32 16,38 21,41!");
        e.fill(self.skin, "19.5,33! 22,31! 23,41! 20,40!");
        e.details("17,33 18,34 18,37 / 40,39 39,40", crease);
        e.details("39,36 40,38 / 37,40 38,40", shade);
        let iris = self.iris;
        let legend = [('#', BLACK), ('w', WHITE), ('1', iris[1]), ('2', iris[2]), ('3', iris[3]), ('-', shade)];
        let (eyes, at) = if e.is_small() { (TINY, (28.0, 31.0)) } else { (self.eyes, (25.0, 30.0)) };
        let (eyes, (x, y)) = (Canvas::from_ascii(eyes, &legend), e.pixel_at(at));
        if e.pixel_at((at.0 + 20.0, at.1)).0 < x {
            e.canvas.blit(&eyes.mirrored(), x + 1 - eyes.width(), y);
        } else {
            e.canvas.blit(&eyes, x, y);
        }
    }

    /// Draws the neck, which goes under the clothes.
    pub fn neck(self, e: &mut Easel) {
        let half_width = if self.jaw == SQUARE { 9.0 } else { 6.5 };
        e.limb(self.skin, ((31.0, 45.0), half_width), ((31.0, 60.0), half_width + 1.0));
        e.patch(self.skin.darker(), "18,40! 44,40! 44,57! 32,55 18,49!");
    }

    pub fn mouth(self, e: &mut Easel, line: &str) {
        e.line(if e.is_small() { "35,44 38,44" } else { line }, self.skin.darker().darker());
    }
}

pub const SMILE: &str = "33,43 35,45 39,45 40,44";
pub const LEVEL: &str = "34,45 40,45";
pub const SMIRK: &str = "31,42 33,44 36,45 41,45";

/// A wide, open smile.
pub fn grin(e: &mut Easel) {
    e.fill(RED[0], "31,42! 37,43 43,42! 41,47 37,49 33,47");
    e.fill(WHITE, "32,43! 42,43! 41,45! 33,45!");
    e.line("35,47 38,47", RED[3]);
}

pub const ARCHED: &str = "26,28 29,26 33,27 / 41,27 43,26 45,27";
pub const KNIT: &str = "25,27 30,28 34,30 / 26,27 31,28 34,29 / 40,30 46,27 / 40,29 45,27";

pub fn blush(e: &mut Easel) {
    e.details("26,39 30,39 / 27,40 29,40 / 43,39 45,39", RED[4]);
}
