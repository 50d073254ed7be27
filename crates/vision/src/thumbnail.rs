//! A frame as a few dozen rows of mean colours, by which the game tells a hidden card from the bare table.

use jpeg_encoder::rgb_to_ycbcr;

use crate::{Frame, pyramid::Pyramid};

/// The fewest cells along the shorter side. A card on the mat then covers about a hundred.
const SHORTER_SIDE: f32 = 22.0;

/// The whole frame, very small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thumbnail {
    pub width: usize,
    pub height: usize,
    /// Y, U and V from 0 to 255, row by row.
    pub cells: Vec<[u8; 3]>,
}

impl Thumbnail {
    /// Brightness is the mean of a cell, and colour the mean of four of its pixels.
    pub(crate) fn new(frame: &Frame, pyramid: &Pyramid) -> Thumbnail {
        let level = pyramid.level_for(frame.width().min(frame.height()) as f32, SHORTER_SIDE);
        let (luma, side) = (pyramid.whole(level), 1 << level);
        let quarters = |cells: usize| Vec::from_iter((0..2 * cells).map(|half| (2 * half + 1) * side / 4));
        let pixels = frame.stored_grid(&quarters(luma.width), &quarters(luma.height));
        let (black, gain) = (frame.black(), 255.0 / f32::from(frame.white() - frame.black()));
        let mut cells = Vec::with_capacity(luma.pixels.len());
        for (levels, rows) in luma.pixels.chunks_exact(luma.width).zip(pixels.chunks_exact(4 * luma.width)) {
            let (upper, lower) = rows.as_chunks::<2>().0.split_at(luma.width);
            cells.extend(levels.iter().zip(upper.iter().zip(lower)).map(|(level, ([a, b], [c, d]))| {
                let mean = |at: usize| ([a, b, c, d].iter().map(|pixel| u16::from(pixel[at])).sum::<u16>() / 4) as u8;
                let (_, u, v) =
                    if frame.is_yuv() { (0, mean(1), mean(2)) } else { rgb_to_ycbcr(mean(0), mean(1), mean(2)) };
                [(f32::from(level.saturating_sub(black)) * gain) as u8, u, v]
            }));
        }
        Thumbnail { width: luma.width, height: luma.height, cells }
    }
}
