//! Solves a trial by search, and by always taking the best forecast.

use std::collections::HashSet;

use spell::Element;

use super::{Attempt, Trial};
use crate::{quest::Cast, round::Fighter};

/// Cards that can be cast, and where each leads.
type Moves = Vec<(Cast, Attempt)>;

impl Trial {
    /// A win with the fewest cards, if there is one. It owes nothing to the data file's solution.
    pub fn solve(&'static self) -> Option<Vec<Cast>> {
        self.search(|options| options)
    }

    /// The quickest win of a bot that takes the best forecast in each round, however it breaks ties.
    pub fn solve_greedily(&'static self) -> Option<Vec<Cast>> {
        self.search(|mut options| {
            let best = options.iter().map(|(_, after)| worth(after)).max();
            options.retain(|(_, after)| Some(worth(after)) == best);
            options
        })
    }

    /// Breadth first, through the options that `narrow` leaves in each round.
    fn search(&'static self, narrow: fn(Moves) -> Moves) -> Option<Vec<Cast>> {
        let mut lines = vec![(self.begin(), Vec::new())];
        while !lines.is_empty() {
            let mut seen = HashSet::new();
            for (attempt, line) in std::mem::take(&mut lines) {
                for (cast, after) in narrow(attempt.options()) {
                    let longer = || [&line[..], &[cast]].concat();
                    if after.is_won() {
                        return Some(longer());
                    }
                    if !after.is_over() && seen.insert(after.fighters) {
                        lines.push((after, longer()));
                    }
                }
            }
        }
        None
    }
}

impl Attempt {
    fn options(&self) -> Moves {
        let elements = &Element::ALL[..if self.trial.nature.is_some() { 4 } else { 1 }];
        let casts = self.trial.spells().flat_map(|spell| elements.iter().map(move |&element| Cast { spell, element }));
        let outcome = |cast| {
            let mut after = *self;
            after.play(cast).ok().map(|_| (cast, after))
        };
        casts.filter_map(outcome).collect()
    }
}

/// Staying up, then winning, then the lead in health and armour.
fn worth(&Attempt { fighters: [hero, foe], .. }: &Attempt) -> (bool, bool, i32) {
    let strength = |fighter: Fighter| fighter.health + fighter.armour;
    (!hero.has_fallen(), foe.has_fallen(), strength(hero) - strength(foe))
}
