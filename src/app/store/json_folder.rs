//! A folder of saves as JSON files: a backup, or the data folder of one of the first two releases.

use std::{collections::BTreeMap, io, path::Path};

use game::save_files::{SaveFiles, newest_version};

use super::{
    disk::Disk,
    envelope::{seal, unseal, version_of},
};

/// The ends of a file's name, best first. Earlier releases kept a previous copy beside each file.
const ENDINGS: [&str; 2] = [".json", ".json.previous"];
/// Earlier releases wrote all of a restore into this file, and only from there to its places.
pub(super) const PENDING_RESTORE: &str = "restore.pending";

/// What a folder may hold.
#[derive(Clone, Copy)]
pub struct Limits {
    pub files: usize,
    pub bytes: usize,
}

impl Limits {
    /// For a folder on a stick. It keeps a restore well inside a Pi Zero's memory.
    pub const BACKUP: Limits = Limits { files: 4000, bytes: 8 << 20 };
    /// For the box's own folder, which must be taken in whole.
    pub const NONE: Limits = Limits { files: usize::MAX, bytes: usize::MAX };
}

/// Why a folder's saves cannot be used.
#[derive(Debug)]
pub enum Refusal {
    TooLarge,
    Unreadable,
}

/// What was found in a folder.
#[derive(Default)]
pub struct JsonFolder {
    pub files: SaveFiles,
    /// The files that come from a newer release. They count as damaged too.
    pub newer: Vec<String>,
    /// The files that were damaged, though their previous copy may have been whole.
    pub broken: Vec<String>,
}

/// The save that a file's name stands for. Names are taken in lower case, which copying to FAT may have changed.
pub(super) fn save_name(file: &str, ending: &str) -> Option<String> {
    file.to_lowercase().strip_suffix(ending).filter(|name| newest_version(name).is_some()).map(str::to_owned)
}

impl JsonFolder {
    /// Takes the best whole copy of each save. Files of any other name are never opened.
    pub fn read(disk: &dyn Disk, folder: &Path, limits: Limits) -> Result<JsonFolder, Refusal> {
        let listing = disk.list(folder).map_err(|_| Refusal::Unreadable)?;
        let mut copies = BTreeMap::<String, Vec<&String>>::new();
        for (ending, file) in ENDINGS.iter().flat_map(|ending| listing.iter().map(move |file| (ending, file))) {
            save_name(file, ending).into_iter().for_each(|name| copies.entry(name).or_default().push(file));
        }
        if copies.len() > limits.files {
            return Err(Refusal::TooLarge);
        }
        let mut bytes_left = limits.bytes;
        let mut read = |file: &str| match disk.read(&folder.join(file), bytes_left) {
            Ok(bytes) => {
                bytes_left = bytes_left.saturating_sub(bytes.len());
                Ok(bytes)
            }
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(Refusal::TooLarge),
            // A failing card is when its saves matter most, so one unreadable file must not stop the rest.
            Err(_) => Ok(Vec::new()),
        };
        let mut found = JsonFolder::default();
        for (name, files) in copies {
            found.take_best(name, &files, &mut read)?;
        }
        if let Some(pending) = listing.iter().find(|file| file.eq_ignore_ascii_case(PENDING_RESTORE)) {
            found.finish_restore(&read(pending)?);
        }
        if found.files.whole.len() > limits.files { Err(Refusal::TooLarge) } else { Ok(found) }
    }

    fn take_best(
        &mut self,
        name: String,
        copies: &[&String],
        mut read: impl FnMut(&str) -> Result<Vec<u8>, Refusal>,
    ) -> Result<(), Refusal> {
        for &file in copies {
            let bytes = read(file)?;
            if version_of(&bytes) > newest_version(&name).map(u64::from) {
                self.newer.push(file.clone());
                break;
            }
            if let Some(record) = unseal(&bytes) {
                self.files.whole.insert(name, record);
                return Ok(());
            }
            self.broken.push(file.clone());
        }
        self.files.damaged.push(name);
        Ok(())
    }

    fn finish_restore(&mut self, pending: &[u8]) {
        let files: Option<BTreeMap<String, String>> =
            unseal(pending).and_then(|it| serde_json::from_str(&it.json).ok());
        let saves = files.into_iter().flatten().filter(|(name, _)| newest_version(name).is_some());
        self.files.whole.extend(saves.filter_map(|(name, text)| Some((name, unseal(text.as_bytes())?))));
        self.files.damaged.retain(|name| !self.files.whole.contains_key(name));
    }
}

/// Writes `files` as a new folder in `parent`, and returns that folder's name. A set that could not be restored
/// fails with `FileTooLarge`.
pub fn write(files: &SaveFiles, disk: &dyn Disk, parent: &Path, stem: &str) -> io::Result<String> {
    let file = |(name, record)| (format!("{name}{}", ENDINGS[0]), seal(record).into_bytes());
    let files: Vec<(String, Vec<u8>)> = files.whole.iter().map(file).collect();
    let bytes: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
    if files.len() > Limits::BACKUP.files || bytes > Limits::BACKUP.bytes {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    disk.add_numbered(parent, stem, files)
}
