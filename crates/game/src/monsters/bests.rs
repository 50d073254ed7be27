//! The stars that one player has won against the box's monsters.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Monster;
use crate::{Saves, Stored};

#[derive(Default, Serialize, Deserialize)]
pub struct Bests {
    /// By [`Monster::puzzle_id`].
    stars: BTreeMap<u32, u8>,
}

impl Stored for Bests {
    const NAME: &'static str = "monster-stars";
    const VERSION: u32 = 1;
}

impl Bests {
    pub fn stars(&self, monster: &Monster) -> u8 {
        self.stars.get(&monster.puzzle_id()).map_or(0, |&stars| stars.min(3))
    }

    /// Stores the better of these stars and those already won, and drops those of monsters that have gone.
    pub fn award(saves: &Saves, monster: &Monster, stars: u8) {
        let mut bests = saves.load::<Bests>().unwrap_or_default();
        if bests.stars.len() >= 2 * super::MOST {
            let kept: Vec<u32> = super::all(&saves.records()).map(|(_, monster)| monster.puzzle_id()).collect();
            bests.stars.retain(|id, _| kept.contains(id));
        }
        saves.save(&bests.merged(Bests { stars: [(monster.puzzle_id(), stars)].into() }));
    }

    /// The better of two players' stars against each monster.
    pub fn merged(self, other: Bests) -> Bests {
        Bests { stars: crate::saves::highest_of_each(self.stars, other.stars) }
    }
}
