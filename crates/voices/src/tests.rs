use std::{f32::consts::TAU, io::Cursor};

use hound::{SampleFormat, WavSpec, WavWriter};
use sound::RATE;

use super::*;
use crate::home_made::{LOUDNESS, loudness};

/// A second of room noise, a tone of 400 Hz, and the room again.
fn wav(rate: u32, channels: u16, height: f32, seconds: f32) -> Vec<u8> {
    let spec = WavSpec { channels, sample_rate: rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
    for time in (0..((seconds + 2.0) * rate as f32) as u32).map(|at| at as f32 / rate as f32) {
        let share = if (1.0..1.0 + seconds).contains(&time) { 1.0 } else { 0.02 };
        let sample = (32767.0 * height * share * (400.0 * TAU * time).sin()) as i16;
        (0..channels).for_each(|_| writer.write_sample(sample).unwrap());
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

fn onset_seconds(samples: &[f32]) -> f32 {
    samples.iter().position(|sample| sample.abs() > 0.02).unwrap() as f32 / RATE as f32
}

#[test]
fn each_language_keeps_to_6_mb_and_its_lines_start_at_once_and_are_equally_loud() {
    for pack in &PACKS {
        assert!((1_000_000..6_000_000).contains(&pack.bytes.len()), "{}: {}", pack.language, pack.bytes.len());
        for (checksum, place) in pack.index.iter().step_by(20) {
            let samples: Vec<f32> = BuiltIn(&pack.bytes[place.clone()]).play().unwrap().collect();
            let (onset, loudness) = (onset_seconds(&samples), loudness(&samples, RATE as u32).unwrap());
            assert!(onset < 0.2 && (loudness - LOUDNESS).abs() < 2.0, "{checksum:08x}: {onset} s, {loudness} LUFS");
        }
    }
}

#[test]
fn a_recording_serves_only_its_own_text_in_its_own_language() {
    let text = words::original("lesson-mirror").unwrap();
    assert!(BuiltIn::find(Language::ENGLISH, &text).is_some());
    assert!(BuiltIn::find(Language::ENGLISH, &text.replace("hit", "blow")).is_none());
    assert!(BuiltIn::find(Language::FRENCH, &text).is_none());
}

#[test]
fn a_home_made_recording_comes_out_prompt_level_and_in_tune_however_it_was_made() {
    for (rate, channels, height, seconds) in [(8000, 1, 0.9, 1.0), (44_100, 2, 0.01, 2.0), (96_000, 1, 0.3, 0.1)] {
        let samples = prepare(wav(rate, channels, height, seconds)).unwrap();
        assert!(onset_seconds(&samples) < 0.05, "{rate}");
        assert!((loudness(&samples, RATE as u32).unwrap() - LOUDNESS).abs() < 0.5, "{rate}");
        let cycles = samples.windows(2).filter(|pair| pair[0] < 0.05 && pair[1] >= 0.05).count();
        assert!(cycles.abs_diff((400.0 * seconds) as usize) <= 2, "{rate}: {cycles}");
        assert!((samples.len() as f32 / RATE as f32 - seconds - 0.19).abs() < 0.02, "{rate}");
    }
}

#[test]
fn a_file_that_cannot_be_played_is_told_why() {
    let complaint = |bytes| prepare(bytes).unwrap_err().to_string();
    assert!(complaint(b"Once upon a time".to_vec()).contains("save it again"));
    assert!(complaint(wav(8000, 1, 0.0, 1.0)).contains("silent"));
    assert!(complaint(wav(8000, 1, 0.5, 18.1)).contains("longer than 20 seconds"));
    assert!(complaint(wav(4000, 1, 0.5, 1.0)).contains("4000 samples a second"));
}
