//! Finds saves on a stick: the box's own backups, and data folders that somebody has copied there.

use std::{
    cmp::Reverse,
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
};

use crate::app::store::{Disk, SaveSet, UNFINISHED, number};

/// A backup's folder is named this and a number. The box has no clock to date it by.
pub const STEM: &str = "spellbox-backup-";
/// As many as the menu has room for.
const MOST_OFFERED: usize = 4;
/// The most of those that are copied folders, so that neither kind hides the other.
const MOST_COPIED: usize = 2;
/// Deep enough for `copy/var/lib/spellbox`.
const DEEPEST: usize = 4;
/// Names looked at, nearest the top first, so that a stick full of photographs answers quickly.
const MOST_NAMES: usize = 5000;
const MOST_NAMES_IN_FOLDER: usize = 100;

/// Each folder that has a whole save, with its path on the stick: backups from the newest, and then copied folders.
pub fn find(disk: &dyn Disk, stick: &Path) -> io::Result<Vec<(String, SaveSet)>> {
    let read = |folder: &Path| {
        let set = SaveSet::read(disk, &stick.join(folder)).ok().filter(|set| !set.files.is_empty())?;
        Some((if folder == "" { "/".to_owned() } else { folder.display().to_string() }, set))
    };
    let mut numbered: Vec<_> =
        disk.list(stick)?.into_iter().filter_map(|name| Some((Reverse(number(&name, STEM)?), name))).collect();
    numbered.sort();
    let copied: Vec<_> = other_folders(disk, stick).filter_map(|folder| read(&folder)).take(MOST_COPIED).collect();
    let backups = numbered.iter().filter_map(|(_, name)| read(Path::new(name))).take(MOST_OFFERED - copied.len());
    Ok(backups.chain(copied).collect())
}

/// The folders that are not numbered backups, from the top down, as paths on the stick.
fn other_folders(disk: &dyn Disk, stick: &Path) -> impl Iterator<Item = PathBuf> {
    let mut waiting = VecDeque::from([PathBuf::new()]);
    let paths = std::iter::from_fn(move || {
        let path = waiting.pop_front()?;
        let Ok(mut names) = disk.list(&stick.join(&path)) else { return Some(None) };
        let is_top = path == *"";
        // Hidden folders and the recycle bin hold what its owner has thrown away.
        names.retain(|name| {
            !(name.starts_with(['.', '$']) || name.ends_with(UNFINISHED) || is_top && number(name, STEM).is_some())
        });
        // The likeliest first, since the search may be cut short.
        names.sort_by_cached_key(|name| (!name.to_lowercase().contains("spellbox"), name.contains('.'), name.clone()));
        if path.iter().count() < DEEPEST {
            waiting.extend(names.into_iter().take(MOST_NAMES_IN_FOLDER).map(|name| path.join(name)));
        }
        Some(Some(path))
    });
    paths.take(MOST_NAMES).flatten()
}
