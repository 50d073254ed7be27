//! The settings that a player can change on the box.

use art::menus::Picture;
use rules::versus::Handicap;
use serde::{Deserialize, Serialize};
use sound::Volumes;
use words::t;

use super::{Preferences, preferences::head_start, row::Row};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Keeps the buzzer and the speaker quiet.
    pub mute: bool,
    /// Quarter turns clockwise that put the camera's picture the right way up.
    pub camera_quarter_turns: u8,
    pub volumes: Volumes,
    /// The percentage of the screen that is left empty at each edge. `None` leaves that to the kind of screen.
    pub screen_margin: Option<u8>,
    /// How long a sitting lasts, or 0 for no limit.
    pub sitting_minutes: u16,
    /// The guest's pace and language, and what a new player starts with.
    #[serde(flatten)]
    pub preferences: Preferences,
}

impl Options {
    pub const WIDEST_MARGIN: u8 = 15;

    /// The camera's turn in degrees.
    pub fn camera_rotation(self) -> u32 {
        90 * u32::from(self.camera_quarter_turns)
    }
}

pub const SOUND_ROW: Row<Options> = Row {
    name: "setup-sound",
    describe: |options| match options.mute {
        true => (Picture::SoundOff, t!("setup-sound.off"), t!("setup-sound.note")),
        false => (Picture::SoundOn, t!("setup-sound.on"), t!("setup-sound.note")),
    },
    step: |options| options.mute = !options.mute,
};

/// The limits that Set-up offers, in minutes.
const SITTING_MINUTES: [u16; 6] = [15, 20, 30, 45, 60, 90];

/// The values of the rows that are spoken, each with the id of its line.
pub fn spoken_values() -> impl Iterator<Item = (String, String)> {
    let limit = |minutes: u16| (format!("setup-sitting.value-{minutes}"), t!("setup-sitting.value", minutes = minutes));
    let head_start = |it: Handicap| (format!("player-handicap-{}", it.health()), head_start(it));
    SITTING_MINUTES.map(limit).into_iter().chain(Handicap::ALL.map(head_start))
}

pub const SITTING_ROW: Row<Options> = Row {
    name: "setup-sitting",
    describe: |options| match options.sitting_minutes {
        0 => (Picture::Moon, t!("setup-sitting.none"), t!("setup-sitting.note")),
        minutes => (Picture::Moon, t!("setup-sitting.value", minutes = minutes), t!("setup-sitting.note")),
    },
    step: |options| {
        let longer = SITTING_MINUTES.into_iter().find(|&minutes| minutes > options.sitting_minutes);
        options.sitting_minutes = longer.unwrap_or(0);
    },
};
