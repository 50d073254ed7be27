//! A hand and its arm, which reach over the table and whatever lies on it.

use std::ops::Range;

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
    /// The part of `frame` that it and its shadow may cover, if any.
    pub(super) fn region(&self, frame: Region) -> Option<Region> {
        let view = self.view(frame);
        let rows = (frame.top..frame.bottom).flat_map(|y| self.limbs().map(move |limb| (y, view.span(limb, y, frame))));
        let covered = rows.filter(|(_, span)| !span.is_empty());
        covered
            .map(|(y, span)| Region { left: span.start, top: y, right: span.end, bottom: y + 1 })
            .reduce(Region::union)
    }

    /// Paints it and its shadow over a patch of `frame`.
    pub(super) fn paint(&self, frame: Region, patch: &mut Patch) {
        let (view, region, mut distances) = (self.view(frame), patch.region, vec![0.0; frame.right]);
        for y in region.top..region.bottom {
            distances.fill(SHADOW_MM);
            for limb in self.limbs() {
                let span = view.span(limb, y, region);
                for (x, distance) in (span.start as i32..span.end as i32).zip(&mut distances[span]) {
                    *distance = distance_outside(limb, view.on_hand(x as f32, y as f32)).min(*distance);
                }
            }
            let pixels = patch.row_mut(region, y).iter_mut().zip(&distances[region.left..]);
            for (pixel, &outside) in pixels.filter(|(_, outside)| **outside < SHADOW_MM) {
                let light = 1.0 - SHADOW_DEPTH * (1.0 - outside / SHADOW_MM).clamp(0.0, 1.0);
                // Skin darkens where it curves away from the lamp.
                let shade = 0.72 + 0.28 * (-outside / 7.0).clamp(0.0, 1.0).sqrt();
                let cover = (0.5 - outside * view.pixels_per_mm).clamp(0.0, 1.0);
                let blend = |channel: usize| {
                    pixel[channel] * light * (1.0 - cover) + f32::from(self.skin[channel]) * shade * cover
                };
                *pixel = [blend(0), blend(1), blend(2)];
            }
        }
    }

    fn limbs(&self) -> impl Iterator<Item = Limb> + use<> {
        let other_fingers = OTHER_FINGERS.into_iter().take(if self.is_open { OTHER_FINGERS.len() } else { 0 });
        [FINGER].into_iter().chain(PALM_AND_ARM).chain(other_fingers)
    }

    fn view(&self, frame: Region) -> View {
        let (pixels_per_mm, (sin, cos)) = (self.millimetre * frame.height() as f32, self.arm.to_radians().sin_cos());
        let tip = [self.tip[0] * frame.width() as f32, self.tip[1] * frame.height() as f32];
        View { tip, towards_arm: [cos / pixels_per_mm, sin / pixels_per_mm], pixels_per_mm }
    }
}

/// How a hand lies in the frame.
#[derive(Clone, Copy)]
struct View {
    tip: [f32; 2],
    /// The millimetres along the arm that a pixel across and a pixel down make.
    towards_arm: [f32; 2],
    pixels_per_mm: f32,
}

impl View {
    /// A pixel's place in the measures of a [`Limb`].
    fn on_hand(&self, x: f32, y: f32) -> [f32; 2] {
        let ([right, down], [cos, sin]) = ([x - self.tip[0], y - self.tip[1]], self.towards_arm);
        [right * cos + down * sin, down * cos - right * sin]
    }

    /// The columns of `region` in which row `y` crosses the box round a limb and its shadow.
    fn span(&self, (from, to, radius): Limb, y: usize, region: Region) -> Range<usize> {
        let (start, steps) = (self.on_hand(0.0, y as f32), [self.towards_arm[0], -self.towards_arm[1]]);
        let (mut left, mut right, reach) = (region.left as f32, region.right as f32, radius + SHADOW_MM);
        for axis in 0..2 {
            let sides = [from[axis].min(to[axis]) - reach, from[axis].max(to[axis]) + reach];
            let [one, other] = sides.map(|side| (side - start[axis]) / steps[axis]);
            (left, right) = (left.max(one.min(other)), right.min(one.max(other) + 1.0));
        }
        if left < right { left as usize..right as usize } else { 0..0 }
    }
}

/// It is negative inside the limb.
fn distance_outside((from, to, radius): Limb, at: [f32; 2]) -> f32 {
    let (along, step) = ([to[0] - from[0], to[1] - from[1]], [at[0] - from[0], at[1] - from[1]]);
    let share = ((step[0] * along[0] + step[1] * along[1]) / (along[0].powi(2) + along[1].powi(2))).clamp(0.0, 1.0);
    ((step[0] - along[0] * share).powi(2) + (step[1] - along[1] * share).powi(2)).sqrt() - radius
}
