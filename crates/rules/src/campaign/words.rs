//! A campaign's names and lines, which can be put into another language without reading its files again.

use std::{fmt, ops::Deref, sync::Arc};

use super::{Campaign, Chapter, Line};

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

    /// How many letters' time it takes to say. That is the same in every language, so that a script or a recording is too.
    pub fn length(&self) -> usize {
        self.letters_at_first.unwrap_or_else(|| self.text.chars().count())
    }

    /// Takes the same words, or some of them, broken into lines.
    pub fn set_out(&mut self, text: String) {
        self.text = text.into();
    }

    fn translate(&mut self, text: fn(&str) -> Option<String>) {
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

fn of_lines(lines: &mut [Line]) -> impl Iterator<Item = &mut Words> {
    lines.iter_mut().flat_map(|line| line.name.iter_mut().chain([&mut line.text]))
}

impl Campaign {
    /// The same campaign, with each of the program's texts as `text` now gives it for its id.
    pub fn translated(&self, text: fn(&str) -> Option<String>) -> Campaign {
        let mut campaign = self.clone();
        let Campaign { title, chapters, ending, cast, classes, items, grounds, .. } = &mut campaign;
        let cast = cast.values_mut().flat_map(|it| it.farewell.iter_mut().chain([&mut it.name]));
        let classes =
            classes.values_mut().flat_map(|it| it.promotion.iter_mut().map(|it| &mut it.name).chain([&mut it.name]));
        let names = items.values_mut().map(|it| &mut it.name).chain(grounds.iter_mut().map(|it| &mut it.name));
        of_lines(ending).chain([title]).chain(cast).chain(classes).chain(names).for_each(|words| words.translate(text));
        chapters.iter_mut().for_each(|chapter| chapter.translate(text));
        campaign
    }
}

impl Chapter {
    fn translate(&mut self, text: fn(&str) -> Option<String>) {
        let Chapter { title, offer, sites, talks, scenes, former, .. } = self;
        let lines = sites.iter_mut().map(|site| &mut site.lines).chain(talks.iter_mut().map(|talk| &mut talk.lines));
        let lines = lines.chain(scenes.iter_mut().map(|(_, lines)| lines)).flat_map(|lines| of_lines(lines));
        lines.chain([title]).chain(offer).for_each(|words| words.translate(text));
        former.iter_mut().for_each(|former| former.translate(text));
    }
}
