//! Plays a script on the virtual clock, and prints what happens as JSON lines.

mod parse;
mod sights;
mod sound_file;

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Context;
use game::{
    Destination,
    rig::{self, StagedCamera},
    stick::News,
};
use ui::input::Signals;
use vision::picture;

use super::{
    rig::Rig,
    stick::{Observations, Worker},
    text_file,
    voices::Voices,
};
use crate::devices::display;
use parse::Step;
pub use sights::sights;
use sound_file::SoundFile;

/// The largest script, in bytes: about a million steps.
const LIMIT_BYTES: u64 = 16 << 20;

/// Runs the script at `path`. Its `shot` steps save a screen of `screen_size`, and its sound goes to `sound_out`. A
/// mistake in the text stops it before the first step.
pub fn run(
    mut rig: Rig,
    worker: &Worker,
    path: &Path,
    screen_size: (u32, u32),
    sound_out: Option<&Path>,
    voices: &Voices,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let steps = read(path)?;
    let length = steps.iter().map(|(_, step)| frames(step)).sum();
    let mut sound = sound_out.map(|file| SoundFile::create(file, length, voices.clone())).transpose()?;
    rig.sounds = sound.is_some().then(Vec::new);
    let mut stick = PathBuf::new();
    for (line, step) in steps {
        let place = || format!("{}: line {line}", path.display());
        match step {
            Step::Show(file) => rig.camera.show(picture::load(&locate(file, path)).with_context(place)?),
            Step::Hold(cards) => rig.hold(&cards),
            Step::Unplug => rig.camera.unplug(),
            Step::Wait(seconds) => {
                // A frame at a time, so that a long wait prints as it goes and holds nothing back.
                for _ in 0..rig::frames(seconds) {
                    rig.frame(Signals::default());
                    pass_on(&mut rig, &mut sound, out)?;
                }
            }
            Step::Key(key) => rig.act(key.action()),
            Step::Press(seconds) => rig.press(seconds),
            Step::Click(place) => rig.click(place),
            Step::Open(name) => {
                rig.game.open(Destination::with_screen_name(&name).expect("the parser has checked it"));
                rig.frame(Signals::default());
            }
            Step::Shot(file) => {
                let screen = display::screenshot(rig.screenshot(), screen_size.0, screen_size.1);
                save_png(&screen, &file).with_context(place)?;
            }
            Step::State => rig.events.push(rig.game.state()),
            Step::Stick(folder) => {
                std::fs::create_dir_all(&folder)
                    .with_context(|| format!("{}: cannot make {}", place(), folder.display()))?;
                stick = folder;
                tell(&mut rig, News::Inserted);
            }
            Step::Pull => {
                tell(&mut rig, News::Pulled);
                rig.game.tell(News::Offer(None));
            }
            Step::Offer(offer) => tell(&mut rig, News::Offer(Some(offer))),
            Step::BuiltIn(offer) => tell(&mut rig, News::BuiltIn(Some(offer))),
        }
        if let Some(job) = rig.game.take_job() {
            let observed = Observations { self_check: rig.game.saves().load(), ..Observations::default() };
            tell(&mut rig, worker.run(job, &stick, observed));
        }
        pass_on(&mut rig, &mut sound, out)?;
    }
    sound.map_or(Ok(()), SoundFile::finish)
}

/// Every step of the script at `path`, with its line number.
fn read(path: &Path) -> anyhow::Result<Vec<(usize, Step)>> {
    parse::parse(&text_file::read(path, LIMIT_BYTES)?.text).with_context(|| path.display().to_string())
}

/// About how many frames a step takes.
fn frames(step: &Step) -> u64 {
    match *step {
        Step::Wait(seconds) | Step::Press(seconds) => rig::frames(seconds),
        _ => 1,
    }
}

/// Takes one frame.
fn tell(rig: &mut Rig, news: News) {
    rig.game.tell(news);
    rig.frame(Signals::default());
}

/// Prints the events so far, and writes their sound.
fn pass_on(rig: &mut Rig, sound: &mut Option<SoundFile>, out: &mut impl Write) -> anyhow::Result<()> {
    if let Some((file, frames)) = sound.as_mut().zip(rig.sounds.as_mut()) {
        frames.drain(..).try_for_each(|sounds| file.add(&sounds))?;
    }
    Ok(rig.events.drain(..).try_for_each(|event| writeln!(out, "{}", crate::terminal::escaped(event)))?)
}

/// A picture is looked for from the working folder, then beside the script.
fn locate(file: PathBuf, script: &Path) -> PathBuf {
    let beside = script.with_file_name(&file);
    if !file.exists() && beside.exists() { beside } else { file }
}

/// Saves a PNG, making its folder if need be.
pub fn save_png(picture: &image::RgbImage, file: &Path) -> anyhow::Result<()> {
    let save = || {
        file.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        anyhow::Ok(picture.save_with_format(file, image::ImageFormat::Png)?)
    };
    save().with_context(|| format!("cannot write {}", file.display()))
}
