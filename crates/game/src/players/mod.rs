//! The people who play on one box. Each is known by a card, and has saves and choices of their own.

mod face;
mod pictures;
mod player;
mod roster;

pub use face::{Face, Portrait, Size};
pub use pictures::{difficulty_picture, pace_picture};
pub use player::Player;
pub use roster::Players;
