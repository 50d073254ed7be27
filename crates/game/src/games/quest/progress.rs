//! What a player keeps from run to run.

use rules::{
    Difficulty,
    quest::{Run, Stop, book},
};
use serde::{Deserialize, Serialize};

use crate::{Saves, Stored};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// They have won the fight that gives the lessons.
    pub taught: bool,
    /// The highest rank that is open at each difficulty, easiest first.
    ranks: [usize; Difficulty::ALL.len()],
}

impl Stored for Progress {
    const NAME: &'static str = "quest-progress";
    const VERSION: u32 = 1;
}

impl Progress {
    pub fn load(saves: &Saves) -> Progress {
        saves.load().unwrap_or_default()
    }

    /// The further of two players' progress in each thing.
    pub fn merged(self, other: Progress) -> Progress {
        let ranks = std::array::from_fn(|place| self.ranks[place].max(other.ranks[place]));
        Progress { taught: self.taught || other.taught, ranks }
    }

    pub fn highest_rank(&self, difficulty: Difficulty) -> usize {
        self.ranks[difficulty as usize].min(book::odds().ranks.len())
    }

    /// Stores what a run has earned so far, and returns any rank that this opens. A win counts for the easier
    /// difficulties too.
    pub fn earn(saves: &Saves, run: &Run) -> Option<usize> {
        let (before, difficulty) = (Progress::load(saves), run.terms.difficulty);
        let mut after = before;
        after.taught |= run.foes_beaten > 0 && run.terms.partner.is_none();
        if run.stop == Stop::Won {
            let next = (run.terms.rank + 1).min(book::odds().ranks.len());
            after.ranks[..=difficulty as usize].iter_mut().for_each(|rank| *rank = next.max(*rank));
        }
        if after != before {
            saves.save(&after);
        }
        Some(after.highest_rank(difficulty)).filter(|&rank| rank > before.highest_rank(difficulty))
    }
}
