//! Saves as a set of named files: the form of a backup, and of the data folder of the first two releases.
//!
//! This only maps names to records and back. Reading and writing the files is up to the program.

mod formats;
mod merge;
mod names;
mod shelves;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use crate::saves::{Key, Record, Records};
pub use merge::{Import, restored};
pub use names::newest_version;

/// The saves in one folder, under their files' names without `.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveFiles {
    pub whole: BTreeMap<String, Record>,
    /// Files that had no whole copy.
    pub damaged: Vec<String>,
}

/// Records from outside the box. Their players' keys mean nothing on it.
#[derive(Default)]
pub struct Incoming {
    pub records: Records,
    /// Where the damaged files would have gone, as far as that is known.
    lost: Vec<Key>,
}

impl From<Records> for Incoming {
    fn from(records: Records) -> Incoming {
        Incoming { records, lost: Vec::new() }
    }
}

impl SaveFiles {
    /// A backup of `records`.
    pub fn of(records: &Records) -> SaveFiles {
        let whole = records.iter().map(|(key, record)| (key.file_name(), record.clone())).collect();
        SaveFiles { whole, damaged: Vec::new() }
    }

    pub fn incoming(&self) -> Incoming {
        if self.whole.keys().chain(&self.damaged).all(|name| shelves::newest_version(name).is_some()) {
            return shelves::convert(self);
        }
        let records = self.whole.iter().filter_map(|(name, record)| Some((names::key(name)?, record.clone())));
        Incoming { records: records.collect(), lost: self.damaged.iter().filter_map(|name| names::key(name)).collect() }
    }
}
