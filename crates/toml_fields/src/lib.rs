//! The one way in for TOML: the settings, campaigns, and the tables in `cards/`.
//!
//! A slip with only one meaning, such as a curly quote, is forgiven. Every other mistake is noted with its line, and
//! reading goes on, so that one pass finds them all.
//!
//! This library is internal: any release may change it.

mod field;
mod mend;
mod mistakes;
mod parse;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

pub use field::{Field, MAX_ENTRIES, plain_key, quoted};
pub use mistakes::{Mistake, Mistakes};
use parse::{SyntaxError, parse};

/// Hands the top table of `text` to `read`, unless it is not TOML at all. Mistakes name it as `file`.
pub fn read<T>(
    file: &str,
    text: &str,
    mistakes: &RefCell<Mistakes>,
    read: impl FnOnce(Field) -> Option<T>,
) -> Option<T> {
    parsed(Source { file, text, mistakes }, |source, table| {
        read(Field::top(source, &Spanned::new(0..0, DeValue::Table(table.into_inner()))))
    })
}

/// A file that is compiled into the program. Panics, with the line, if it is not a `T`.
pub fn embedded<T: DeserializeOwned>(file: &str, text: &str) -> T {
    let mistakes = RefCell::default();
    let value = parsed(Source { file, text, mistakes: &mistakes }, |source, table| {
        T::deserialize(Deserializer::from(table))
            .map_err(SyntaxError::from)
            .map_err(|error| source.note(error.at, 0, error.cause))
            .ok()
    });
    value.unwrap_or_else(|| panic!("{}", mistakes.borrow()))
}

fn parsed<T>(source: Source, read: impl FnOnce(Source, Spanned<DeTable>) -> Option<T>) -> Option<T> {
    // Text pasted from a web page has no-break spaces, which look like any other but which TOML refuses.
    let written = Source { text: &source.text.replace('\u{a0}', " "), ..source };
    let error = match parse(written.text) {
        Ok(table) => return read(written, table),
        Err(error) => error,
    };
    let mended = Source { text: &mend::mend(written.text), ..source };
    let errors = match parse(mended.text) {
        Ok(table) => return read(mended, table),
        Err(later) => [(mended.line_at(later.at), later), (written.line_at(error.at), error)],
    };
    // The later of the two is the one that mending could not get past.
    let (line, error) = errors.into_iter().max_by_key(|(line, _)| *line)?;
    let curly = written.text.lines().nth(line - 1).is_some_and(|line| line.contains(mend::DOUBLE_QUOTES));
    let hint = if curly { "; use straight quotes (\"), not curly ones" } else { "" };
    written.note(0, line - 1, format!("{}{hint}", error.cause));
    None
}

/// A file being read.
#[derive(Clone, Copy)]
struct Source<'a> {
    file: &'a str,
    text: &'a str,
    mistakes: &'a RefCell<Mistakes>,
}

impl Source<'_> {
    /// Counted from 1. What is missing at the file's end is blamed on its last line.
    fn line_at(self, byte: usize) -> usize {
        1 + self.text.trim_end().bytes().take(byte).filter(|&byte| byte == b'\n').count()
    }

    fn note(self, byte: usize, lines_below: usize, cause: String) {
        let mut mistakes = self.mistakes.borrow_mut();
        if !mistakes.is_full() {
            mistakes.note(self.file, Some(self.line_at(byte) + lines_below), cause);
        }
    }
}
