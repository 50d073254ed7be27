//! What is chosen before a run: who goes, and against what odds.

use serde::{Deserialize, Serialize};

use super::book::{self, Hero, Odds};
use crate::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub hero: &'static Hero,
    /// The second hero, in Quest for two.
    pub partner: Option<&'static Hero>,
    pub difficulty: Difficulty,
    /// How many of the ranks' rules apply, from the first.
    pub rank: usize,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { hero: &book::heroes()[0], partner: None, difficulty: Difficulty::Normal, rank: 0 }
    }
}

impl Terms {
    /// One hero or two, left first.
    pub fn heroes(&self) -> impl Iterator<Item = &'static Hero> + use<> {
        [self.hero].into_iter().chain(self.partner)
    }

    /// The difficulty, the ranks and the number of heroes, taken together.
    pub(super) fn odds(&self) -> Odds {
        let book = book::odds();
        let difficulty = match self.difficulty {
            Difficulty::Gentle => book.gentle,
            Difficulty::Normal => Odds::default(),
            Difficulty::Hard => book.hard,
        };
        let ranks = book.ranks.iter().take(self.rank).copied();
        ranks.chain(self.partner.map(|_| book.two)).fold(difficulty, Odds::and)
    }

    /// Rounds added to each of a hero's rests.
    pub(super) fn longer_rest(&self, hero: &Hero) -> i32 {
        hero.rest + self.odds().rest
    }
}
