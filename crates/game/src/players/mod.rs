//! The people who play on one box. Each is known by a card, and has saves and choices of their own.

mod face;
mod player;
mod roster;

pub use face::{Face, Portrait, Size};
pub use player::Player;
pub use roster::Players;
