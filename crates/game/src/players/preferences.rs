//! What each player chooses for themselves. A new preference is a field here and a row in [`PREFERENCE_ROWS`].

use art::menus::Picture;
use rules::{Difficulty, Pace, versus::Handicap};
use serde::{Deserialize, Serialize};
use words::{Language, t};

use super::{
    pictures::{difficulty_picture, pace_picture},
    row::{Row, next_value},
};
use crate::Stored;

/// A field that an older record lacks takes its default, so adding one needs no new version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub pace: Pace,
    pub difficulty: Difficulty,
    pub handicap: Handicap,
    /// A player who has chosen none hears the box's. A box that has none asks, or follows a desktop's locale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

impl Stored for Preferences {
    const NAME: &'static str = "preferences";
    const VERSION: u32 = 1;
}

impl Preferences {
    /// What holds for a player who has stored `own`. The guest's pace is always the box's.
    pub(super) fn resolve(own: Option<Preferences>, of_the_box: Preferences, is_guest: bool) -> Preferences {
        match own {
            None => Preferences { language: None, ..of_the_box },
            Some(own) if is_guest => Preferences { pace: of_the_box.pace, language: None, ..own },
            Some(own) => own,
        }
    }
}

/// What the page Me offers.
pub const PREFERENCE_ROWS: &[Row<Preferences>] = &[PACE_ROW, DIFFICULTY_ROW, HANDICAP_ROW];

pub const PACE_ROW: Row<Preferences> = Row {
    name: "setup-pace",
    describe: |own| {
        let text = |attribute| t!(&format!("pace-{}.{attribute}", own.pace.id()));
        (pace_picture(own.pace), text("value"), text("note"))
    },
    step: |own| own.pace = next_value(own.pace, &Pace::ALL),
};

const DIFFICULTY_ROW: Row<Preferences> = Row {
    name: "player-difficulty",
    describe: |own| {
        let value = t!(&format!("player-difficulty.{}", own.difficulty.id()));
        (difficulty_picture(own.difficulty), value, t!("player-difficulty.note"))
    },
    step: |own| own.difficulty = next_value(own.difficulty, &Difficulty::ALL),
};

const HANDICAP_ROW: Row<Preferences> = Row {
    name: "player-handicap",
    describe: |own| (Picture::Handicap, format!("+{}", own.handicap.health()), t!("player-handicap.note")),
    step: |own| own.handicap = next_value(own.handicap, &Handicap::ALL),
};
