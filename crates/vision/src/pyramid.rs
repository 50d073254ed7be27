//! Stage 1: the frame's brightness at full size, half size, a quarter and so on.
//!
//! Every later stage picks the level at which its subject is a handy size, so its cost does not grow with the picture,
//! and noise is averaged away for free.

use opencv::{core::Rect, imgproc, prelude::*};

use crate::{Frame, PixelFormat, plane::Plane};

/// Halving stops before a side gets shorter than this many pixels.
const SHORTEST_SIDE: usize = 4;

#[derive(Default)]
pub struct Pyramid {
    /// Level `n` is the frame halved `n` times.
    pub levels: Vec<Plane>,
}

impl Pyramid {
    pub fn build(&mut self, frame: &Frame) -> opencv::Result<()> {
        let halvings = (frame.width().min(frame.height()) / SHORTEST_SIDE).max(1).ilog2() as usize;
        self.levels.resize_with(halvings + 1, Plane::default);
        take_luma(frame, self.levels[0].reshape(frame.width(), frame.height()))?;
        for level in 0..halvings {
            let (finer, coarser) = self.levels.split_at_mut(level + 1);
            halve(&finer[level], &mut coarser[0]);
        }
        Ok(())
    }

    /// The coarsest level at which `length` pixels of the frame are still `at_least` pixels, and that level's scale.
    pub fn level_for(&self, length: f32, at_least: f32) -> (&Plane, f32) {
        let level = (((length / at_least) as usize).max(1).ilog2() as usize).min(self.levels.len() - 1);
        (&self.levels[level], scale_of(level))
    }
}

/// What a frame's coordinates are multiplied by at a level.
pub fn scale_of(level: usize) -> f32 {
    1.0 / (1_usize << level) as f32
}

fn take_luma(frame: &Frame, luma: &mut Plane) -> opencv::Result<()> {
    let (width, height, (bytes, stride)) = (frame.width(), frame.height(), frame.rows());
    let rows = luma.pixels.chunks_exact_mut(width).zip(bytes.chunks_exact(stride));
    match frame.format() {
        PixelFormat::Grey | PixelFormat::Yuv420 => rows.for_each(|(out, row)| out.copy_from_slice(&row[..width])),
        // As a narrowing of 16-bit words this vectorises. OpenCV's own conversion goes byte by byte.
        PixelFormat::Yuyv => rows.for_each(|(out, row)| {
            out.iter_mut().zip(row.as_chunks().0).for_each(|(out, &pair)| *out = u16::from_le_bytes(pair) as u8);
        }),
        PixelFormat::Rgb => {
            let padded = Mat::new_rows_cols_with_data(height as i32, stride as i32, bytes)?;
            let unpadded = padded.roi(Rect::new(0, 0, width as i32 * 3, height as i32))?;
            imgproc::cvt_color_def(&unpadded.reshape_def(3)?, &mut luma.mat_mut()?, imgproc::COLOR_RGB2GRAY)?;
        }
    }
    Ok(())
}

/// An odd last row or column is dropped, which keeps the scale exact. On 16-bit words this vectorises, and
/// beats OpenCV's `resize`.
fn halve(whole: &Plane, half: &mut Plane) {
    half.reshape(whole.width / 2, whole.height / 2);
    let sum = |&pair: &[u8; 2]| (u16::from_le_bytes(pair) & 255) + (u16::from_le_bytes(pair) >> 8);
    for y in 0..half.height {
        let blocks = whole.row(2 * y).as_chunks().0.iter().zip(whole.row(2 * y + 1).as_chunks().0);
        for (out, (upper, lower)) in half.row_mut(y).iter_mut().zip(blocks) {
            *out = ((sum(upper) + sum(lower) + 2) >> 2) as u8;
        }
    }
}
