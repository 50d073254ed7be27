//! Quest: a run through three acts against foes that announce their spells.
//!
//! `book` is the data, `terms` what is chosen before a run, `kit` what the hero carries, `path` an act's map and `run`
//! everything between fights. A `fight` is one `hand` or two against an `opponent`.

pub mod book;
pub mod bots;
mod cast;
mod fight;
mod hand;
mod kit;
mod opponent;
mod path;
mod run;
mod terms;
#[cfg(test)]
mod tests;

pub(crate) use cast::meeting;
pub use cast::{Cast, Intent, Refusal, Round, potency};
pub use fight::{Fight, FightRound, PerHero};
pub use hand::Hand;
pub use kit::{Kit, Worn};
pub use opponent::Opponent;
pub use path::{Map, Node, Rank};
pub use run::{Offer, Run, Site, Stop};
pub use terms::Terms;
