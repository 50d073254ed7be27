//! The bots play a whole campaign, a chapter at a time, to measure its balance.

use std::{
    collections::BTreeMap,
    num::NonZero,
    sync::{Arc, Mutex},
    thread,
};

use serde::Serialize;

use super::Bot;
use crate::{
    Difficulty,
    campaign::{Campaign, Command, Game, RuleOptions, Stage},
};

/// The most winning companies that are kept for the next chapter, so that memory does not grow with the runs.
const COMPANIES_KEPT: usize = 1000;
/// How many more games are tried, uncounted, for a company to go on with when no counted run has won.
const EXTRA_TRIES: u64 = 100;

/// How one chapter went.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub chapter: usize,
    pub title: String,
    /// It is the side quest that follows that chapter.
    pub side: bool,
    pub difficulty: Difficulty,
    pub runs: u32,
    /// The careful bot's.
    pub wins: u32,
    pub rusher_wins: u32,
    pub charger_wins: u32,
    /// In the careful bot's wins, on average.
    pub turns: f64,
    pub fallen: f64,
}

impl Tally {
    /// The sums are of whole numbers, so the order of the runs makes no difference to them.
    fn add_run(&mut self, rusher_won: bool, charger_won: bool, careful_win: Option<&Game>) {
        self.runs += 1;
        self.rusher_wins += u32::from(rusher_won);
        self.charger_wins += u32::from(charger_won);
        if let Some(game) = careful_win {
            self.wins += 1;
            self.turns += f64::from(game.battle().turn);
            self.fallen += game.battle().fallen.len() as f64;
        }
    }
}

/// The companies that the careful bot has led this far, under the classic rules.
pub struct Survey(Vec<Game>);

impl Survey {
    pub fn new(campaign: Arc<Campaign>, difficulty: Difficulty) -> Survey {
        Survey(vec![Game::new(campaign, RuleOptions::default(), 0).at_difficulty(difficulty)])
    }

    /// A game that is ready for the next chapter. There is none after the last, or after one that no company won.
    pub fn next_up(&self) -> Option<&Game> {
        self.0.first().filter(|game| game.battle().stage == Stage::Ready)
    }

    /// Has each bot play that chapter once for each seed. A side quest is then declined by every other company, and
    /// by any that lost it. The runs are shared among `threads`, and the result is the same for any number of them.
    pub fn play(&mut self, seeds: impl Iterator<Item = u64> + Send, threads: NonZero<usize>) -> Option<Tally> {
        let next = self.next_up()?;
        let (chapter, title, side) = (next.chapter_number(), next.chapter().title.to_string(), next.chapter().optional);
        let tally = Tally { chapter, title, side, difficulty: next.difficulty(), ..Tally::default() };
        let win = |bot: Bot, (seed, company): (u64, &Game)| {
            // Each chapter has luck of its own.
            let mut game = company.reseeded(seed ^ (chapter as u64) << 56 ^ u64::from(side) << 55);
            bot.play_chapter(&mut game).then_some(game)
        };
        let runs = Mutex::new(seeds.zip(self.0.iter().cycle()).enumerate());
        let results = Mutex::new((tally, BTreeMap::new()));
        let next_run = || runs.lock().expect("no thread panics").next();
        let work = || {
            while let Some((index, run)) = next_run() {
                let [rushed, charged, won] = [Bot::Rusher, Bot::Charger, Bot::Careful].map(|bot| win(bot, run));
                let (tally, going_on) = &mut *results.lock().expect("no thread panics");
                tally.add_run(rushed.is_some(), charged.is_some(), won.as_ref());
                let declines = side && (won.is_none() || index % 2 == 1);
                let company = if declines { Some(run.1.clone()) } else { won };
                going_on.extend(company.map(|company| (index, company)));
                // Those of the earliest runs are kept, whichever of them ends first.
                if going_on.len() > COMPANIES_KEPT {
                    going_on.pop_last();
                }
            }
        };
        thread::scope(|scope| (0..threads.get()).for_each(|_| _ = scope.spawn(work)));
        let (mut tally, going_on) = results.into_inner().expect("no thread panics");
        let mut going_on: Vec<Game> = going_on.into_values().collect();
        for total in [&mut tally.turns, &mut tally.fallen] {
            *total = (*total / f64::from(tally.wins.max(1)) * 10.0).round() / 10.0;
        }
        if going_on.is_empty() {
            going_on.extend((0..EXTRA_TRIES).zip(self.0.iter().cycle()).find_map(|run| win(Bot::Careful, run)));
        }
        for game in &mut going_on {
            let leave = if game.battle().stage == Stage::Won { Command::Proceed } else { Command::Decline };
            game.play(leave).expect("a chapter that is won, or a side quest not begun, can be left");
        }
        self.0 = going_on;
        Some(tally)
    }
}
