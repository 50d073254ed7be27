//! The game that each player last opened, and who on the box played last.

use serde::{Deserialize, Serialize};

use crate::Stored;

#[derive(Serialize, Deserialize)]
pub struct LastGame {
    /// The game's id.
    pub game: String,
    /// Whoever played last has the highest. A box has no clock to date it by.
    pub(super) order: u32,
}

impl Stored for LastGame {
    const NAME: &'static str = "last-game";
    const VERSION: u32 = 1;
}
