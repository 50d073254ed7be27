//! `spellbox simulate`: bots play through the real rules.

use std::path::PathBuf;

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use game::{GAMES, Progress, Simulation};
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};
use rules::{
    Difficulty,
    quest::{
        Terms,
        book::{self, Hero},
    },
};

use crate::{app::campaign_folder, terminal};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = games_with_bots())]
    game: String,
    #[command(flatten)]
    options: SimulationOptions,
    /// With the campaign: the folder of somebody's own
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    /// With the campaign, only this difficulty; with Quest, this one in place of normal
    #[arg(long, value_parser = difficulties())]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    quest: QuestOptions,
}

fn games_with_bots() -> PossibleValuesParser {
    PossibleValuesParser::new(GAMES.iter().filter(|game| game.bots.is_some()).map(|game| game.entry.id))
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

/// The terms of the runs.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Quest")]
struct QuestOptions {
    /// How many of the ranks' rules apply [default: 0]
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=book::odds().ranks.len() as i64))]
    rank: Option<u8>,
    /// Who plays [default: quillon]
    #[arg(long, value_parser = any_hero())]
    hero: Option<&'static Hero>,
    /// Play Quest for two, with this hero on the right
    #[arg(long, value_parser = any_hero())]
    partner: Option<&'static Hero>,
}

fn any_hero() -> impl TypedValueParser<Value = &'static Hero> {
    let named = |id: String| book::heroes().iter().find(|hero| hero.id == id).expect("the id was checked");
    PossibleValuesParser::new(book::heroes().iter().map(|hero| hero.id.as_str())).map(named)
}

/// The bar shows only on a terminal.
fn progress(label: &str, steps: u32) -> Progress {
    let style = ProgressStyle::with_template("{msg:12} {wide_bar} {pos}/{len} {eta}").expect("a valid template");
    let bar = ProgressBar::new(steps.into()).with_style(style).with_message(label.to_owned());
    Box::new((0..steps).progress_with(bar.with_finish(ProgressFinish::AndClear)))
}

pub fn run(Args { game, options, from, difficulty, quest }: Args) -> anyhow::Result<()> {
    let (is_campaign, is_quest) = (game == "campaign", game == "quest");
    ensure!(is_campaign || from.is_none(), "--from is for the campaign");
    ensure!(is_campaign || is_quest || difficulty.is_none(), "--difficulty is for the campaign and Quest");
    ensure!(is_quest || quest == QuestOptions::default(), "--rank, --hero and --partner are for Quest");
    let terms = Terms {
        hero: quest.hero.unwrap_or(Terms::default().hero),
        partner: quest.partner,
        rank: quest.rank.unwrap_or(0).into(),
        ..Terms::default()
    };
    let campaign = from.as_deref().map_or_else(|| Ok(story::built_in()), campaign_folder::load)?;
    let SimulationOptions { runs, seed, json } = options;
    let print = &|line: &str| Ok(terminal::print(line)?);
    let bots = GAMES.iter().find(|known| known.entry.id == game).and_then(|known| known.bots);
    bots.expect("only games with bots are taken")(&Simulation {
        runs,
        seed,
        json,
        difficulty,
        terms,
        campaign,
        progress,
        print,
    })
}
