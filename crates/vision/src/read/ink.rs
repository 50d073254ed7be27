//! The colour of a shape's ink.
//!
//! Ink is judged by the share of each of red, green and blue that it takes from the paper right beside it, so the
//! colour of the lamp and of the paper cancel. Blur mixes paper into a thin line, which scales all three shares alike.

use std::ops::Range;

use spell::Ink;

use crate::{
    Frame,
    geometry::{Homography, Vec2},
    layouts::Style,
    read::{evidence::Evidence, outline::Outline, printed, window::window_view},
    tuning::TUNING,
};

/// The variance, in square levels, that rounding leaves in a mean however many pixels it is of.
const ROUNDING: f32 = 0.4;

/// How far cameras differ in the share of its own colour that a thin line keeps.
const SHARPNESS_ERROR: f32 = 0.3;

/// The mean colour of some pixels.
#[derive(Clone, Copy, Debug)]
pub struct Colour {
    pub rgb: [f32; 3],
    /// The variance of that mean's red less its blue, in square levels: how far noise may have tinted it.
    doubt: f32,
}

impl Colour {
    /// Red over blue, which is higher for any skin than for paper. A few levels are added to steady it in the dark.
    pub fn warmth(self) -> f32 {
        (self.rgb[0] + 8.0) / (self.rgb[2] + 8.0)
    }

    /// The mean at some points, which `view` takes to the frame.
    pub fn at(frame: &Frame, view: &Homography, points: impl Iterator<Item = Vec2>) -> Colour {
        let (mut sums, mut count, mut jumps, mut last) = ([0; 3], 0, 0, None);
        for at in points.map(|at| view.map(at)) {
            let (x, y) = ((at.x as usize).min(frame.width() - 1), (at.y as usize).min(frame.height() - 1));
            let rgb = frame.unclipped_rgb(x, y);
            sums = [0, 1, 2].map(|channel| sums[channel] + rgb[channel]);
            // Noise shows as jumps from one point to the next. A shadow's edge is only one jump.
            jumps += last.replace(rgb[0] - rgb[2]).map_or(0, |last| (rgb[0] - rgb[2] - last).abs());
            count += 1;
        }
        let count = count.max(1) as f32;
        Colour { rgb: sums.map(|sum| sum as f32 / count), doubt: (jumps as f32 / count).powi(2) / count }
    }
}

/// A colour as it lies on paper.
#[derive(Clone, Copy, Debug)]
pub struct Tint {
    /// From 0 for grey to 1 for an ink that lets one primary through untouched.
    pub strength: f32,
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
        let sharpness = width / TUNING.read.full_colour_pixels;
        let (strength, hue) = measure(sharpness);
        let strength = strength.min(measure(sharpness - SHARPNESS_ERROR).0).min(measure(sharpness + SHARPNESS_ERROR).0);
        let error = (ink.doubt + paper.doubt + ROUNDING).sqrt() / taken.into_iter().fold(1.0, f32::max);
        Tint { strength, error, hue }
    }

    /// The ink that this is, unless it is none of them or too near to another.
    fn ink(&self) -> Option<Ink> {
        let tuning = &TUNING.read;
        if self.strength < tuning.black_most_strength + self.error.min(tuning.black_most_strength / 2.0) {
            return Some(Ink::Black);
        }
        self.ink_of_hue().filter(|_| self.strength > tuning.colour_least_strength + self.error)
    }

    /// The coloured ink of this hue, unless noise could have carried it over from another.
    fn ink_of_hue(&self) -> Option<Ink> {
        let slack = (self.error / self.strength).to_degrees();
        let holds = |hues: &Range<f32>| {
            let beyond_start = (self.hue - hues.start).rem_euclid(360.0);
            slack < beyond_start && beyond_start < hues.end - hues.start - slack
        };
        TUNING.read.hues.iter().find(|(_, hues)| holds(hues)).map(|&(ink, _)| ink)
    }
}

impl Evidence<'_> {
    /// The ink that `line` is drawn in, unless that is unsure.
    pub fn ink(&self, line: &Outline) -> Option<Ink> {
        let (tint, tuning) = (self.tint(line), &TUNING.read);
        if tint.strength < tuning.black_most_strength / 2.0 {
            return Some(Ink::Black);
        }
        let (on_line, width) = (self.colour(line.on_line()), self.width_of(line));
        if self.card.layout.style == Style::Outline && printed::may_be_print(line) {
            // Print lies on bare paper, and not on the picture beside it. It comes from the same printer as the markers.
            let paper = self.bare_paper(self.colour(line.beside()));
            let least_taken = (0..3).map(|at| 1.0 - on_line.rgb[at] / paper.rgb[at]).fold(1.0, f32::min);
            let black = self.card.markers.iter().map(|marker| marker.contrast / marker.white).fold(0.0, f32::max);
            if least_taken > black * tuning.least_blackness {
                return Some(Ink::Black);
            }
            // What is not black has a colour, however weak. Blur and noise also make a thin black line paler.
            let second = Tint::new(on_line, paper, width);
            let is_clear =
                width > tuning.edge_pixels && second.strength > tuning.least_print_strength.max(3.0 * second.error);
            if is_clear && tint.ink().is_none_or(|ink| ink == Ink::Black) {
                return second.ink_of_hue();
            }
        }
        // Crayon that fills a shape runs over its line, and lends faded black its colour.
        let inside = self.colour(line.within(TUNING.read.clear_of_line_pixels));
        tint.ink().filter(|&ink| ink == Ink::Black || Tint::new(on_line, inside, width).ink() != Some(Ink::Black))
    }

    /// The colour of `line` against the paper outside it.
    pub fn tint(&self, line: &Outline) -> Tint {
        Tint::new(self.colour(line.on_line()), self.colour(line.beside()), self.width_of(line))
    }

    /// Blue and green both burn out towards cyan, where they cannot be told apart. A teal pen is far weaker.
    pub fn is_ink_burnt_out(&self, line: &Outline) -> bool {
        let is_cyan =
            |tint: Tint| TUNING.read.burnt_out_hues.contains(&tint.hue) && tint.strength > TUNING.read.same_light;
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
