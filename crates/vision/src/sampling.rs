//! A plane's brightness between its pixels. Samples are interpolated, and beyond the edge they repeat it.
//!
//! They are taken in batches, one step at a time, so that all but the fetching of pixels vectorises. That is several
//! times quicker than OpenCV's `warpPerspective`.

use multiversion::multiversion;

use crate::{
    geometry::{Affine, Homography, Vec2, point},
    plane::Plane,
};

/// The most samples in a batch, and so in a row.
const BATCH: usize = 256;

/// Adding this to a number from 0 to itself leaves that number, rounded, in the low bits. A cast does not vectorise.
const ROUNDER: f32 = (1 << 23) as f32;
/// The furthest pixel whose place in 256ths stays under [`ROUNDER`].
const FURTHEST: f32 = 32767.0;

/// From a plane's coordinates to 256ths of a pixel from the centre of its first.
const TO_FINE: Affine = Affine { origin: point(-128.0, -128.0), x: point(256.0, 0.0), y: point(0.0, 256.0) };

impl Plane {
    /// The value at one point, blended from the four nearest pixels.
    pub fn between(&self, at: Vec2) -> f32 {
        let [x, y] =
            [(at.x, self.width), (at.y, self.height)].map(|(at, size)| (at - 0.5).clamp(0.0, size as f32 - 1.01));
        let (left, top) = (x as i32, y as i32);
        let block = &self.pixels[top as usize * self.width + left as usize..][..self.width + 2];
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let row = |at: usize| mix(block[at].into(), block[at + 1].into(), x - left as f32);
        mix(row(0), row(self.width), y - top as f32)
    }
}

/// Fills a square grid of `side` samples a row, centred on the origin of `grid` and one of its units apart.
/// The plane must be at least 2 x 2.
#[multiversion(targets("x86_64+avx2"))]
pub fn sample(plane: &Plane, grid: &Affine, side: usize, samples: &mut [f32]) {
    let (grid, half, mut batch) = (TO_FINE.after(grid), (side - 1) as f32 / 2.0, Batch::new(plane));
    let mut start = grid.map(point(-half, -half));
    for samples in samples.chunks_mut(BATCH / side * side) {
        for row in 0..samples.len() / side {
            batch.place(row * side, side, |x| start + grid.x * x);
            start = start + grid.y;
        }
        batch.take(samples, |upper, lower, down| {
            let [upper, lower, down] = [upper, lower, down].map(|fine| f32::from(fine) / 256.0);
            upper + (lower - upper) * down
        });
    }
}

/// Fills `out`. `view` maps its pixels to those of `plane`.
#[multiversion(targets("x86_64+avx2"))]
pub fn warp(plane: &Plane, view: &Homography, out: &mut Plane) {
    let (view, mut batch) = (Homography::from(TO_FINE).after(*view), Batch::new(plane));
    for y in 0..out.height {
        batch.place(0, out.width, |x| view.map(point(x + 0.5, y as f32 + 0.5)));
        batch.take(out.row_mut(y), |upper, lower, down| {
            // In 16 bits, twice as many are blended at once.
            let part = |level: u16, share: u16| ((u32::from(level) * u32::from(share << 8)) >> 16) as u16;
            ((upper - part(upper, down) + part(lower, down) + 128) >> 8) as u8
        });
    }
}

struct Batch<'a> {
    plane: &'a Plane,
    /// The furthest place that has pixels beyond it, in 256ths.
    last: Vec2,
    /// The index of the pixel above each sample and to its left.
    indices: [u32; BATCH],
    /// How far it lies from that one in 256ths: across in the low byte, and down in the high.
    offsets: [u16; BATCH],
    /// The two pixels above it, and the two below.
    uppers: [u16; BATCH],
    lowers: [u16; BATCH],
}

impl Batch<'_> {
    #[inline(always)]
    fn new(plane: &Plane) -> Batch<'_> {
        let [x, y] = [plane.width, plane.height].map(|size| ((size - 1) as f32).min(FURTHEST) * 256.0 - 1.0);
        Batch {
            plane,
            last: point(x, y),
            indices: [0; BATCH],
            offsets: [0; BATCH],
            uppers: [0; BATCH],
            lowers: [0; BATCH],
        }
    }

    /// Sets the places of `count` samples from `first` on. `at` is given 0, 1, 2 and so on.
    #[inline(always)]
    fn place(&mut self, first: usize, count: usize, at: impl Fn(f32) -> Vec2) {
        let whole = |place: f32, last: f32| {
            // Not `clamp`, which would let a NaN through.
            let place = if place > 0.0 { place } else { 0.0 };
            (if place < last { place } else { last } + ROUNDER).to_bits() & (ROUNDER as u32 - 1)
        };
        let places = self.indices[first..][..count].iter_mut().zip(&mut self.offsets[first..][..count]);
        for (step, (index, offset)) in places.enumerate() {
            let at = at(step as i32 as f32);
            let (x, y) = (whole(at.x, self.last.x), whole(at.y, self.last.y));
            (*index, *offset) = ((y >> 8) * self.plane.width as u32 + (x >> 8), (y << 8 | x & 255) as u16);
        }
    }

    /// `blend` is given the brightness above a sample and below it, and its way down between them, all in 256ths.
    #[inline(always)]
    fn take<T>(&mut self, out: &mut [T], blend: impl Fn(u16, u16, u16) -> T) {
        let count = out.len().min(BATCH);
        let below = &self.plane.pixels[self.plane.width..];
        let above = &self.plane.pixels[..below.len()];
        for at in 0..count {
            let index = self.indices[at] as usize;
            assert!(index + 1 < below.len());
            let pair = |row: &[u8]| u16::from_le_bytes([row[index], row[index + 1]]);
            (self.uppers[at], self.lowers[at]) = (pair(above), pair(below));
        }
        for (at, out) in out[..count].iter_mut().enumerate() {
            let (right, down) = (self.offsets[at] & 255, self.offsets[at] >> 8);
            let across = |pair: u16| (pair & 255) * (256 - right) + (pair >> 8) * right;
            *out = blend(across(self.uppers[at]), across(self.lowers[at]), down);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slope_is_sampled_exactly_inside_and_repeats_outside() {
        let plane = Plane { width: 20, height: 12, pixels: (0..240).map(|at| at % 20 * 8 + at / 20 * 5).collect() };
        let truth = |at: Vec2| (at.x - 0.5).clamp(0.0, 19.0) * 8.0 + (at.y - 0.5).clamp(0.0, 11.0) * 5.0;
        let (grid, mut samples) =
            (Affine { origin: point(9.3, 5.1), x: point(1.9, 0.7), y: point(-0.6, 1.4) }, [0.0; 121]);
        sample(&plane, &grid, 11, &mut samples);
        for (index, level) in samples.into_iter().enumerate() {
            let at = grid.map(point((index % 11) as f32 - 5.0, (index / 11) as f32 - 5.0));
            assert!((level - truth(at)).abs() < 0.1, "{at:?}");
        }
        let (view, mut out) = (Homography([1.5, 0.2, -1.0, 0.1, 1.2, 0.5, 0.01, -0.02, 1.0]), Plane::default());
        warp(&plane, &view, out.reshape(16, 9));
        for (index, &pixel) in out.pixels.iter().enumerate() {
            let at = view.map(point((index % 16) as f32 + 0.5, (index / 16) as f32 + 0.5));
            assert!((f32::from(pixel) - truth(at)).abs() < 0.6, "{at:?}");
        }
        sample(&plane, &grid.scaled(f32::NAN), 11, &mut samples);
        assert_eq!(samples, [0.0; 121]);
    }
}
