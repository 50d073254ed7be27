//! The names by which data files and saves refer to classes, items, characters and chapters.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Serialize};
use toml_fields::quoted;
use unicode_normalization::UnicodeNormalization;

/// A short name such as `iron_sword`. Saves hold these, never a place in a table, so tables can be reordered.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id([u8; Id::MAX_BYTES]);

impl Id {
    /// Small enough to copy and compare as cheaply as a number.
    const MAX_BYTES: usize = 32;

    /// Reads a name as people type it: `Iron sword`, `iron-sword` and `iron_sword` are the same.
    pub fn new(name: &str) -> Option<Id> {
        let name = name.trim().to_lowercase().replace([' ', '-'], "_");
        let name = if name.is_ascii() { name } else { name.nfc().collect() };
        let plain = !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        let mut bytes = [0; Id::MAX_BYTES];
        bytes.get_mut(..name.len())?.copy_from_slice(name.as_bytes());
        plain.then_some(Id(bytes))
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(Id::MAX_BYTES);
        str::from_utf8(&self.0[..length]).expect("an id is made from text")
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(name: String) -> Result<Id, String> {
        let dearer = if name.is_ascii() { "" } else { " (a Chinese character counts as 3, and a letter like é as 2)" };
        Id::new(&name).ok_or_else(|| {
            format!("{} cannot be an id: use 1 to {} letters, digits or _{dearer}", quoted(&name), Id::MAX_BYTES)
        })
    }
}

/// Things that are looked up by id, in the order in which they were written.
#[derive(Clone, Debug)]
pub(super) struct Table<T>(Vec<(Id, T)>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Table(Vec::new())
    }
}

impl<T> Table<T> {
    pub fn get(&self, id: Id) -> Option<&T> {
        self.0.iter().find(|(own, _)| *own == id).map(|(_, thing)| thing)
    }

    /// Adds `thing`, in place of any that has the same id.
    pub fn put(&mut self, id: Id, thing: T) {
        match self.0.iter_mut().find(|(own, _)| *own == id) {
            Some(entry) => entry.1 = thing,
            None => self.0.push((id, thing)),
        }
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().map(|(_, thing)| thing)
    }

    pub fn ids(&self) -> impl Iterator<Item = &Id> + Clone {
        self.0.iter().map(|(id, _)| id)
    }
}
