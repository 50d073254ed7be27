//! A tune or an effect as one list of notes, put together from its phrases, chords and sections.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    notation::{self, Chord, Sign},
    voice::Instrument,
};

/// An effect's step is a hundredth of a second.
const EFFECT_STEPS_PER_SECOND: f32 = 100.0;
/// What a section calls its row of chords.
const CHORDS: &str = "chords";
/// The part whose notes each name their own instrument.
const DRUMS: &str = "drums";

pub type Instruments = BTreeMap<String, Instrument>;
/// What each instrument plays.
pub type Parts = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TuneFile {
    steps_per_minute: f32,
    bar: u32,
    decibels: f32,
    #[serde(default)]
    resumes: bool,
    #[serde(default)]
    opening: Vec<Parts>,
    sections: Vec<Parts>,
    phrases: BTreeMap<String, String>,
}

#[derive(Clone, Copy)]
pub struct Note<'a> {
    /// In steps, as is the length.
    pub start: u32,
    pub length: u32,
    pub key: i32,
    pub instrument: &'a Instrument,
}

#[derive(Default)]
pub struct Score<'a> {
    /// In the order of their starts.
    pub notes: Vec<Note<'a>>,
    pub steps: u32,
    pub steps_per_second: f32,
    pub gain: f32,
    /// The step that it goes back to at its end.
    pub loops_to: Option<u32>,
    /// After another tune it goes on from where it was, so that short visits do not all hear its first bars.
    pub resumes: bool,
}

impl<'a> Score<'a> {
    pub fn of_effect(parts: &Parts, instruments: &'a Instruments) -> Result<Score<'a>, String> {
        let mut score = Score { steps_per_second: EFFECT_STEPS_PER_SECOND, gain: 1.0, ..Score::default() };
        for (part, text) in parts {
            let end = score.add_part(part, notation::phrase(text, None)?, 0, |_| None, instruments)?;
            score.steps = score.steps.max(end);
        }
        score.notes.sort_by_key(|note| note.start);
        Ok(score)
    }

    pub fn of_tune(file: &TuneFile, instruments: &'a Instruments) -> Result<Score<'a>, String> {
        let (steps_per_second, gain) = (file.steps_per_minute / 60.0, 10f32.powf(file.decibels / 20.0));
        let mut score = Score { steps_per_second, gain, resumes: file.resumes, ..Score::default() };
        file.opening.iter().try_for_each(|section| score.add_section(section, file, instruments))?;
        score.loops_to = Some(score.steps);
        file.sections.iter().try_for_each(|section| score.add_section(section, file, instruments))?;
        score.notes.sort_by_key(|note| note.start);
        Ok(score)
    }

    /// A section is as long as its chords. A shorter phrase is repeated to fill it.
    fn add_section(&mut self, section: &Parts, file: &TuneFile, instruments: &'a Instruments) -> Result<(), String> {
        let text = |name: &String| file.phrases.get(name).ok_or_else(|| format!("there is no phrase {name:?}"));
        let row = section.get(CHORDS).ok_or("a section has no chords")?;
        let chords = notation::chords(text(row)?).map_err(|why| format!("{row}: {why}"))?;
        let (start, bar) = (self.steps, file.bar);
        let steps = bar * chords.len() as u32;
        let chord_at = |step: u32| {
            let shared = &chords[((step - start) / bar) as usize];
            Some(shared[((step - start) % bar) as usize * shared.len() / bar as usize])
        };
        for (part, name) in section.iter().filter(|(part, _)| *part != CHORDS) {
            let phrase = notation::phrase(text(name)?, Some(bar)).map_err(|why| format!("{name}: {why}"))?;
            let length: u32 = phrase.iter().map(|(_, length)| length).sum();
            if !steps.is_multiple_of(length) {
                return Err(format!("{name}: its {} bars do not go into the {} of {row}", length / bar, chords.len()));
            }
            self.add_part(part, phrase.repeat((steps / length) as usize), start, chord_at, instruments)?;
        }
        self.steps += steps;
        Ok(())
    }

    /// Returns the step at which the part ends.
    fn add_part(
        &mut self,
        part: &str,
        phrase: Vec<(Sign, u32)>,
        mut step: u32,
        chord_at: impl Fn(u32) -> Option<Chord>,
        instruments: &'a Instruments,
    ) -> Result<u32, String> {
        let find = |name: &str| instruments.get(name).ok_or_else(|| format!("there is no instrument {name:?}"));
        for (sign, length) in phrase {
            let start = step;
            step += length;
            let (instrument, key) = match sign {
                Sign::Rest => continue,
                Sign::Key(key) => (find(part)?, key),
                Sign::ChordTone(tone, octaves) => {
                    let (chord, instrument) = (chord_at(start).ok_or("an effect has no chords")?, find(part)?);
                    (instrument, chord.key(tone, instrument.key) + 12 * octaves)
                }
                Sign::Drum(name) if part == DRUMS => find(name).map(|drum| (drum, drum.key))?,
                Sign::Drum(name) => return Err(format!("{part} cannot play {name:?}: only {DRUMS} can")),
            };
            self.notes.push(Note { start, length, key, instrument });
        }
        Ok(step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The start and key of each note of a tune with this one section.
    fn notes(section: &str) -> Result<Vec<(u32, i32)>, String> {
        let phrases = "row = 'C | F G'\nroots = '1 1'\nlong = 'c4:2 | d4 | e4'\nbeat = 'tom -'";
        let text =
            format!("steps_per_minute = 60\nbar = 2\ndecibels = 0\nsections = [{section}]\n[phrases]\n{phrases}");
        let instruments = toml_fields::embedded("instruments", "bass.key = 36\ntom.key = 50");
        let score = Score::of_tune(&toml_fields::embedded("tune", &text), &instruments)?;
        Ok(score.notes.iter().map(|note| (note.start, note.key)).collect())
    }

    #[test]
    fn a_short_phrase_repeats_and_follows_the_chords() {
        let expected = vec![(0, 36), (0, 50), (1, 36), (2, 41), (2, 50), (3, 43)];
        assert_eq!(notes("{ chords = 'row', bass = 'roots', drums = 'beat' }"), Ok(expected));
    }

    #[test]
    fn a_section_s_mistake_is_named() {
        let told = |part| notes(&format!("{{ chords = 'row', {part} }}")).unwrap_err();
        assert_eq!(told("bass = 'long'"), "long: its 3 bars do not go into the 2 of row");
        assert_eq!(told("bass = 'rots'"), "there is no phrase \"rots\"");
        assert_eq!(told("base = 'roots'"), "there is no instrument \"base\"");
        assert_eq!(told("bass = 'beat'"), "bass cannot play \"tom\": only drums can");
    }
}
