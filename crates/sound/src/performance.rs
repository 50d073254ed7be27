//! One playing of a score: where it has got to, and the notes that are sounding.

use crate::{BLOCK_SECONDS, Block, score::Score, voice::Voice};

/// The share of its length for which a note is held. The gap keeps two of one pitch apart.
const HELD_SHARE: f32 = 0.9;
const ECHO_SECONDS: f32 = 0.19;

pub struct Performance {
    score: &'static Score<'static>,
    /// In steps.
    position: f64,
    /// The first note that has yet to begin.
    next: usize,
    voices: Vec<Voice>,
    pub gain: f32,
    /// Semitones up from what is written.
    pub transposed: i32,
}

impl Performance {
    pub fn new(score: &'static Score<'static>) -> Performance {
        Performance { score, position: 0.0, next: 0, voices: Vec::new(), gain: score.gain, transposed: 0 }
    }

    pub fn step(&self) -> u32 {
        self.position as u32
    }

    pub fn go_to(&mut self, step: u32) {
        self.position = step.into();
        self.next = self.score.notes.partition_point(|note| note.start < step);
    }

    pub fn is_over(&self) -> bool {
        self.score.loops_to.is_none() && self.next == self.score.notes.len() && self.voices.is_empty()
    }

    /// Adds its next samples to `block`, at `haste` times its tempo.
    pub fn add_to(&mut self, block: &mut Block, haste: f32) {
        let speed = self.score.steps_per_second * haste;
        while let Some(note) = self.score.notes.get(self.next).filter(|note| f64::from(note.start) <= self.position) {
            let (instrument, key) = (*note.instrument, note.key + self.transposed);
            let seconds = HELD_SHARE * note.length as f32 / speed;
            self.voices.push(Voice::new(instrument, key, self.gain, seconds, 0.0));
            if instrument.echo > 0.0 {
                self.voices.push(Voice::new(instrument, key, self.gain * instrument.echo, seconds, ECHO_SECONDS));
            }
            self.next += 1;
        }
        self.voices.iter_mut().for_each(|voice| voice.add_to(block));
        self.voices.retain(|voice| !voice.is_over());

        self.position += f64::from(speed * BLOCK_SECONDS);
        let past_end = self.position - f64::from(self.score.steps);
        if let Some(step) = self.score.loops_to.filter(|_| past_end >= 0.0) {
            // The voices ring on, so the join is like any other bar line.
            self.go_to(step);
            self.position += past_end;
        }
    }
}
