//! A hand and its arm, which reach over the table and whatever lies on it.

use super::patch::{Patch, Region};

/// The parts of a hand as lines with a radius, in mm back from the first finger's tip and sideways from it.
const FINGER: Limb = ([0.0, 0.0], [85.0, 0.0], 8.0);
const PALM_AND_ARM: [Limb; 2] = [([115.0, 22.0], [140.0, 22.0], 42.0), ([150.0, 22.0], [900.0, 22.0], 32.0)];
const OTHER_FINGERS: [Limb; 4] = [
    ([-6.0, 17.0], [90.0, 16.0], 8.5),
    ([0.0, 34.0], [90.0, 32.0], 8.5),
    ([20.0, 52.0], [95.0, 50.0], 8.0),
    ([65.0, -28.0], [130.0, -8.0], 11.0),
];

/// How far the hand's shadow spreads, in mm, and the share of the light that it takes at most.
const SHADOW_MM: f32 = 14.0;
const SHADOW_DEPTH: f32 = 0.3;

type Limb = ([f32; 2], [f32; 2], f32);

/// A hand in front of the simulated camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    /// The first finger's tip, from 0 to 1 across and down the frame.
    pub tip: [f32; 2],
    /// The way from there to the shoulder, in degrees clockwise from the right.
    pub arm: f32,
    /// One of its millimetres, as a share of the frame's height. A hand that is held higher is larger.
    pub millimetre: f32,
    /// Whether all its fingers are stretched out, or only the first.
    pub is_open: bool,
    pub skin: [u8; 3],
}

impl Hand {
    /// Paints it and its shadow over a patch of `frame`.
    pub(super) fn paint(&self, frame: Region, patch: &mut Patch) {
        let (pixels_per_mm, (sin, cos)) = (self.millimetre * frame.height() as f32, self.arm.to_radians().sin_cos());
        let tip = [self.tip[0] * frame.width() as f32, self.tip[1] * frame.height() as f32];
        let other_fingers = if self.is_open { &OTHER_FINGERS[..] } else { &[] };
        let limbs = [&[FINGER], &PALM_AND_ARM[..], other_fingers].concat();
        let region = patch.region;
        for y in region.top..region.bottom {
            for (x, pixel) in (region.left..).zip(patch.row_mut(region, y)) {
                let [right, down] = [x as f32 - tip[0], y as f32 - tip[1]].map(|pixels| pixels / pixels_per_mm);
                let at = [right * cos + down * sin, down * cos - right * sin];
                if at[0] < -30.0 || !(-55.0..80.0).contains(&at[1]) {
                    continue;
                }
                let near = limbs.iter().filter(|(from, to, radius)| {
                    (from[0] - radius - SHADOW_MM..to[0] + radius + SHADOW_MM).contains(&at[0])
                });
                let outside = near.map(|limb| distance_outside(limb, at)).fold(f32::MAX, f32::min);
                let light = 1.0 - SHADOW_DEPTH * (1.0 - outside / SHADOW_MM).clamp(0.0, 1.0);
                // Skin darkens where it curves away from the lamp.
                let shade = 0.72 + 0.28 * (-outside / 7.0).clamp(0.0, 1.0).sqrt();
                let cover = (0.5 - outside * pixels_per_mm).clamp(0.0, 1.0);
                let blend = |channel: usize| {
                    pixel[channel] * light * (1.0 - cover) + f32::from(self.skin[channel]) * shade * cover
                };
                *pixel = [blend(0), blend(1), blend(2)];
            }
        }
    }
}

/// It is negative inside the limb.
fn distance_outside(&(from, to, radius): &Limb, at: [f32; 2]) -> f32 {
    let (along, step) = ([to[0] - from[0], to[1] - from[1]], [at[0] - from[0], at[1] - from[1]]);
    let share = ((step[0] * along[0] + step[1] * along[1]) / (along[0].powi(2) + along[1].powi(2))).clamp(0.0, 1.0);
    ((step[0] - along[0] * share).powi(2) + (step[1] - along[1] * share).powi(2)).sqrt() - radius
}
