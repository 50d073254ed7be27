//! What a cheap camera does to a whole picture: a bulging lens, flicker bands, a hard tone curve, sharpening and JPEG.

use std::f32::consts::TAU;

use image::{ExtendedColorType, codecs::jpeg::JpegEncoder};
use vision::{Frame, PixelFormat, picture};

use super::patch::{Patch, Region};

/// The share of a band by which flicker rolls between frames, as the mains and the shutter are never in step.
const ROLL: f32 = 0.37;

/// How strongly red, green and blue pixels answer to infrared.
const PINK: [f32; 3] = [1.0, 0.85, 0.97];

/// A camera's faults. The default has none, and films far faster.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Faults {
    /// Barrel distortion: the share by which the frame's corners look further out. A wide lens has 0.2.
    pub barrel: f32,
    /// The share by which the picture is squeezed from the sides, as when a wide sensor fills a narrower frame.
    pub squeeze: f32,
    /// How far a moving scene slides sideways for each row that a rolling shutter reads, in pixels.
    pub skew: f32,
    /// With no infrared filter, the share of each colour that is replaced by a pinkish grey.
    pub infrared: f32,
    /// The share of the light that is lost in the dark bands of a flickering lamp.
    pub flicker: f32,
    /// How many such bands there are down the frame.
    pub bands: f32,
    /// Added to a gamma of 1: above 0 shadows are crushed, and below 0 they are lifted.
    pub gamma: f32,
    /// How much of its difference from its neighbours is added to a pixel. Halos show from 1.
    pub sharpening: f32,
    /// JPEG quality, from 1 to 100.
    pub jpeg: Option<u8>,
}

impl Faults {
    /// The picture that the camera makes of `ideal`, as its frame of this `number`.
    pub(super) fn spoil(&self, ideal: &Frame, number: u32) -> Patch {
        let frame = Region::whole(ideal.width(), ideal.height());
        let tones: [f32; 256] = std::array::from_fn(|level| 255.0 * (level as f32 / 255.0).powf(1.0 + self.gamma));
        let toned =
            Patch::from_fn(frame, |x, y| self.with_infrared(ideal.rgb(x, y).map(|level| tones[usize::from(level)])));
        let band = |y: usize| (TAU * (y as f32 / frame.bottom as f32 * self.bands + number as f32 * ROLL)).sin();
        let light: Vec<f32> = (0..frame.bottom).map(|y| 1.0 - self.flicker * (0.5 + 0.5 * band(y))).collect();
        let is_bent = [self.barrel, self.squeeze, self.skew] != [0.0; 3];
        let lit = Patch::from_fn(frame, |x, y| {
            let [red, green, blue] = match is_bent {
                true => between(&toned, self.looks_at([x as f32 + 0.5, y as f32 + 0.5], frame)),
                false => toned.pixels[y * frame.right + x],
            };
            [red * light[y], green * light[y], blue * light[y]]
        });
        let sharp = if self.sharpening == 0.0 { lit } else { self.sharpened(&lit) };
        match self.jpeg {
            Some(quality) => compressed(&sharp, quality),
            None => sharp,
        }
    }

    fn sharpened(&self, patch: &Patch) -> Patch {
        Patch::from_fn(patch.region, |x, y| {
            let near =
                [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(dx, dy)| pixel(patch, x as isize + dx, y as isize + dy));
            let here = pixel(patch, x as isize, y as isize);
            let blurred = |channel: usize| near.iter().map(|pixel| pixel[channel]).sum::<f32>() / 4.0;
            [0, 1, 2].map(|channel| (here[channel] + self.sharpening * (here[channel] - blurred(channel))).max(0.0))
        })
    }

    /// Dyes let infrared through, so coloured ink looks pale. Black does not.
    fn with_infrared(&self, colour: [f32; 3]) -> [f32; 3] {
        let infrared = colour[0].max(colour[1]).max(colour[2]);
        [0, 1, 2].map(|channel| colour[channel] + self.infrared * (infrared * PINK[channel] - colour[channel]))
    }

    /// Where a point of the ideal picture is shown.
    pub(super) fn shows(&self, ideal: [f32; 2], frame: Region) -> [f32; 2] {
        (0..20).fold(ideal, |shown, _| {
            let seen = self.looks_at(shown, frame);
            [0, 1].map(|axis| shown[axis] + (ideal[axis] - seen[axis]) * 0.7)
        })
    }

    /// The point of the ideal picture that is shown at `shown`.
    fn looks_at(&self, shown: [f32; 2], frame: Region) -> [f32; 2] {
        let centre = [frame.right as f32 / 2.0, frame.bottom as f32 / 2.0];
        let [x, y] = [shown[0] - centre[0], shown[1] - centre[1]];
        let bulge = self.barrel * (x * x + y * y) / (centre[0] * centre[0] + centre[1] * centre[1]);
        [shown[0] + x * (bulge + self.squeeze) + y * self.skew, shown[1] + y * bulge]
    }
}

/// A frame that lost some bytes on the cable, so that its lower part lies to one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tear {
    /// Where that part begins, as a share of the frame's height.
    pub row: f32,
    /// How far it has moved to the right, as a share of the frame's width. What leaves one side enters the other.
    pub shift: f32,
}

impl Tear {
    /// The frame with this tear in it, as RGB.
    pub fn apply(self, frame: &Frame) -> Frame {
        let (width, height, mut bytes) = (frame.width(), frame.height(), frame.to_image().into_raw());
        let pixels = (self.shift.rem_euclid(1.0) * width as f32) as usize;
        let lower_rows = bytes.chunks_mut(3 * width).skip((self.row * height as f32) as usize);
        lower_rows.for_each(|row| row.rotate_right(3 * pixels));
        Frame::new(PixelFormat::Rgb, width, height, 3 * width, bytes).expect("the bytes are those of a frame")
    }
}

fn pixel(patch: &Patch, x: isize, y: isize) -> [f32; 3] {
    let Region { right, bottom, .. } = patch.region;
    patch.pixels[(y.max(0) as usize).min(bottom - 1) * right + (x.max(0) as usize).min(right - 1)]
}

fn between(patch: &Patch, [x, y]: [f32; 2]) -> [f32; 3] {
    let (left, top) = ((x + 0.5) as isize - 1, (y + 0.5) as isize - 1);
    let mix = |a: [f32; 3], b: [f32; 3], share: f32| [0, 1, 2].map(|i| a[i] + (b[i] - a[i]) * share.max(0.0));
    let row = |y: isize| mix(pixel(patch, left, y), pixel(patch, left + 1, y), x - 0.5 - left as f32);
    mix(row(top), row(top + 1), y - 0.5 - top as f32)
}

fn compressed(patch: &Patch, quality: u8) -> Patch {
    let bytes: Vec<u8> = patch.pixels.as_flattened().iter().map(|&level| (level + 0.5) as u8).collect();
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, quality)
        .encode(&bytes, patch.region.right as u32, patch.region.bottom as u32, ExtendedColorType::Rgb8)
        .expect("a frame is within JPEG's limits");
    let frame = picture::decode_mjpeg(&jpeg).expect("it has just been encoded");
    Patch::from_fn(patch.region, |x, y| frame.rgb(x, y).map(f32::from))
}
