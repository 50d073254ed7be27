//! `spellbox` and `spellbox play`: the games, on devices or from a script.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    sync::Arc,
};

use clap::Parser;
use game::{Destination, Game, Start};

use super::{demo, doctor};
use crate::app::{
    campaign_folder,
    live::{self, Ending},
    script, settings,
    stick::Worker,
    store::{self, RealDisk},
};

/// The least and most pixels on a side of a script's screen.
const SCREEN_SIDES: std::ops::RangeInclusive<u32> = 120..=7680;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum GameName {
    Duel,
    Quest,
    QuestForTwo,
    Versus,
    Campaign,
    Trials,
}

#[derive(clap::Args)]
pub struct Args {
    game: GameName,
    /// Play the campaign in this folder, not the built-in one
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
pub struct Options {
    /// The settings file [default: ~/.config/spellbox/spellbox.toml, or /etc/spellbox.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The folder for scores and saves [default: ~/.local/share/spellbox; a script keeps none]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The same seed gives the same game [default: a new one each time; 0 for a script]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play these steps on a virtual clock, with no devices, and print the events
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// The size of the pictures that a script's `shot` saves
    #[arg(long, value_name = "WxH", default_value = "960x540", value_parser = screen_size, requires = "script")]
    screen: (u32, u32),
    /// Let a script start in the Trials if the box or the player is new, as live play does
    #[arg(long)]
    first_run: bool,
    /// Allow the debugging keys
    #[arg(long)]
    debug: bool,
}

fn screen_size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.parse().ok().filter(|side| SCREEN_SIDES.contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or_else(|| {
        format!("write a size such as 800x480, each side from {} to {}", SCREEN_SIDES.start(), SCREEN_SIDES.end())
    })
}

/// Goes straight into one game.
pub fn run(args: Args) -> anyhow::Result<()> {
    if let Some(folder) = &args.from {
        anyhow::ensure!(args.game == GameName::Campaign, "--from goes only with `play campaign`");
        let campaign = campaign_folder::load(folder)?;
        return start(args.options, Destination::CampaignFolder(campaign, folder.clone()));
    }
    start(
        args.options,
        match args.game {
            GameName::Trials => Destination::Trials,
            GameName::Duel => Destination::Duel,
            GameName::Quest => Destination::Quest,
            GameName::QuestForTwo => Destination::QuestForTwo,
            GameName::Versus => Destination::Versus,
            GameName::Campaign => Destination::Campaign,
        },
    )
}

/// Opens on the title screen.
pub fn title(options: Options) -> anyhow::Result<()> {
    start(options, Destination::Title)
}

fn start(options: Options, first: Destination) -> anyhow::Result<()> {
    let live = options.script.is_none();
    let data_dir = options.data_dir.or_else(|| live.then(default_data_dir).flatten());
    let (saves, archive) = store::open(data_dir.clone());
    let (settings, problems) = settings::load(options.config.as_deref(), &saves);
    // A Pi has no clock to seed from, but the standard library's hasher is keyed by the kernel.
    let seed = options.seed.unwrap_or_else(|| if live { RandomState::new().hash_one(0) } else { 0 });
    let start = Start { options: settings.options(), saves: saves.clone(), seed, debug: options.debug };
    let (mut game, mut kept) = (Game::new(start, first), settings.clone());
    game.on_options(move |options| settings::choose(&mut kept, &saves, options));
    if settings.key_lost {
        game.players().ignore_key();
    }
    if live || options.first_run {
        game.greet_newcomers();
    }
    problems.into_iter().for_each(|problem| game.notify(problem));
    let doctor = doctor::Args { config: options.config, data_dir };
    let worker =
        Worker { disk: Arc::new(RealDisk), archive, findings: Arc::new(move || doctor::without_devices(&doctor)) };

    if let Some(path) = options.script {
        return script::run(game, &worker, &path, options.screen, &mut std::io::stdout().lock());
    }
    game.await_camera();
    match live::run(game, &settings, worker)? {
        Ending::Quit => Ok(()),
        Ending::NoDisplay => {
            crate::terminal::warn(
                "There is no display: no desktop and no framebuffer. Running `spellbox demo` instead.",
            );
            demo::run(demo::Args::parse_from(["demo"]))
        }
    }
}

pub(super) fn default_data_dir() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("spellbox"))
}
