//! How much time a round gives.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// How many times longer the relaxed clock is: time for a young child to look through the whole deck.
const RELAXED_FACTOR: f64 = 2.5;

/// A slower clock, or none, for players who need more time. Each pace has its own score tables.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    #[default]
    Normal,
    Relaxed,
    Untimed,
}

impl Pace {
    /// Every pace, fastest first.
    pub const ALL: [Pace; Pace::VARIANTS.len()] = *Pace::VARIANTS.as_array().unwrap();

    /// The pace's word in settings and scores.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The time for a round that lasts `seconds` at the normal pace, or `None` if there is no clock.
    pub fn stretch(self, seconds: f64) -> Option<f64> {
        match self {
            Pace::Normal => Some(seconds),
            Pace::Relaxed => Some(seconds * RELAXED_FACTOR),
            Pace::Untimed => None,
        }
    }
}
