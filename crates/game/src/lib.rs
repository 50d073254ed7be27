//! Input in, pixels and sound cues out.

pub mod campaign;
mod context;
pub mod duel;
pub mod fight;
mod help;
pub mod inset;
pub mod menu;
pub mod overlay;
pub mod quest;
pub mod scores;
pub mod setup;
pub mod title;
pub mod versus;

pub use context::{Context, Next, Screen};
