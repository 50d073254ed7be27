//! `spellbox simulate campaign`: three bots play each chapter at each difficulty, under the classic rules.

use std::{num::NonZero, thread};

use anyhow::ensure;
use rules::{
    Difficulty,
    campaign::bot::{Survey, Tally},
};

use crate::games::Simulation;

/// Normal's chapters come first, where scripts have always found them.
const ORDER: [Difficulty; 3] = [Difficulty::Normal, Difficulty::Gentle, Difficulty::Hard];

pub fn run(simulation: &Simulation) -> anyhow::Result<()> {
    let only = simulation.difficulty;
    let mut difficulties = ORDER.into_iter().filter(|&difficulty| only.is_none_or(|only| only == difficulty));
    let mut unplayed = Vec::new();
    difficulties.try_for_each(|difficulty| survey(difficulty, simulation).map(|stop| unplayed.extend(stop)))?;
    ensure!(unplayed.is_empty(), "no company won {}, so the rest could not be played", unplayed.join(" or "));
    Ok(())
}

/// Prints the chapters and then the side quests. Returns the chapter that stopped it short, if one did.
fn survey(difficulty: Difficulty, simulation: &Simulation) -> anyhow::Result<Option<String>> {
    let campaign = &simulation.campaign;
    let mut survey = Survey::new(campaign.clone(), difficulty);
    let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let mut tallies = Vec::new();
    while let Some(number) = survey.next_up().map(|game| game.chapter_number()) {
        tallies.extend(survey.play(simulation.seeds(&format!("Chapter {number}")), cores));
        tallies.last().filter(|tally| !tally.side).map_or(Ok(()), |tally| print(tally, simulation))?;
    }
    tallies.iter().filter(|tally| tally.side).try_for_each(|tally| print(tally, simulation))?;
    let last = tallies.last().filter(|_| tallies.len() < campaign.chapters.len());
    Ok(last.map(|tally| format!("chapter {} on {}", tally.chapter, difficulty.id())))
}

fn print(tally: &Tally, simulation: &Simulation) -> anyhow::Result<()> {
    let Tally { chapter, title, side, difficulty, runs, wins, rusher_wins, charger_wins, turns, fallen } = tally;
    let (mark, difficulty) = (if *side { '+' } else { '.' }, difficulty.id());
    simulation.print(match simulation.json {
        true => serde_json::to_string(tally)?,
        false => format!(
            "{chapter}{mark} {title:26} {difficulty:6} careful bot {wins}/{runs} ({turns:.1} turns, {fallen:.1} fallen), \
             all charging {charger_wins}/{runs}, lord alone {rusher_wins}/{runs}"
        ),
    })
}
