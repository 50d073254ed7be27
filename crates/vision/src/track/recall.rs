//! In play: spares a card's window from being read again while it looks as it did.
//!
//! A glimpse of the window, a sample to the millimetre, is compared in every frame. More than a speck that differs is
//! enough to have it read afresh, so a swap or a finger is noticed at once. A verdict is recalled only after two full reads
//! have agreed on it, so the frames that cast a card are always separate opinions.

use crate::{
    find::placing::Placed,
    geometry::{Affine, Vec2},
    plane::quantile,
    pyramid::Pyramid,
    read::{tuning::LEAST_MARK_PIXELS, verdict::Content},
    track::tuning,
    tuning::{CLEAR_CUT, FAINTEST_INK, LEAST_WINDOW_PIXEL},
};

/// Samples along each side of a glimpse.
const SIDE: usize = 44;

/// The share of the window's side that a glimpse takes in. It ignores perspective, so it keeps clear of the edges.
const SHARE: f32 = 0.9;

/// A sample stands for four of a window's pixels, so fewer than this are under the least mark that a read heeds.
/// A thin line that trembles changes a few.
const SPECK_SAMPLES: u32 = LEAST_MARK_PIXELS.div_ceil(4);

/// A coarse look at a card's window.
pub struct Glimpse {
    centre: Vec2,
    /// Half of the window's side, in pixels of the frame.
    reach: f32,
    samples: Vec<f32>,
    mean: f32,
}

impl Glimpse {
    pub fn take(pyramid: &Pyramid, card: &Placed) -> Glimpse {
        let grid: Affine = card.view.around(card.layout.window_centre, card.layout.window_side * SHARE / SIDE as f32);
        let level = pyramid.level_for(grid.scale(), LEAST_WINDOW_PIXEL);
        let mut samples = vec![0.0; SIDE * SIDE];
        pyramid.sample(level, &grid, SIDE, &mut samples);
        let mean = samples.iter().step_by(5).sum::<f32>() / samples.len().div_ceil(5) as f32;
        Glimpse { centre: grid.origin, reach: grid.scale() * SIDE as f32 / 2.0, samples, mean }
    }
}

/// What was last read on one card.
pub struct Recollection {
    pub content: Content,
    glimpse: Glimpse,
    /// The levels by which a sample may differ: a part of the ink's own contrast.
    tolerance: f32,
    /// How many more frames it may be recalled in.
    frames_left: u32,
}

impl Recollection {
    /// `earlier` is what was last read in the same place.
    pub fn new(content: Content, glimpse: Glimpse, earlier: Option<&Recollection>) -> Recollection {
        let name = |content: &Content| content.as_ref().map(|(card, _)| (card.spell, card.ink, card.unsure_ink));
        let confirmed = earlier.is_some_and(|earlier| name(&earlier.content) == name(&content));
        let level = |share| f32::from(quantile(glimpse.samples.iter().step_by(3).map(|&sample| sample as u8), share));
        let tolerance = match content {
            Some(_) => (level(0.7) - level(0.02)) * CLEAR_CUT,
            None => glimpse.mean * f32::from(FAINTEST_INK) / 255.0,
        };
        Recollection { content, glimpse, tolerance, frames_left: if confirmed { tuning::REFRESH_FRAMES } else { 0 } }
    }

    /// Whether `glimpse` is from about the same part of the frame.
    pub fn is_near(&self, glimpse: &Glimpse) -> bool {
        (self.glimpse.centre - glimpse.centre).length() < glimpse.reach
    }

    /// Whether this still holds for a card that now looks like `glimpse`. That uses up one of its frames.
    pub fn recall(&mut self, glimpse: &Glimpse) -> bool {
        let Some(frames_left) = self.frames_left.checked_sub(1) else { return false };
        let gain = self.glimpse.mean / glimpse.mean.max(1.0);
        let pairs = self.glimpse.samples.iter().zip(&glimpse.samples);
        let differing: u32 = pairs.map(|(then, now)| u32::from((then - now * gain).abs() > self.tolerance)).sum();
        (self.frames_left, self.glimpse.centre) = (frames_left, glimpse.centre);
        differing < SPECK_SAMPLES
    }
}
