//! Quest: a run through three acts against foes that announce their spells.
//!
//! `book` is the data, `terms` what is chosen before a run, `kit` what the hero carries, `path` an act's map and `run`
//! everything between fights. A `fight` is one `hand` against an `opponent`, and a `pair` is two.

pub mod book;
pub mod bots;
mod cast;
mod fight;
mod hand;
mod kit;
mod opponent;
mod pair;
mod path;
mod run;
mod terms;
#[cfg(test)]
mod tests;

pub(crate) use cast::meeting;
pub use cast::{Cast, Intent, Refusal, Round, potency};
pub use fight::Fight;
pub use hand::Hand;
pub use kit::{Kit, Worn};
pub use opponent::Opponent;
pub use pair::{PairFight, PairRound};
pub use path::{Map, Node, Rank};
pub use run::{Offer, Run, Site, Stop};
pub use terms::Terms;
