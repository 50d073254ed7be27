//! Backups on a stick: writing one, finding those that could be restored, and reading the one that is chosen.

use std::{
    cmp::Reverse,
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
};

use game::{
    Records,
    save_files::SaveFiles,
    stick::{Backup, Origin},
};
use words::t;

use crate::app::store::{
    DATABASE, Disk, UNFINISHED,
    json_folder::{self, JsonFolder, Limits, Refusal},
    number,
};

/// A backup's folder is named this and a number. The box has no clock to date it by.
const STEM: &str = "spellbox-backup-";
/// As many as the menu has room for, beside undoing the last restore.
pub const MOST_OFFERED: usize = 4;
/// The most of those that are copied folders, so that neither kind hides the other.
const MOST_COPIED: usize = 2;
/// Deep enough for `copy/var/lib/spellbox`.
const DEEPEST: usize = 4;
/// Names looked at, nearest the top first, so that a stick full of photographs answers quickly.
const MOST_NAMES: usize = 5000;
const MOST_NAMES_IN_FOLDER: usize = 100;
/// The most folders with a save's name in them that are read, for the same reason.
const MOST_READ: usize = 24;
/// Several times the largest save that play can make. The game parses a record within one frame.
const LARGEST_RECORD_BYTES: usize = 512 << 10;

/// Writes a new numbered folder in `parent`, and returns its name.
pub fn write(records: &Records, disk: &dyn Disk, parent: &Path) -> io::Result<String> {
    json_folder::write(&SaveFiles::of(records), disk, parent, STEM)
}

/// The saves in a folder, or why they cannot be restored. It is `None` if the folder has no save's name in it.
fn read(disk: &dyn Disk, folder: &Path) -> Option<Result<SaveFiles, String>> {
    // SQLite is never given a stranger's file, and any JSON files beside it are from before it, and out of date.
    if disk.list(folder).ok()?.iter().any(|name| name.eq_ignore_ascii_case(DATABASE)) {
        return Some(Err(t!("stick-backups.database")));
    }
    let too_large =
        || t!("stick-backups.too-large", files = Limits::BACKUP.files, mebibytes = Limits::BACKUP.bytes >> 20);
    Some(match JsonFolder::read(disk, folder, Limits::BACKUP) {
        Ok(JsonFolder { files, .. }) if files == SaveFiles::default() => return None,
        // A later release raises this file's version with any other's. Any other alone is a changed digit.
        Ok(JsonFolder { newer, .. }) if newer.iter().any(|file| file.eq_ignore_ascii_case("household.json")) => {
            Err(t!("stick-backups.newer"))
        }
        Ok(JsonFolder { mut files, .. }) => {
            let overlong = files.whole.extract_if(.., |_, record| record.json.len() > LARGEST_RECORD_BYTES);
            let overlong: Vec<String> = overlong.map(|(name, _)| name).collect();
            files.damaged.extend(overlong);
            Ok(files)
        }
        Err(Refusal::TooLarge) => Err(too_large()),
        Err(Refusal::Unreadable) => return None,
    })
}

/// What the menu shows of the saves in `folder`, a path on the stick.
fn summary(folder: &Path, saves: &Result<SaveFiles, String>) -> Backup {
    let origin = Origin::Stick(if folder == "" { "/".to_owned() } else { folder.display().to_string() });
    match saves {
        Ok(files) => Backup { origin, files: files.whole.len(), damaged: files.damaged.clone(), refusal: None },
        Err(refusal) => Backup { origin, files: 0, damaged: Vec::new(), refusal: Some(refusal.clone()) },
    }
}

/// Reads a set that [`find`] gave. It is `None` if that is no longer as the player saw it, as when the stick is pulled.
pub fn read_chosen(disk: &dyn Disk, stick: &Path, folder: &str, chosen: &Backup) -> Option<SaveFiles> {
    let folder = Path::new(folder.trim_start_matches('/'));
    let saves = read(disk, &stick.join(folder))?;
    (summary(folder, &saves) == *chosen).then_some(saves.ok()?)
}

/// The box's own backups from the newest, and then folders that somebody has copied there.
pub fn find(disk: &dyn Disk, stick: &Path) -> io::Result<Vec<Backup>> {
    // Each set is dropped once it has been summed up, so only one is ever in memory.
    let look = |folder: PathBuf| Some(summary(&folder, &read(disk, &stick.join(&folder))?));
    let has_something = |backup: &Backup| backup.files > 0 || backup.refusal.is_some();
    let mut numbered: Vec<_> =
        disk.list(stick)?.into_iter().filter_map(|name| Some((Reverse(number(&name, STEM)?), name))).collect();
    numbered.sort();
    let own = numbered.into_iter().take(MOST_NAMES_IN_FOLDER).filter_map(|(_, name)| {
        // Windows unzips a folder into another of the same name.
        look(name.clone().into()).or_else(|| look(Path::new(&name).join(&name)))
    });
    let mut copied: Vec<_> =
        other_folders(disk, stick).filter_map(look).take(MOST_READ).filter(has_something).collect();
    copied.sort_by_key(|backup| backup.refusal.is_some());
    copied.truncate(MOST_COPIED);
    let own: Vec<_> = own.take(MOST_READ).filter(has_something).take(MOST_OFFERED - copied.len()).collect();
    Ok([own, copied].concat())
}

/// The folders that are not numbered backups, from the top down, as paths on the stick.
fn other_folders(disk: &dyn Disk, stick: &Path) -> impl Iterator<Item = PathBuf> {
    let mut waiting = VecDeque::from([PathBuf::new()]);
    let paths = std::iter::from_fn(move || {
        let path = waiting.pop_front()?;
        let Ok(mut names) = disk.list(&stick.join(&path)) else { return Some(None) };
        let is_numbered = |name: &str| number(name, STEM).is_some();
        let (is_top, is_in_backup) = (path == *"", path.to_str().is_some_and(is_numbered));
        // Hidden folders and the recycle bin hold what its owner has thrown away.
        names.retain(|name| {
            !(name.starts_with(['.', '$']) || name.ends_with(UNFINISHED) || is_in_backup && path == Path::new(name))
        });
        // The likeliest first, since the search may be cut short.
        names.sort_by_cached_key(|name| {
            (is_top && is_numbered(name), !name.to_lowercase().contains("spellbox"), name.contains('.'), name.clone())
        });
        if path.iter().count() < DEEPEST {
            waiting.extend(names.into_iter().take(MOST_NAMES_IN_FOLDER).map(|name| path.join(name)));
        }
        Some((!is_in_backup).then_some(path))
    });
    paths.take(MOST_NAMES).flatten()
}
