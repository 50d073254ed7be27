//! What the games keep for one player, for the parts of the box that know no game.

use super::{Description, GAMES, RunKind};
use crate::{Key, Saves, players::is_game};

/// Whether any game has stored something.
pub fn anything(saves: &Saves) -> bool {
    saves.keys().iter().any(is_game)
}

/// A run that a player has erased.
#[derive(Clone)]
pub struct ErasedRun {
    saves: Saves,
    key: Key,
    kind: RunKind,
}

impl ErasedRun {
    /// Each game's runs come together, with the latest first.
    pub fn all(saves: &Saves) -> Vec<ErasedRun> {
        let of_kind = |kind: RunKind| saves.erased_runs(kind.kind).into_iter().map(move |key| (key, kind));
        let runs = GAMES.iter().filter_map(|game| game.run).flat_map(of_kind);
        runs.map(|(key, kind)| ErasedRun { saves: saves.clone(), key, kind }).collect()
    }

    pub fn describe(&self) -> Description {
        (self.kind.describe)(&self.saves, &self.key)
    }

    /// It changes places with any newer run of its game.
    pub fn bring_back(&self) {
        let campaign = (self.kind.campaign)(&self.saves, &self.key);
        self.saves.bring_back(&self.key, Key { campaign, erased: 0, ..self.key.clone() });
    }
}
