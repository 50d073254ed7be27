//! The games of people's own campaigns: one for each folder, which follows the folder when it moves.

use std::{collections::BTreeMap, ffi::OsStr, os::unix::ffi::OsStrExt, path::Path, sync::Arc};

use rules::campaign::{Campaign, Game};
use serde::{Deserialize, Serialize};

use super::saves::Saved;
use crate::{Saves, Stored};

/// Begins the key of the last game to be erased. No path does.
const ERASED: &str = "\nerased\n";

/// Each game is under its folder's full path, escaped, and then a line break and its title. Version 1 has no titles.
#[derive(Default, Serialize, Deserialize)]
pub struct FolderSaves(BTreeMap<String, Saved>);

impl Stored for FolderSaves {
    const NAME: &'static str = "campaign-folders";
    const VERSION: u32 = Saved::VERSION;
}

impl FolderSaves {
    fn change(saves: &Saves, change: impl FnOnce(&mut BTreeMap<String, Saved>)) {
        let mut all: FolderSaves = saves.load().unwrap_or_default();
        change(&mut all.0);
        saves.save(&all);
    }

    fn erased_key(saves: &Saves) -> Option<String> {
        saves.load::<FolderSaves>()?.0.into_keys().find(|key| key.starts_with(ERASED))
    }

    pub fn has_erased(saves: &Saves) -> bool {
        FolderSaves::erased_key(saves).is_some()
    }

    /// Swaps the erased game with its folder's present one.
    pub fn bring_back(saves: &Saves) {
        let Some(key) = FolderSaves::erased_key(saves) else { return };
        FolderSaves::change(saves, |games| {
            let present = games.remove(&key).and_then(|erased| games.insert(key[ERASED.len()..].to_owned(), erased));
            games.extend(present.map(|present| (key, present)));
        });
    }
}

#[derive(Clone)]
pub struct FolderKey(String);

impl FolderKey {
    /// A folder has the same key however its path is spelt. With no game of its own, it takes over one whose folder
    /// has gone, if that had the same title.
    pub fn claim(folder: &Path, campaign: &Arc<Campaign>, saves: &Saves) -> FolderKey {
        let path = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let path = path.as_os_str().as_encoded_bytes().escape_ascii().to_string();
        let key = format!("{path}\n{}", campaign.title);
        let FolderSaves(games) = saves.load().unwrap_or_default();
        let has_moved_here = |(other, saved): &(&String, &Saved)| {
            let (old_path, title) = parts(other);
            let fits = || Game::resume(campaign.clone(), saved.game.clone()).is_ok();
            !other.starts_with(ERASED)
                && title.map_or_else(fits, |title| title == &*campaign.title)
                && !exists(old_path)
        };
        let own = games.iter().find(|(other, _)| parts(other).0 == path).or_else(|| games.iter().find(has_moved_here));
        if let Some((old, saved)) = own.filter(|(old, _)| **old != key) {
            FolderSaves::change(saves, |games| {
                games.remove(old);
                games.insert(key.clone(), saved.clone());
            });
        }
        FolderKey(key)
    }

    pub fn load(&self, saves: &Saves) -> Option<Saved> {
        saves.load::<FolderSaves>()?.0.remove(&self.0)
    }

    pub fn save(&self, saved: Saved, saves: &Saves) {
        FolderSaves::change(saves, |games| _ = games.insert(self.0.clone(), saved));
    }

    pub fn erase(&self, saves: &Saves) {
        let Some(saved) = self.load(saves) else { return };
        FolderSaves::change(saves, |games| {
            games.retain(|key, _| !key.starts_with(ERASED) && *key != self.0);
            games.insert(format!("{ERASED}{}", self.0), saved);
        });
    }
}

/// A key's path and title.
fn parts(key: &str) -> (&str, Option<&str>) {
    key.split_once('\n').map_or((key, None), |(path, title)| (path, Some(title)))
}

/// Whether there is anything at a path that `escape_ascii` wrote.
fn exists(escaped: &str) -> bool {
    let (mut bytes, mut rest) = (Vec::new(), escaped);
    while let Some((byte, written)) =
        (0..=u8::MAX).map(|byte| (byte, byte.escape_ascii().to_string())).find(|(_, written)| rest.starts_with(written))
    {
        bytes.push(byte);
        rest = &rest[written.len()..];
    }
    Path::new(OsStr::from_bytes(&bytes)).exists()
}
