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
        let level = pyramid.level_for(frame.width().min(frame.height()) as f32, SHORTER_SIDE).max(1);
        let (luma, means) = (pyramid.whole(level), |channel: usize| frame.block_means(channel, 1 << level));
        let (mut blues, mut reds) = (means(1), means(2));
        if !frame.is_yuv() {
            for (first, (second, third)) in means(0).into_iter().zip(blues.iter_mut().zip(&mut reds)) {
                (_, *second, *third) = rgb_to_ycbcr(first, *second, *third);
            }
        }
        let (black, gain) = (frame.black(), 255 * 256 / u16::from(frame.white() - frame.black()));
        let full_range = |level: u8| ((u32::from(level.saturating_sub(black)) * u32::from(gain)) >> 8).min(255) as u8;
        let colours = blues.into_iter().zip(reds);
        let cells =
            luma.pixels.iter().zip(colours).map(|(&level, (blue, red))| [full_range(level), blue, red]).collect();
        Thumbnail { width: luma.width, height: luma.height, cells }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::{Levels, PixelFormat, pyramid::Planes};

    #[test]
    fn each_cell_has_the_colour_of_its_own_block_in_every_format() {
        let (mut random, mut planes) = (rand_pcg::Pcg32::seed_from_u64(1), Planes::default());
        for (side, height) in [(2, 25), (2, 60), (4, 97), (8, 181)] {
            let width = random.random_range(height..2 * height) & !1;
            let colours: Vec<[u8; 3]> = (0..width * height).map(|_| random.random()).collect();
            let block = |x: usize, y: usize| colours[y / side * width + x / side];
            let pixels = || (0..width * height).map(|at| (at % width, block(at % width, at / width)));
            let halved = |channel: usize| {
                (0..width / 2 * height.div_ceil(2)).map(move |at| block(2 * at % width, 2 * at / width * 2)[channel])
            };
            let rgb = pixels().flat_map(|(_, rgb)| rgb).collect();
            let yuyv = pixels().flat_map(|(x, yuv)| [yuv[0], yuv[1 + x % 2]]).collect();
            let planar = pixels().map(|(_, yuv)| yuv[0]).chain(halved(1)).chain(halved(2)).collect();
            for (format, bytes_a_pixel, bytes) in
                [(PixelFormat::Rgb, 3, rgb), (PixelFormat::Yuyv, 2, yuyv), (PixelFormat::Yuv420, 1, planar)]
            {
                let frame = Frame::new(format, width, height, width * bytes_a_pixel, bytes).unwrap();
                let frame = frame.with_levels(Levels::Full);
                let thumbnail = Thumbnail::new(&frame, &Pyramid::build(&frame, &mut planes));
                assert_eq!((thumbnail.width, thumbnail.cells.len()), (width / side, width / side * (height / side)));
                for (at, cell) in thumbnail.cells.iter().enumerate() {
                    let stored = block(at % thumbnail.width * side, at / thumbnail.width * side);
                    let wanted: [u8; 3] =
                        if frame.is_yuv() { stored } else { rgb_to_ycbcr(stored[0], stored[1], stored[2]).into() };
                    let is_close = cell.iter().zip(wanted).all(|(level, wanted)| level.abs_diff(wanted) <= 1);
                    assert!(is_close, "{format:?} {width} x {height} at {at}: {cell:?} for {wanted:?}");
                }
            }
        }
    }
}
