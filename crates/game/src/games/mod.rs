//! The games.

pub mod campaign;
pub mod duel;
pub mod quest;
pub mod saved_games;
pub mod trials;
pub mod versus;
