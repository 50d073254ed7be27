//! How dark a pixel must be to be part of a marker, for each tile of one level of the pyramid.
//!
//! The limit follows the local mean. That alone fails for a card held against a window: the glare round it lifts the
//! mean above the card's own paper, whose margin then joins the markers. So beside ink the limit stays under the paper.

use std::array::from_fn;

use fearless_simd::{Level, dispatch};

use crate::{
    bitmap::TILE,
    find::{markers::Marker, tuning},
    plane::{Area, Morph, Plane, morph, part_of, quantile},
    tuning::{EVEN_LIGHT, PALE_TRACE},
};

/// Tiles are the pixels of the level this many further up, where the work is 16 times cheaper.
pub const TILE_LEVELS_UP: usize = TILE.ilog2() as usize;

const WINDOW: usize = tuning::MEAN_WINDOW_TILES as usize;

/// Ink is under this much of its paper, out of 256, even in a tile that it shares with paper.
const INK_OVER_PAPER: u8 = (256.0 * EVEN_LIGHT) as u8;

/// About how many pixels are looked at each way to judge the grain.
const GRAIN_SAMPLES: usize = 18;

/// How far under the local mean a dark pixel must lie.
#[derive(Clone, Copy)]
pub struct Faintest {
    /// Out of 256 parts of the mean.
    share: u8,
    levels: u8,
    /// Whether a card could be much darker than what is behind it.
    backlit: bool,
}

impl Faintest {
    /// Once some markers are known, others far fainter are not looked for. That spares tracing the table's grain.
    pub fn beside<'a>(known: impl Iterator<Item = &'a Marker> + Clone) -> Faintest {
        let least = |measure: fn(&Marker) -> f32| known.clone().map(measure).reduce(f32::min).unwrap_or(0.0);
        let share = least(|marker| marker.contrast / marker.white) * PALE_TRACE * 256.0;
        let levels = least(|marker| marker.contrast) * tuning::NEIGHBOUR_CONTRAST;
        let backlit = least(|marker| marker.white) < tuning::BACKLIT_PAPER;
        Faintest { share: tuning::LEAST_DARKNESS.max(share as u8), levels: (levels + 1.0) as u8, backlit }
    }
}

#[derive(Default)]
pub struct Limits {
    /// The brightness under which a pixel is dark, for each tile of the area searched.
    pub tiles: Plane,
    /// The tiles as seen, the darkest nearby, and the paper.
    spare: [Plane; 3],
    /// The sum down the middle column of each tile's window.
    columns: Vec<u16>,
}

impl Limits {
    /// A pixel is dark if it lies under the local mean by a share of it, or by the grain if that is more.
    /// `coarse` has a pixel for each tile.
    pub fn find(&mut self, coarse: &Plane, area: Area, grain: u8, faintest: Faintest) {
        let (left, top) = (area.left / TILE, area.top / TILE);
        let width = area.right.div_ceil(TILE).min(coarse.width) - left;
        let height = area.bottom.div_ceil(TILE).min(coarse.height) - top;
        let tiles = Area { left, top, right: left + width, bottom: top + height };
        dispatch!(Level::new(), _ => self.take_means(coarse, tiles));
        if faintest.backlit {
            self.spare[0].crop(coarse, tiles);
            self.keep_under_paper();
        }
        for mean in &mut self.tiles.pixels {
            *mean = mean.saturating_sub(part_of(*mean, faintest.share).max(grain.min(*mean / 4)).max(faintest.levels));
        }
    }

    /// Sets each tile of `area` to the mean of the window round it. Beyond the edge, the edge repeats.
    #[inline(always)]
    fn take_means(&mut self, coarse: &Plane, area: Area) {
        const REACH: usize = WINDOW / 2;
        const SHARE: u32 = 65536_u32.div_ceil((WINDOW * WINDOW) as u32);
        // With a margin round it, the area is summed as one long row.
        let (stride, padded) = (area.width() + 2 * REACH, &mut self.spare[0]);
        let (left, right) = (area.left.saturating_sub(REACH), (area.right + REACH).min(coarse.width));
        let rows = padded.reshape(stride, area.height() + 2 * REACH).pixels.chunks_exact_mut(stride);
        for (y, row) in (area.top..).zip(rows) {
            let seen = &coarse.row(y.saturating_sub(REACH).min(coarse.height - 1))[left..right];
            row[..REACH].fill(seen[0]);
            row[stride - REACH..].fill(seen[seen.len() - 1]);
            row[left + REACH - area.left..][..seen.len()].copy_from_slice(seen);
        }
        let length = stride * area.height();
        self.columns.resize(length + 2 * REACH, 0);
        let rows: [&[u8]; WINDOW] = from_fn(|row| &padded.pixels[row * stride..][..length]);
        for (at, column) in self.columns[..length].iter_mut().enumerate() {
            *column = rows.iter().map(|row| u16::from(row[at])).sum();
        }
        for (mean, window) in padded.pixels.iter_mut().zip(self.columns.windows(WINDOW)) {
            let sum = window.iter().sum::<u16>() + (WINDOW * WINDOW / 2) as u16;
            *mean = ((u32::from(sum) * SHARE) >> 16) as u8;
        }
        self.tiles.crop(padded, Area { left: 0, top: 0, right: area.width(), bottom: area.height() });
    }

    /// Lowers each mean that stands above the paper and has ink beside it. A black table has none, and is left alone.
    fn keep_under_paper(&mut self) {
        let [seen, darkest, paper] = &mut self.spare;
        let stands_out = |(&seen, &mean)| u8::from(seen < part_of(mean, INK_OVER_PAPER));
        if seen.pixels.iter().zip(&self.tiles.pixels).map(stands_out).fold(0, |any, this| any | this) == 0 {
            return;
        }
        morph(seen, darkest, Morph::Dilate, tuning::MEAN_WINDOW_TILES);
        // One tile further each way than a closing, for the tiles that straddle the card's edge.
        morph(darkest, paper, Morph::Erode, tuning::MEAN_WINDOW_TILES + 2);
        morph(seen, darkest, Morph::Erode, 3);
        for ((mean, &paper), &darkest) in self.tiles.pixels.iter_mut().zip(&paper.pixels).zip(&darkest.pixels) {
            let under_paper = part_of(paper, INK_OVER_PAPER);
            *mean = if (*mean > paper) & (darkest < under_paper) { under_paper } else { *mean };
        }
    }
}

/// How far noise and fine texture move a pixel: about one and a half standard deviations.
pub fn grain(plane: &Plane, area: Area) -> u8 {
    let [across, down] = [area.width(), area.height()].map(|side| (side / GRAIN_SAMPLES) | 1);
    let rows = (area.top + down / 2..area.bottom).step_by(down).map(|y| &plane.row(y)[area.left..area.right]);
    quantile(rows.flat_map(|row| row.windows(3).step_by(across)).map(|three| three[0].abs_diff(three[2])), 0.7)
}
