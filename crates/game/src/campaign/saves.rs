//! Where games are kept: the built-in campaign's in one file, and those of people's own folders in another.

use std::{collections::BTreeMap, path::Path};

use rules::campaign::Save;
use serde::{Deserialize, Serialize};

use crate::{Saves, Stored};

/// What the player has chosen to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub terrain_panel: bool,
    pub unit_sheet: bool,
    pub weapon_panel: bool,
    pub range_tiles: bool,
    pub threat_range: bool,
    pub fast_animations: bool,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            terrain_panel: true,
            unit_sheet: false,
            weapon_panel: false,
            range_tiles: true,
            threat_range: false,
            fast_animations: false,
        }
    }
}

/// One stored game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Saved {
    pub game: Save,
    pub preferences: Preferences,
}

impl Stored for Saved {
    const NAME: &'static str = "campaign";
    const VERSION: u32 = 1;
}

/// A game for each folder, under the folder's full path.
#[derive(Default, Serialize, Deserialize)]
struct FolderSaves(BTreeMap<String, Saved>);

impl Stored for FolderSaves {
    const NAME: &'static str = "campaign-folders";
    const VERSION: u32 = Saved::VERSION;
}

/// Which campaign a save belongs to.
#[derive(Clone)]
pub enum SaveSlot {
    BuiltIn,
    Folder(String),
}

impl SaveSlot {
    /// The same slot however the folder's path is spelt.
    pub fn of_folder(folder: &Path) -> SaveSlot {
        let path = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        // Escaped, so that names which are not UTF-8 stay distinct.
        SaveSlot::Folder(path.as_os_str().as_encoded_bytes().escape_ascii().to_string())
    }

    pub fn load(&self, store: &Saves) -> Option<Saved> {
        match self {
            SaveSlot::BuiltIn => store.load(),
            SaveSlot::Folder(path) => store.load::<FolderSaves>()?.0.remove(path),
        }
    }

    pub fn save(&self, store: &Saves, saved: Saved) {
        match self {
            SaveSlot::BuiltIn => store.save(&saved),
            SaveSlot::Folder(path) => {
                let mut saves: FolderSaves = store.load().unwrap_or_default();
                saves.0.insert(path.clone(), saved);
                store.save(&saves);
            }
        }
    }
}
