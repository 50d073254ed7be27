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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub pace: Pace,
    pub difficulty: Difficulty,
    pub handicap: Handicap,
    /// The box speaks to them.
    pub speech: bool,
    /// A player who has chosen none hears the box's. A box that has none asks, or follows a desktop's locale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

impl Default for Preferences {
    fn default() -> Preferences {
        let (pace, difficulty, handicap) = Default::default();
        Preferences { pace, difficulty, handicap, speech: true, language: None }
    }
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
pub const PREFERENCE_ROWS: &[Row<Preferences>] = &[PACE_ROW, DIFFICULTY_ROW, HANDICAP_ROW, SPEECH_ROW];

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

pub(super) fn head_start(handicap: Handicap) -> String {
    format!("+{}", handicap.health())
}

const HANDICAP_ROW: Row<Preferences> = Row {
    name: "player-handicap",
    describe: |own| (Picture::Handicap, head_start(own.handicap), t!("player-handicap.note")),
    step: |own| own.handicap = next_value(own.handicap, &Handicap::ALL),
};

const SPEECH_ROW: Row<Preferences> = Row {
    name: "player-speech",
    describe: |own| match own.speech {
        true => (Picture::SoundOn, t!("player-speech.on"), t!("player-speech.note")),
        false => (Picture::SoundOff, t!("player-speech.off"), t!("player-speech.note")),
    },
    step: |own| own.speech = !own.speech,
};
