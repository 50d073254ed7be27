//! Takes the bands of a flickering lamp out of a whole picture, where they are deep enough to hide its markers.
//!
//! The shutter reads a row at a time, so a band darkens each row alike from side to side. In play the bands roll, and a
//! card is found in a frame where they spare its markers. A single picture has no next frame.

use crate::{Frame, PixelFormat, read::tuning::EVEN_LIGHT};

/// The picture is measured in this many upright strips, each from this many pixels of a row.
const STRIPS: usize = 9;
const SAMPLES: usize = 8;

/// A row is compared with the brightest that is within the picture's height over this.
const REACH: usize = 12;

/// `frame` with its dark rows brightened, if it has deep bands.
pub fn without_bands(frame: &Frame) -> Option<Frame> {
    let (width, height) = (frame.width(), frame.height());
    let strips: [Vec<u8>; STRIPS] = std::array::from_fn(|strip| {
        let columns: [usize; SAMPLES] = std::array::from_fn(|at| (strip * SAMPLES + at) * width / (STRIPS * SAMPLES));
        let sum = |y: usize| columns.iter().map(|&x| usize::from(frame.stored(x, y)[0])).sum::<usize>();
        (0..height).map(|y| ((sum(y) / SAMPLES) as u8).saturating_sub(frame.black()).max(1)).collect()
    });
    let light_in = |y: usize| {
        let near = y.saturating_sub(height / REACH)..(y + height / REACH + 1).min(height);
        let brightest = |strip: &[u8]| strip[near.clone()].iter().fold(1, |most, &level| level.max(most));
        let mut shares = strips.each_ref().map(|strip| f32::from(strip[y]) / f32::from(brightest(strip)));
        // What lies on the table darkens only some of the strips.
        *shares.select_nth_unstable_by(STRIPS * 2 / 3, f32::total_cmp).1
    };
    let light: Vec<f32> = (0..height).map(light_in).collect();
    if light.iter().filter(|&&share| share < EVEN_LIGHT).count() < height / 4 {
        return None;
    }
    let mut picture = frame.to_image().into_raw();
    for (row, share) in picture.chunks_mut(3 * width).zip(light) {
        row.iter_mut().for_each(|level| *level = (f32::from(*level) / share) as u8);
    }
    Frame::new(PixelFormat::Rgb, width, height, 3 * width, picture).ok()
}
