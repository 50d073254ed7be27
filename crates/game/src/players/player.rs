//! One player, as a game needs them.

use std::rc::Rc;

use rules::{Difficulty, Pace, versus::Handicap};
use serde::{Deserialize, Serialize};

use super::face::Portrait;
use crate::{Saves, Stored};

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
}

/// What a player has chosen. The guest's pace is the box's, in the settings.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Preferences {
    pub pace: Option<Pace>,
    pub difficulty: Difficulty,
    pub handicap: Handicap,
}

impl Stored for Preferences {
    const NAME: &'static str = "preferences";
    const VERSION: u32 = 1;
}

impl Player {
    /// Stores their pace, difficulty and handicap.
    pub(super) fn keep_preferences(&self) {
        let Player { pace, difficulty, handicap, .. } = *self;
        self.saves.save(&Preferences { pace: Some(pace), difficulty, handicap });
    }
}
