//! How many matches each of two players has won against the other.
//!
//! Each keeps their own count, by their rival's card. The counts must agree, so whoever takes over a card starts afresh.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Stored, players::Player};

#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    /// Wins and losses, by the number of the rival's card.
    rivals: BTreeMap<u8, [u32; 2]>,
}

impl Stored for Tally {
    const NAME: &'static str = "versus-tally";
    const VERSION: u32 = 1;
}

/// Each side's wins, if both have cards.
pub fn between(seats: &[Player; 2]) -> Option<[u32; 2]> {
    let count = |side: usize| {
        let tally: Tally = seats[side].saves.load().unwrap_or_default();
        Some(tally.rivals.get(&seats[1 - side].number?).copied().unwrap_or_default())
    };
    let (left, [right_wins, right_losses]) = (count(0)?, count(1)?);
    Some(if left == [right_losses, right_wins] { left } else { [0; 2] })
}

pub fn record_win(seats: &[Player; 2], winner: usize) {
    let Some(mut wins) = between(seats) else { return };
    wins[winner] = wins[winner].saturating_add(1);
    for side in 0..2 {
        let mut tally: Tally = seats[side].saves.load().unwrap_or_default();
        tally.rivals.extend(seats[1 - side].number.map(|rival| (rival, [wins[side], wins[1 - side]])));
        seats[side].saves.save(&tally);
    }
}
