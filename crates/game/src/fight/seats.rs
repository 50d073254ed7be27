//! How a player takes one half of the table, in any game for two.

use art::tunes::Cue;
use ui::input::Input;

use super::side_of;
use crate::{
    players::{Players, is_player_card},
    screen::{Greeter, Output, events::Event},
};

/// Seats the owner of a player card that has just been shown, in the half where it lies. Returns the card's number.
pub fn take_seat(players: &Players, greeter: &Greeter, input: &Input, out: &mut Output) -> Option<u8> {
    let shown = out.response.use_emblem(input, is_player_card)?;
    players.seat(side_of(&shown.place), shown.number);
    greeter.photograph_if_new(shown.number);
    out.emit(Event::Player { number: Some(shown.number) });
    out.buzz(Cue::Select);
    Some(shown.number)
}
