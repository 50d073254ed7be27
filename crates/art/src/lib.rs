//! The games' sprites, backdrops, effects and tunes.
//!
//! Pictures come from the sheets in `assets/`. The code chooses a cell, and computes effects, team colours and the joins
//! between tiles.
//!
//! This library is internal: any release may change it.

pub mod arena;
pub mod campaign;
pub mod menus;
mod noise;
pub mod tunes;

/// Unpacks every picture that fills the screen, each of which would otherwise slow the frame that first shows it.
pub fn unpack_backdrops() {
    arena::unpack_backdrops();
    campaign::unpack_backdrops();
}
