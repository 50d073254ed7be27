//! `--sound-out`: what a script would play, as a WAV file whose time is the events' `t`.

use std::{
    fs::File,
    io::BufWriter,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use game::FRAME_RATE;
use hound::{SampleFormat, WavSpec, WavWriter};
use sound::{Mixer, RATE, Sounds, SpeechCue, Volumes};

use crate::app::voices::Voices;

/// That is 691 MB. A WAV file cannot pass 4 GB.
const LONGEST_HOURS: f64 = 2.0;
const FRAME_SAMPLES: usize = RATE / FRAME_RATE as usize;

pub struct SoundFile {
    path: PathBuf,
    writer: WavWriter<BufWriter<File>>,
    mixer: Mixer,
    voices: Voices,
}

impl SoundFile {
    /// For a script of this many frames.
    pub fn create(path: &Path, frames: u64, voices: Voices) -> anyhow::Result<SoundFile> {
        let is_wav = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wav"));
        ensure!(is_wav, "--sound-out writes a WAV file: give a name that ends in .wav, not {}", path.display());
        ensure!(
            frames as f64 / FRAME_RATE <= LONGEST_HOURS * 3600.0,
            "--sound-out holds {LONGEST_HOURS} hours at most, and the script is longer"
        );
        let spec =
            WavSpec { channels: 1, sample_rate: RATE as u32, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let create = || {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            WavWriter::create(path, spec)
        };
        let writer = create().with_context(|| failure(path))?;
        let mut file = SoundFile { path: path.to_owned(), writer, mixer: Mixer::default(), voices };
        // The first frame's events are at its end.
        file.add(&Sounds { volumes: Volumes::SILENT, ..Sounds::default() })?;
        Ok(file)
    }

    /// Adds one frame.
    pub fn add(&mut self, sounds: &Sounds) -> anyhow::Result<()> {
        self.mixer.cue(sounds);
        match &sounds.speech {
            Some(SpeechCue::Say(line)) => self.mixer.speak(self.voices.play(line)),
            Some(SpeechCue::Hush) => self.mixer.hush(),
            None => {}
        }
        let mut samples = self.mixer.samples(FRAME_SAMPLES).into_iter();
        samples.try_for_each(|sample| self.writer.write_sample(sample)).with_context(|| failure(&self.path))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        self.writer.finalize().with_context(|| failure(&self.path))
    }
}

fn failure(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
