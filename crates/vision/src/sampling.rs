//! A plane's brightness between its pixels. Samples are interpolated, and beyond the edge they repeat it.
//!
//! They are taken in batches, one step at a time, so that all but the fetching of pixels is done in vectors. That is
//! several times quicker than OpenCV's `warpPerspective`.

use fearless_simd::{Level, dispatch, f32x16, i32x16, prelude::*, u16x32, u32x16};

use crate::{
    geometry::{Affine, Homography, Vec2, point},
    plane::Plane,
    vectors::store,
};

const LANES: usize = 16;
const BATCH: usize = 128;

/// From a plane's coordinates to 256ths of a pixel from the centre of its first, and half of one more for rounding.
const TO_FINE: Affine = Affine { origin: point(-127.5, -127.5), x: point(256.0, 0.0), y: point(0.0, 256.0) };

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
pub fn sample(plane: &Plane, grid: &Affine, side: usize, samples: &mut [f32]) {
    let (grid, half) = (TO_FINE.after(grid), (side - 1) as f32 / 2.0);
    let Homography(view) = Affine { origin: grid.map(point(-half, -half)), ..grid }.into();
    dispatch!(Level::new(), simd => fetch(
        simd,
        plane,
        samples,
        #[inline(always)] |first| project(places(simd, first, side), &view),
        #[inline(always)] |levels, out| store(levels.to_float::<f32x16<_>>() * (1.0 / 65536.0), out),
    ));
}

/// Fills `out`. `view` maps its pixels to those of `plane`.
pub fn warp(plane: &Plane, view: &Homography, out: &mut Plane) {
    let to_centres = Affine { origin: point(0.5, 0.5), x: point(1.0, 0.0), y: point(0.0, 1.0) };
    let (Homography(view), side) = (Homography::from(TO_FINE).after(*view).after(to_centres.into()), out.width);
    dispatch!(Level::new(), simd => fetch(
        simd,
        plane,
        &mut out.pixels,
        #[inline(always)] |first| {
            let places = places(simd, first, side);
            let ([x, y], nearness) = (project(places, &view), along(places, &view[6..]).recip());
            [x * nearness, y * nearness]
        },
        #[inline(always)] |levels, out| {
            let (low, high) = ((levels + 32768) >> 16).split();
            let (low, high) = low.saturating_narrow(high).split();
            store(low.cast_unsigned().narrow(high.cast_unsigned()), out);
        },
    ));
}

/// The columns and rows of a vector of samples from the `first` on, in a grid that is `side` wide.
#[inline(always)]
fn places<S: Simd>(simd: S, first: usize, side: usize) -> [f32x16<S>; 2] {
    let (index, side) = (f32x16::from_fn(simd, |lane| lane as f32) + first as i32 as f32, side as i32 as f32);
    let row = ((index + 0.5) * side.recip()).floor();
    [row.mul_add_precise(-side, index), row]
}

/// Applies the first two rows of a [`Homography`].
#[inline(always)]
fn project<S: Simd>(places: [f32x16<S>; 2], view: &[f32; 9]) -> [f32x16<S>; 2] {
    [along(places, view), along(places, &view[3..])]
}

#[inline(always)]
fn along<S: Simd>([columns, rows]: [f32x16<S>; 2], factors: &[f32]) -> f32x16<S> {
    columns.mul_add_precise(factors[0], rows.mul_add_precise(factors[1], factors[2]))
}

/// Fills `out`. `place` gives where a vector of samples lies, in 256ths, and `put` stores their levels, in 65,536ths.
#[inline(always)]
fn fetch<S: Simd, T>(
    simd: S,
    plane: &Plane,
    out: &mut [T],
    place: impl Fn(usize) -> [f32x16<S>; 2],
    put: impl Fn(i32x16<S>, &mut [T]),
) {
    // Each place must have a pixel beyond it.
    let [last_x, last_y] = [plane.width, plane.height].map(|size| (size as i32 - 1).saturating_mul(256) - 1);
    let [mut blocks, mut rights, mut downs] = [[[0; LANES]; BATCH / LANES]; 3];
    for (first, out) in (0..).step_by(BATCH).zip(out.chunks_mut(BATCH)) {
        let vectors = out.len().div_ceil(LANES);
        for vector in 0..vectors {
            let [x, y] = place(first + vector * LANES);
            let (x, y) = (x.to_int::<i32x16<S>>().clamp(0, last_x), y.to_int::<i32x16<S>>().clamp(0, last_y));
            ((y >> 8) * plane.width as i32 + (x >> 8)).store_array(&mut blocks[vector]);
            ((x & 255) * 0x1_0001).store_array(&mut rights[vector]);
            (y & 255).store_array(&mut downs[vector]);
        }
        look_up(plane, &mut blocks[..vectors]);
        for (vector, out) in out.chunks_mut(LANES).enumerate() {
            // As halves of 16 bits, the upper pair and the lower are blended at once.
            let pairs: u16x32<S> = i32x16::load_array(simd, blocks[vector]).bitcast();
            let right: u16x32<S> = i32x16::load_array(simd, rights[vector]).bitcast();
            let rows: u32x16<S> = ((pairs << 8) + ((pairs >> 8) - (pairs & 255)) * right).bitcast();
            let (upper, lower) = ((rows & 65535).cast_signed(), (rows >> 16).cast_signed());
            put((upper << 8) + (lower - upper) * i32x16::load_array(simd, downs[vector]), out);
        }
    }
}

/// Replaces the index of each pixel with the four bytes of the block that it is the top left of.
/// Among vectors, the compiler would make this far slower.
#[inline(never)]
fn look_up(plane: &Plane, blocks: &mut [[i32; LANES]]) {
    let below = &plane.pixels[plane.width..];
    let (above, last) = (&plane.pixels[..below.len()], below.len().checked_sub(2).expect("the plane is 2 x 2"));
    for vector in blocks {
        for block in vector {
            let index = *block as u32 as usize;
            assert!(index <= last);
            let pair = |row: &[u8]| i32::from(u16::from_le_bytes([row[index], row[index + 1]]));
            *block = pair(above) | pair(below) << 16;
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
