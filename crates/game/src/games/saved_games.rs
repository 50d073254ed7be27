//! What the games keep for one player, for the parts of the box that know no game.

use super::{Description, GAMES, RunKind};
use crate::{
    Key, Saves,
    fight::scores,
    players::{Member, Players, is_game},
};

/// Whether any game has stored something.
pub fn anything(saves: &Saves) -> bool {
    saves.keys().iter().any(is_game)
}

/// Adds the guest's games to a member's, as one transaction. The member loses nothing.
pub fn hand_over(players: &Players, member: Member) {
    let (giver, receiver) = (players.guest().saves, players.player(member).saves);
    giver.atomically(|| {
        GAMES.iter().for_each(|game| (game.merge)(&giver, &receiver));
        GAMES.iter().filter_map(|game| game.run).for_each(|run| giver.hand_runs(run.kind, &receiver));
        scores::hand_over(&giver, &receiver);
        giver.keys().iter().filter(|key| is_game(key)).for_each(|key| giver.hand_record(key, &receiver));
    });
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
