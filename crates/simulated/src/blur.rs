//! Defocus and motion blur.

use super::{patch::Patch, room::Room};

/// A Gaussian has all but vanished at this many standard deviations.
const GAUSSIAN_REACH: f32 = 2.5;

/// One term of a blur: an offset in pixels across and down, and its weight.
type Tap = ([isize; 2], f32);

/// How many pixels away the blur carries a pixel's light.
pub(super) fn reach(room: &Room) -> usize {
    let motion = room.motion[0].abs().max(room.motion[1].abs()) / 2.0;
    ((room.defocus * GAUSSIAN_REACH).ceil() + motion.ceil()) as usize
}

/// Blurs the patch. Within [`reach`] of its edge, pixels from outside it are missed.
pub(super) fn apply(room: &Room, patch: &mut Patch) {
    if room.defocus > 0.0 {
        let radius = (room.defocus * GAUSSIAN_REACH).ceil() as isize;
        let weight = |offset: isize| (-0.5 * (offset as f32 / room.defocus).powi(2)).exp();
        convolve(patch, (-radius..=radius).map(|x| ([x, 0], weight(x))).collect());
        convolve(patch, (-radius..=radius).map(|y| ([0, y], weight(y))).collect());
    }
    let steps = room.motion[0].hypot(room.motion[1]).ceil();
    if steps > 0.0 {
        let offset = |step: usize| room.motion.map(|way| (way * ((step as f32 + 0.5) / steps - 0.5)).round() as isize);
        convolve(patch, (0..steps as usize).map(|step| (offset(step), 1.0)).collect());
    }
}

fn convolve(patch: &mut Patch, taps: Vec<Tap>) {
    let (width, height) = (patch.region.width(), patch.region.height());
    let total: f32 = taps.iter().map(|(_, weight)| weight).sum();
    let mut blurred = vec![[0.0; 3]; patch.pixels.len()];
    for (y, row) in blurred.chunks_exact_mut(width).enumerate() {
        for &([across, down], weight) in &taps {
            let source = &patch.pixels[y.saturating_add_signed(down).min(height - 1) * width..][..width];
            let weight = weight / total;
            for (x, sum) in row.iter_mut().enumerate() {
                let [red, green, blue] = source[x.saturating_add_signed(across).min(width - 1)];
                *sum = [sum[0] + red * weight, sum[1] + green * weight, sum[2] + blue * weight];
            }
        }
    }
    patch.pixels = blurred;
}
