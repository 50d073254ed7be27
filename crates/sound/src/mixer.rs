//! Plays what the game asks for: one tune at a time, with effects and one voice over it.

use crate::{
    BLOCK, BLOCK_SECONDS, Block, Effect, Music, Sounds, Speech, Tune, Volumes, library::Library, limiter::Limiter,
    performance::Performance,
};

/// Seconds in which a tune dies away, before the next begins.
const FADE_SECONDS: f32 = 0.3;
/// Seconds in which a volume goes from nothing to full.
const VOLUME_SECONDS: f32 = 0.01;
/// How much the haste can change in a second.
const HASTE_PER_SECOND: f32 = 0.5;
/// Samples in which a line that is cut short dies away.
const CUT_SAMPLES: usize = 6 * BLOCK;
/// More would be only noise, and this bounds the cost of a frame.
const MOST_EFFECTS: usize = 8;
/// A foe's spell sounds with the player's own, and must not hide it.
const FOE_GAIN: f32 = 0.4;
/// What is left of the music under a voice: 12 dB less.
const DUCKED_GAIN: f32 = 0.25;
/// Seconds in which the music would make way wholly, and come back. It stays down between two lines.
const DUCK_SECONDS: f32 = 0.08;
const UNDUCK_SECONDS: f32 = 1.2;
/// A filling ring climbs a major scale. These are its semitones.
const RING_SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];

/// A gain that glides to where it is wanted, since a jump would click.
#[derive(Default)]
struct Fader {
    gain: f32,
    wanted: f32,
}

impl Fader {
    /// `seconds` is how long the way from 0 to 1 takes.
    fn apply(&mut self, block: &mut Block, seconds: f32) {
        let from = self.gain;
        self.gain = toward(from, self.wanted, BLOCK_SECONDS / seconds);
        for (index, sample) in block.iter_mut().enumerate() {
            *sample *= from + (self.gain - from) * index as f32 / BLOCK as f32;
        }
    }
}

fn toward(from: f32, to: f32, stride: f32) -> f32 {
    to.clamp(from - stride, from + stride)
}

/// The ear hears equal steps of a squared volume as about equal.
fn gain_of(volume: u8) -> f32 {
    (f32::from(volume.min(Volumes::MOST)) / f32::from(Volumes::MOST)).powi(2)
}

struct Playing {
    music: Music,
    performance: Performance,
    fader: Fader,
}

pub struct Mixer {
    library: &'static Library,
    wanted: Option<Music>,
    playing: Option<Playing>,
    /// The step at which each tune will next begin.
    bookmarks: [u32; Tune::ALL.len()],
    effects: Vec<Performance>,
    /// How many notes of its scale the ring has reached.
    ring_notes: usize,
    speech: Option<Speech>,
    /// The end of a line that was cut short, which fades so as not to click.
    cut_speech: Vec<f32>,
    ducking: Fader,
    voice_volume: Fader,
    music_volume: Fader,
    effects_volume: Fader,
    limiter: Limiter,
}

impl Default for Mixer {
    /// Silent. The first one reads all the notes.
    fn default() -> Mixer {
        Mixer {
            library: Library::get(),
            wanted: None,
            playing: None,
            bookmarks: Default::default(),
            effects: Vec::new(),
            ring_notes: 0,
            speech: None,
            cut_speech: Vec::new(),
            ducking: Fader { gain: 1.0, wanted: 1.0 },
            voice_volume: Fader::default(),
            music_volume: Fader::default(),
            effects_volume: Fader::default(),
            limiter: Limiter::new(),
        }
    }
}

impl Mixer {
    /// Takes in one frame's sounds.
    pub fn cue(&mut self, Sounds { effects, music, ring, volumes, .. }: &Sounds) {
        self.wanted = music.filter(|_| volumes.music > 0);
        self.music_volume.wanted = gain_of(volumes.music);
        self.effects_volume.wanted = gain_of(volumes.effects);
        self.voice_volume.wanted = gain_of(volumes.voice);
        for (index, &effect) in effects.iter().enumerate() {
            // Two in step would only be one at twice the height.
            if !effects[..index].contains(&effect) {
                self.begin(effect, 0);
            }
        }
        let notes = ((ring * (RING_SCALE.len() + 1) as f32) as usize).min(RING_SCALE.len());
        if notes > std::mem::replace(&mut self.ring_notes, notes) {
            self.begin(Effect::Ring, RING_SCALE[notes - 1]);
        }
    }

