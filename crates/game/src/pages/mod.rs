//! The screens that are no game.

pub mod check;
pub mod goodnight;
pub mod help;
pub mod language;
pub mod me;
pub mod scores;
pub mod setup;
pub mod stick;
pub mod title;
pub mod who;

use crate::{games::GAMES, screen::Entry};

/// Every game and page that can be opened by its id.
pub fn entries() -> Vec<Entry> {
    let pages = [help::PAGE, scores::PAGE, setup::PAGE, me::PAGE, who::PAGE, check::PAGE];
    GAMES.iter().map(|game| game.entry).chain(pages).collect()
}
