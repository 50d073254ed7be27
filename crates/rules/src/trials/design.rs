//! A trial that somebody has made, in the Workshop or in a pack.

use std::{ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};
use spell::{Element, Spell, duel_numbers};

use super::{FoeMove, MOST_CARDS, Move, Trial, Verdict};
use crate::round::{self, Fighter};

/// What its maker chooses. `cards/trials.toml` explains each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub foe_health: i32,
    pub nature: Option<Element>,
    pub health: i32,
    pub mana: i32,
    pub moves: Vec<FoeMove>,
    pub cards: Vec<Move>,
}

impl Default for Design {
    fn default() -> Design {
        let numbers = duel_numbers();
        Design {
            foe_health: numbers.foe_health,
            nature: None,
            health: numbers.hero_health,
            mana: numbers.starting_mana,
            moves: Vec::new(),
            cards: [Spell::BOLT, Spell::WARD, Spell::MEND].map(|spell| Move { spell, element: None }).into(),
        }
    }
}

impl Design {
    pub const FOE_HEALTH: RangeInclusive<i32> = 1..=999;
    /// The cards that fit in the hero's panel.
    pub const MOST_HERO_CARDS: usize = 4;

    pub(super) fn hero_health() -> RangeInclusive<i32> {
        1..=duel_numbers().hero_health
    }

    pub(super) fn hero_mana() -> RangeInclusive<i32> {
        0..=duel_numbers().max_mana
    }

    pub fn is_within_limits(&self) -> bool {
        Design::FOE_HEALTH.contains(&self.foe_health)
            && Design::hero_health().contains(&self.health)
            && Design::hero_mana().contains(&self.mana)
            && self.moves.len() <= MOST_CARDS
            && (1..=Design::MOST_HERO_CARDS).contains(&self.cards.len())
    }

    pub fn solve(&self) -> Verdict {
        self.trial(&[]).verdict()
    }

    /// The trial to play, whose stars go by `solution`.
    pub fn trial(&self, solution: &[Move]) -> Arc<Trial> {
        Arc::new(Trial {
            id: String::new(),
            foe: String::new(),
            foe_health: self.foe_health,
            nature: self.nature,
            health: Some(self.health),
            mana: Some(self.mana),
            moves: self.moves_with_rests(),
            cards: self.cards.clone(),
            solution: solution.iter().copied().take(MOST_CARDS).collect(),
            lesson: None,
        })
    }

    /// A foe rests until it can pay for its next move. This gives more rounds than are ever played or shown.
    fn moves_with_rests(&self) -> Vec<FoeMove> {
        let (mut fighters, mut due) = ([Fighter::fresh(self.foe_health); 2], self.moves.iter().cycle().peekable());
        let round = |_| {
            let is_payable = |next: &&FoeMove| next.0.is_none_or(|it| it.spell.effect().mana <= fighters[1].mana);
            let made = due.next_if(is_payable).and_then(|next| next.0);
            round::resolve(&mut fighters, [None, made.map(|it| it.spell.effect())]);
            FoeMove(made)
        };
        (0..2 * MOST_CARDS).map(round).collect()
    }
}
