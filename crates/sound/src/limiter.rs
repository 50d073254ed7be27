//! Turns the whole sound down for as long as it would otherwise clip. It looks one block ahead.

use crate::{BLOCK, BLOCK_SECONDS, Block};

/// A decibel under full scale, which leaves room for a television's own filters.
const CEILING: f32 = 0.89;
/// How much of the gain comes back in a second.
const RECOVERY: f32 = 2.0;

pub struct Limiter {
    held: Block,
    gain: f32,
}

impl Limiter {
    pub fn new() -> Limiter {
        Limiter { held: [0.0; BLOCK], gain: 1.0 }
    }

    /// Takes a block, and gives the one before it.
    pub fn pass(&mut self, next: Block) -> [i16; BLOCK] {
        let peak = self.held.iter().chain(&next).fold(CEILING, |peak, sample| peak.max(sample.abs()));
        // The gain was already low enough for the held block, and glides to one that suits the next as well.
        let rise = ((CEILING / peak).min(self.gain + RECOVERY * BLOCK_SECONDS) - self.gain) / BLOCK as f32;
        std::mem::replace(&mut self.held, next).map(|sample| {
            self.gain += rise;
            (sample * self.gain * f32::from(i16::MAX)) as i16
        })
    }
}
