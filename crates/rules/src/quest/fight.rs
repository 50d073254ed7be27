//! One hero's fight. Elements and equipment change each side's effect, and the shared round resolves them.

use spell::Effect;

use super::{
    Cast, Hand, Opponent, Rank, Refusal, Round,
    book::{self, Lesson},
};
use crate::round::{self, Fighter};

impl Round {
    /// The spells meet, and then the hero's perks act.
    pub(super) fn resolved(
        hand: &Hand,
        mut fighters: [Fighter; 2],
        casts: [Option<Cast>; 2],
        effects: [Option<Effect>; 2],
    ) -> Round {
        let reports = round::resolve(&mut fighters, effects);
        let mut round = Round { casts, effects, reports, after: fighters, revived: false };
        hand.apply_perks(&mut round);
        round
    }
}

/// A fight in progress.
#[derive(Clone, Debug)]
pub struct Fight {
    /// The hero, then the foe.
    pub fighters: [Fighter; 2],
    pub hand: Hand,
    pub opponent: Opponent,
    /// Rounds played.
    pub rounds: u32,
}

impl Fight {
    pub(super) fn new(hero: Fighter, hand: Hand, (opponent, foe): (Opponent, Fighter)) -> Fight {
        Fight { fighters: [hero, foe], hand, opponent, rounds: 0 }
    }

    /// Whether either side has fallen. If both have, the hero has lost.
    pub fn is_over(&self) -> bool {
        self.fighters.iter().any(Fighter::has_fallen)
    }

    /// This round's lesson, if this is the first fight and its card can be cast.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        let lesson = book::path().lessons.get(self.rounds as usize).filter(|_| self.opponent.rank == Rank::Teacher)?;
        self.check(Cast { spell: lesson.card.spell, element: self.opponent.nature }).is_ok().then_some(lesson)
    }

    /// What a card costs and does now, against this foe.
    pub fn effect(&self, cast: Cast) -> Effect {
        self.hand.effect(cast, &self.fighters[0], self.opponent.nature)
    }

    fn check(&self, cast: Cast) -> Result<Effect, Refusal> {
        self.hand.check(cast, &self.fighters[0], self.opponent.nature)
    }

    /// What this round would come to with the hero's card, or with none.
    pub fn forecast(&self, cast: Option<Cast>) -> Result<Round, Refusal> {
        let effects = [cast.map(|cast| self.check(cast)).transpose()?, self.opponent.effect_against(cast)];
        Ok(Round::resolved(&self.hand, self.fighters, [cast, self.opponent.intent.map(|intent| intent.cast)], effects))
    }

    /// Plays the hero's card, or `None` if time ran out: the forecast comes true. A refused card changes nothing.
    pub fn play(&mut self, cast: Option<Cast>) -> Result<Round, Refusal> {
        let round = self.forecast(cast)?;
        (self.fighters, self.rounds) = (round.after, self.rounds + 1);
        self.hand.remember(&round);
        if !self.is_over() {
            self.opponent.move_on(&mut self.fighters[1]);
        }
        Ok(round)
    }
}
