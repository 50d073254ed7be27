//! Finds the recorded line for a phrase.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use sound::SpokenLine;
use words::Language;

use super::lines;
use crate::screen::{Phrase, speech::Source};

/// Says whether the program has a recording of a line. A line that has none is passed over.
pub type IsRecorded = Box<dyn FnMut(&SpokenLine) -> bool>;

/// The ids of each text of one language. It is made by whichever thread first needs it.
type Index = Arc<OnceLock<HashMap<String, Vec<String>>>>;

static INDEXES: Mutex<Vec<(Language, Index)>> = Mutex::new(Vec::new());

fn ids_of(text: &str, language: Language) -> Option<Vec<String>> {
    let mut indexes = INDEXES.lock().unwrap_or_else(PoisonError::into_inner);
    let index = indexes.iter().find(|(own, _)| *own == language).map(|(_, index)| index.clone()).unwrap_or_else(|| {
        indexes.push((language, Index::default()));
        indexes[indexes.len() - 1].1.clone()
    });
    drop(indexes);
    index.get_or_init(|| words::speaking(language, lines::ids_by_text)).get(text).cloned()
}

/// Does ahead of time what the first line in a language would do, which is more work than a frame has room for.
pub fn index_spoken_lines(language: Language) {
    ids_of("", language);
}

pub struct LineLibrary {
    is_recorded: Option<IsRecorded>,
}

impl LineLibrary {
    pub fn new(is_recorded: Option<IsRecorded>) -> LineLibrary {
        LineLibrary { is_recorded }
    }

    pub fn recorded_line(&mut self, phrase: &Phrase) -> Option<SpokenLine> {
        let line = Self::line(phrase)?;
        (self.is_recorded.as_mut()?)(&line).then_some(line)
    }

    fn line(&Phrase { ref source, language, .. }: &Phrase) -> Option<SpokenLine> {
        let (ids, text, file) = match source {
            Source::Id(id) => (vec![id.clone()], words::speaking(language, || words::find(id))?, None),
            Source::Shown(text) if text.is_empty() => return None,
            Source::Shown(text) => (ids_of(text, language)?, text.clone(), None),
            Source::Authored { name, text, file } => (vec![name.clone()], text.clone(), file.clone()),
        };
        Some(SpokenLine { language, ids, text, file })
    }
}
