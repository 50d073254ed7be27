//! Measures the bands of a flickering lamp, where they are deep enough to hide a card's markers.
//!
//! The shutter reads a row at a time, so a band darkens each row alike from side to side. A striped cloth does the same,
//! and levelling its rows would put bands on the card. So the reader tries this only when it has read nothing without.

use std::array::from_fn;

use crate::{Frame, plane::Plane, tuning::EVEN_LIGHT};

/// The picture is measured in this many upright strips, each from this many pixels of a row.
const STRIPS: usize = 9;
const SAMPLES: usize = 8;

/// A row is compared with the brightest that is within the picture's height over this.
const REACH: usize = 12;

/// What each row must be brightened by, in 256ths, if `plane` has deep bands.
pub fn row_gains(plane: &Plane, black: u8) -> Option<Vec<u16>> {
    let columns: [[usize; SAMPLES]; STRIPS] =
        from_fn(|strip| from_fn(|at| (strip * SAMPLES + at) * plane.width / (STRIPS * SAMPLES)));
    let mut levels = Vec::with_capacity(plane.height * STRIPS);
    for row in plane.pixels.chunks_exact(plane.width) {
        let mean = |columns: &[usize; SAMPLES]| columns.iter().map(|&x| usize::from(row[x])).sum::<usize>() / SAMPLES;
        levels.extend(columns.iter().map(|columns| (mean(columns) as u8).saturating_sub(black).max(1)));
    }
    let brightest = brightest_within(&levels, plane.height / REACH);
    let mut gains: Vec<f32> =
        levels.iter().zip(brightest).map(|(&level, brightest)| f32::from(brightest) / f32::from(level)).collect();
    // What lies on the table darkens only some of the strips, so two thirds of them must agree.
    let is_in_band = |row: &&[f32]| row.iter().filter(|&&gain| gain * EVEN_LIGHT > 1.0).count() > STRIPS * 2 / 3;
    if gains.chunks(STRIPS).filter(is_in_band).count() < plane.height / 4 {
        return None;
    }
    let agreed = |row: &mut [f32]| (*row.select_nth_unstable_by(STRIPS / 3 - 1, f32::total_cmp).1 * 256.0) as u16;
    Some(gains.chunks_mut(STRIPS).map(agreed).collect())
}

/// The highest level of each strip within so many `rows` of each row. Each pass doubles the stretch that is covered.
fn brightest_within(levels: &[u8], rows: usize) -> Vec<u8> {
    let (mut brightest, mut covered) = (levels.to_vec(), 0);
    while covered < rows {
        let (step, before) = ((covered + 1).min(rows - covered), brightest.clone());
        for (to, from) in [(0, step * STRIPS), (step * STRIPS, 0)] {
            brightest[to..].iter_mut().zip(&before[from..]).for_each(|(most, &level)| *most = level.max(*most));
        }
        covered += step;
    }
    brightest
}

/// Multiplies the light in some of a `frame`'s levels by `gain` 256ths.
pub fn brighten(levels: &mut [u8], gain: u16, frame: &Frame) {
    let (black, white) = (frame.black(), u32::from(frame.white()));
    for level in levels {
        let light = (u32::from(level.saturating_sub(black)) * u32::from(gain)) >> 8;
        *level = (u32::from(black) + light).min(white) as u8;
    }
}
