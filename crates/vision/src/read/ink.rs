//! The colour of a shape's ink.
//!
//! Ink is judged by the share of each of red, green and blue that it takes from the paper right beside it, so the
//! colour of the lamp and of the paper cancel. Blur mixes paper into a thin line, which scales all three shares alike.

use spell::Ink;

use crate::{
    Frame,
    geometry::{Homography, Vec2},
    tuning::TUNING,
};

/// The variance, in square levels, that rounding leaves in a mean however many pixels it is of.
const ROUNDING: f32 = 0.4;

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

    /// The light that `ink` takes from this paper.
    pub fn less(self, ink: Colour) -> [f32; 3] {
        [0, 1, 2].map(|channel| self.rgb[channel] - ink.rgb[channel])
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
    /// The tint of a line `width` pixels of the frame wide. `black` gives what black ink takes from this card's paper.
    pub fn new(ink: Colour, paper: Colour, width: f32, black: impl FnOnce() -> [f32; 3]) -> Tint {
        let (taken, light) = (paper.less(ink), paper.rgb.iter().sum::<f32>() / 3.0);
        // Cameras keep colour at half size or less, so a thin black line darkens the paper and keeps its colour.
        let black_at = |sharpness: f32| paper.rgb.map(|level| light + (level - light) * sharpness.clamp(0.0, 1.0));
        let sharpness = width / TUNING.read.full_colour_pixels;
        let (mut strength, hue) = compare(taken, black_at(sharpness));
        if strength >= TUNING.read.black_most_strength / 2.0 {
            let blacks = [black_at(sharpness - 0.3), black_at(sharpness + 0.3), black()];
            strength = blacks.into_iter().map(|black| compare(taken, black).0).fold(strength, f32::min);
        }
        let error = (ink.doubt + paper.doubt + ROUNDING).sqrt() / taken.into_iter().fold(1.0, f32::max);
        Tint { strength, error, hue }
    }

    /// Whether this is a colour, beyond doubt.
    pub fn is_sure(&self) -> bool {
        self.strength > TUNING.read.colour_least_strength + 2.0 * self.error
    }

    /// The ink that this is, unless it lies between two.
    pub fn ink(&self) -> Option<Ink> {
        if self.strength < TUNING.read.black_most_strength + self.error.min(TUNING.read.black_most_strength / 2.0) {
            return Some(Ink::Black);
        }
        ink_of_hue(self.hue).filter(|_| self.is_sure())
    }
}

/// The coloured ink of this hue, unless it lies between two.
pub fn ink_of_hue(hue: f32) -> Option<Ink> {
    TUNING.read.hues.iter().find(|(_, hues)| hues.contains(&hue) || hues.contains(&(hue - 360.0))).map(|&(ink, _)| ink)
}

/// The strength and hue of an ink that takes `taken` from the paper, where black would take in proportion to `black`.
pub fn compare(taken: [f32; 3], black: [f32; 3]) -> (f32, f32) {
    let [red, green, blue] = [0, 1, 2].map(|channel| taken[channel] / black[channel].max(1.0));
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let hue = (3_f32.sqrt() * (blue - green)).atan2(green + blue - 2.0 * red).to_degrees().rem_euclid(360.0);
    ((most - least) / most.max(0.01), hue)
}