    /// Says a line, in place of any that is being said.
    pub fn speak(&mut self, speech: Speech) {
        self.hush();
        self.speech = Some(speech);
    }

    pub fn hush(&mut self) {
        if let Some(speech) = self.speech.take() {
            let fade = (0..CUT_SAMPLES).rev().map(|left| left as f32 / CUT_SAMPLES as f32);
            self.cut_speech = fade.zip(speech).map(|(gain, sample)| gain * sample).collect();
        }
    }

    pub fn is_speaking(&self) -> bool {
        self.speech.is_some()
    }

    fn begin(&mut self, effect: Effect, transposed: i32) {
        let mut performance = Performance::new(self.library.effect(effect));
        performance.transposed = transposed;
        if let Effect::FoeSpell(_) = effect {
            performance.gain *= FOE_GAIN;
        }
        if self.effects.len() == MOST_EFFECTS {
            // The oldest has all but died away.
            self.effects.remove(0);
        }
        self.effects.push(performance);
    }

    /// The next `count` samples, in mono. It must be a multiple of 80, as a hundredth or a thirtieth of a second is.
    pub fn samples(&mut self, count: usize) -> Vec<i16> {
        assert!(count.is_multiple_of(BLOCK), "{count} samples are not whole blocks");
        (0..count / BLOCK).flat_map(|_| self.block()).collect()
    }

    fn block(&mut self) -> [i16; BLOCK] {
        let (mut music, mut effects) = (self.music(), [0.0; BLOCK]);
        self.effects.iter_mut().for_each(|effect| effect.add_to(&mut effects, 1.0));
        self.effects.retain(|effect| !effect.is_over());
        self.music_volume.apply(&mut music, VOLUME_SECONDS);
        self.effects_volume.apply(&mut effects, VOLUME_SECONDS);
        let (gain, seconds) = if self.is_speaking() { (DUCKED_GAIN, DUCK_SECONDS) } else { (1.0, UNDUCK_SECONDS) };
        self.ducking.wanted = gain;
        self.ducking.apply(&mut music, seconds);
        let mut speech = self.speech();
        self.voice_volume.apply(&mut speech, VOLUME_SECONDS);
        self.limiter.pass(std::array::from_fn(|index| music[index] + effects[index] + speech[index]))
    }

    fn speech(&mut self) -> Block {
        let mut block = [0.0; BLOCK];
        let said = block.iter_mut().zip(self.speech.iter_mut().flatten()).map(|(place, sample)| *place = sample);
        if said.count() < BLOCK {
            self.speech = None;
        }
        let cut = self.cut_speech.drain(..self.cut_speech.len().min(BLOCK));
        block.iter_mut().zip(cut).for_each(|(place, sample)| *place += sample);
        block
    }

    fn music(&mut self) -> Block {
        let mut block = [0.0; BLOCK];
        if self.playing.is_none() {
            self.playing = self.wanted.map(|music| self.strike_up(music));
        }
        let Some(Playing { music, performance, fader }) = &mut self.playing else { return block };
        let still_wanted = self.wanted.filter(|wanted| wanted.tune == music.tune);
        fader.wanted = if still_wanted.is_some() { 1.0 } else { 0.0 };
        music.haste = toward(music.haste, still_wanted.unwrap_or(*music).haste, HASTE_PER_SECOND * BLOCK_SECONDS);
        performance.add_to(&mut block, music.haste);
        fader.apply(&mut block, FADE_SECONDS);
        if fader.gain == 0.0 {
            if self.library.tune(music.tune).resumes {
                self.bookmarks[music.tune as usize] = performance.step();
            }
            self.playing = None;
        }
        block
    }

    fn strike_up(&self, music: Music) -> Playing {
        let mut performance = Performance::new(self.library.tune(music.tune));
        performance.go_to(self.bookmarks[music.tune as usize]);
        Playing { music, performance, fader: Fader { gain: 1.0, wanted: 1.0 } }
    }
}
