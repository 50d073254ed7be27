//! How dark a pixel must be to be part of a marker, for each tile of one level of the pyramid.
//!
//! The limit follows the local mean. That alone fails for a card held against a window: the glare round it lifts the
//! mean above the card's own paper, whose margin then joins the markers. So beside ink the limit stays under the paper.

use opencv::{
    core::{Rect, Size},
    imgproc,
    prelude::*,
};

use crate::{
    find::markers::Marker,
    plane::{Area, Plane, morph, part_of, quantile},
    pyramid::Pyramid,
    tuning::TUNING,
};

/// Tiles are the pixels of the level this many further up, where the work is 16 times cheaper.
pub const TILE_LEVELS_UP: usize = 2;
pub const TILE: usize = 1 << TILE_LEVELS_UP;

/// About how many pixels are looked at to judge the grain.
const GRAIN_SAMPLES: usize = 400;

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
        let share = least(|marker| marker.contrast / marker.white) * TUNING.find.neighbour_darkness * 256.0;
        let levels = least(|marker| marker.contrast) * TUNING.find.neighbour_contrast;
        let backlit = least(|marker| marker.white) < TUNING.find.backlit_paper;
        Faintest { share: TUNING.find.least_darkness.max(share as u8), levels: (levels + 1.0) as u8, backlit }
    }
}

#[derive(Default)]
pub struct Limits {
    /// The brightness under which a pixel is dark, for each tile of the area searched.
    pub tiles: Plane,
    /// The tiles as seen, the darkest nearby, and the paper.
    spare: [Plane; 3],
}

impl Limits {
    /// A pixel is dark if it lies under the local mean by a share of it, or by the grain if that is more.
    pub fn find(&mut self, pyramid: &Pyramid, level: usize, area: Area, faintest: Faintest) -> opencv::Result<()> {
        let (coarse, grain) = (&pyramid.levels[level + TILE_LEVELS_UP], grain(&pyramid.levels[level]));
        let (left, top) = (area.left / TILE, area.top / TILE);
        let width = area.right.div_ceil(TILE).min(coarse.width) - left;
        let height = area.bottom.div_ceil(TILE).min(coarse.height) - top;
        let (whole, window) = (coarse.mat()?, Size::new(TUNING.find.mean_window_tiles, TUNING.find.mean_window_tiles));
        let part = whole.roi(Rect::new(left as i32, top as i32, width as i32, height as i32))?;
        imgproc::blur_def(&part, &mut self.tiles.reshape(width, height).mat_mut()?, window)?;
        if faintest.backlit {
            part.copy_to(&mut self.spare[0].reshape(width, height).mat_mut()?)?;
            self.keep_under_paper()?;
        }
        for mean in &mut self.tiles.pixels {
            *mean = mean.saturating_sub(part_of(*mean, faintest.share).max(grain.min(*mean / 4)).max(faintest.levels));
        }
        Ok(())
    }

    /// Lowers each mean that stands above the paper and has ink beside it. A black table has none, and is left alone.
    fn keep_under_paper(&mut self) -> opencv::Result<()> {
        let [seen, darkest, paper] = &mut self.spare;
        let stands_out = |(&seen, &mean)| u8::from(seen < part_of(mean, TUNING.find.backlit_ink_over_mean));
        if seen.pixels.iter().zip(&self.tiles.pixels).map(stands_out).fold(0, |any, this| any | this) == 0 {
            return Ok(());
        }
        morph(seen, darkest, imgproc::MORPH_DILATE, TUNING.find.mean_window_tiles)?;
        // One tile further each way than a closing, for the tiles that straddle the card's edge.
        morph(darkest, paper, imgproc::MORPH_ERODE, TUNING.find.mean_window_tiles + 2)?;
        morph(seen, darkest, imgproc::MORPH_ERODE, 3)?;
        for ((mean, &paper), &darkest) in self.tiles.pixels.iter_mut().zip(&paper.pixels).zip(&darkest.pixels) {
            let under_paper = part_of(paper, TUNING.find.backlit_ink_over_paper);
            *mean = if (*mean > paper) & (darkest < under_paper) { under_paper } else { *mean };
        }
        Ok(())
    }
}

/// How far noise and fine texture move a pixel: about one and a half standard deviations.
fn grain(plane: &Plane) -> u8 {
    let stride = (plane.pixels.len() / GRAIN_SAMPLES) | 1;
    quantile(plane.pixels.windows(3).step_by(stride).map(|three| three[0].abs_diff(three[2])), 0.7)
}
