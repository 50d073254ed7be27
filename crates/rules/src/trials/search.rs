//! Solves a trial by search, and by always taking the best forecast.

use std::{collections::HashMap, sync::Arc};

use arrayvec::ArrayVec;
use spell::Element;

use super::{Attempt, MOST_CARDS, Move, Trial};
use crate::{quest::Cast, round::Fighter};

/// The most rounds that a search plays out.
pub const MOST_TRIES: usize = 50_000;

/// Cards that can be cast, and where each leads.
type Moves = Vec<(Cast, Attempt)>;
/// The cards that have been cast so far.
type Line = ArrayVec<Cast, MOST_CARDS>;

/// Whether a trial can be won.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// This is a win with the fewest cards.
    Beatable(Vec<Move>),
    Unbeatable,
    /// [`MOST_TRIES`] did not settle it.
    TooTangled,
}

impl Trial {
    /// A win with the fewest cards, if there is one. It owes nothing to the data file's solution.
    pub fn solve(self: &Arc<Trial>) -> Option<Vec<Cast>> {
        self.verdict().casts()
    }

    pub(super) fn verdict(self: &Arc<Trial>) -> Verdict {
        self.search(|options| options, is_no_worse)
    }

    /// The quickest win of a bot that takes the best forecast in each round, however it breaks ties.
    pub fn solve_greedily(self: &Arc<Trial>) -> Option<Vec<Cast>> {
        let best_only = |mut options: Moves| {
            let best = options.iter().map(|(_, after)| worth(after)).max();
            options.retain(|(_, after)| Some(worth(after)) == best);
            options
        };
        self.search(best_only, |one, other| one == other).casts()
    }

    /// Breadth first, through the options that `narrow` leaves in each round. A position is dropped if another with the
    /// same guards `covers` it.
    pub(super) fn search(
        self: &Arc<Trial>,
        narrow: fn(Moves) -> Moves,
        covers: fn(&[Fighter; 2], &[Fighter; 2]) -> bool,
    ) -> Verdict {
        let (mut lines, mut tries) = (vec![(self.begin(), Line::new())], 0);
        while !lines.is_empty() {
            for (attempt, line) in std::mem::take(&mut lines) {
                let options = attempt.options();
                tries += options.len();
                if tries > MOST_TRIES {
                    return Verdict::TooTangled;
                }
                for (cast, after) in narrow(options) {
                    let mut longer = line.clone();
                    longer.push(cast);
                    if after.is_won() {
                        let written =
                            |cast: Cast| Move { spell: cast.spell, element: self.nature.and(Some(cast.element)) };
                        return Verdict::Beatable(longer.into_iter().map(written).collect());
                    }
                    if !after.is_over() {
                        lines.push((after, longer));
                    }
                }
            }
            // The best come first, so that each position need only be held against those that were kept.
            lines.sort_by_cached_key(|(Attempt { fighters: [hero, foe], .. }, _)| {
                (foe.health, -hero.health, -hero.mana)
            });
            let mut kept: HashMap<_, Vec<[Fighter; 2]>> = HashMap::new();
            lines.retain(|&(Attempt { fighters, .. }, _)| {
                let rivals = kept.entry(fighters.map(|fighter| (fighter.armour, fighter.shield))).or_default();
                let is_new = !rivals.iter().rev().any(|rival| covers(rival, &fighters));
                rivals.extend(is_new.then_some(fighters));
                is_new
            });
        }
        Verdict::Unbeatable
    }
}

impl Verdict {
    fn casts(self) -> Option<Vec<Cast>> {
        let Verdict::Beatable(solution) = self else { return None };
        Some(solution.into_iter().map(super::cast).collect())
    }
}

impl Attempt {
    fn options(&self) -> Moves {
        let (elements, mut options) = (&Element::ALL[..if self.trial.nature.is_some() { 4 } else { 1 }], Moves::new());
        for cast in self.trial.spells().flat_map(|spell| elements.iter().map(move |&element| Cast { spell, element })) {
            if let Ok(round) = self.forecast(cast) {
                options.push((cast, Attempt { fighters: round.after, cards: self.cards + 1, ..self.clone() }));
            }
        }
        options
    }
}

/// A foe's moves are fixed, so more health and mana against a weaker foe can never hurt.
fn is_no_worse([hero, foe]: &[Fighter; 2], [other_hero, other_foe]: &[Fighter; 2]) -> bool {
    hero.health >= other_hero.health && hero.mana >= other_hero.mana && foe.health <= other_foe.health
}

/// Staying up, then winning, then the lead in health and armour.
fn worth(&Attempt { fighters: [hero, foe], .. }: &Attempt) -> (bool, bool, i32) {
    let strength = |fighter: Fighter| fighter.health + fighter.armour;
    (!hero.has_fallen(), foe.has_fallen(), strength(hero) - strength(foe))
}
