//! How long the box has been played without a rest. A Pi has no clock, so only the time for which it runs can count.

use serde::{Deserialize, Serialize};

use crate::{Saves, Stored};

/// Seconds without play after which a new sitting begins.
pub const REST_SECONDS: f64 = 30.0 * 60.0;
/// The most that pulling the plug can win back, in seconds.
const SAVING_INTERVAL: f64 = 15.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub played_seconds: f64,
    /// Seconds since play stopped.
    pub rested_seconds: f64,
    /// The time ran out, and the box has said goodnight.
    pub is_over: bool,
}

impl Stored for Sitting {
    const NAME: &'static str = "sitting";
    const VERSION: u32 = 1;
}

/// Keeps the sitting, and stores it as it goes.
pub struct SittingClock {
    saves: Saves,
    sitting: Sitting,
    unsaved_seconds: f64,
}

impl SittingClock {
    pub fn new(saves: Saves) -> SittingClock {
        SittingClock { sitting: saves.load().unwrap_or_default(), saves, unsaved_seconds: 0.0 }
    }

    pub fn sitting(&self) -> Sitting {
        self.sitting
    }

    pub fn advance(&mut self, seconds: f64, is_played: bool) {
        if is_played && !self.sitting.is_over {
            self.sitting.played_seconds += seconds;
            self.sitting.rested_seconds = 0.0;
        } else if self.sitting != Sitting::default() {
            self.sitting.rested_seconds += seconds;
        }
        self.unsaved_seconds += seconds;
        if self.sitting.rested_seconds >= REST_SECONDS {
            self.reset();
        } else if self.unsaved_seconds >= SAVING_INTERVAL {
            self.save();
        }
    }

    pub fn end(&mut self) {
        self.sitting.is_over = true;
        self.save();
    }

    /// Begins a new sitting.
    pub fn reset(&mut self) {
        if std::mem::take(&mut self.sitting) != Sitting::default() {
            self.saves.clear::<Sitting>();
        }
    }

    fn save(&mut self) {
        self.unsaved_seconds = 0.0;
        if self.sitting != Sitting::default() {
            self.saves.save(&self.sitting);
        }
    }
}
