//! The games' sprites, backdrops, effects and tunes.
//!
//! This library is internal: any release may change it.

pub mod arena;
pub mod campaign;
pub mod tunes;
