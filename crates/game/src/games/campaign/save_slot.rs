//! The place where one player's game of one campaign is kept.

use std::{path::Path, sync::Arc};

use rules::campaign::Campaign;

use super::{own_saves::OwnSave, saves::Saved};
use crate::Saves;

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
