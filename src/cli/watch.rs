//! `spellbox watch`: the reader and the tracker, for other people's games.

use std::{
    net::SocketAddr,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use game::Saves;
use ui::input::Sight;

use crate::{
    app::{
        live,
        recording::Replay,
        script, settings, store,
        watch::{Watcher, tuio},
    },
    terminal,
};

#[derive(clap::Args)]
pub struct Args {
    /// Also send the cards as TUIO 1.1 objects, over UDP [default: 127.0.0.1:3333]
    #[arg(long, value_name = "HOST:PORT", num_args = 0..=1, default_missing_value = "", value_parser = tuio::address)]
    tuio: Option<SocketAddr>,
    /// Watch what this script shows, and not the camera
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Watch this recording, and not the camera
    #[arg(long, value_name = "FILE", conflicts_with_all = ["script", "config", "data_dir"])]
    replay: Option<PathBuf>,
    /// The settings file, which picks the camera [default: ~/.config/spellbox/spellbox.toml, or /etc/spellbox.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The saves, which are only read, for the way up that Set-up chose [default: ~/.local/share/spellbox; none for a script]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let is_live = args.script.is_none() && args.replay.is_none();
    let mut sender = args.tuio.map(tuio::Sender::new).transpose()?;
    let (mut watcher, started) = (Watcher::default(), Instant::now());
    let frame = |seconds: f64, sights: &[Sight]| {
        let events = watcher.advance(seconds, sights);
        if let Some(sender) = &mut sender {
            // A client cannot hold the sender back as a pipe's reader can, so a script or a recording keeps real time.
            thread::sleep(Duration::from_secs_f64(watcher.seconds()).saturating_sub(started.elapsed()));
            sender.send(watcher.seconds(), watcher.cards());
        }
        for event in events {
            terminal::print(serde_json::to_string(&event)?)?;
        }
        Ok(terminal::ensure_reader()?)
    };
    if let Some(path) = &args.replay {
        let watched = Replay::open(path).and_then(|replay| replay.sights(frame));
        return watched.with_context(|| format!("cannot replay {}", path.display()));
    }
    let data_dir = args.data_dir.or_else(|| is_live.then(store::default_folder).flatten());
    let saves = Saves::in_memory(data_dir.map(|folder| store::peek(folder).0).unwrap_or_default());
    let (settings, problems) = settings::load(args.config.as_deref(), &saves);
    problems.iter().for_each(|problem| log::warn!("{problem}"));
    let request = settings.options.sight_request();
    match &args.script {
        Some(path) => script::sights(path, request, frame),
        None => live::sights(&settings.camera, request, frame),
    }
}
