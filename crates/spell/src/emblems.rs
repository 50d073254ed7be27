//! What the numbers of emblem cards stand for. A campaign numbers its own heroes and orders.

use std::ops::RangeInclusive;

pub const PLAYERS: RangeInclusive<u8> = 4..=19;
/// The back of a spell card.
pub const BACK: u8 = 44;
/// The grown-up's key.
pub const KEY: u8 = 45;
/// The card on which a monster is drawn for the Workshop.
pub const MONSTER: u8 = 48;
