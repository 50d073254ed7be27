//! The settings that a player can change on the box.

use rules::Pace;
use serde::{Deserialize, Serialize};
use sound::Volumes;
use words::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Keeps the buzzer and the speaker quiet.
    pub mute: bool,
    /// Quarter turns clockwise that put the camera's picture the right way up.
    pub camera_quarter_turns: u8,
    pub pace: Pace,
    pub volumes: Volumes,
    /// The box's own, once one has been chosen.
    pub language: Option<Language>,
}

impl Options {
    /// The camera's turn in degrees.
    pub fn camera_rotation(self) -> u32 {
        90 * u32::from(self.camera_quarter_turns)
    }
}
