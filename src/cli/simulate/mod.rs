//! `spellbox simulate`: bots play through the real rules.

mod campaign;
mod duel;
mod quest;
mod trials;
mod versus;

use std::path::PathBuf;

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};
use rules::Difficulty;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Duel,
    Quest,
    Campaign,
    Trials,
    Versus,
}

#[derive(clap::Args)]
pub struct Args {
    game: Game,
    #[command(flatten)]
    options: SimulationOptions,
    /// With the campaign: the folder of somebody's own
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    /// With the campaign, only this difficulty; with Quest, this one in place of normal
    #[arg(long, value_parser = difficulties())]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    quest: quest::Choices,
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    let named = |id: String| Difficulty::ALL.into_iter().find(|it| it.id() == id).unwrap_or_default();
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::id)).map(named)
}

#[derive(clap::Args)]
struct SimulationOptions {
    /// How many games each bot plays
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    runs: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print one JSON line for each result
    #[arg(long)]
    json: bool,
}

impl SimulationOptions {
    /// A seed for each run. Taking them moves a progress bar, which shows only on a terminal.
    fn seeds(&self, label: &str) -> impl Iterator<Item = u64> + use<> {
        let style = ProgressStyle::with_template("{msg:12} {wide_bar} {pos}/{len} {eta}").expect("a valid template");
        let bar = ProgressBar::new(self.runs.into()).with_style(style).with_message(label.to_owned());
        // Spread apart, so that neighbouring seeds share no runs.
        let first = self.seed.wrapping_mul(1 << 32 | 1);
        (0..self.runs)
            .progress_with(bar.with_finish(ProgressFinish::AndClear))
            .map(move |run| first.wrapping_add(run.into()))
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (is_campaign, is_quest) = (matches!(args.game, Game::Campaign), matches!(args.game, Game::Quest));
    ensure!(is_campaign || args.from.is_none(), "--from is for the campaign");
    ensure!(is_campaign || is_quest || args.difficulty.is_none(), "--difficulty is for the campaign and Quest");
    ensure!(is_quest || args.quest == quest::Choices::default(), "--rank, --hero and --partner are for Quest");
    match args.game {
        Game::Trials => trials::run(&args.options),
        Game::Versus => versus::run(&args.options),
        Game::Duel => duel::run(&args.options),
        Game::Quest => quest::run(&args.options, args.difficulty.unwrap_or_default(), &args.quest),
        Game::Campaign => campaign::run(&args.options, args.from.as_deref(), args.difficulty),
    }
}
