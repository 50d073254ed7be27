//! A campaign's names and lines, which can be put into another language without reading its files again.

use std::{fmt, ops::Deref, sync::Arc};

/// An author's own words, or one of the program's texts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    /// Shared, since a campaign is copied to be translated, and most of it is its words.
    text: Arc<str>,
    /// The id of the program's text.
    id: Option<Arc<str>>,
    /// How many letters it had before it was translated.
    letters_at_first: Option<usize>,
}

impl Words {
    pub(super) fn new(text: String, id: Option<&str>) -> Words {
        Words { text: text.into(), id: id.map(Arc::from), letters_at_first: None }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The id of the program's text, unless these are an author's own words.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// How many letters' time it takes to say. That is the same in every language, so that a script or a recording is too.
    pub fn length(&self) -> usize {
        self.letters_at_first.unwrap_or_else(|| self.text.chars().count())
    }

    /// Takes the same words, or some of them, broken into lines.
    pub fn set_out(&mut self, text: String) {
        self.text = text.into();
    }

    pub(super) fn translate(&mut self, text: fn(&str) -> Option<String>) {
        if let Some(translated) = self.id.as_deref().and_then(text).filter(|translated| *translated != *self.text) {
            self.letters_at_first = Some(self.length());
            self.text = translated.into();
        }
    }
}

impl Deref for Words {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Words {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self)
    }
}

impl From<&Words> for String {
    fn from(words: &Words) -> String {
        words.text.to_string()
    }
}
