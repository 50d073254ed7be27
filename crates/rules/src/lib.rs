//! The games themselves: pure and seeded, with no clock, no I/O and no drawing.
//!
//! This library is internal: any release may change it.

pub mod campaign;
mod difficulty;
pub mod duel;
mod pace;
#[cfg(test)]
mod properties;
pub mod quest;
pub mod round;
pub mod trials;
pub mod versus;

pub use difficulty::Difficulty;
pub use pace::Pace;

/// The seeded generator behind every game. Saves hold its state, so it must never change.
pub type Dice = rand_pcg::Pcg32;
