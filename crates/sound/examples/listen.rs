//! Writes every tune and effect into the folder that is named, as WAV files at full volume.

use std::{env, error::Error, fs, path::PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};
use sound::{Effect, Mixer, RATE, Sounds, Tune, Volumes};

/// Long enough to hear the longest loop join.
const TUNE_SECONDS: usize = 110;
const EFFECT_SECONDS: usize = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name a folder for the WAV files")?);
    fs::create_dir_all(&folder)?;
    let silence = Sounds { volumes: Volumes::FULL, ..Sounds::default() };
    let tunes = Tune::ALL
        .map(|tune| (format!("tune-{tune:?}"), Sounds { music: Some(tune.into()), ..silence.clone() }, TUNE_SECONDS));
    let effects = Effect::all().map(|effect| {
        let name = match effect {
            Effect::Spell(spell) => format!("spell-{}", spell.key()),
            other => format!("effect-{other:?}"),
        };
        (name, Sounds { effects: vec![effect], ..silence.clone() }, EFFECT_SECONDS)
    });
    let spec = WavSpec { channels: 1, sample_rate: RATE as u32, bits_per_sample: 16, sample_format: SampleFormat::Int };
    for (name, sounds, seconds) in tunes.into_iter().chain(effects) {
        let mut mixer = Mixer::default();
        mixer.cue(&sounds);
        let mut file = WavWriter::create(folder.join(name.to_lowercase() + ".wav"), spec)?;
        mixer.samples(seconds * RATE).into_iter().try_for_each(|sample| file.write_sample(sample))?;
        file.finalize()?;
    }
    Ok(())
}
