//! The tables of best scores: one for each game and pace.

use std::collections::BTreeMap;

use rules::Pace;
use serde::{Deserialize, Serialize};

use crate::{Saves, Stored};

/// Places in each table.
pub const PLACES: usize = 5;
/// More than any run scores, and more runs than any box sees.
const ABSURD: u32 = 1_000_000;

/// One run's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub score: u32,
    /// Which run it was, counting from the box's first. The box has no clock to date it by.
    pub run: u32,
}

/// Every table.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    runs: u32,
    tables: BTreeMap<String, Vec<Entry>>,
}

impl Stored for Scores {
    const NAME: &'static str = "scores";
    const VERSION: u32 = 1;
}

impl Scores {
    /// What is stored, less any figure that play cannot have made.
    fn load(saves: &Saves) -> Scores {
        let Scores { runs, mut tables } = saves.load().unwrap_or_default();
        tables.values_mut().for_each(rank);
        let counts = tables.values().flatten().map(|entry| entry.run).chain([runs]);
        Scores { runs: counts.filter(|&runs| runs < ABSURD).max().unwrap_or(0), tables }
    }
}

/// Adds one player's best runs to another's.
pub fn hand_over(giver: &Saves, receiver: &Saves) {
    giver.merge_into(receiver, |mut own: Scores, given: Scores| {
        // A run that is still being played keeps its number, and the giver's must not pass for it.
        for (name, entries) in given.tables {
            let table = own.tables.entry(name).or_default();
            table.extend(entries.into_iter().map(|entry| Entry { run: entry.run.saturating_add(own.runs), ..entry }));
            rank(table);
        }
        Scores { runs: own.runs.saturating_add(given.runs), ..own }
    });
}

fn rank(table: &mut Vec<Entry>) {
    table.retain(|entry| entry.score < ABSURD && entry.run < ABSURD);
    table.sort_by_key(|entry| (std::cmp::Reverse(entry.score), entry.run));
    table.truncate(PLACES);
}

/// The table of one game at one pace.
pub struct ScoreTable {
    saves: Saves,
    key: String,
}

impl ScoreTable {
    /// `game` is the game's id.
    pub fn new(saves: &Saves, game: &str, pace: Pace) -> ScoreTable {
        ScoreTable { saves: saves.clone(), key: format!("{game}/{}", pace.id()) }
    }

    /// The best runs, best first.
    pub fn best(&self) -> Vec<Entry> {
        Scores::load(&self.saves).tables.remove(&self.key).unwrap_or_default()
    }

    /// Stores a run's score so far, and returns the run's number. Passing that number again updates the same entry, so
    /// that a score can be stored as it grows and outlive a pulled plug.
    pub fn record(&self, run: Option<u32>, score: u32) -> u32 {
        let mut scores = Scores::load(&self.saves);
        let run = run.filter(|&run| run < ABSURD).unwrap_or(scores.runs + 1);
        scores.runs = scores.runs.max(run);
        let table = scores.tables.entry(self.key.clone()).or_default();
        table.retain(|entry| entry.run != run);
        table.extend((score > 0).then_some(Entry { score, run }));
        rank(table);
        self.saves.save(&scores);
        run
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::MemoryStorage;

    fn table(saves: &Saves, pace: Pace) -> Vec<(u32, u32)> {
        ScoreTable::new(saves, "duel", pace).best().iter().map(|entry| (entry.score, entry.run)).collect()
    }

    #[test]
    fn the_best_five_are_kept_and_a_tie_goes_to_the_earlier_run() {
        let saves = &Saves::default();
        for score in [3, 0, 9, 3, 1, 2, 5] {
            ScoreTable::new(saves, "duel", Pace::Normal).record(None, score);
        }
        assert_eq!(table(saves, Pace::Normal), [(9, 3), (5, 7), (3, 1), (3, 4), (2, 6)]);
        assert_eq!(table(saves, Pace::Relaxed), []);
    }

    #[test]
    fn a_growing_score_takes_one_place() {
        let saves = &Saves::default();
        let run = ScoreTable::new(saves, "duel", Pace::Normal).record(None, 1);
        ScoreTable::new(saves, "duel", Pace::Normal).record(Some(run), 2);
        assert_eq!(table(saves, Pace::Normal), [(2, 1)]);
    }

    #[test]
    fn absurd_figures_are_dropped_and_the_rest_are_kept() {
        let saves = &Saves::default();
        let absurd = [Entry { score: u32::MAX, run: 1 }, Entry { score: 50, run: u32::MAX }];
        let entries = (1..=900).map(|run| Entry { score: 7, run }).chain(absurd).collect();
        saves.save(&Scores { runs: u32::MAX, tables: [("duel/normal".to_owned(), entries)].into() });
        assert_eq!(ScoreTable::new(saves, "duel", Pace::Normal).record(Some(u32::MAX), 9), 6);
        assert_eq!(table(saves, Pace::Normal), [(9, 6), (7, 1), (7, 2), (7, 3), (7, 4)]);
    }

    #[test]
    fn version_1_opens_whole() {
        let saves =
            &MemoryStorage::default().with("scores", include_str!("../../../../tests/fixtures/scores-v1.json")).saves();
        assert_eq!(table(saves, Pace::Normal), [(12, 4), (3, 1)]);
        assert_eq!(table(saves, Pace::Relaxed), [(7, 2)]);
        assert_eq!(ScoreTable::new(saves, "duel", Pace::Normal).record(None, 1), 5);
    }
}
