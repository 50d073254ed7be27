//! Quest: a run through three acts against foes that announce their spells.
//!
//! `book` is the data, `fight` one fight, `kit` what the hero carries, `path` an act's map and `run` everything between
//! fights.

pub mod book;
pub mod bots;
mod fight;
mod kit;
mod path;
mod run;
#[cfg(test)]
mod tests;

pub(crate) use fight::meeting;
pub use fight::{Cast, Fight, Intent, Refusal, Round, potency};
pub use kit::{Kit, Worn};
pub use path::{Map, Node, Rank};
pub use run::{Offer, Run, Site, Stop};
