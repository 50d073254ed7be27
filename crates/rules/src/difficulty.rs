//! How hard the foes are. Each player chooses their own.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Gentle,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Difficulty; 3] = [Difficulty::Gentle, Difficulty::Normal, Difficulty::Hard];

    /// Its word in data files, saves and JSON.
    pub fn id(self) -> &'static str {
        match self {
            Difficulty::Gentle => "gentle",
            Difficulty::Normal => "normal",
            Difficulty::Hard => "hard",
        }
    }
}
