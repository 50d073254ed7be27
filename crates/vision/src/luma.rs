//! Brightness straight from a camera's bytes, at full size or at half.
//!
//! The loops vectorise, and beat OpenCV's `resize` and its conversions. Every arm64 has the same vectors, but an x86
//! must be asked for AVX2 as the program runs, which is what `multiversion` does.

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
#[multiversion(targets("x86_64+avx2"))]
pub fn halve((bytes, stride): (&[u8], usize), half: &mut Plane) {
    let sum = |&pair: &[u8; 2]| (u16::from_le_bytes(pair) & 255) + (u16::from_le_bytes(pair) >> 8);
    for (out, rows) in half.pixels.chunks_exact_mut(half.width).zip(bytes.chunks_exact(2 * stride)) {
        let blocks = rows.as_chunks().0.iter().zip(rows[stride..].as_chunks().0);
        out.iter_mut().zip(blocks).for_each(|(out, (upper, lower))| *out = ((sum(upper) + sum(lower) + 2) >> 2) as u8);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn halve_yuyv((bytes, stride): (&[u8], usize), half: &mut Plane) {
    let (mut columns, luma) = (vec![0; 2 * half.width], |&pair: &[u8; 2]| u16::from_le_bytes(pair) as u8);
    for (out, rows) in half.pixels.chunks_exact_mut(half.width).zip(bytes.chunks_exact(2 * stride)) {
        let pairs = rows.as_chunks().0.iter().zip(rows[stride..].as_chunks().0);
        columns.iter_mut().zip(pairs).for_each(|(column, (up, down))| *column = mean(luma(up), luma(down)));
        halve_row(&columns, out);
    }
}

/// Each byte is averaged with its like in the next pixel and the next row, so that only one pixel in four is weighed.
#[multiversion(targets("x86_64+avx2"))]
fn halve_rgb((bytes, stride): (&[u8], usize), half: &mut Plane) {
    let mut blocks = vec![0; 6 * half.width];
    for (out, rows) in half.pixels.chunks_exact_mut(half.width).zip(bytes.chunks_exact(2 * stride)) {
        let column = |from: usize| rows[from..].iter().zip(&rows[stride + from..]).map(|(&up, &down)| mean(up, down));
        let columns = column(0).zip(column(3));
        blocks.iter_mut().zip(columns).for_each(|(block, (left, right))| *block = mean(left, right));
        for (out, &[red, green, blue, ..]) in out.iter_mut().zip(blocks.as_chunks::<6>().0) {
            *out = brightness(red, green, blue);
        }
    }
}

#[inline(always)]
fn halve_row(row: &[u8], half: &mut [u8]) {
    let pairs = row.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
    half.iter_mut().zip(pairs).for_each(|(out, pair)| *out = mean(pair as u8, (pair >> 8) as u8));
}

#[multiversion(targets("x86_64+avx2"))]
fn weigh_primaries(rgb: &[u8], out: &mut [u8]) {
    for (out, &[red, green, blue]) in out.iter_mut().zip(rgb.as_chunks().0) {
        *out = brightness(red, green, blue);
    }
}

/// By BT.601's weights.
fn brightness(red: u8, green: u8, blue: u8) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue) + 128) >> 8) as u8
}

/// Rounded up, which makes it one instruction for sixteen pairs.
fn mean(one: u8, other: u8) -> u8 {
    ((u16::from(one) + u16::from(other) + 1) >> 1) as u8
}
