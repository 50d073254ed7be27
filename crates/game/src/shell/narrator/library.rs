//! Finds the recorded line for a phrase.

use std::collections::HashMap;

use sound::SpokenLine;
use words::Language;

use super::lines;
use crate::screen::{Phrase, speech::Source};

/// Says whether the program has a recording of a line. A line that has none is passed over.
pub type IsRecorded = Box<dyn FnMut(&SpokenLine) -> bool>;

pub struct LineLibrary {
    is_recorded: Option<IsRecorded>,
    /// The ids of each text, in the language that was last needed.
    index: Option<(Language, HashMap<String, Vec<String>>)>,
}

impl LineLibrary {
    pub fn new(is_recorded: Option<IsRecorded>) -> LineLibrary {
        LineLibrary { is_recorded, index: None }
    }

    pub fn recorded_line(&mut self, phrase: &Phrase) -> Option<SpokenLine> {
        let line = self.line(phrase)?;
        (self.is_recorded.as_mut()?)(&line).then_some(line)
    }

    fn line(&mut self, &Phrase { ref source, language, .. }: &Phrase) -> Option<SpokenLine> {
        let (ids, text, file) = match source {
            Source::Id(id) => (vec![id.clone()], words::speaking(language, || words::find(id))?, None),
            Source::Shown(text) if text.is_empty() => return None,
            Source::Shown(text) => {
                self.index.take_if(|(indexed, _)| *indexed != language);
                let index = || (language, words::speaking(language, lines::ids_by_text));
                (self.index.get_or_insert_with(index).1.get(text)?.clone(), text.clone(), None)
            }
            Source::Authored { name, text, file } => (vec![name.clone()], text.clone(), file.clone()),
        };
        Some(SpokenLine { language, ids, text, file })
    }
}
