//! A campaign's game as it is stored, and the place where it is kept.

use std::{path::Path, sync::Arc};

use rules::campaign::{Campaign, Save};
use serde::{Deserialize, Serialize};
use ui::input::Panel;

use super::own_saves::OwnSave;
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

/// Where one campaign's game is kept.
#[derive(Clone)]
pub struct SaveSlot {
    saves: Saves,
    own: Option<OwnSave>,
}

impl SaveSlot {
    /// With no folder, it is the built-in campaign's.
    pub fn new(saves: Saves, folder: Option<&Path>, campaign: &Arc<Campaign>) -> SaveSlot {
        SaveSlot { own: folder.map(|folder| OwnSave::find(&saves, folder, campaign)), saves }
    }

    pub fn load(&self) -> Option<Saved> {
        self.own.as_ref().map_or_else(|| self.saves.load(), OwnSave::load)
    }

    /// Stores a new game. Set-up can bring the old one back.
    pub fn begin(&self, saved: &Saved) {
        self.write(|saves| {
            saves.erase::<Saved>();
            saves.save(saved);
        });
    }

    pub fn save(&self, saved: &Saved) {
        self.write(|saves| saves.save(saved));
    }

    fn write(&self, change: impl FnOnce(&Saves)) {
        self.saves.atomically(|| change(&self.own.as_ref().map_or_else(|| self.saves.clone(), OwnSave::claim)));
    }
}
