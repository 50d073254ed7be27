//! The view in one frame as coarse cells of colour, and when two colours or two views count as the same.

use std::{ops::RangeInclusive, sync::Arc};

use crate::input::Thumbnail;

/// The whole view is measured on one cell in this many. It is a prime, so that it takes in every column.
const SAMPLE_STEP: usize = 7;
/// A cell with this brightness is burnt out.
const WHITE: f32 = 248.0;
/// From this brightness one primary may have burnt out, which flattens the picture.
const CLIPPING: f32 = 224.0;
/// A view whose brighter cells are under this is in the dark.
const DARK: f32 = 24.0;

/// The share of its brightness by which a cell may differ and be the same. Flicker takes it from the least to the most.
pub const BRIGHTNESS_TOLERANCE: RangeInclusive<f32> = 0.05..=0.5;
/// The same in levels of colour, which noise raises.
pub const COLOUR_TOLERANCE: RangeInclusive<f32> = 5.0..=20.0;

/// Brightness, and the blue and red differences about 0.
pub type Colour = [f32; 3];

/// The view in one frame.
#[derive(Clone)]
pub struct Snapshot {
    pub thumbnail: Arc<Thumbnail>,
    /// How much brighter it is than the remembered table.
    pub gain: f32,
    /// How much brighter still each of the camera's rows is, under a flickering lamp. It is empty under a steady one.
    pub band_gains: Vec<f32>,
}

impl Snapshot {
    /// The same view, with the bands left in.
    pub fn with_gain(&self, gain: f32) -> Snapshot {
        Snapshot { thumbnail: self.thumbnail.clone(), gain, band_gains: Vec::new() }
    }

    /// Which of the camera's rows a cell is in. They run along the view's longer side, however the camera is mounted.
    pub fn camera_row(&self, index: usize) -> usize {
        let Thumbnail { width, cells } = &*self.thumbnail;
        if width * width >= cells.len() { index / width } else { index % width }
    }

    /// A cell's colour at the exposure of the remembered table.
    pub fn colour(&self, index: usize) -> Colour {
        let [luma, blue, red] = self.thumbnail.cells[index].map(f32::from);
        let band = if self.band_gains.is_empty() { 1.0 } else { self.band_gains[self.camera_row(index)] };
        [luma, blue - 128.0, red - 128.0].map(|level| level / (self.gain * band))
    }

    pub fn looks_like(&self, index: usize, remembered: Colour, tolerance: Tolerance) -> bool {
        // Everything looks alike once it has burnt out.
        let has_burnt_out = self.luma(index) >= WHITE && remembered[0] < 0.95 * WHITE;
        !has_burnt_out && tolerance.allows(self.colour(index), remembered)
    }

    pub fn luma(&self, index: usize) -> f32 {
        self.thumbnail.cells[index][0].into()
    }

    pub fn samples(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        (0..self.thumbnail.cells.len()).step_by(SAMPLE_STEP)
    }

    pub fn has_size_of(&self, other: &Snapshot) -> bool {
        (self.thumbnail.width, self.thumbnail.cells.len()) == (other.thumbnail.width, other.thumbnail.cells.len())
    }
}

/// How far a cell may differ and still be the same.
#[derive(Clone, Copy)]
pub struct Tolerance {
    pub brightness: f32,
    pub colour: f32,
}

impl Default for Tolerance {
    fn default() -> Tolerance {
        Tolerance { brightness: *BRIGHTNESS_TOLERANCE.start(), colour: *COLOUR_TOLERANCE.start() }
    }
}

impl Tolerance {
    /// The least tolerance under which two colours are the same.
    pub fn between(one: Colour, other: Colour) -> Tolerance {
        // The added levels allow for rounding in the dark.
        let brightness = (one[0] - other[0]).abs() / (one[0].max(other[0]) + 25.0);
        Tolerance { brightness, colour: (one[1] - other[1]).abs().max((one[2] - other[2]).abs()) }
    }

    pub fn allows(self, one: Colour, other: Colour) -> bool {
        let needed = Tolerance::between(one, other);
        needed.brightness <= self.brightness && needed.colour <= self.colour
    }
}

/// The share of the view that is the same in two frames.
pub fn unchanged_share(before: &Snapshot, now: &Snapshot) -> f32 {
    let before = before.with_gain(now.gain);
    let is_same = |&index: &usize| Tolerance::default().allows(before.colour(index), now.colour(index));
    if before.has_size_of(now) {
        now.samples().filter(is_same).count() as f32 / now.samples().count() as f32
    } else {
        0.0
    }
}

/// Whether two frames of one size show different things, and not one thing in a different light.
pub fn is_other_scene(before: &Snapshot, now: &Snapshot) -> bool {
    let is_lit = |view: &Snapshot| {
        let level = |share| quantile(view.samples().map(|index| view.luma(index)), share).unwrap_or(0.0);
        level(0.9) > DARK && level(0.5) < CLIPPING
    };
    let lumas = now.samples().map(|index| [before.luma(index), now.luma(index)]);
    is_lit(before) && is_lit(now) && correlation(lumas) < 0.4
}

pub fn correlation(pairs: impl Iterator<Item = [f32; 2]> + Clone) -> f32 {
    let mean = |value: &dyn Fn([f32; 2]) -> f32| pairs.clone().map(value).sum::<f32>() / pairs.clone().count() as f32;
    let means = [0, 1].map(|side| mean(&|pair| pair[side]));
    let covariance = |a: usize, b: usize| mean(&|pair| (pair[a] - means[a]) * (pair[b] - means[b]));
    covariance(0, 1) / (covariance(0, 0) * covariance(1, 1)).max(1.0).sqrt()
}

pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<f32> = values.collect();
    let rank = (values.len().checked_sub(1)? as f32 * share) as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}
