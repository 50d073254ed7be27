//! The people who play on one box. Each is known by a card, and has saves and choices of their own.

mod face;
mod greeter;
mod membership;
mod page;
mod pictures;
mod player;
mod roster;
#[cfg(test)]
mod tests;

pub(crate) use face::{Face, Portrait, Size};
pub(crate) use greeter::{Greeter, Greeting};
pub(crate) use membership::{Household, MOST_REMOVED, Membership, is_game};
pub use membership::{Likeness, Member, Unclaimed};
pub(crate) use page::PlayerPage;
pub(crate) use pictures::{difficulty_picture, pace_picture};
pub use player::Player;
pub(crate) use player::Preferences;
pub use roster::Players;
