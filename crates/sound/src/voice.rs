//! The synthesiser: an instrument, and one note that is being played on it.

use std::f32::consts::TAU;

use serde::Deserialize;

use crate::{BLOCK, BLOCK_SECONDS, Block, RATE};

/// A released note ends once it is this faint: under the last bit of a sample.
const FAINTEST: f32 = 2e-5;
const VIBRATO_HERTZ: f32 = 5.5;
/// Vibrato sets in over this many seconds, as a singer's does.
const VIBRATO_ONSET: f32 = 0.35;
/// Noise takes this many new values for each wave of its pitch.
const NOISE_GRAIN: f32 = 8.0;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    Pulse,
    Saw,
    Triangle,
    Sine,
    Noise,
}

/// `assets/sound/instruments.toml` explains each field.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    wave: Wave,
    duty: f32,
    level: f32,
    attack: f32,
    decay: f32,
    sustain: f32,
    release: f32,
    vibrato: f32,
    slide: f32,
    brightness: f32,
    pub echo: f32,
    pub key: i32,
}

impl Default for Instrument {
    fn default() -> Instrument {
        Instrument {
            wave: Wave::Pulse,
            duty: 0.5,
            level: 0.1,
            attack: 0.003,
            decay: 0.2,
            sustain: 0.0,
            release: 0.015,
            vibrato: 0.0,
            slide: 0.0,
            brightness: 6000.0,
            echo: 0.0,
            key: 60,
        }
    }
}

pub struct Voice {
    instrument: Instrument,
    /// As MIDI numbers them.
    key: f32,
    gain: f32,
    /// Seconds since it began. An echo that has yet to begin has a negative age.
    age: f32,
    /// Seconds until it is released.
    length: f32,
    amplitude: f32,
    /// How far through a wave it is, from 0 to 1.
    phase: f32,
    noise: u32,
    filtered: f32,
}

impl Voice {
    /// A note that begins after `delay` seconds.
    pub fn new(instrument: Instrument, key: i32, gain: f32, length: f32, delay: f32) -> Voice {
        let (key, age) = (key as f32, -delay);
        Voice { instrument, key, gain, age, length, amplitude: 0.0, phase: 0.0, noise: 0x1234_5678, filtered: 0.0 }
    }

    pub fn is_over(&self) -> bool {
        self.age > self.length && self.amplitude < FAINTEST
    }

    /// Adds its next samples to `block`.
    pub fn add_to(&mut self, block: &mut Block) {
        self.age += BLOCK_SECONDS;
        if self.age <= 0.0 {
            return;
        }
        let step = (self.hertz() / RATE as f32).min(0.45);
        match self.instrument.wave {
            Wave::Pulse => {
                // Two saws, one behind the other, leave a pulse with no offset.
                let duty = self.instrument.duty;
                self.add_wave(block, step, |phase| saw(phase, step) - saw(wrapped(phase + duty), step));
            }
            Wave::Saw => self.add_wave(block, step, |phase| saw(phase, step)),
            Wave::Triangle => self.add_wave(block, step, |phase| 1.0 - 4.0 * (wrapped(phase + 0.25) - 0.5).abs()),
            Wave::Sine => self.add_wave(block, step, |phase| 8.0 * (0.5 - phase) * (1.0 - (1.0 - 2.0 * phase).abs())),
            Wave::Noise => {
                let (mut noise, step) = (self.noise, (step * NOISE_GRAIN).min(1.0));
                self.add_wave(block, step, |phase| {
                    if phase < step {
                        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    }
                    noise as i32 as f32 / i32::MAX as f32
                });
                self.noise = noise;
            }
        }
    }

    fn add_wave(&mut self, block: &mut Block, step: f32, mut wave: impl FnMut(f32) -> f32) {
        // The amplitude glides, since a jump would click.
        let rise = (self.envelope() - self.amplitude) / BLOCK as f32;
        let openness = 1.0 - (-TAU * self.instrument.brightness / RATE as f32).exp();
        for sample in block {
            self.amplitude += rise;
            self.filtered += openness * (wave(self.phase) - self.filtered);
            *sample += self.amplitude * self.filtered;
            self.phase = wrapped(self.phase + step);
        }
    }

    fn hertz(&self) -> f32 {
        let Instrument { vibrato, slide, .. } = self.instrument;
        let wobble = vibrato * (self.age / VIBRATO_ONSET).min(1.0) * (TAU * VIBRATO_HERTZ * self.age).sin();
        440.0 * ((self.key + slide * self.age + wobble - 69.0) / 12.0).exp2()
    }

    fn envelope(&self) -> f32 {
        let Instrument { level, attack, decay, sustain, release, .. } = self.instrument;
        let held = self.age.min(self.length);
        let shape = (held / attack).min(1.0) * (sustain + (1.0 - sustain) * (-held / decay).exp2());
        self.gain * level * shape * ((held - self.age) / release).exp2()
    }
}

/// The fraction of a phase that is below 2.
fn wrapped(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// A saw whose edge is rounded over a sample on either side. A sharp edge would make high notes whistle out of tune.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        -(1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}
