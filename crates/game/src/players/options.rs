//! The settings that a player can change on the box.

use art::menus::Picture;
use serde::{Deserialize, Serialize};
use sound::Volumes;
use words::t;

use super::{Preferences, row::Row};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Keeps the buzzer and the speaker quiet.
    pub mute: bool,
    /// Quarter turns clockwise that put the camera's picture the right way up.
    pub camera_quarter_turns: u8,
    pub volumes: Volumes,
    /// The guest's pace and language, and what a new player starts with.
    #[serde(flatten)]
    pub preferences: Preferences,
}

impl Options {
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
