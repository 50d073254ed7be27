//! The pixel art of Duel, Quest and Versus: figures, backdrops, spell effects, icons and equipment.

mod backdrops;
mod effects;
mod figures;
mod icons;
mod items;
mod puppet;
#[cfg(test)]
mod tests;

mod sheets {
    use ui::Sheet;

    include!(concat!(env!("OUT_DIR"), "/arena.rs"));
}

pub use backdrops::Backdrop;
pub use effects::{LANDS_AT, SHIELD_REACH, draw_block, draw_reflection, draw_shatter, draw_shield, draw_spell};
pub use figures::{Figure, Motion};
pub use icons::{Icon, element_ramp};
pub use items::ItemArt;
pub use puppet::draw_puppet;

use ui::Canvas;

/// The row of the screen on which figures stand.
pub const FLOOR: i32 = 196;

/// The game's name, 264 by 60 pixels.
pub fn logo() -> &'static Canvas {
    sheets::LOGO.picture()
}

/// The old paper under Quest's map, outlined, in its place on a see-through picture that covers the screen.
pub fn parchment() -> &'static Canvas {
    sheets::PARCHMENT.picture()
}

pub(crate) fn unpack_backdrops() {
    let backdrops = sheets::backdrops::ids().iter().filter_map(|id| sheets::backdrops::named(id));
    backdrops.chain([&sheets::PARCHMENT]).for_each(|sheet| _ = sheet.picture());
}
