//! The games, each in a folder that names no other, and the table of them.

pub mod campaign;
pub mod duel;
mod info;
pub mod quest;
pub mod saved_games;
mod simulation;
pub mod trials;
pub mod versus;

pub use info::{Description, GameInfo, RunKind, record};
pub use simulation::{Progress, Simulation};

/// Every game. The title, `spellbox play` and `simulate`, the benches, scripts, the scores, backups and Set-up's erased runs all go by this.
pub const GAMES: &[GameInfo] =
    &[duel::GAME, quest::GAME, versus::GAME, campaign::GAME, trials::GAME, quest::GAME_FOR_TWO];
