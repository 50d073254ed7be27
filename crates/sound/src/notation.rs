//! Reads phrases of notes and rows of chords. `assets/sound/README.md` describes them.

/// The longest note, in steps.
const LONGEST: u32 = 256;

/// What a word of a phrase asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign<'a> {
    Rest,
    /// As MIDI numbers them: 60 is middle C.
    Key(i32),
    /// The root, third or fifth of the chord, as 0 to 2, and the octaves above the instrument's own.
    ChordTone(usize, i32),
    /// An instrument, at its own key.
    Drum(&'a str),
}

/// Signs with their lengths in steps. If there is a `bar`, each stretch between bar lines must be that long.
pub fn phrase(text: &str, bar: Option<u32>) -> Result<Vec<(Sign<'_>, u32)>, String> {
    let (mut signs, mut length) = (Vec::new(), 1);
    for (number, words) in (1..).zip(text.split('|')) {
        let mut steps = 0;
        for word in words.split_whitespace() {
            let (name, written) = word.split_once(':').map_or((word, None), |(name, length)| (name, Some(length)));
            if let Some(written) = written {
                length = (written.parse().ok().filter(|length| (1..=LONGEST).contains(length)))
                    .ok_or_else(|| format!("bar {number}: the length in {word:?} is not from 1 to {LONGEST}"))?;
            }
            signs.push((sign(name).ok_or_else(|| format!("bar {number}: {word:?} is not a note"))?, length));
            steps += length;
        }
        match bar {
            Some(bar) if steps != bar => return Err(format!("bar {number} has {steps} steps, not {bar}")),
            None if steps == 0 => return Err(format!("bar {number} is empty")),
            _ => {}
        }
    }
    Ok(signs)
}

fn sign(word: &str) -> Option<Sign<'_>> {
    let degree = word.trim_end_matches('\'');
    if let Some(tone) = ["1", "3", "5"].iter().position(|&known| known == degree) {
        return Some(Sign::ChordTone(tone, (word.len() - degree.len()) as i32));
    }
    match word.as_bytes() {
        b"-" => Some(Sign::Rest),
        [.., octave @ b'0'..=b'8'] => {
            let (semitone, rest) = semitone(&word[..word.len() - 1], "c d ef g a b")?;
            rest.is_empty().then_some(Sign::Key(12 * (i32::from(octave - b'0') + 1) + semitone))
        }
        [_, _, _, ..] if word.bytes().all(|letter| letter.is_ascii_lowercase()) => Some(Sign::Drum(word)),
        _ => None,
    }
}

/// Semitones above C of the letter and any sharp or flat that begin `word`, and the rest of it.
fn semitone<'a>(word: &'a str, keyboard: &str) -> Option<(i32, &'a str)> {
    let letter = word.chars().next().filter(char::is_ascii_alphabetic)?;
    let (natural, rest) = (keyboard.find(letter)? as i32, &word[1..]);
    let altered = |(mark, change)| rest.strip_prefix(mark).map(|rest| (natural + change, rest));
    Some([('#', 1), ('b', -1)].into_iter().find_map(altered).unwrap_or((natural, rest)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    /// Semitones above C.
    root: i32,
    /// Its three notes, in semitones above the root.
    tones: [i32; 3],
}

impl Chord {
    /// The key of one of its tones, with the root in the octave that begins at the key `lowest`.
    pub fn key(self, tone: usize, lowest: i32) -> i32 {
        lowest + (self.root - lowest).rem_euclid(12) + self.tones[tone]
    }
}

/// The chords of each bar, which share it evenly.
pub fn chords(text: &str) -> Result<Vec<Vec<Chord>>, String> {
    let bar = |(number, words): (u32, &str)| {
        let read = |word| chord(word).ok_or_else(|| format!("bar {number}: {word:?} is not a chord"));
        let chords: Vec<Chord> = words.split_whitespace().map(read).collect::<Result<_, _>>()?;
        if chords.is_empty() { Err(format!("bar {number} has no chord")) } else { Ok(chords) }
    };
    (1..).zip(text.split('|')).map(bar).collect()
}

fn chord(word: &str) -> Option<Chord> {
    let (root, kind) = semitone(word, "C D EF G A B")?;
    let tones = match kind {
        "" => [0, 4, 7],
        "m" => [0, 3, 7],
        "dim" => [0, 3, 6],
        "sus" => [0, 5, 7],
        _ => return None,
    };
    Some(Chord { root, tones })
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{Sign::*, *};

    #[test]
    fn a_length_holds_until_the_next_even_across_a_bar_line() {
        let expected = [(Key(60), 1), (Key(70), 3), (Rest, 3), (ChordTone(2, 1), 1), (Drum("kick"), 4)];
        assert_eq!(phrase("c4 bb4:3 |\n - 5':1 | kick:4", Some(4)), Ok(expected.to_vec()));
    }

    #[test]
    fn a_mistake_is_told_with_its_bar() {
        let told = |text| phrase(text, Some(2)).unwrap_err();
        assert_eq!(told("c4:2 | d4 e4"), "bar 2 has 4 steps, not 2");
        assert_eq!(told("c4:2 | h4"), "bar 2: \"h4\" is not a note");
        assert_eq!(told("c4:0"), "bar 1: the length in \"c4:0\" is not from 1 to 256");
        assert_eq!(chords("C | Hm").unwrap_err(), "bar 2: \"Hm\" is not a chord");
        assert_eq!(chords("C |").unwrap_err(), "bar 2 has no chord");
    }

    #[test]
    fn a_chord_is_built_up_from_its_root_in_the_instrument_s_octave() {
        let keys = |word| [0, 1, 2].map(|tone| chord(word).unwrap().key(tone, 55));
        let expected = [[55, 59, 62], [66, 69, 73], [58, 63, 65], [59, 62, 65]];
        assert_eq!(["G", "F#m", "Bbsus", "Bdim"].map(keys), expected);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn written_notes_read_back(notes in prop::collection::vec((12..120, 1..=LONGEST), 1..20)) {
            let names = ["c", "c#", "d", "eb", "e", "f", "f#", "g", "ab", "a", "bb", "b"];
            let word = |&(key, length): &(i32, u32)| format!("{}{}:{length} ", names[key as usize % 12], key / 12 - 1);
            let text: String = notes.iter().map(word).collect();
            let expected: Vec<_> = notes.iter().map(|&(key, length)| (Key(key), length)).collect();
            prop_assert_eq!(phrase(&text, None), Ok(expected));
        }

        #[test]
        fn any_text_gives_whole_bars_or_names_a_bar(text in "((c4|F#m|bb3|-|5'|kick|é4|\\PC)(:[0-3])? [|]?){0,6}") {
            let bars = text.split('|').count();
            match phrase(&text, Some(2)) {
                Ok(signs) => prop_assert_eq!(signs.iter().map(|sign| sign.1 as usize).sum::<usize>(), 2 * bars),
                Err(told) => prop_assert!(told.starts_with("bar ")),
            }
            match chords(&text) {
                Ok(chords) => prop_assert_eq!(chords.len(), bars),
                Err(told) => prop_assert!(told.starts_with("bar ")),
            }
        }
    }
}
