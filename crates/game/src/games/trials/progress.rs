//! The stars that one player has won.

use std::collections::BTreeMap;

use rules::trials::{self, Trial};
use serde::{Deserialize, Serialize};

use crate::{Stored, saves::highest_of_each};

/// Unsolved trials that are open at once, so that one hard puzzle stops nobody.
const OPEN_AHEAD: usize = 3;

#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    /// By the trial's id.
    stars: BTreeMap<String, u8>,
}

impl Stored for Progress {
    const NAME: &'static str = "trials";
    const VERSION: u32 = 1;
}

impl Progress {
    pub fn stars(&self, trial: &Trial) -> u8 {
        self.stars.get(&trial.id).map_or(0, |&stars| stars.min(3))
    }

    pub fn total(&self) -> u32 {
        trials::all().iter().map(|trial| u32::from(self.stars(trial))).sum()
    }

    /// Keeps the better of these stars and those already won.
    pub fn award(&mut self, trial: &Trial, stars: u8) {
        self.stars.insert(trial.id.clone(), stars.max(self.stars(trial)));
    }

    /// The better of two players' stars in each trial.
    pub fn merged(self, other: Progress) -> Progress {
        Progress { stars: highest_of_each(self.stars, other.stars) }
    }

    /// How many trials, from the first, may be played.
    pub fn open(&self) -> usize {
        let solved = trials::all().iter().filter(|trial| self.stars(trial) > 0).count();
        (solved + OPEN_AHEAD).min(trials::all().len())
    }

    /// The first trial that is not solved, or else the first with a star to win.
    pub fn suggestion(&self) -> usize {
        let first_under = |stars| trials::all().iter().position(|trial| self.stars(trial) < stars);
        first_under(1).or(first_under(3)).unwrap_or(0)
    }
}
