//! The room's light: brightness, lamp colour, falloff, shadow and glare.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::{
    patch::{Patch, Region},
    room::{Band, Bar, Glare, Room, Shadow},
    surface::Mottle,
};

/// Patches of sun and shade down the frame's height.
const DAPPLES: f32 = 11.0;

/// The light at each pixel of the frame, worked out once.
pub(super) struct Light {
    lamp: [f32; 3],
    width: usize,
    /// What multiplies a pixel's colour, and what is then added to it.
    gain_and_glare: Vec<[f32; 2]>,
}

impl Light {
    pub fn new(room: &Room, frame: Region, seed: u64) -> Light {
        let leaves = (room.dapple > 0.0).then(|| Mottle::new(&mut Pcg32::seed_from_u64(!seed)));
        // Places are measured in frame heights, so that a round glare is round.
        let (scale, aspect) = (1.0 / frame.height() as f32, frame.width() as f32 / frame.height() as f32);
        let mut gain_and_glare = Vec::with_capacity(frame.width() * frame.height());
        for y in 0..frame.height() {
            for x in 0..frame.width() {
                let from = |place: [f32; 2]| [x as f32 * scale - place[0] * aspect, y as f32 * scale - place[1]];
                let falloff = 1.0 - room.falloff * squared(from([0.5; 2])) / squared([aspect / 2.0, 0.5]);
                let shadow = room.shadow.map_or(1.0, |shadow| 1.0 - shade(shadow, from(shadow.through), 0.0));
                let bar = room.bar.map_or(1.0, |Bar { edge, width }| {
                    1.0 - shade(edge, from(edge.through), 0.0) + shade(edge, from(edge.through), width)
                });
                let dapple = leaves.as_ref().map_or(1.0, |leaves| {
                    let [x, y] = from([0.0; 2]).map(|place| place * DAPPLES);
                    let cover = leaves.at(x, y) + leaves.at(x + y + 40.0, y - x + 60.0);
                    1.0 - room.dapple * eased((cover - 1.0) * 5.0 + 0.5)
                });
                let band = room.band.map_or(0.0, |Band { glare: band, across }| {
                    let ([x, y], (sin, cos)) = (from(band.centre), across.to_radians().sin_cos());
                    glare(band, [x * cos + y * sin, 0.0])
                });
                let glare = band + room.glare.map_or(0.0, |spot| glare(spot, from(spot.centre)));
                gain_and_glare.push([room.brightness * falloff * shadow * bar * dapple, glare]);
            }
        }
        Light { lamp: room.lamp, width: frame.width(), gain_and_glare }
    }

    pub fn shine_on(&self, patch: &mut Patch) {
        let region = patch.region;
        for y in region.top..region.bottom {
            let light = &self.gain_and_glare[y * self.width + region.left..];
            for (pixel, &[gain, glare]) in patch.row_mut(region, y).iter_mut().zip(light) {
                let lit = |channel: usize| (pixel[channel] * gain + glare) * self.lamp[channel];
                *pixel = [lit(0), lit(1), lit(2)];
            }
        }
    }
}

/// The share of the light that is lost at this offset from the shadow's edge, once that is moved `further` in.
fn shade(shadow: Shadow, [x, y]: [f32; 2], further: f32) -> f32 {
    let (sin, cos) = shadow.towards.to_radians().sin_cos();
    shadow.depth * eased((x * cos + y * sin - further) / shadow.softness.max(f32::EPSILON) + 0.5)
}

/// Rises smoothly from 0 to 1 as `share` does.
fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The levels added at this offset from the glare's centre.
fn glare(glare: Glare, offset: [f32; 2]) -> f32 {
    255.0 * glare.strength * (-squared(offset) / (glare.radius * glare.radius).max(f32::EPSILON)).exp()
}

fn squared([x, y]: [f32; 2]) -> f32 {
    x * x + y * y
}
