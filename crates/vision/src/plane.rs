//! A grey picture that both our own loops and OpenCV can work on, with no copy between them.

use fearless_simd::{Level, dispatch};
use opencv::{
    boxed_ref::{BoxedRef, BoxedRefMut},
    prelude::*,
};

use crate::geometry::{Vec2, point};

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

    pub fn holds(&self, at: Vec2) -> bool {
        (self.left as f32..self.right as f32).contains(&at.x) && (self.top as f32..self.bottom as f32).contains(&at.y)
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

    /// Becomes a copy of part of another plane.
    pub fn crop(&mut self, whole: &Plane, area: Area) {
        let rows = self.reshape(area.width(), area.height()).pixels.chunks_exact_mut(area.width());
        rows.zip(area.top..).for_each(|(row, y)| row.copy_from_slice(&whole.row(y)[area.left..area.right]));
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

    /// Sets to 0 what a convex outline touches along the middle of each row.
    pub fn clear_inside(&mut self, outline: [Vec2; 4]) {
        let heights = outline.iter().map(|corner| corner.y as usize);
        for row in heights.clone().min().unwrap_or(0)..=heights.max().unwrap_or(0).min(self.height - 1) {
            let (y, sides) = (row as f32 + 0.5, (0..4).map(|side| (outline[side], outline[(side + 1) % 4])));
            let crossed = sides.filter(|(a, b)| (a.y <= y) != (b.y <= y));
            let xs = crossed.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
            let (left, right) = xs.fold((f32::MAX, 0.0_f32), |(left, right), x| (left.min(x), right.max(x)));
            let right = (right.ceil() as usize).min(self.width);
            self.row_mut(row)[(left as usize).min(right)..right].fill(0);
        }
    }

    /// The pixel under a point, or the nearest one.
    pub fn at(&self, at: Vec2) -> u8 {
        self.pixels[(at.y as usize).min(self.height - 1) * self.width + (at.x as usize).min(self.width - 1)]
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Morph {
    Erode,
    Dilate,
    Close,
}

/// A morphological operation with a square of this side. On planes as small as ours, OpenCV's takes several times as long.
pub fn morph(from: &Plane, to: &mut Plane, operation: Morph, side: i32) {
    to.reshape(from.width, from.height).pixels.copy_from_slice(&from.pixels);
    match operation {
        Morph::Erode => spread(to, side as usize, u8::MAX, u8::min),
        Morph::Dilate | Morph::Close => spread(to, side as usize, 0, u8::max),
    }
    if matches!(operation, Morph::Close) {
        spread(to, side as usize, u8::MAX, u8::min);
    }
}

/// Gives each pixel the `pick` of the square round it. Each pass doubles the stretch that has been looked at.
fn spread(plane: &mut Plane, side: usize, neutral: u8, pick: impl Fn(u8, u8) -> u8) {
    let stride = plane.width + side - 1;
    let mut padded = vec![neutral; stride * (plane.height + side - 1)];
    let inner = padded[side / 2 * (stride + 1)..].chunks_mut(stride);
    inner.zip(plane.pixels.chunks_exact(plane.width)).for_each(|(to, from)| to[..from.len()].copy_from_slice(from));
    let mut spare = Vec::with_capacity(padded.len());
    for step in [stride, 1] {
        let mut covered = 1;
        while covered < side {
            let shift = covered.min(side - covered);
            let pairs = padded.iter().zip(&padded[shift * step..]);
            spare.resize(pairs.len(), 0);
            dispatch!(Level::new(), _ => for (to, (&one, &other)) in spare.iter_mut().zip(pairs) {
                *to = pick(one, other);
            });
            std::mem::swap(&mut padded, &mut spare);
            covered += shift;
        }
    }
    let rows = plane.pixels.chunks_exact_mut(plane.width).zip(padded.chunks(stride));
    rows.for_each(|(to, from)| to.copy_from_slice(&from[..to.len()]));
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

/// The value that `share` of some others lie below. It is `f32::MAX` if there are none.
pub fn float_quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let rank = (values.len() as f32 * share) as usize;
    if values.is_empty() { f32::MAX } else { *values.select_nth_unstable_by(rank, f32::total_cmp).1 }
}

#[cfg(test)]
mod tests {
    use opencv::{core::Size, imgproc};
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn morphology_gives_what_opencv_does() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for (width, height, side) in [(1, 1, 3), (9, 4, 1), (30, 21, 4), (30, 21, 7), (5, 40, 13)] {
            let plane = Plane { width, height, pixels: (0..width * height).map(|_| random.random()).collect() };
            let square = imgproc::get_structuring_element_def(imgproc::MORPH_RECT, Size::new(side, side)).unwrap();
            let operations = [imgproc::MORPH_ERODE, imgproc::MORPH_DILATE, imgproc::MORPH_CLOSE];
            for (own, operation) in [Morph::Erode, Morph::Dilate, Morph::Close].into_iter().zip(operations) {
                let (mut ours, mut theirs) = (Plane::default(), Mat::default());
                morph(&plane, &mut ours, own, side);
                imgproc::morphology_ex_def(&plane.mat().unwrap(), &mut theirs, operation, &square).unwrap();
                assert_eq!(ours.pixels, theirs.data_bytes().unwrap(), "{width} x {height}, side {side}, {operation}");
            }
        }
    }
}
