//! How hard the foes are. Each player chooses their own.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Gentle,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Difficulty; Difficulty::VARIANTS.len()] = *Difficulty::VARIANTS.as_array().unwrap();

    /// Its word in data files, saves and JSON.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
