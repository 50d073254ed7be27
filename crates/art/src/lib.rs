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
