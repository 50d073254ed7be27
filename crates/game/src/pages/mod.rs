//! The screens that are no game.

pub mod help;
pub mod language;
pub mod me;
pub mod scores;
pub mod setup;
pub mod stick;
pub mod title;
