//! Brightness straight from a camera's bytes, at full size or at half. It beats OpenCV's `resize` and conversions.

use std::hint::black_box;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u16x16};

use crate::{
    Frame, PixelFormat,
    plane::{Area, Plane},
    vectors::{load, store},
};

/// The pixels that are worked on at once.
const STRETCH: usize = 32;

/// BT.601's weights for red, green and blue, out of 256.
const WEIGHTS: [u16; 3] = [77, 150, 29];

/// Fills `area` of a plane that has the frame's size.
pub fn take(frame: &Frame, area: Area, luma: &mut Plane) {
    dispatch!(Level::new(), simd => match frame.format() {
        PixelFormat::Grey | PixelFormat::Yuv420 => take_as::<_, 1>(simd, frame.rows(), area, luma),
        PixelFormat::Yuyv => take_as::<_, 2>(simd, frame.rows(), area, luma),
        PixelFormat::Rgb => take_as::<_, 3>(simd, frame.rows(), area, luma),
    });
}

/// An odd last row or column is dropped, which keeps the scale exact.
pub fn take_halved(frame: &Frame, half: &mut Plane) {
    half.reshape(frame.width() / 2, frame.height() / 2);
    match frame.format() {
        PixelFormat::Grey | PixelFormat::Yuv420 => halve(frame.rows(), half),
        PixelFormat::Yuyv => dispatch!(Level::new(), simd => halve_as::<_, 2>(simd, frame.rows(), half)),
        PixelFormat::Rgb => dispatch!(Level::new(), simd => halve_as::<_, 3>(simd, frame.rows(), half)),
    }
}

/// Fills `half` with the mean of each block of four in some grey rows, which are given with their stride.
pub fn halve(rows: (&[u8], usize), half: &mut Plane) {
    dispatch!(Level::new(), simd => halve_as::<_, 1>(simd, rows, half));
}

/// `BYTES` to a pixel tell grey, YUYV and RGB apart.
#[inline(always)]
fn take_as<S: Simd, const BYTES: usize>(simd: S, (bytes, stride): (&[u8], usize), area: Area, luma: &mut Plane) {
    for y in area.top..area.bottom {
        let row = &bytes[y * stride + area.left * BYTES..];
        convert(
            [row; 2],
            BYTES,
            &mut luma.row_mut(y)[area.left..area.right],
            #[inline(always)]
            |rows| {
                let [red, green, blue] = channels::<S, BYTES>(simd, rows, 0);
                if BYTES < 3 {
                    return red;
                }
                let (red, green, blue) = (red.widen(), green.widen(), blue.widen());
                weigh([red.0, green.0, blue.0]).saturating_narrow(weigh([red.1, green.1, blue.1]))
            },
        );
    }
}

#[inline(always)]
fn halve_as<S: Simd, const BYTES: usize>(simd: S, (bytes, stride): (&[u8], usize), half: &mut Plane) {
    for (y, out) in half.pixels.chunks_exact_mut(half.width).enumerate() {
        let rows = &bytes[2 * y * stride..];
        // A frame is seldom in the cache. A glance at the next two rows has them on their way while these are worked on.
        black_box(rows.iter().skip(2 * stride).step_by(stride.div_ceil(2)).take(4).fold(0, |any, byte| any | byte));
        convert(
            [rows, &rows[stride..]],
            2 * BYTES,
            out,
            #[inline(always)]
            |rows| {
                let [left, right] =
                    [channels::<S, BYTES>(simd, rows, 0), channels::<S, BYTES>(simd, rows, STRETCH * BYTES)];
                halved::<S, BYTES>(left).relaxed_narrow(halved::<S, BYTES>(right))
            },
        );
    }
}

