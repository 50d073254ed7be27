//! Makes somebody's own recording fit to play among ours: prompt, as loud, and at the mixer's rate.

use std::ops::RangeInclusive;

use anyhow::{Context, ensure};
use ebur128::{EbuR128, Mode};
use rubato::{Fft, FixedSync, Resampler, audioadapter_buffers::direct::InterleavedSlice};
use sound::RATE;

use crate::decoder::Decoder;

/// How a recording's name may end.
pub const ENDINGS: [&str; 6] = ["wav", "ogg", "oga", "opus", "mp3", "m4a"];
pub const MAX_BYTES: u64 = 4 << 20;
pub const MAX_SECONDS: u32 = 20;
const RATES: RangeInclusive<u32> = 8_000..=96_000;
/// That of our own recordings, in LUFS.
pub(crate) const LOUDNESS: f64 = -19.0;
/// What is quieter than this share of the peak is the room, before and after the words.
const ROOM_NOISE: f32 = 0.05;
const SECONDS_KEPT_BEFORE: f32 = 0.04;
const SECONDS_KEPT_AFTER: f32 = 0.15;

/// The samples of a sound file, or why it cannot be played.
pub fn prepare(bytes: Vec<u8>) -> anyhow::Result<Vec<f32>> {
    let unreadable = "it cannot be read: save it again as WAV, Ogg or MP3";
    let decoder = Decoder::open(bytes).context(unreadable)?;
    let (rate, mut samples) = (decoder.rate, Vec::new());
    ensure!(RATES.contains(&rate), "it has {rate} samples a second: use {} to {}", RATES.start(), RATES.end());
    for packet in decoder {
        samples.extend(packet.context(unreadable)?);
        ensure!(samples.len() <= (MAX_SECONDS * rate) as usize, "it is longer than {MAX_SECONDS} seconds");
    }
    ensure!(samples.iter().all(|sample| sample.abs() < 100.0), unreadable);
    let words = trimmed(&samples, rate).context("it is silent")?;
    let gain = 10f64.powf((LOUDNESS - loudness(words, rate)?) / 20.0) as f32;
    ensure!(gain.is_finite(), "it is silent");
    let mut samples = resampled(words, rate)?;
    samples.iter_mut().for_each(|sample| *sample *= gain);
    Ok(samples)
}

fn trimmed(samples: &[f32], rate: u32) -> Option<&[f32]> {
    let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let is_heard = |sample: &f32| sample.abs() > ROOM_NOISE * peak;
    let [before, after] = [SECONDS_KEPT_BEFORE, SECONDS_KEPT_AFTER].map(|seconds| (seconds * rate as f32) as usize);
    let (first, last) = (samples.iter().position(is_heard)?, samples.iter().rposition(is_heard)?);
    Some(&samples[first.saturating_sub(before)..samples.len().min(last + after)])
}

/// In LUFS.
pub(crate) fn loudness(samples: &[f32], rate: u32) -> anyhow::Result<f64> {
    let mut meter = EbuR128::new(1, rate, Mode::I)?;
    // The meter needs more than one short word gives it.
    for _ in 0..(rate as usize).div_ceil(samples.len()) {
        meter.add_frames_f32(samples)?;
    }
    Ok(meter.loudness_global()?)
}

fn resampled(samples: &[f32], rate: u32) -> anyhow::Result<Vec<f32>> {
    let mut resampler = Fft::new(rate as usize, RATE, 1024, 1, FixedSync::Input)?;
    Ok(resampler.process_all(&InterleavedSlice::new(samples, 1, samples.len())?, samples.len(), None)?.take_data())
}
