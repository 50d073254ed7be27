//! All the saves of one folder, whatever their formats: what a backup holds, and what a restore puts back.

use std::{collections::BTreeMap, io, path::Path};

use super::{
    disk::{Disk, LARGEST_FILE_BYTES},
    file::{COPIES, unseal},
};

/// The most JSON that is read from one folder. A restore must fit in one file, in which each quote is escaped.
const LARGEST_SET_BYTES: u64 = LARGEST_FILE_BYTES / 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveSet {
    /// The text of each whole file, under its name without `.json`.
    pub files: BTreeMap<String, String>,
    /// Files that had no whole copy.
    pub damaged: Vec<String>,
}

impl SaveSet {
    /// Takes the best whole copy of each file. Names are taken in lower case, which copying to FAT may have changed.
    pub fn read(disk: &dyn Disk, folder: &Path) -> io::Result<SaveSet> {
        let (mut set, mut names, mut total) = (SaveSet::default(), disk.list(folder)?, 0);
        // A Mac leaves a hidden twin beside each file.
        names.retain(|name| !name.starts_with('.'));
        for (end, file) in COPIES.into_iter().flat_map(|end| names.iter().map(move |file| (end, file))) {
            let lower = file.to_lowercase();
            let Some(name) = lower.strip_suffix(end).filter(|name| !set.files.contains_key(*name)) else { continue };
            // A failing card is when a backup matters most, so one unreadable file must not stop the rest.
            let bytes = disk.read(&folder.join(file)).unwrap_or_default();
            total += bytes.len() as u64;
            if total > LARGEST_SET_BYTES {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
            set.damaged.retain(|other| other != name);
            match String::from_utf8(bytes).ok().filter(|text| unseal(text.as_bytes()).is_some()) {
                Some(text) => drop(set.files.insert(name.to_owned(), text)),
                None => set.damaged.push(name.to_owned()),
            }
        }
        Ok(set)
    }

    /// Writes it as a new folder in `parent`, and returns that folder's name.
    pub fn add_to(&self, disk: &dyn Disk, parent: &Path, stem: &str) -> io::Result<String> {
        let file = |(name, text): (&String, &String)| (format!("{name}{}", COPIES[0]), text.clone().into_bytes());
        disk.add_numbered(parent, stem, &self.files.iter().map(file).collect::<Vec<_>>())
    }
}
