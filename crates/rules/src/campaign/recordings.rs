//! The recordings that a campaign brings of its lines. The rules only carry their names.

use std::{collections::BTreeMap, path::PathBuf};

use super::{Campaign, Chapter, Id, Line, Words};

/// As many letters and digits of a line as name its recording.
const NAMING_LETTERS: usize = 30;

/// A recording is named by its line's first words, so one that has been reworded is never played.
#[derive(Clone, Debug, Default)]
pub struct Recordings {
    /// The campaign's folder or zip file.
    pub place: PathBuf,
    /// Each file, by its [`recording_key`].
    pub files: BTreeMap<String, String>,
}

impl Recordings {
    pub fn of(&self, words: &str) -> Option<&String> {
        self.files.get(&recording_key(words))
    }
}

/// What a line and the name of its recording have in common.
pub fn recording_key(text: &str) -> String {
    text.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).take(NAMING_LETTERS).collect()
}

/// The name that is suggested for a line's recording, without its ending.
pub fn recording_name(text: &str) -> String {
    let (text, mut letters) = (text.to_lowercase().replace('\'', ""), 0);
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_needed = |word: &&str| {
        let before = letters;
        letters += word.chars().count();
        before < NAMING_LETTERS
    };
    let name = words.take_while(is_needed).collect::<Vec<_>>().join("-");
    name.chars().take(2 * NAMING_LETTERS).collect()
}

/// Words that are said aloud, and who says them unless that is the box itself.
type Said<'a> = (Option<Id>, &'a Words);

fn of_lines(lines: &[Line]) -> impl Iterator<Item = Said<'_>> {
    lines.iter().map(|line| (line.who, &line.text))
}

impl Campaign {
    /// Every line, farewell, chapter's title and offer.
    pub fn said(&self) -> Vec<Said<'_>> {
        let farewells = self.cast.ids().filter_map(|&id| Some((Some(id), self.cast.get(id)?.farewell.as_ref()?)));
        self.chapters.iter().flat_map(Chapter::said).chain(farewells).chain(of_lines(&self.ending)).collect()
    }
}

impl Chapter {
    fn said(&self) -> Vec<Said<'_>> {
        let headings = [&self.title].into_iter().chain(&self.offer).map(|words| (None, words));
        let scenes = self.scenes.iter().map(|(_, lines)| lines).chain(self.sites.iter().map(|site| &site.lines));
        let lines = scenes.chain(self.talks.iter().map(|talk| &talk.lines)).flat_map(|lines| of_lines(lines));
        headings.chain(lines).chain(self.former.iter().flat_map(|former| former.said())).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn a_recording_is_named_by_its_line_s_first_words_however_they_are_typed() {
        let line = "Night fell, and Ada's goat was nowhere to be seen.";
        assert_eq!(recording_name(line), "night-fell-and-adas-goat-was-nowhere");
        assert_eq!(recording_key("Night fell and Ada’s goat was nowhere (take 2)"), recording_key(line));
        assert_ne!(recording_key("Night fell."), recording_key(line));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_suggested_name_always_finds_its_line(line in "[a-zA-Z0-9éÉ羊山 ',.!，-]{0,160}") {
            prop_assert_eq!(recording_key(&recording_name(&line)), recording_key(&line));
        }
    }
}
