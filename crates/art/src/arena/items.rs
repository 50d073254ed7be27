//! Pictures of Quest's equipment: six wands, six robes and six charms.

use serde::{Deserialize, Serialize};
use ui::Canvas;

use super::sheets::ITEMS;

/// The picture of a piece of equipment, in the order of the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ItemArt {
    Twig,
    Ember,
    Tide,
    Thorn,
    Gale,
    Fang,
    Cloak,
    Mail,
    Mantle,
    Bramble,
    Silk,
    Shell,
    Ring,
    Hourglass,
    Feather,
    Prism,
    Moon,
    Clover,
}

impl ItemArt {
    /// The item's picture, 22 pixels square.
    pub fn sprite(self) -> &'static Canvas {
        ITEMS.cell(self as usize % ITEMS.columns(), self as usize / ITEMS.columns())
    }
}
