//! A campaign's game as it is stored.

use rules::campaign::Save;
use serde::{Deserialize, Serialize};
use ui::input::Panel;

use crate::Stored;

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
    /// The enemy's phase takes as long as it takes.
    pub watch_enemy: bool,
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
            watch_enemy: false,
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
