//! The mean colour of some places in a frame.

use crate::{
    Frame,
    geometry::{Homography, Vec2},
};

/// The mean colour of some pixels.
#[derive(Clone, Copy, Debug)]
pub struct Colour {
    pub rgb: [f32; 3],
    /// The variance of that mean's red less its blue, in square levels: how far noise may have tinted it.
    pub doubt: f32,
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
