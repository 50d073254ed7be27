//! Finds other people's campaigns, in the folders named `campaigns`.

use std::{
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

use game::{Library, Listing, Loaded};

use super::{Folder, compared, source::is_zip};
use crate::{devices::shielded, terminal::escaped};

const FOLDER: &str = "campaigns";
/// Each is held in memory while the list is open.
const MOST_CAMPAIGNS: usize = 24;
/// Of a mistake, on the screen.
const MOST_LETTERS: usize = 300;

/// Looks in each of `places`, whenever it is asked. Unless it `waits`, they are read while the list is already open.
pub fn library(places: Vec<PathBuf>, waits: bool) -> Library {
    Box::new(move || {
        let (paths, (sender, loaded)) = (find(&places), mpsc::channel());
        let names = paths.iter().map(|path| name(path)).collect();
        let read_all = move || {
            let read = |path: &PathBuf| {
                shielded("campaigns", || Ok(load(path))).unwrap_or_else(|error| Err(error.to_string()))
            };
            // Nobody listens once the list has closed.
            _ = paths.iter().try_for_each(|path| sender.send(read(path)));
        };
        let reading = thread::spawn(read_all);
        if waits {
            _ = reading.join();
        }
        Listing { names, loaded }
    })
}

fn name(path: &Path) -> String {
    escaped(path.file_name().unwrap_or_default().display())
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(|path| !name(path).starts_with('.')).collect();
    paths.sort();
    paths
}

/// What is in the folder of this name, in any case, in each of `places`. Hidden files are left out.
pub fn entries_of_folders_named(folder: &str, places: &[PathBuf]) -> Vec<PathBuf> {
    let folders = places.iter().flat_map(|place| entries(place)).filter(|path| compared(&name(path)) == folder);
    folders.flat_map(|folder| entries(&folder)).collect()
}

fn find(places: &[PathBuf]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in entries_of_folders_named(FOLDER, places).into_iter().filter(|path| !path.is_symlink()) {
        let path = match &entries(&path)[..] {
            // Unzipping often puts a folder in a folder of the same name.
            [inner] if inner.is_dir() && !inner.is_symlink() => inner.clone(),
            _ => path,
        };
        let path = path.canonicalize().unwrap_or(path);
        if (path.is_dir() || is_zip(&path)) && !found.contains(&path) {
            found.push(path);
        }
    }
    if found.len() > MOST_CAMPAIGNS {
        log::warn!("only the first {MOST_CAMPAIGNS} of {} campaigns are listed", found.len());
    }
    found.truncate(MOST_CAMPAIGNS);
    found
}

fn load(path: &Path) -> Loaded {
    let folder = Folder::open(path).map_err(|error| format!("{error:#}"));
    let campaign = folder.and_then(|folder| folder.of_a_stranger().load().map_err(|lines| lines.0[1].clone()));
    campaign.map(|campaign| (campaign, path.to_owned())).map_err(|mistake| {
        let above = format!("{}/", path.parent().unwrap_or(path).display());
        escaped(mistake.replace(&above, "")).chars().take(MOST_LETTERS).collect()
    })
}
