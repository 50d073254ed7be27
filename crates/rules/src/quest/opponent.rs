//! The foe's side of a fight: its pattern, phases and fury.

use rand::{SeedableRng, seq::IndexedRandom};
use spell::{Effect, Element, duel_numbers};

use super::{
    Cast, Intent, Rank,
    book::{Foe, Odds, Phase},
    cast::meeting,
};
use crate::{Dice, round::Fighter};

/// The pattern's laps that count towards fury: far past any hero's health, and far short of an overflow.
const MOST_LAPS: usize = 50;

/// A foe in a fight. What is public here is on the screen; its pattern and dice are not.
#[derive(Clone, Debug)]
pub struct Opponent {
    pub foe: &'static Foe,
    pub rank: Rank,
    /// The element that a hero's hits meet.
    pub nature: Element,
    /// `None` while it rests.
    pub intent: Option<Intent>,
    /// Counted from 0.
    pub phase: usize,
    odds: Odds,
    /// Rounds played in this phase.
    steps: usize,
    pub(super) dice: Dice,
}

impl Opponent {
    /// A foe with its first spell announced, and its health and mana.
    pub(super) fn new(foe: &'static Foe, rank: Rank, odds: Odds, seed: u64) -> (Opponent, Fighter) {
        let fighter = Fighter::fresh(foe.health * odds.health / 100);
        let (nature, dice) = (foe.nature(), Dice::seed_from_u64(seed));
        let mut opponent = Opponent { foe, rank, nature, intent: None, phase: 0, odds, steps: 0, dice };
        opponent.announce(&fighter);
        (opponent, fighter)
    }

    /// Whether the pattern of its present phase has yet to go round once.
    pub fn is_phase_new(&self) -> bool {
        self.steps < self.current_phase().pattern.len()
    }

    /// The percentage by which a long fight has raised its damage.
    pub fn fury(&self) -> i32 {
        let phase = self.current_phase();
        phase.fury * (self.steps / phase.pattern.len()).min(MOST_LAPS) as i32 * self.odds.fury / 100
    }

    /// What its spell comes to against a hero who casts this card, or none.
    pub(super) fn effect_against(&self, cast: Option<Cast>) -> Option<Effect> {
        let Intent { cast: own, effect } = self.intent?;
        Some(cast.map_or(effect, |cast| meeting(effect, own.element, cast.element)))
    }

    /// Goes on to the next round, and to the next phase if its health has fallen that far.
    pub(super) fn move_on(&mut self, fighter: &mut Fighter) {
        self.steps += 1;
        let below = self.foe.phases.get(self.phase + 1).and_then(|next| next.below);
        if below.is_some_and(|below| fighter.health * 100 <= fighter.max_health * below) {
            // With its mana topped up, a phase always opens as its pattern says.
            fighter.mana = fighter.mana.max(duel_numbers().starting_mana);
            self.phase += 1;
            self.steps = 0;
            self.nature = self.current_phase().nature;
        }
        self.announce(fighter);
    }

    fn current_phase(&self) -> &'static Phase {
        &self.foe.phases[self.phase]
    }

    /// Picks the pattern's next move. One that it cannot pay for is lost.
    fn announce(&mut self, fighter: &Fighter) {
        let phase = self.current_phase();
        let chosen = phase.pattern[self.steps % phase.pattern.len()].0.choose(&mut self.dice).copied().flatten();
        let percent = phase.power * self.odds.power / 100 * (100 + self.fury()) / 100;
        let intent = chosen.map(|chosen| {
            let (effect, element) = (chosen.spell.effect(), chosen.element.unwrap_or(phase.nature));
            let (damage, heal) = (effect.damage * percent / 100, effect.heal * self.odds.heal / 100);
            Intent { cast: Cast { spell: chosen.spell, element }, effect: Effect { damage, heal, ..effect } }
        });
        self.intent = intent.filter(|intent| fighter.check(&intent.effect).is_ok());
        if let Some(intent) = self.intent.filter(|_| phase.shifts) {
            self.nature = intent.cast.element;
        }
    }
}
