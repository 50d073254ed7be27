//! Brightness straight from a camera's bytes, at full size or at half.
//!
//! The loops vectorise, and beat OpenCV's `resize` and its conversions.

use multiversion::multiversion;

use crate::{
    Frame, PixelFormat,
    plane::{Area, Plane},
};

/// Fills `area` of a plane that has the frame's size.
pub fn take(frame: &Frame, area: Area, luma: &mut Plane) {
    let (bytes, stride) = frame.rows();
    for y in area.top..area.bottom {
        let (row, out) = (&bytes[y * stride..], &mut luma.row_mut(y)[area.left..area.right]);
        match frame.format() {
            PixelFormat::Grey | PixelFormat::Yuv420 => out.copy_from_slice(&row[area.left..area.right]),
            PixelFormat::Yuyv => {
                let pairs = row[2 * area.left..].as_chunks().0;
                out.iter_mut().zip(pairs).for_each(|(out, &pair)| *out = u16::from_le_bytes(pair) as u8);
            }
            PixelFormat::Rgb => weigh_primaries(&row[3 * area.left..], out),
        }
    }
}

/// An odd last row or column is dropped, which keeps the scale exact.
pub fn take_halved(frame: &Frame, half: &mut Plane) {
    half.reshape(frame.width() / 2, frame.height() / 2);
    match frame.format() {
        PixelFormat::Grey | PixelFormat::Yuv420 => halve(frame.rows(), half),
        PixelFormat::Yuyv => halve_yuyv(frame.rows(), half),
        PixelFormat::Rgb => halve_rgb(frame.rows(), half),
    }
}

/// Fills `half` with the mean of each block of four in some grey rows, which are given with their stride.
pub fn halve((bytes, stride): (&[u8], usize), half: &mut Plane) {
    let sum = |&pair: &[u8; 2]| (u16::from_le_bytes(pair) & 255) + (u16::from_le_bytes(pair) >> 8);
    for (out, rows) in half.pixels.chunks_exact_mut(half.width).zip(bytes.chunks_exact(2 * stride)) {
        let blocks = rows.as_chunks().0.iter().zip(rows[stride..].as_chunks().0);
        out.iter_mut().zip(blocks).for_each(|(out, (upper, lower))| *out = ((sum(upper) + sum(lower) + 2) >> 2) as u8);
    }
}

fn halve_yuyv((bytes, stride): (&[u8], usize), half: &mut Plane) {
    let (mut columns, luma) = (vec![0; 2 * half.width], |&pair: &[u8; 2]| u16::from_le_bytes(pair) as u8);
    for (out, rows) in half.pixels.chunks_exact_mut(half.width).zip(bytes.chunks_exact(2 * stride)) {
        let pairs = rows.as_chunks().0.iter().zip(rows[stride..].as_chunks().0);
        columns.iter_mut().zip(pairs).for_each(|(column, (up, down))| *column = mean(luma(up), luma(down)));
        halve_row(&columns, out);
    }
}

/// Each two rows are averaged first, so that half as many pixels are weighed.
fn halve_rgb((bytes, stride): (&[u8], usize), half: &mut Plane) {
    let (mut colours, mut columns) = (vec![0; 6 * half.width], vec![0; 2 * half.width]);
    for (out, rows) in half.pixels.chunks_exact_mut(half.width).zip(bytes.chunks_exact(2 * stride)) {
        let pairs = rows.iter().zip(&rows[stride..]);
        colours.iter_mut().zip(pairs).for_each(|(colour, (&up, &down))| *colour = mean(up, down));
        weigh_primaries(&colours, &mut columns);
        halve_row(&columns, out);
    }
}

fn halve_row(row: &[u8], half: &mut [u8]) {
    let pairs = row.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
    half.iter_mut().zip(pairs).for_each(|(out, pair)| *out = mean(pair as u8, (pair >> 8) as u8));
}

/// Fills `out` with the brightness of RGB pixels, by BT.601's weights.
/// Any arm64 can take three channels apart quickly, but an x86 needs AVX2, which it is asked for as the program runs.
#[multiversion(targets("x86_64+avx2"))]
fn weigh_primaries(rgb: &[u8], out: &mut [u8]) {
    for (out, [red, green, blue]) in out.iter_mut().zip(rgb.as_chunks().0) {
        *out = ((77 * u16::from(*red) + 150 * u16::from(*green) + 29 * u16::from(*blue) + 128) >> 8) as u8;
    }
}

/// Rounded up, which makes it one instruction for sixteen pairs.
fn mean(one: u8, other: u8) -> u8 {
    ((u16::from(one) + u16::from(other) + 1) >> 1) as u8
}
