//! What the rest of the box knows of a game.

use art::menus::Picture;

use super::Simulation;
use crate::{Key, Saves, Stored, screen::Entry};

/// A game's row in the table of games.
pub struct GameInfo {
    pub entry: Entry,
    /// The kind and version of each record that it stores, besides scores.
    pub records: &'static [(&'static str, u32)],
    /// The record of a game in progress, if a player can erase that.
    pub run: Option<RunKind>,
    /// It keeps a [`ScoreTable`](crate::fight::scores::ScoreTable) under its id.
    pub has_scores: bool,
    /// Adds what the first player has earned to what the second has. Runs, and records that it leaves, are moved as they are.
    pub merge: fn(&Saves, &Saves),
    /// The id and the text of each line with arguments that it can say. Those with none are found by their ids.
    pub spoken_lines: fn() -> Vec<(String, String)>,
    /// Lets bots play it through its rules, and prints how they did.
    pub bots: Option<fn(&Simulation) -> anyhow::Result<()>>,
}

impl GameInfo {
    /// A game that stores nothing.
    pub const fn new(entry: Entry) -> GameInfo {
        GameInfo {
            entry,
            records: &[],
            run: None,
            has_scores: false,
            merge: |_, _| {},
            spoken_lines: Vec::new,
            bots: None,
        }
    }
}

/// One of [`GameInfo::records`].
pub const fn record<T: Stored>() -> (&'static str, u32) {
    (T::NAME, T::VERSION)
}

/// How Set-up shows and brings back a game's erased runs.
#[derive(Clone, Copy)]
pub struct RunKind {
    pub kind: &'static str,
    pub describe: fn(&Saves, &Key) -> Description,
    /// The `campaign` of the key that an erased run is brought back to.
    pub campaign: fn(&Saves, &Key) -> u32,
}

/// What a menu shows of an erased run.
pub struct Description {
    pub game: String,
    pub picture: Picture,
    /// How far it had got, which tells it from the other runs of its game.
    pub progress: String,
    /// The title of somebody's own campaign.
    pub title: Option<String>,
}
