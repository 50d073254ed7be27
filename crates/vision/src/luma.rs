//! Brightness straight from a camera's bytes, at full size or at half.
//!
//! The loops work on whole words, which vectorises, and beats OpenCV's `resize` and its conversion of YUYV.

use opencv::{core::Rect, imgproc, prelude::*};

use crate::{
    Frame, PixelFormat,
    plane::{Area, Plane},
};

/// Fills `area` of a plane that has the frame's size.
pub fn take(frame: &Frame, area: Area, luma: &mut Plane) -> opencv::Result<()> {
    let (bytes, stride) = frame.rows();
    if frame.format() == PixelFormat::Rgb {
        let [left, top, width, height] = [area.left, area.top, area.width(), area.height()].map(|value| value as i32);
        let padded = Mat::new_rows_cols_with_data(frame.height() as i32, stride as i32, bytes)?;
        let (colours, mut greys) = (padded.roi(Rect::new(left * 3, top, width * 3, height))?, luma.mat_mut()?);
        let mut greys = greys.roi_mut(Rect::new(left, top, width, height))?;
        return imgproc::cvt_color_def(&colours.reshape_def(3)?, &mut greys, imgproc::COLOR_RGB2GRAY);
    }
    for y in area.top..area.bottom {
        let (row, out) = (&bytes[y * stride..], &mut luma.row_mut(y)[area.left..area.right]);
        if frame.format() == PixelFormat::Yuyv {
            let pairs = row[2 * area.left..].as_chunks().0;
            out.iter_mut().zip(pairs).for_each(|(out, &pair)| *out = u16::from_le_bytes(pair) as u8);
        } else {
            out.copy_from_slice(&row[area.left..area.right]);
        }
    }
    Ok(())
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
    let (mut columns, word) = (vec![0; 2 * half.width], |&pair: &[u8; 2]| u16::from_le_bytes(pair));
    for (out, rows) in half.pixels.chunks_exact_mut(half.width).zip(bytes.chunks_exact(2 * stride)) {
        let pairs = rows.as_chunks().0.iter().zip(rows[stride..].as_chunks().0);
        columns.iter_mut().zip(pairs).for_each(|(column, (up, down))| *column = mean(word(up) as u8, word(down) as u8));
        let blocks = columns.as_chunks().0.iter().map(word);
        out.iter_mut().zip(blocks).for_each(|(out, block)| *out = mean(block as u8, (block >> 8) as u8));
    }
}

/// Blocks are averaged first, so that a quarter as many pixels are converted.
fn halve_rgb((bytes, stride): (&[u8], usize), half: &mut Plane) {
    let width = half.width;
    let (mut columns, mut means, mut colours) = (vec![0; 6 * width], vec![0; 6 * width], vec![0; width]);
    for (out, rows) in half.pixels.chunks_exact_mut(width).zip(bytes.chunks_exact(2 * stride)) {
        // It is quicker to take a block at every pixel, and then to leave out half of them.
        blend(rows, stride, &mut columns);
        blend(&columns, 3, &mut means);
        for (colour, &[red, green, blue, spare, ..]) in colours.iter_mut().zip(means.as_chunks::<6>().0) {
            *colour = u32::from_le_bytes([red, green, blue, spare]);
        }
        for (out, &colour) in out.iter_mut().zip(&colours) {
            let weighed = |shift: u32, weight: u16| u16::from((colour >> shift) as u8) * weight;
            // These are BT.601's weights, out of 256.
            *out = ((weighed(0, 77) + weighed(8, 150) + weighed(16, 29) + 128) >> 8) as u8;
        }
    }
}

/// Fills `out` with the means of bytes that lie `apart`.
fn blend(bytes: &[u8], apart: usize, out: &mut [u8]) {
    out.iter_mut().zip(bytes.iter().zip(&bytes[apart..])).for_each(|(out, (&one, &other))| *out = mean(one, other));
}

/// Rounded up, which makes it one instruction for sixteen pairs.
fn mean(one: u8, other: u8) -> u8 {
    ((u16::from(one) + u16::from(other) + 1) >> 1) as u8
}