/// Fills `out` a stretch at a time, from `bytes` of both `rows` for each of its pixels.
#[inline(always)]
fn convert<S: Simd>(rows: [&[u8]; 2], bytes: usize, out: &mut [u8], stretch: impl Fn([&[u8]; 2]) -> u8x32<S>) {
    let (whole, rest) = out.as_chunks_mut();
    let [upper, lower] = rows.map(|row| row.chunks_exact(STRETCH * bytes));
    for (out, rows) in whole.iter_mut().zip(upper.zip(lower)) {
        stretch(rows.into()).store_array(out);
    }
    if !rest.is_empty() {
        let mut padded = [[0; 6 * STRETCH]; 2];
        for (padded, row) in padded.iter_mut().zip(rows) {
            padded[..rest.len() * bytes].copy_from_slice(&row[whole.len() * STRETCH * bytes..][..rest.len() * bytes]);
        }
        store(stretch([&padded[0], &padded[1]]), rest);
    }
}

/// The red, green and blue of a stretch, midway between two rows. A format that holds brightness gives that three times.
#[inline(always)]
fn channels<S: Simd, const BYTES: usize>(simd: S, rows: [&[u8]; 2], from: usize) -> [u8x32<S>; 3] {
    match BYTES {
        1 => [mean(simd, rows, [from, from + 16]); 3],
        2 => [mean(simd, rows, [from, from + 16]).unzip_low(mean(simd, rows, [from + 32, from + 48])); 3],
        _ => {
            // Bytes move only within a block of 16, so each block takes a third of the bytes of its own 16 pixels.
            let thirds = [
                mean(simd, rows, [from, from + 48]),
                mean(simd, rows, [from + 16, from + 64]),
                mean(simd, rows, [from + 32, from + 80]),
            ];
            [primary(simd, thirds, 0), primary(simd, thirds, 1), primary(simd, thirds, 2)]
        }
    }
}

/// The mean of two rows, in the two blocks of 16 bytes that have these `starts`. It is rounded up.
#[inline(always)]
fn mean<S: Simd>(simd: S, [upper, lower]: [&[u8]; 2], starts: [usize; 2]) -> u8x32<S> {
    let upper = load::<S, u8x16<S>>(simd, &upper[starts[0]..]).combine(load::<S, u8x16<S>>(simd, &upper[starts[1]..]));
    let lower = load::<S, u8x16<S>>(simd, &lower[starts[0]..]).combine(load::<S, u8x16<S>>(simd, &lower[starts[1]..]));
    (upper | lower) - ((upper ^ lower) >> 1)
}

/// At each place in a block, just one of the `thirds` holds this primary. Those are gathered, then put in order.
#[inline(always)]
fn primary<S: Simd>(simd: S, thirds: [u8x32<S>; 3], primary: usize) -> u8x32<S> {
    // A byte's primary is (16 * third + place) % 3. This solves that for the third, and the 18 keeps it positive.
    let holder = u8x32::from_fn(
        simd,
        #[inline(always)]
        |place| ((primary + 18 - place % 16) % 3) as u8,
    );
    let gathered = holder.simd_eq(0).select(thirds[0], holder.simd_eq(1).select(thirds[1], thirds[2]));
    gathered.swizzle_dyn_within_blocks(u8x32::from_fn(
        simd,
        #[inline(always)]
        |pixel| ((3 * pixel + primary) % 16) as u8,
    ))
}

/// The brightness of each pair of pixels. It is rounded down, which makes up for [`mean`].
#[inline(always)]
fn halved<S: Simd, const BYTES: usize>([red, green, blue]: [u8x32<S>; 3]) -> u16x16<S> {
    let means =
        [red.pairwise_widening_add() >> 1, green.pairwise_widening_add() >> 1, blue.pairwise_widening_add() >> 1];
    if BYTES < 3 { means[0] } else { weigh(means) }
}

#[inline(always)]
fn weigh<S: Simd>([red, green, blue]: [u16x16<S>; 3]) -> u16x16<S> {
    (red * WEIGHTS[0] + green * WEIGHTS[1] + blue * WEIGHTS[2] + 128) >> 8
}
