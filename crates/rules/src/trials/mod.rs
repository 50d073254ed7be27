//! Trials: short puzzles with no clock and no dice, from `cards/trials.toml`.

mod design;
pub mod pack;
mod search;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use spell::{Element, Spell, duel_numbers};

use crate::{
    quest::{Cast, Round, meeting},
    round::{self, Fighter},
};

pub use crate::quest::book::Move;
pub use design::Design;
pub use search::{MOST_TRIES, Verdict};

/// Cards after which a trial that is not won starts again.
pub const MOST_CARDS: usize = 12;

/// How the hand acts out a trial's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lesson {
    Show,
    Draw,
}

/// One puzzle. The data file explains each field.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    pub id: String,
    pub foe: String,
    foe_health: i32,
    pub nature: Option<Element>,
    health: Option<i32>,
    mana: Option<i32>,
    #[serde(default)]
    moves: Vec<FoeMove>,
    cards: Vec<Move>,
    solution: Vec<Move>,
    pub lesson: Option<Lesson>,
}

/// `None` is `"rest"`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct FoeMove(pub Option<Move>);

impl From<FoeMove> for String {
    fn from(FoeMove(made): FoeMove) -> String {
        made.map_or_else(|| "rest".to_owned(), String::from)
    }
}

impl TryFrom<String> for FoeMove {
    type Error = String;

    fn try_from(text: String) -> Result<FoeMove, String> {
        (text != "rest").then(|| text.try_into()).transpose().map(FoeMove)
    }
}

/// Every trial, in order.
pub fn all() -> &'static [Arc<Trial>] {
    #[derive(Deserialize)]
    struct File {
        trial: Vec<Trial>,
    }
    static TRIALS: LazyLock<Vec<Arc<Trial>>> = LazyLock::new(|| {
        let file: File = toml_fields::embedded("cards/trials.toml", include_str!("../../../../cards/trials.toml"));
        file.trial.into_iter().map(Arc::new).collect()
    });
    &TRIALS
}

/// A move with no element is a card held upright.
fn cast(Move { spell, element }: Move) -> Cast {
    Cast { spell, element: element.unwrap_or(Element::Fire) }
}

impl Trial {
    /// The spells that the hero may use.
    pub fn spells(&self) -> impl Iterator<Item = Spell> {
        self.cards.iter().map(|card| card.spell)
    }

    /// What the foe casts in a round, counted from 0.
    pub fn foe_cast(&self, round: usize) -> Option<Cast> {
        self.moves.get(round.checked_rem(self.moves.len())?)?.0.map(cast)
    }

    /// The cards that earn three stars.
    pub fn fewest_cards(&self) -> usize {
        self.solution.len()
    }

    /// Three for the fewest cards, two for one more, and one for any win.
    pub fn stars(&self, cards: usize) -> u8 {
        3 - cards.saturating_sub(self.fewest_cards()).min(2) as u8
    }

    pub fn begin(self: &Arc<Trial>) -> Attempt {
        let fresh = Fighter::fresh(duel_numbers().hero_health);
        let hero =
            Fighter { health: self.health.unwrap_or(fresh.health), mana: self.mana.unwrap_or(fresh.mana), ..fresh };
        Attempt { trial: self.clone(), fighters: [hero, Fighter::fresh(self.foe_health)], cards: 0, on_course: true }
    }
}

/// Why a card cannot be cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is not one of this trial's cards.
    Barred,
    Cost(round::Refusal),
}

/// One try at a trial.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub trial: Arc<Trial>,
    /// The hero, then the foe.
    pub fighters: [Fighter; 2],
    /// Cards cast so far.
    pub cards: usize,
    /// They were the solution's.
    on_course: bool,
}

impl Attempt {
    /// What this round would come to with this card.
    pub fn forecast(&self, own: Cast) -> Result<Round, Refusal> {
        if !self.trial.spells().any(|spell| spell == own.spell) {
            return Err(Refusal::Barred);
        }
        self.fighters[0].check(&own.spell.effect()).map_err(Refusal::Cost)?;
        let casts = [Some(own), self.trial.foe_cast(self.cards)];
        let targets = [self.trial.nature, self.trial.nature.and(Some(own.element))];
        let effects = [0, 1].map(|side| {
            let Cast { spell, element } = casts[side]?;
            Some(targets[side].map_or(spell.effect(), |target| meeting(spell.effect(), element, target)))
        });
        let mut after = self.fighters;
        let reports = round::resolve(&mut after, effects);
        Ok(Round { casts, effects, reports, after, revived: false })
    }

    /// Makes the forecast come true. A refused card changes nothing.
    pub fn play(&mut self, own: Cast) -> Result<Round, Refusal> {
        let round = self.forecast(own)?;
        self.on_course =
            self.next_of_solution().is_some_and(|due| self.forecast(due).is_ok_and(|due| due.after == round.after));
        self.fighters = round.after;
        self.cards += 1;
        Ok(round)
    }

    /// The solution's next card, as long as the player has kept to it.
    pub fn next_of_solution(&self) -> Option<Cast> {
        self.trial.solution.get(self.cards).filter(|_| self.on_course).copied().map(cast)
    }

    /// If both fall, the hero has lost.
    pub fn is_won(&self) -> bool {
        self.fighters.map(|fighter| fighter.has_fallen()) == [false, true]
    }

    pub fn is_over(&self) -> bool {
        self.cards >= MOST_CARDS || self.fighters.iter().any(Fighter::has_fallen)
    }
}
