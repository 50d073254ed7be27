//! Where games are kept: the built-in campaign's in one file, and those of people's own folders in another.

use std::{collections::BTreeMap, path::Path};

use rules::campaign::Save;
use serde::{Deserialize, Serialize};
use ui::input::Panel;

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

impl Preferences {
    /// The same, with a panel shown if it was hidden and hidden if it was shown.
    pub fn toggled(mut self, panel: Panel) -> Preferences {
        *match panel {
            Panel::Terrain => &mut self.terrain_panel,
            Panel::Unit => &mut self.unit_sheet,
            Panel::Weapon => &mut self.weapon_panel,
            Panel::Range => &mut self.range_tiles,
            Panel::Threat => &mut self.threat_range,
        } ^= true;
        self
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
    const VERSION: u32 = 2;
}

/// A game for each folder, under the folder's full path.
#[derive(Default, Serialize, Deserialize)]
struct FolderSaves(BTreeMap<String, Saved>);

impl Stored for FolderSaves {
    const NAME: &'static str = "campaign-folders";
    const VERSION: u32 = Saved::VERSION;
}

/// Where one campaign's game is kept.
#[derive(Clone)]
pub struct SaveSlot {
    saves: Saves,
    folder: Option<String>,
}

impl SaveSlot {
    /// With no folder, it is the built-in campaign's. A folder has the same slot however its path is spelt.
    pub fn new(saves: Saves, folder: Option<&Path>) -> SaveSlot {
        let path = folder.map(|folder| folder.canonicalize().unwrap_or_else(|_| folder.to_owned()));
        // Escaped, so that names which are not UTF-8 stay distinct.
        SaveSlot { saves, folder: path.map(|path| path.as_os_str().as_encoded_bytes().escape_ascii().to_string()) }
    }

    pub fn load(&self) -> Option<Saved> {
        let Some(folder) = &self.folder else { return self.saves.load() };
        self.saves.load::<FolderSaves>()?.0.remove(folder)
    }

    /// Makes way for a new game. Set-up can bring the built-in campaign's old one back.
    pub fn make_way(&self) {
        if self.folder.is_none() {
            self.saves.erase::<Saved>();
        }
    }

    pub fn save(&self, saved: Saved) {
        let Some(folder) = &self.folder else { return self.saves.save(&saved) };
        let mut all: FolderSaves = self.saves.load().unwrap_or_default();
        all.0.insert(folder.clone(), saved);
        self.saves.save(&all);
    }
}
