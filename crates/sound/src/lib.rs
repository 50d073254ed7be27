//! The music and the effects: notes in, samples out. It knows no game, device or clock.
//!
//! The game says in each frame what should be heard, as [`Sounds`], and a [`Mixer`] turns that into samples. The notes
//! are in `assets/sound`.
//!
//! This library is internal: any release may change it.

mod library;
mod limiter;
mod mixer;
mod notation;
mod performance;
mod score;
mod speech;
#[cfg(test)]
mod tests;
mod voice;

use serde::{Deserialize, Serialize};

pub use library::{Effect, Tune};
pub use mixer::Mixer;
pub use speech::{CampaignFile, Speech, SpeechCue, SpokenLine};

/// Samples in a second. Every television takes this rate.
pub const RATE: usize = 48_000;
/// Samples that are made at a time. Notes begin, and pitches move, between blocks.
const BLOCK: usize = 80;
const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE as f32;

type Block = [f32; BLOCK];

/// What should be heard, as of one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sounds {
    /// Those that begin now.
    pub effects: Vec<Effect>,
    pub music: Option<Music>,
    /// How full the ring round a card is, from 0 to 1.
    pub ring: f32,
    /// The program finds the recording, and gives it to [`Mixer::speak`].
    pub speech: Option<SpeechCue>,
    pub volumes: Volumes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub tune: Tune,
    /// Multiplies its tempo.
    pub haste: f32,
}

impl From<Tune> for Music {
    fn from(tune: Tune) -> Music {
        Music { tune, haste: 1.0 }
    }
}

/// Each is from 0 to [`Volumes::MOST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub music: u8,
    pub effects: u8,
    pub voice: u8,
}

impl Volumes {
    pub const MOST: u8 = 100;
    pub const SILENT: Volumes = Volumes { music: 0, effects: 0, voice: 0 };
    pub const FULL: Volumes = Volumes { music: Volumes::MOST, effects: Volumes::MOST, voice: Volumes::MOST };
}

impl Default for Volumes {
    fn default() -> Volumes {
        Volumes { music: 60, effects: 80, voice: 100 }
    }
}
