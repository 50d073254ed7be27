//! The settings that a player can change on the box.

use art::menus::Picture;
use rules::versus::Handicap;
use serde::{Deserialize, Serialize};
use sound::Volumes;
use ui::input::{Shown, SightRequest};
use words::t;

use super::{Preferences, preferences::head_start, row::Row};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Keeps the buzzer and the speaker quiet.
    pub mute: bool,
    /// Quarter turns clockwise that put the camera's picture the right way up.
    pub camera_quarter_turns: u8,
    /// Cards are held up to the camera, as on a laptop, and its picture is shown as a mirror would show it.
    pub camera_faces_player: bool,
    /// The mains frequency whose flicker the camera avoids, 50 or 60. `None` leaves that to the camera.
    pub mains_hertz: Option<u32>,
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

    /// The same, with the camera's picture turned so that this card stands upright, or else by a quarter.
    pub(crate) fn upright_for(self, card: Option<Shown>) -> Options {
        let further = card.map_or(1, |card| (4 - (card.place.turn + 45) / 90 % 4) as u8);
        Options { camera_quarter_turns: (self.camera_quarter_turns + further) % 4, ..self }
    }

    /// What makes the camera's picture the player's own view.
    pub fn sight_request(self) -> SightRequest {
        SightRequest { quarter_turns: self.camera_quarter_turns, faces_player: self.camera_faces_player, window: None }
    }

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
