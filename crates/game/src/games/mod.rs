//! The games, each in a folder that names no other, and the table of them.

pub mod campaign;
pub mod duel;
mod info;
pub mod quest;
pub mod saved_games;
mod simulation;
pub mod trials;
pub mod versus;
pub mod workshop;

use crate::screen::{Entry, Opener};
pub use info::{Description, GameInfo, RunKind, record};
pub use simulation::{Progress, Simulation};

/// Every game, in the title's order.
///
/// The title, `spellbox play` and `simulate`, the benches, scripts, the scores, backups and Set-up's erased runs all go by this.
pub const GAMES: &[GameInfo] = &[
    trials::GAME,
    quest::GAME,
    campaign::GAME,
    duel::GAME,
    workshop::GAME,
    versus::GAME,
    quest::GAME_FOR_TWO,
    versus::KNOCK_OUT,
];

/// Opens an entry, and notes it as the player's last game if it is a game.
pub fn opener(entry: Entry) -> Opener {
    Box::new(move |context, out| {
        if GAMES.iter().any(|game| game.entry.id == entry.id) {
            context.players.note_game(entry.id);
        }
        (entry.open)(context, out)
    })
}
