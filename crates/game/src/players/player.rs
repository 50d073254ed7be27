//! One player, as a game needs them.

use std::rc::Rc;

use art::{arena::Icon, menus::Picture};
use spell::emblems;
use ui::Canvas;
use words::t;

use super::{
    Preferences,
    face::{Portrait, Size},
};
use crate::Saves;

/// A card's place among the player cards, from 1.
pub(super) fn ordinal(number: u8) -> u8 {
    number + 1 - emblems::PLAYERS.start()
}

/// The guest, or the owner of a player card.
#[derive(Clone, Default)]
pub struct Player {
    /// The number of their card. The guest has none.
    pub number: Option<u8>,
    pub portrait: Option<Rc<Portrait>>,
    /// Theirs alone.
    pub saves: Saves,
    pub preferences: Preferences,
}

impl Player {
    /// What they are called where their drawing is too small to say it.
    pub fn name(&self) -> String {
        name_of_card(self.number)
    }

    /// Their drawing, or the sign for a guest.
    pub fn picture(&self, size: Size) -> &Canvas {
        match (&self.portrait, size) {
            (Some(portrait), _) => portrait.at(size),
            (None, Size::Small) => Icon::Guest.sprite(),
            (None, _) => Picture::Guest.sprite(),
        }
    }
}

/// What the owner of a card is called, or the guest.
pub fn name_of_card(number: Option<u8>) -> String {
    number.map_or_else(|| t!("guest"), |number| t!("player", number = ordinal(number)))
}

pub fn is_player_card(emblem: u8) -> bool {
    emblems::PLAYERS.contains(&emblem)
}
