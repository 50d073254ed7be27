//! The colour of a shape's ink.
//!
//! Ink is judged by the share of each of red, green and blue that it takes from the paper right beside it, so the
//! colour of the lamp and of the paper cancel. Blur mixes paper into a thin line, which scales all three shares alike.

use std::ops::Range;

use spell::Ink;

use crate::{
    layouts::Style,
    read::{colour::Colour, crayon, evidence::Evidence, outline::Outline, printed, tuning, window::window_view},
    tuning::SAME_LIGHT,
};

/// The variance, in square levels, that rounding leaves in a mean however many pixels it is of.
const ROUNDING: f32 = 0.4;

/// How far cameras differ in the share of its own colour that a thin line keeps.
const SHARPNESS_ERROR: f32 = 0.3;

/// A colour as it lies on paper.
#[derive(Clone, Copy, Debug)]
pub struct Tint {
    /// From 0 for grey to 1 for an ink that lets one primary through untouched.
    pub strength: f32,
    /// Whether it would be grey if the camera kept the colour of the thinnest line, as the best do.
    may_be_grey: bool,
    /// The standard error of `strength`.
    pub error: f32,
    /// Degrees round the colour wheel, from red.
    pub hue: f32,
}

impl Tint {
    /// The tint of a line that is `width` pixels of the frame wide.
    fn new(ink: Colour, paper: Colour, width: f32) -> Tint {
        let light = paper.rgb.iter().sum::<f32>() / 3.0;
        let taken = [0, 1, 2].map(|channel| paper.rgb[channel] - ink.rgb[channel]);
        // Cameras keep colour at half size or less, so a thin black line darkens the paper and keeps its colour.
        let measure = |sharpness: f32| {
            let black = paper.rgb.map(|level| light + (level - light) * sharpness.clamp(0.0, 1.0));
            let [red, green, blue] = [0, 1, 2].map(|channel| taken[channel] / black[channel].max(1.0));
            let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
            let hue = (3_f32.sqrt() * (blue - green)).atan2(green + blue - 2.0 * red).to_degrees().rem_euclid(360.0);
            ((most - least) / most.max(0.01), hue)
        };
        let sharpness = width / tuning::FULL_COLOUR_PIXELS;
        let (strength, hue) = measure(sharpness);
        let strength = strength.min(measure(sharpness - SHARPNESS_ERROR).0).min(measure(sharpness + SHARPNESS_ERROR).0);
        let error = (ink.doubt + paper.doubt + ROUNDING).sqrt() / taken.into_iter().fold(1.0, f32::max);
        Tint { strength, may_be_grey: measure(1.0).0 < tuning::BLACK_MOST_STRENGTH, error, hue }
    }

    /// The ink that this is, unless it is none of them or too near to another.
    fn ink(&self) -> Option<Ink> {
        if self.strength < tuning::BLACK_MOST_STRENGTH + self.error.min(tuning::BLACK_MOST_STRENGTH / 2.0) {
            return Some(Ink::Black);
        }
        self.ink_of_hue().filter(|_| !self.may_be_grey && self.strength > tuning::COLOUR_LEAST_STRENGTH + self.error)
    }

    /// The coloured ink of this hue, unless noise could have carried it over from another.
    fn ink_of_hue(&self) -> Option<Ink> {
        let slack = (self.error / self.strength).to_degrees();
        let holds = |hues: &Range<f32>| {
            let beyond_start = (self.hue - hues.start).rem_euclid(360.0);
            slack < beyond_start && beyond_start < hues.end - hues.start - slack
        };
        tuning::HUES.iter().find(|(_, hues)| holds(hues)).map(|&(ink, _)| ink)
    }
}

impl Evidence<'_> {
    /// The ink that `line` is drawn in, unless that is unsure.
    pub fn ink(&self, line: &Outline) -> Option<Ink> {
        let (on_line, beside, width) = (self.colour(line.on_line()), self.colour(line.beside()), self.width_of(line));
        if self.card.layout.style == Style::Outline {
            let sides = [beside, self.colour(line.within(tuning::CLEAR_OF_LINE_PIXELS).step_by(2))];
            if crayon::is_coloured_in(sides) {
                return crayon::ink_under(on_line, sides);
            }
        }
        let tint = Tint::new(on_line, beside, width);
        if tint.strength < tuning::BLACK_MOST_STRENGTH / 2.0 {
            return Some(Ink::Black);
        }
        if self.card.layout.style == Style::Outline && printed::may_be_print(line) {
            // Print lies on bare paper, and not on the picture beside it. It comes from the same printer as the markers.
            let paper = self.bare_paper(beside);
            let black = self.card.markers.iter().map(|marker| marker.contrast / marker.white).fold(0.0, f32::max);
            if (0..3).all(|at| 1.0 - on_line.rgb[at] / paper.rgb[at] > black * tuning::LEAST_BLACKNESS) {
                return Some(Ink::Black);
            }
            // What is not black has a colour, however weak. Blur and noise also make a thin black line paler.
            let second = Tint::new(on_line, paper, width);
            let is_clear =
                width > tuning::EDGE_PIXELS && second.strength > tuning::LEAST_PRINT_STRENGTH.max(3.0 * second.error);
            if is_clear && tint.ink().is_none_or(|ink| ink == Ink::Black) {
                return second.ink_of_hue();
            }
        }
        tint.ink()
    }

    /// The colour of `line` against the paper outside it.
    pub fn tint(&self, line: &Outline) -> Tint {
        Tint::new(self.colour(line.on_line()), self.colour(line.beside()), self.width_of(line))
    }

    /// Blue and green both burn out towards cyan, where they cannot be told apart. A teal pen is far weaker.
    pub fn is_ink_burnt_out(&self, line: &Outline) -> bool {
        let is_cyan = |tint: Tint| tuning::BURNT_OUT_HUES.contains(&tint.hue) && tint.strength > SAME_LIGHT;
        self.card.mean(|marker| marker.white) >= self.unclipped() && is_cyan(self.tint(line))
    }

    /// The markers' paper, in the light that falls on a pale `picture`. That leaves one primary nearly whole.
    fn bare_paper(&self, picture: Colour) -> Colour {
        let papers = self.card.markers.iter().map(|marker| self.paper_round(marker).rgb);
        let white = papers.fold([0.0; 3], |sum, paper| [0, 1, 2].map(|at| sum[at] + paper[at].max(1.0)));
        let light = (0..3).map(|at| picture.rgb[at].max(1.0) / white[at]).fold(0.0, f32::max);
        Colour { rgb: white.map(|level| level * light), ..picture }
    }

    /// The width of a line in pixels of the frame. As cut, it is a pixel or so wider than it was drawn.
    fn width_of(&self, line: &Outline) -> f32 {
        line.line_width() * window_view(self.card).around(line.frame.origin, 1.0).scale() - 1.0
    }
}
