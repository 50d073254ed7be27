//! Measures how long each of the reader's stages takes.

use std::time::{Duration, Instant};

use strum::VariantArray;

/// A step of the reader, in the order that they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Stage {
    Pyramid,
    /// In play only.
    Changes,
    Squares,
    Markers,
    Placing,
    Numbers,
    Window,
    Shapes,
    Ink,
}

impl Stage {
    /// Every stage.
    pub const ALL: [Stage; Stage::VARIANTS.len()] = *Stage::VARIANTS.as_array().unwrap();
}

pub struct Probe {
    pub times: [Duration; Stage::ALL.len()],
    lap_started: Instant,
}

impl Default for Probe {
    fn default() -> Probe {
        Probe { times: Default::default(), lap_started: Instant::now() }
    }
}

impl Probe {
    pub fn start(&mut self) {
        (self.times, self.lap_started) = (Default::default(), Instant::now());
    }

    /// Charges the time since the last call to `stage`.
    pub fn finish(&mut self, stage: Stage) {
        let now = Instant::now();
        self.times[stage as usize] += now - std::mem::replace(&mut self.lap_started, now);
    }
}
