//! A frame as a few dozen rows of mean colours, by which the game tells a hidden card from the bare table.

use jpeg_encoder::rgb_to_ycbcr;

use crate::{Frame, PixelFormat, pyramid::Pyramid};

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
        let (black, white) = (frame.black(), frame.white());
        let gain = 255.0 / f32::from(white - black);
        let is_yuv = matches!(frame.format(), PixelFormat::Yuyv | PixelFormat::Yuv420);
        let mut cells = Vec::with_capacity(luma.pixels.len());
        for y in 0..luma.height {
            cells.extend(luma.row(y).iter().enumerate().map(|(x, &level)| {
                let pixel =
                    |across: usize, down: usize| frame.stored(x * side + across * side / 4, y * side + down * side / 4);
                let pixels = [pixel(1, 1), pixel(3, 1), pixel(1, 3), pixel(3, 3)];
                let mean =
                    |channel: usize| (pixels.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>() / 4) as u8;
                let (first, second, third) = (mean(0), mean(1), mean(2));
                let (_, u, v) = if is_yuv { (first, second, third) } else { rgb_to_ycbcr(first, second, third) };
                [(f32::from(level.saturating_sub(black)) * gain) as u8, u, v]
            }));
        }
        Thumbnail { width: luma.width, height: luma.height, cells }
    }
}
