//! Every kind of record that the box stores.

use crate::{
    fight::scores::Scores,
    games::{GAMES, record},
    players::{Face, Household, LastGame, Learnt, Membership, Preferences, Sitting},
    saves::SETUP,
    screen::SelfCheck,
};

/// Each kind, and the version that this release writes. A kind that is not here is not restored.
pub(super) fn all() -> impl Iterator<Item = (&'static str, u32)> {
    let players = [
        record::<Household>(),
        record::<Membership>(),
        record::<Face>(),
        record::<Preferences>(),
        record::<LastGame>(),
        record::<Learnt>(),
    ];
    let games = GAMES.iter().flat_map(|game| game.records).copied();
    [(SETUP, 1), record::<SelfCheck>(), record::<Sitting>(), record::<Scores>()].into_iter().chain(players).chain(games)
}

pub(super) fn version_of_kind(kind: &str) -> Option<u32> {
    all().find(|&(name, _)| name == kind).map(|(_, version)| version)
}
