//! One player, as a game needs them.

use std::rc::Rc;

use art::{arena::Icon, menus::Picture};
use rules::{Difficulty, Pace, versus::Handicap};
use serde::{Deserialize, Serialize};
use spell::emblems;
use ui::Canvas;
use words::{Language, t};

use super::face::{Portrait, Size};
use crate::{Saves, Stored};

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
    pub pace: Pace,
    pub difficulty: Difficulty,
    pub handicap: Handicap,
    /// Their own, if they have chosen one. The guest's is the box's.
    pub language: Option<Language>,
}

/// What a player has chosen. The guest's pace and language are the box's, in the settings.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Preferences {
    pub pace: Option<Pace>,
    pub difficulty: Difficulty,
    pub handicap: Handicap,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

impl Stored for Preferences {
    const NAME: &'static str = "preferences";
    const VERSION: u32 = 1;
}

impl Player {
    /// What they are called where their drawing is too small to say it.
    pub fn name(&self) -> String {
        self.number.map_or_else(|| t!("guest"), |number| t!("player", number = ordinal(number)))
    }

    /// Their drawing, or the sign for a guest.
    pub fn picture(&self, size: Size) -> &Canvas {
        match (&self.portrait, size) {
            (Some(portrait), _) => portrait.at(size),
            (None, Size::Small) => Icon::Guest.sprite(),
            (None, _) => Picture::Guest.sprite(),
        }
    }

    /// Stores their pace, difficulty, handicap and language.
    pub(crate) fn keep_preferences(&self) {
        let Player { pace, difficulty, handicap, language, .. } = *self;
        self.saves.save(&Preferences { pace: Some(pace), difficulty, handicap, language });
    }
}

pub fn is_player_card(emblem: u8) -> bool {
    emblems::PLAYERS.contains(&emblem)
}
