//! How a player takes one half of the table, in any game for two.

use ui::input::Input;

use super::side_of;
use crate::{
    players::{Players, is_player_card},
    screen::Output,
};

/// Seats the owner of a player card that has just been shown, in the half where it lies. Returns the card's number.
pub fn take_seat(players: &Players, input: &Input, out: &mut Output) -> Option<u8> {
    let shown = out.response.use_emblem(input, is_player_card)?;
    players.seat(side_of(&shown.place), shown.number);
    Some(shown.number)
}
