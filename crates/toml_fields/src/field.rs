//! One value of a file, and the types that it can be read as.

use std::{borrow::Cow, ops::RangeInclusive};

use toml::{Spanned, de::DeValue};
use unicode_normalization::UnicodeNormalization;

use crate::Source;

/// The most entries of any one list or table, where no lower limit applies.
pub const MAX_ENTRIES: usize = 200;

/// A value with its place in the file. Whenever a method but `get` gives `None`, a mistake has been noted.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    source: Source<'a>,
    pub key: &'a str,
    at: usize,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    pub(crate) fn top(source: Source<'a>, value: &'a Spanned<DeValue<'a>>) -> Field<'a> {
        Field { source, key: source.file, at: 0, value }
    }

    /// The line that it starts on.
    pub fn line(&self) -> usize {
        self.source.line_at(self.at)
    }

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

    /// The value as text whatever its type, for a reader to which `17`, `"17"` and `0x11` are the same.
    pub fn loose_text(self) -> String {
        match self.value.get_ref() {
            // A Chinese or Japanese keyboard can type letters and digits at full width.
            DeValue::String(text) => text.trim().nfkc().collect(),
            DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix())
                .map_or_else(|_| whole.as_str().to_owned(), |whole| whole.to_string()),
            _ => self.source.text.get(self.value.span()).unwrap_or_default().to_owned(),
        }
    }

    pub fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn number(self, range: RangeInclusive<i32>) -> Option<i32> {
        let number = self.loose_text().parse().ok();
        let wanted = || format!("a whole number from {} to {}", range.start(), range.end());
        number.filter(|number| range.contains(number)).or_else(|| self.must_be(&wanted()))
    }

    pub fn flag(self) -> Option<bool> {
        self.loose_text().to_lowercase().parse().ok().or_else(|| self.must_be("true or false"))
    }

    /// The members of a list. A lone value counts as a list of one.
    pub fn list(self, limit: usize) -> Vec<Field<'a>> {
        let Some(members) = self.value.get_ref().as_array() else { return vec![self] };
        self.limited(members.iter().map(|value| Field { at: value.span().start, value, ..self }).collect(), limit)
    }

    /// The entries of a table, in the order in which they were written.
    pub fn entries(self) -> Vec<Field<'a>> {
        let table = self.value.get_ref().as_table().or_else(|| self.must_be("a table, such as { key = value }"));
        let entry = |(key, value): (&'a Spanned<Cow<'a, str>>, _)| Field {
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
        let mut firsts: Vec<Option<Field>> = vec![None; keys.len()];
        for entry in self.entries() {
            let key = plain_key(entry.key);
            match keys.iter().position(|&known| known == key).map(|place| &mut firsts[place]) {
                None => _ = entry.unknown::<()>("key", entry.key, keys.iter().copied()),
                Some(Some(first)) => entry.note(format!("\"{key}\" is already set on line {}", first.line())),
                Some(unset) => *unset = Some(entry),
            }
        }
        self.is_table().then_some(self)
    }

    pub fn get(self, key: &'a str) -> Option<Field<'a>> {
        let table = self.value.get_ref().as_table()?;
        let respelt = || table.iter().take(MAX_ENTRIES).find(|(written, _)| plain_key(written.get_ref()) == key);
        let value = table.get(key).or_else(|| Some(respelt()?.1))?;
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

    /// Notes that `name` is none of the `known` names of a `kind` of thing, and suggests the nearest.
    pub fn unknown<'k, T>(self, kind: &str, name: &str, known: impl Iterator<Item = &'k str> + Clone) -> Option<T> {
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

/// The start of `text`, in quotes and with anything unprintable escaped, for a message.
pub fn quoted(text: &str) -> String {
    let cut = if text.chars().nth(QUOTED_LETTERS).is_some() { "..." } else { "" };
    format!("{:?}", text.chars().take(QUOTED_LETTERS).collect::<String>() + cut)
}

/// A key as people type it: `Hold-out` is `hold_out`.
pub fn plain_key(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}
