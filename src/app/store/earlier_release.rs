//! The JSON files that the first two releases left in the data folder.
//!
//! They stay as they are once they have been taken in, so that an update that is rolled back still finds them. They are
//! deleted when a player is forgotten or a restore drops the oldest replaced set, since they may hold a face that can
//! no longer be brought back.

use std::{fs, io, path::Path};

use game::{
    Records,
    save_files::{SaveFiles, restored},
};

use super::{
    disk::{Disk, RealDisk, UNFINISHED, number},
    json_folder::{JsonFolder, Limits, PENDING_RESTORE, save_name},
};

/// Such a release kept the saves that a restore replaced in a folder named this and a number.
const REPLACED: &str = "replaced-";

pub fn read(folder: &Path) -> JsonFolder {
    JsonFolder::read(&RealDisk, folder, Limits::NONE).unwrap_or_default()
}

/// The saves that would undo its last restore.
pub fn replaced(folder: &Path) -> Option<Records> {
    let names = RealDisk.list(folder).ok()?;
    let (_, last) = names.iter().filter_map(|name| Some((number(name, REPLACED)?, name))).max()?;
    let files: SaveFiles = read(&folder.join(last)).files;
    Some(restored(&Records::new(), &files.incoming()))
}

/// Deletes all of them, and nothing else that is in the folder.
pub fn delete(folder: &Path) -> io::Result<()> {
    for name in RealDisk.list(folder)? {
        // Its copies were NAME.json.new, NAME.json.previous and NAME.json.damaged-N.
        let (stem, copy) = name.split_once(".json").unwrap_or_default();
        let is_copy = ["", ".new", ".previous"].contains(&copy) || number(copy, ".damaged-").is_some();
        let path = folder.join(&name);
        if number(name.strip_suffix(UNFINISHED).unwrap_or(&name), REPLACED).is_some() && path.is_dir() {
            fs::remove_dir_all(path)?;
        } else if (is_copy && save_name(stem, "").is_some() || name.starts_with(PENDING_RESTORE)) && path.is_file() {
            fs::remove_file(path)?;
        }
    }
    RealDisk.sync(folder)
}
