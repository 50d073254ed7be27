//! Reads values out of a TOML file, and notes each mistake with its line instead of stopping at the first.

use std::{cell::RefCell, fmt, ops::RangeInclusive};

use toml::{Spanned, de::DeValue};
use unicode_normalization::UnicodeNormalization;

use crate::campaign::Id;

/// More than anybody mends at one sitting. The limit also keeps a hopeless file quick to refuse.
const MAX_MISTAKES: usize = 100;
/// The most entries of any one list or table, where no lower limit applies.
pub const MAX_ENTRIES: usize = 200;

/// Everything that is wrong with a campaign. It displays one mistake a line, as `file:line: cause`.
#[derive(Clone, Debug, Default)]
pub struct Mistakes(Vec<(String, Option<usize>, String)>);

impl Mistakes {
    pub(super) fn note(&mut self, file: &str, line: Option<usize>, cause: String) {
        let place = self.0.iter().rposition(|(other, at, _)| other == file && *at <= line).map(|before| before + 1);
        let place = place.or_else(|| self.0.iter().position(|(other, ..)| other == file)).unwrap_or(self.0.len());
        if !self.is_full() {
            self.0.insert(place, (file.to_owned(), line, cause));
        }
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn is_full(&self) -> bool {
        self.0.len() >= MAX_MISTAKES
    }

    /// The same mistakes with each file's name changed, such as to its whole path.
    pub fn renamed(self, name: impl Fn(&str) -> String) -> Mistakes {
        Mistakes(self.0.into_iter().map(|(file, line, cause)| (name(&file), line, cause)).collect())
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut lines: Vec<String> = Vec::new();
        for (file, line, cause) in &self.0 {
            lines.push(format!("{file}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default()));
        }
        lines.extend(self.is_full().then(|| format!("stopped after {MAX_MISTAKES} mistakes")));
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Mistakes {}

/// A file being read.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub file: &'a str,
    pub text: &'a str,
    pub mistakes: &'a RefCell<Mistakes>,
}

impl Source<'_> {
    /// Hands the file's top table to `read`, unless it is not TOML at all.
    pub fn read<T>(self, read: impl FnOnce(Field) -> Option<T>) -> Option<T> {
        let (table, mut errors) = toml::de::DeTable::parse_recoverable(self.text);
        errors.sort_by_key(|error| error.span().map(|span| span.start));
        // One slip of syntax sets off others, so only the first is worth telling.
        if let Some(error) = errors.first() {
            let at = error.span().map_or(0, |span| span.start);
            let rest = self.text.get(at..).unwrap_or_default().lines().next().unwrap_or_default();
            let hint = if rest.contains(['“', '”', '‘', '’']) {
                "; use straight quotes (\"), not curly ones"
            } else {
                ""
            };
            self.note(at, 0, format!("{}{hint}", error.message()));
            return None;
        }
        read(Field {
            source: self,
            key: self.file,
            at: 0,
            value: &Spanned::new(0..0, DeValue::Table(table.into_inner())),
        })
    }

    fn note(&self, byte: usize, lines_below: usize, cause: String) {
        let mut mistakes = self.mistakes.borrow_mut();
        if !mistakes.is_full() {
            let above = self.text.bytes().take(byte).filter(|&byte| byte == b'\n').count();
            mistakes.note(self.file, Some(above + 1 + lines_below), cause);
        }
    }
}

/// A value with its place in the file. Whenever a method but `get` gives `None`, a mistake has been noted.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    source: Source<'a>,
    pub key: &'a str,
    at: usize,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    pub fn note(&self, cause: impl Into<String>) {
        self.source.note(self.at, 0, cause.into());
    }

    pub fn fail<T>(&self, cause: impl Into<String>) -> Option<T> {
        self.note(cause);
        None
    }

    /// Notes a mistake on one line, counted from 0, of a text of many lines.
    pub fn note_line(&self, line: usize, cause: String) {
        let written = &self.source.text[self.value.span()];
        // TOML drops a line break that follows the opening quotes.
        let dropped = written.trim_start_matches(['\'', '"']).starts_with(['\n', '\r']);
        self.source.note(self.value.span().start, line + usize::from(dropped), cause);
    }

    fn must_be<T>(&self, what: &str) -> Option<T> {
        self.fail(format!("{} must be {what}", quoted(self.key)))
    }

    pub fn text(self) -> Option<&'a str> {
        self.value.get_ref().as_str().or_else(|| self.must_be("text in quotes"))
    }

    /// Text for the screen, with a word processor's punctuation made plain.
    pub fn words(self, max_letters: usize) -> Option<String> {
        self.fit_words(self.text()?, max_letters)
    }

    pub fn fit_words(self, text: &str, max_letters: usize) -> Option<String> {
        let plain =
            text.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace(['–', '—'], "-").replace('…', "...");
        // Pasted text can store an accent apart from its letter.
        let plain: String = plain.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if let Some(letter) = plain.chars().find(|&letter| letter > 'ÿ' || letter.is_control()) {
            return self.fail(format!("the game's font has no {letter:?}: it has only Western European letters"));
        }
        match plain.chars().count() {
            0 => self.fail(format!("{} has an empty text", quoted(self.key))),
            letters if letters > max_letters => {
                self.fail(format!("this text has {letters} letters: the limit is {max_letters}"))
            }
            _ => Some(plain),
        }
    }

    pub fn number(self, range: RangeInclusive<i32>) -> Option<i32> {
        let number = self.value.get_ref().as_integer().and_then(|n| i32::from_str_radix(n.as_str(), n.radix()).ok());
        let wanted = || format!("a whole number from {} to {}, with no quotes", range.start(), range.end());
        number.filter(|number| range.contains(number)).or_else(|| self.must_be(&wanted()))
    }

    pub fn flag(self) -> Option<bool> {
        self.value.get_ref().as_bool().or_else(|| self.must_be("true or false, with no quotes"))
    }

    /// The members of a list. A lone value counts as a list of one.
    pub fn list(self, limit: usize) -> Vec<Field<'a>> {
        let Some(members) = self.value.get_ref().as_array() else { return vec![self] };
        self.limited(members.iter().map(|value| Field { at: value.span().start, value, ..self }).collect(), limit)
    }

