//! The people who play on one box. Each is known by a card, and has saves and choices of their own.

pub(crate) mod face;
mod last_game;
mod learnt;
mod membership;
mod options;
mod pictures;
mod player;
mod preferences;
mod roster;
mod row;
mod sitting;
#[cfg(test)]
mod tests;

pub(crate) use face::{Face, Portrait, Size};
pub(crate) use last_game::LastGame;
pub(crate) use learnt::Learnt;
pub(crate) use membership::{Household, Likeness, MOST_REMOVED, Membership, is_game, present_keys};
pub use membership::{Member, Unclaimed, keys_of_same_player};
pub use options::Options;
pub(crate) use options::{SITTING_ROW, SOUND_ROW, spoken_values};
pub(crate) use pictures::{difficulty_picture, pace_picture};
pub use player::Player;
pub(crate) use player::{is_player_card, name_of_card};
pub use preferences::Preferences;
pub(crate) use preferences::{PACE_ROW, PREFERENCE_ROWS};
pub use roster::Players;
pub(crate) use row::{Row, next_value};
pub(crate) use sitting::{REST_SECONDS, Sitting, SittingClock};
