//! `spellbox simulate campaign`: two bots play each chapter under the classic rules.

use anyhow::ensure;
use rules::campaign::{self, Command, Game, bot::Bot};
use serde::Serialize;

use super::Options;
use crate::terminal;

/// The most winning companies that are kept for the next chapter, so that memory does not grow with the runs.
const COMPANIES_KEPT: usize = 1000;
/// How many more games are tried, uncounted, for a company to go on with when no counted run has won.
const EXTRA_TRIES: u64 = 100;

#[derive(Default, Serialize)]
struct Outcome {
    chapter: usize,
    title: String,
    runs: u32,
    /// The careful bot's.
    wins: u32,
    rusher_wins: u32,
    /// In the careful bot's wins, on average.
    turns: f64,
    fallen: f64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let campaign = story::built_in();
    let mut companies = vec![Game::new(campaign.clone(), campaign::Options::default(), options.seed)];
    for number in 1..=campaign.chapters.len() {
        ensure!(!companies.is_empty(), "no company won chapter {}, so the rest cannot be played", number - 1);
        let (outcome, winners) = play_chapter(&companies, options);
        if options.json {
            terminal::print(serde_json::to_string(&outcome)?)?;
        } else {
            let Outcome { chapter, title, runs, wins, rusher_wins, turns, fallen } = outcome;
            terminal::print(format!(
                "{chapter}. {title:24} careful bot {wins}/{runs} ({turns:.1} turns, {fallen:.1} fallen), \
                 lord alone {rusher_wins}/{runs}"
            ))?;
        }
        companies = winners;
        for game in &mut companies {
            game.play(Command::Proceed).expect("a chapter that is won can be left");
        }
    }
    Ok(())
}

/// Plays the chapter that `companies` are ready for, and returns the games that won it.
fn play_chapter(companies: &[Game], options: &Options) -> (Outcome, Vec<Game>) {
    let (chapter, title) = (companies[0].chapter_number(), companies[0].chapter().title.clone());
    let mut outcome = Outcome { chapter, title, runs: options.runs, ..Outcome::default() };
    let win = |bot: Bot, (seed, company): (u64, &Game)| {
        // Each chapter has luck of its own.
        let mut game = company.reseeded(seed ^ (chapter as u64) << 56);
        bot.play_chapter(&mut game).then_some(game)
    };
    let mut winners = Vec::new();
    for run in options.seeds(&format!("Chapter {chapter}")).zip(companies.iter().cycle()) {
        outcome.rusher_wins += u32::from(win(Bot::Rusher, run).is_some());
        if let Some(game) = win(Bot::Careful, run) {
            outcome.wins += 1;
            outcome.turns += f64::from(game.battle().turn);
            outcome.fallen += game.battle().fallen.len() as f64;
            winners.extend((winners.len() < COMPANIES_KEPT).then_some(game));
        }
    }
    for total in [&mut outcome.turns, &mut outcome.fallen] {
        *total = (*total / f64::from(outcome.wins.max(1)) * 10.0).round() / 10.0;
    }
    if winners.is_empty() {
        winners.extend((0..EXTRA_TRIES).zip(companies.iter().cycle()).find_map(|run| win(Bot::Careful, run)));
    }
    (outcome, winners)
}
