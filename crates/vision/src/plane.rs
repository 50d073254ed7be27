//! A grey picture that both our own loops and OpenCV can work on, with no copy between them.

use opencv::{
    boxed_ref::{BoxedRef, BoxedRefMut},
    core::Size,
    imgproc,
    prelude::*,
};

use crate::geometry::{Affine, Vec2, point};

/// A rectangle of pixels. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Area {
    pub fn width(&self) -> usize {
        self.right - self.left
    }

    pub fn height(&self) -> usize {
        self.bottom - self.top
    }

    pub fn centre(&self) -> Vec2 {
        point((self.left + self.right) as f32, (self.top + self.bottom) as f32) * 0.5
    }

    /// The smallest area that holds both.
    pub fn with(self, other: Area) -> Area {
        Area {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Whether this reaches an edge of `outer`.
    pub fn touches_edge_of(&self, outer: &Area) -> bool {
        self.left <= outer.left || self.top <= outer.top || self.right >= outer.right || self.bottom >= outer.bottom
    }
}

/// One byte a pixel, with no padding. Its memory is kept from frame to frame.
#[derive(Clone, Debug, Default)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Plane {
    /// Sets the size. The pixels are left for the caller to fill.
    pub fn reshape(&mut self, width: usize, height: usize) -> &mut Plane {
        (self.width, self.height) = (width, height);
        self.pixels.resize(width * height, 0);
        self
    }

    pub fn area(&self) -> Area {
        Area { left: 0, top: 0, right: self.width, bottom: self.height }
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [u8] {
        &mut self.pixels[y * self.width..][..self.width]
    }

    pub fn mat(&self) -> opencv::Result<BoxedRef<'_, Mat>> {
        Mat::new_rows_cols_with_data(self.height as i32, self.width as i32, &self.pixels)
    }

    pub fn mat_mut(&mut self) -> opencv::Result<BoxedRefMut<'_, Mat>> {
        Mat::new_rows_cols_with_data_mut(self.height as i32, self.width as i32, &mut self.pixels)
    }

    pub fn holds(&self, at: Vec2) -> bool {
        at.x >= 0.0 && at.y >= 0.0 && at.x < self.width as f32 && at.y < self.height as f32
    }

    /// The pixel under a point, or the nearest one.
    pub fn at(&self, at: Vec2) -> u8 {
        self.pixels[(at.y as usize).min(self.height - 1) * self.width + (at.x as usize).min(self.width - 1)]
    }

    /// Fills a square grid of `side` samples a row, centred on the origin of `grid` and one of its units apart.
    /// Samples are interpolated, and beyond the edge they repeat it. The plane must be at least 2 x 2.
    pub fn sample(&self, grid: &Affine, side: usize, samples: &mut [f32]) {
        // Fixed point with 16 bits of fraction: a step is one addition, and a pixel's index one shift.
        let fixed = |at: Vec2| [at.x, at.y].map(|value| i64::from((value * 256.0) as i32) << 8);
        let fine = |step: Vec2| [step.x, step.y].map(|value| i64::from((value * 65536.0) as i32));
        let half = (side - 1) as f32 / 2.0;
        let (mut start, across, down) =
            (fixed(grid.map(point(-half, -half)) - point(0.5, 0.5)), fine(grid.x), fine(grid.y));
        let last = [self.width, self.height].map(|size| ((size as i64 - 1) << 16) - 1);
        for row in samples.chunks_exact_mut(side) {
            let mut at = start;
            for sample in row {
                let (x, y) = (at[0].max(0).min(last[0]), at[1].max(0).min(last[1]));
                let block = &self.pixels[(y >> 16) as usize * self.width + (x >> 16) as usize..][..self.width + 2];
                let (right, lower) = ((x >> 8) as i32 & 255, (y >> 8) as i32 & 255);
                let blend = |at: usize| i32::from(block[at]) * (256 - right) + i32::from(block[at + 1]) * right;
                *sample = (blend(0) * (256 - lower) + blend(self.width) * lower) as f32 / 65536.0;
                at = [at[0] + across[0], at[1] + across[1]];
            }
            start = [start[0] + down[0], start[1] + down[1]];
        }
    }
}

/// One of OpenCV's morphological operations, with a square of this side.
pub fn morph(from: &Plane, to: &mut Plane, operation: i32, side: i32) -> opencv::Result<()> {
    let square = imgproc::get_structuring_element_def(imgproc::MORPH_RECT, Size::new(side, side))?;
    imgproc::morphology_ex_def(&from.mat()?, &mut to.reshape(from.width, from.height).mat_mut()?, operation, &square)
}

/// So many 256ths of a brightness.
pub fn part_of(level: u8, share: u8) -> u8 {
    ((u16::from(level) * u16::from(share)) >> 8) as u8
}

/// The value that `share` of some bytes lie at or below.
pub fn quantile(values: impl Iterator<Item = u8>, share: f32) -> u8 {
    let mut counts = [0_u32; 256];
    values.for_each(|value| counts[usize::from(value)] += 1);
    let wanted = (counts.iter().sum::<u32>() as f32 * share).ceil().max(1.0) as u32;
    let mut seen = 0;
    let reached = counts.iter().position(|count| {
        seen += count;
        seen >= wanted
    });
    reached.unwrap_or(0) as u8
}
