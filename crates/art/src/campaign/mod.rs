//! The campaign's pictures: the map and its units, the battle screen, and the faces in the story.

mod battle;
mod marks;
mod teams;
mod terrain;
#[cfg(test)]
mod tests;
mod units;

mod sheets {
    use ui::Sheet;

    include!(concat!(env!("OUT_DIR"), "/campaign.rs"));
}

pub use battle::{BLOW, RELEASE, Stance, draw_fighter, draw_missile};
pub use marks::{Badge, Range, SiteMark, arm_icon, coin_icon, draw_cursor, draw_range, potion_icon};
pub use teams::Colours;
pub use terrain::{MapTile, TILE, TileKind, draw_tile, draw_tiles, prepare_tiles, take_postponed};
pub use units::draw_unit;

use strum::{IntoStaticStr, VariantArray};
use ui::{
    Canvas, Color, Sheet,
    palette::{BROWN, ORANGE, SKIN},
};

use sheets::{backdrops, portraits};

/// The id of every portrait: the name of its file.
pub const PORTRAITS: &[&str] = portraits::ids();

/// How a class of unit is drawn, in the order of the rows of `units.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    Lord,
    Thief,
    Mercenary,
    Cavalier,
    Paladin,
    Knight,
    /// Rides a giant heron.
    Flier,
    Archer,
    Hunter,
    Fighter,
    Pirate,
    Healer,
    Mage,
}

impl Look {
    pub const ALL: [Look; Look::VARIANTS.len()] = *Look::VARIANTS.as_array().unwrap();

    /// What a campaign's files call it.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The look with this id, if there is one.
    pub fn from_id(id: &str) -> Option<Look> {
        Look::ALL.into_iter().find(|look| look.id() == id)
    }
}

/// What a unit wears: a built-in look, or a campaign's own sprite of at most [`SPRITE_SIZE`], facing right.
#[derive(Clone)]
pub enum Costume {
    Look(Look),
    Own(Canvas),
}

impl From<Look> for Costume {
    fn from(look: Look) -> Costume {
        Costume::Look(look)
    }
}

pub const SPRITE_SIZE: (i32, i32) = (24, 26);
pub const PORTRAIT_SIZE: (i32, i32) = (64, 72);

/// A kind of weapon, in the order of the sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arm {
    Sword,
    Lance,
    Axe,
    Bow,
    Staff,
}

/// Head and shoulders facing right, 64 by 72 pixels, on a see-through ground.
pub fn portrait(id: &str) -> Option<&'static Canvas> {
    portraits::named(id).map(Sheet::picture)
}

/// The scene of a fight on this kind of tile. Fighters stand at row 180.
pub fn battle_backdrop(kind: TileKind) -> &'static Canvas {
    use TileKind::*;
    let sheet = match kind {
        Plain | Road | Village | Shop | Fort => &backdrops::MEADOW,
        Forest => &backdrops::FOREST,
        Desert => &backdrops::DESERT,
        Mountain | Peak => &backdrops::HEIGHTS,
        River | Sea | Bridge => &backdrops::SHORE,
        Gate | Castle | Wall | Floor => &backdrops::HALL,
    };
    sheet.picture()
}

/// A coast with a beacon tower on the right: dark at night, or lit at dawn.
pub fn story_backdrop(lit: bool) -> &'static Canvas {
    if lit { backdrops::BEACON_LIT.picture() } else { backdrops::BEACON_DARK.picture() }
}

/// Ground in shadow. Sand borrows another ramp, because its own turns orange.
fn shaded(ground: Color) -> Color {
    if ground == ORANGE[4] || ground == SKIN[3] { BROWN[4] } else { ground.darker() }
}

/// Which of `count` looping frames shows at this time.
fn frame_at(seconds: f32, per_second: f32, count: usize) -> usize {
    (seconds * per_second) as usize % count
}

pub(crate) fn unpack_backdrops() {
    let backdrops = sheets::backdrops::ids().iter().filter_map(|id| sheets::backdrops::named(id));
    backdrops.for_each(|sheet| _ = sheet.picture());
}
