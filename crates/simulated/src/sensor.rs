//! From light to bytes: the pixel formats that cameras send, and their noise.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use vision::{Frame, PixelFormat};

use super::patch::{Patch, Region};

/// How many words of noise are kept, with eight samples in each.
const GRAIN_WORDS: usize = 16_384;
/// How many words of a frame take their noise from one random place among those.
const GRAIN_RUN: usize = 61;
/// The top bit of each byte in a word.
const TOP_BITS: u64 = 0x8080_8080_8080_8080;

/// A frame's bytes, before noise.
#[derive(Clone)]
pub(super) struct Exposure {
    format: PixelFormat,
    frame: Region,
    stride: usize,
    bytes: Vec<u8>,
}

impl Exposure {
    pub fn new(format: PixelFormat, frame: Region) -> Exposure {
        let (even_width, height) = (frame.width().next_multiple_of(2), frame.height());
        let (stride, rows) = match format {
            PixelFormat::Grey => (frame.width(), height),
            PixelFormat::Rgb => (frame.width() * 3, height),
            PixelFormat::Yuyv => (even_width * 2, height),
            PixelFormat::Yuv420 => (even_width, height + height.div_ceil(2)),
        };
        Exposure { format, frame, stride, bytes: vec![0; stride * rows] }
    }

    /// Stores `part` of `patch`. Its left and top must be even.
    pub fn record(&mut self, patch: &Patch, part: Region) {
        for y in part.top..part.bottom {
            let (pixels, row) = (patch.row(part, y), &mut self.bytes[y * self.stride..]);
            match self.format {
                PixelFormat::Grey => {
                    row[part.left..].iter_mut().zip(pixels).for_each(|(byte, &pixel)| *byte = level(grey(pixel)));
                }
                PixelFormat::Rgb => {
                    let channels = pixels.as_flattened();
                    row[part.left * 3..].iter_mut().zip(channels).for_each(|(byte, &light)| *byte = level(light));
                }
                PixelFormat::Yuyv => {
                    for (bytes, pair) in row[part.left * 2..].as_chunks_mut().0.iter_mut().zip(pixels.chunks(2)) {
                        let (first, second) = (pair[0], pair[pair.len() - 1]);
                        let [u, v] = chroma(first, second);
                        *bytes = [luma(first), u, luma(second), v];
                    }
                }
                PixelFormat::Yuv420 => {
                    row[part.left..].iter_mut().zip(pixels).for_each(|(byte, &pixel)| *byte = luma(pixel));
                    if y.is_multiple_of(2) {
                        self.record_chroma_planes(pixels, part.left, y);
                    }
                }
            }
        }
    }

    fn record_chroma_planes(&mut self, pixels: &[[f32; 3]], left: usize, y: usize) {
        let (height, stride) = (self.frame.height(), self.stride / 2);
        let u_start = self.stride * height + y / 2 * stride + left / 2;
        let v_start = u_start + stride * height.div_ceil(2);
        for (index, pair) in pixels.chunks(2).enumerate() {
            [self.bytes[u_start + index], self.bytes[v_start + index]] = chroma(pair[0], pair[pair.len() - 1]);
        }
    }

    /// The frame as the camera sends it, with fresh noise.
    pub fn read_out(&self, grain: &mut Grain) -> Frame {
        let mut noisy = self.clone();
        grain.add_to(&mut noisy.bytes);
        noisy.into_frame()
    }

    /// The frame with no noise added.
    pub fn into_frame(self) -> Frame {
        Frame::new(self.format, self.frame.width(), self.frame.height(), self.stride, self.bytes)
            .expect("the bytes were sized for this frame")
    }
}

/// The sensor's noise. Drawing a random number for each byte would take longer than the rest of the frame.
pub(super) struct Grain {
    words: Vec<u64>,
    random: Pcg32,
}

impl Grain {
    pub fn new(deviation: f32, seed: u64) -> Grain {
        let mut random = Pcg32::seed_from_u64(seed);
        // The sum of three even draws from -1 to 1 is close to Gaussian, with a deviation of 1.
        let mut gaussian = || (0..3).map(|_| random.random_range(-1.0_f32..1.0)).sum::<f32>();
        let mut word =
            || u64::from_le_bytes([(); 8].map(|()| ((gaussian() * deviation).round() as i8).cast_unsigned()));
        Grain { words: (0..GRAIN_WORDS).map(|_| word()).collect(), random }
    }

    fn add_to(&mut self, bytes: &mut [u8]) {
        for run in bytes.as_chunks_mut().0.chunks_mut(GRAIN_RUN) {
            let words = &self.words[self.random.random_range(0..GRAIN_WORDS - GRAIN_RUN)..];
            for (eight, &noise) in run.iter_mut().zip(words) {
                *eight = add_saturating(u64::from_le_bytes(*eight), noise).to_le_bytes();
            }
        }
    }
}

/// Adds eight signed bytes to eight unsigned ones, stopping at 0 and 255. Test builds do not vectorise a plain loop.
pub(super) fn add_saturating(levels: u64, noise: u64) -> u64 {
    let sums = ((levels & !TOP_BITS) + (noise & !TOP_BITS)) ^ ((levels ^ noise) & TOP_BITS);
    let whole_bytes = |flags: u64| ((flags & TOP_BITS) >> 7) * 0xFF;
    (sums | whole_bytes(levels & !noise & !sums)) & !whole_bytes(!levels & noise & sums)
}

fn level(light: f32) -> u8 {
    (light + 0.5) as u8
}

/// A sensor's channels each stop at white.
fn clipped([red, green, blue]: [f32; 3]) -> [f32; 3] {
    [red.min(255.0), green.min(255.0), blue.min(255.0)]
}

fn grey(pixel: [f32; 3]) -> f32 {
    let [red, green, blue] = clipped(pixel);
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// BT.601 in limited range, like [`chroma`].
fn luma(pixel: [f32; 3]) -> u8 {
    level(16.0 + grey(pixel) * (219.0 / 255.0))
}

/// The U and V that two pixels share.
fn chroma(first: [f32; 3], second: [f32; 3]) -> [u8; 2] {
    let (first, second) = (clipped(first), clipped(second));
    let mean = |channel: usize| (first[channel] + second[channel]) / 2.0;
    let (red, green, blue) = (mean(0), mean(1), mean(2));
    [
        level(128.0 - 0.148 * red - 0.291 * green + 0.439 * blue),
        level(128.0 + 0.439 * red - 0.368 * green - 0.071 * blue),
    ]
}
