//! The tables of best scores: one for each game and pace.

use std::collections::BTreeMap;

use rules::Pace;
use serde::{Deserialize, Serialize};

use super::store::{Store, Stored};

/// Places in each table.
pub const PLACES: usize = 5;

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
    /// The best runs of `game` at `pace`, best first.
    pub fn table(store: &mut Store, game: &str, pace: Pace) -> Vec<Entry> {
        store.load::<Scores>().unwrap_or_default().tables.remove(&key(game, pace)).unwrap_or_default()
    }

    /// Stores a run's score so far, and returns the run's number. Passing that number again updates the same entry, so
    /// that a score can be stored as it grows and outlive a pulled plug.
    pub fn record(store: &mut Store, game: &str, pace: Pace, run: Option<u32>, score: u32) -> u32 {
        let mut scores = store.load::<Scores>().unwrap_or_default();
        let run = run.unwrap_or(scores.runs.saturating_add(1));
        scores.runs = scores.runs.max(run);
        let table = scores.tables.entry(key(game, pace)).or_default();
        table.retain(|entry| entry.run != run);
        table.extend((score > 0).then_some(Entry { score, run }));
        table.sort_by_key(|entry| (std::cmp::Reverse(entry.score), entry.run));
        table.truncate(PLACES);
        store.save(&scores);
        run
    }
}

fn key(game: &str, pace: Pace) -> String {
    format!("{game}/{}", pace.id())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(store: &mut Store, pace: Pace) -> Vec<(u32, u32)> {
        Scores::table(store, "duel", pace).iter().map(|entry| (entry.score, entry.run)).collect()
    }

    #[test]
    fn the_best_five_are_kept_and_a_tie_goes_to_the_earlier_run() {
        let store = &mut Store::new(None);
        for score in [3, 0, 9, 3, 1, 2, 5] {
            Scores::record(store, "duel", Pace::Normal, None, score);
        }
        assert_eq!(table(store, Pace::Normal), [(9, 3), (5, 7), (3, 1), (3, 4), (2, 6)]);
        assert_eq!(table(store, Pace::Relaxed), []);
    }

    #[test]
    fn a_growing_score_takes_one_place() {
        let store = &mut Store::new(None);
        let run = Scores::record(store, "duel", Pace::Normal, None, 1);
        Scores::record(store, "duel", Pace::Normal, Some(run), 2);
        assert_eq!(table(store, Pace::Normal), [(2, 1)]);
    }

    #[test]
    fn version_1_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("scores.json"), include_str!("../../tests/fixtures/scores-v1.json")).unwrap();
        let store = &mut Store::new(Some(folder.path().to_owned()));
        assert_eq!(table(store, Pace::Normal), [(12, 4), (3, 1)]);
        assert_eq!(table(store, Pace::Relaxed), [(7, 2)]);
        assert_eq!(Scores::record(store, "duel", Pace::Normal, None, 1), 5);
    }
}