    /// The entries of a table, in the order in which they were written.
    pub fn entries(self) -> Vec<Field<'a>> {
        let table = self.value.get_ref().as_table().or_else(|| self.must_be("a table, such as { key = value }"));
        let entry = |(key, value): (&'a Spanned<std::borrow::Cow<'a, str>>, _)| Field {
            key: key.get_ref(),
            at: key.span().start,
            value,
            ..self
        };
        let mut entries: Vec<Field> = table.into_iter().flatten().map(entry).collect();
        entries.sort_by_key(|entry| entry.at);
        self.limited(entries, MAX_ENTRIES)
    }

    fn limited(self, mut members: Vec<Field<'a>>, limit: usize) -> Vec<Field<'a>> {
        if self.source.mistakes.borrow().is_full() {
            members.clear();
        } else if members.len() > limit {
            self.note(format!("{} has {} entries: the limit is {limit}", quoted(self.key), members.len()));
            members.truncate(limit);
        }
        members
    }

    /// This value as a table that may have only these keys.
    pub fn table(self, keys: &[&str]) -> Option<Field<'a>> {
        for entry in self.entries().into_iter().filter(|entry| !keys.contains(&entry.key)) {
            entry.unknown::<()>("key", entry.key, keys.iter().copied());
        }
        self.value.get_ref().is_table().then_some(self)
    }

    pub fn get(self, key: &'a str) -> Option<Field<'a>> {
        let value = self.value.get_ref().get(key)?;
        Some(Field { key, at: value.span().start, value, ..self })
    }

    pub fn need(self, key: &'a str) -> Option<Field<'a>> {
        self.get(key).or_else(|| self.fail(format!("\"{key}\" is missing")))
    }

    /// The members of a list that may be left out.
    pub fn each(self, key: &'a str, limit: usize) -> Vec<Field<'a>> {
        self.get(key).map(|list| list.list(limit)).unwrap_or_default()
    }

    /// A number that may be left out. A wrong one is noted, and reading goes on with the default.
    pub fn number_or(self, key: &'a str, range: RangeInclusive<i32>, default: i32) -> i32 {
        self.get(key).and_then(|field| field.number(range)).unwrap_or(default)
    }

    pub fn id(self, name: &str) -> Option<Id> {
        Id::try_from(name.to_owned()).map_err(|cause| self.note(cause)).ok()
    }

    /// This value as one of the `known` names of a `kind` of thing.
    pub fn one_of<'k>(self, kind: &str, known: impl Iterator<Item = &'k str> + Clone) -> Option<Id> {
        self.among(kind, self.text()?, known)
    }

    pub fn among<'k>(self, kind: &str, name: &str, known: impl Iterator<Item = &'k str> + Clone) -> Option<Id> {
        let id = Id::new(name);
        let typed = id.as_deref();
        id.filter(|_| known.clone().any(|other| Some(other) == typed)).or_else(|| self.unknown(kind, name, known))
    }

    fn unknown<'k, T>(self, kind: &str, name: &str, known: impl Iterator<Item = &'k str> + Clone) -> Option<T> {
        let typed: String = name.to_lowercase().chars().take(QUOTED_LETTERS).collect();
        let likeness = |other: &str| strsim::normalized_damerau_levenshtein(&typed, other);
        let nearest =
            known.clone().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|other| likeness(other) >= 0.5);
        let hint = match nearest {
            Some(nearest) => format!("did you mean \"{nearest}\"?"),
            None => format!("choose from {}", known.collect::<Vec<_>>().join(", ")),
        };
        self.fail(format!("unknown {kind} {}: {hint}", quoted(name)))
    }
}

/// How much of a wrong name a message repeats.
const QUOTED_LETTERS: usize = 40;

fn quoted(name: &str) -> String {
    format!("{:?}", name.chars().take(QUOTED_LETTERS).collect::<String>())
}
