//! `spellbox simulate campaign`: three bots play each chapter at each difficulty, under the classic rules.

use std::{num::NonZero, path::Path, sync::Arc, thread};

use anyhow::ensure;
use rules::{
    Difficulty,
    campaign::{
        Campaign,
        bot::{Survey, Tally},
    },
};

use super::SimulationOptions;
use crate::{app::campaign_folder, terminal};

/// Normal's chapters come first, where scripts have always found them.
const ORDER: [Difficulty; 3] = [Difficulty::Normal, Difficulty::Gentle, Difficulty::Hard];

pub fn run(options: &SimulationOptions, folder: Option<&Path>, only: Option<Difficulty>) -> anyhow::Result<()> {
    let campaign = folder.map_or_else(|| Ok(story::built_in()), campaign_folder::load)?;
    let mut difficulties = ORDER.into_iter().filter(|&difficulty| only.is_none_or(|only| only == difficulty));
    let mut unplayed = Vec::new();
    difficulties.try_for_each(|difficulty| survey(&campaign, difficulty, options).map(|stop| unplayed.extend(stop)))?;
    ensure!(unplayed.is_empty(), "no company won {}, so the rest could not be played", unplayed.join(" or "));
    Ok(())
}

/// Prints the chapters and then the side quests. Returns the chapter that stopped it short, if one did.
fn survey(
    campaign: &Arc<Campaign>,
    difficulty: Difficulty,
    options: &SimulationOptions,
) -> anyhow::Result<Option<String>> {
    let mut survey = Survey::new(campaign.clone(), difficulty);
    let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let mut tallies = Vec::new();
    while let Some(number) = survey.next_up().map(|game| game.chapter_number()) {
        tallies.extend(survey.play(options.seeds(&format!("Chapter {number}")), cores));
        tallies.last().filter(|tally| !tally.side).map_or(Ok(()), |tally| print(tally, options))?;
    }
    tallies.iter().filter(|tally| tally.side).try_for_each(|tally| print(tally, options))?;
    let last = tallies.last().filter(|_| tallies.len() < campaign.chapters.len());
    Ok(last.map(|tally| format!("chapter {} on {}", tally.chapter, difficulty.id())))
}

fn print(tally: &Tally, options: &SimulationOptions) -> anyhow::Result<()> {
    let Tally { chapter, title, side, difficulty, runs, wins, rusher_wins, charger_wins, turns, fallen } = tally;
    let (mark, difficulty) = (if *side { '+' } else { '.' }, difficulty.id());
    Ok(terminal::print(match options.json {
        true => serde_json::to_string(tally)?,
        false => format!(
            "{chapter}{mark} {title:26} {difficulty:6} careful bot {wins}/{runs} ({turns:.1} turns, {fallen:.1} fallen), \
             all charging {charger_wins}/{runs}, lord alone {rusher_wins}/{runs}"
        ),
    })?)
}
