//! One fight. Elements and equipment change each side's effect, and the shared round resolves them.

use std::cmp::Ordering;

use rand::{SeedableRng, seq::IndexedRandom};
use serde::Serialize;
use spell::{Effect, Element, Spell, duel_numbers};

use super::{
    Kit, Rank,
    book::{self, Foe, Lesson, Perk, Phase},
    kit::Past,
};
use crate::{
    Dice,
    round::{self, Attack, Fighter, Report},
};

/// Rounds for which a burn hurts, counting the one that lit it.
const BURN_ROUNDS: i32 = 3;
/// The pattern's laps that count towards fury: far past any hero's health, and far short of an overflow.
const MOST_LAPS: usize = 50;

/// A spell with its element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cast {
    pub spell: Spell,
    pub element: Element,
}

/// What the foe will do in this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Intent {
    #[serde(flatten)]
    pub cast: Cast,
    /// Before the elements meet.
    pub effect: Effect,
}

/// Why a card cannot be cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    Resting,
    #[serde(untagged)]
    Cost(round::Refusal),
}

/// A round that has been played, or forecast. Each pair is the hero, then the foe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    pub casts: [Option<Cast>; 2],
    /// What each spell came to, after equipment and elements.
    pub effects: [Option<Effect>; 2],
    pub reports: [Report; 2],
    pub after: [Fighter; 2],
    /// The hero fell, and an item undid it.
    pub revived: bool,
}

/// Whether a hit of one element does more, less or the same against another.
pub fn potency(hit: Element, against: Element) -> Ordering {
    (hit.beats() == against).cmp(&(against.beats() == hit))
}

pub(crate) fn meeting(effect: Effect, hit: Element, against: Element) -> Effect {
    let halves = 2 + potency(hit, against) as i32;
    Effect { damage: (effect.damage * halves + 1) / 2, ..effect }
}

/// A fight in progress. What is public here is on the screen; the foe's pattern and dice are not.
#[derive(Clone, Debug)]
pub struct Fight {
    /// The hero, then the foe.
    pub fighters: [Fighter; 2],
    pub foe: &'static Foe,
    pub rank: Rank,
    /// The element that the hero's hits meet.
    pub nature: Element,
    /// `None` while the foe rests.
    pub intent: Option<Intent>,
    /// Counted from 0.
    pub phase: usize,
    /// Rounds played.
    pub rounds: u32,
    /// Rounds for which the foe will go on burning.
    pub burning: i32,
    kit: Kit,
    /// Rounds left, in the deck's order.
    resting: [i32; 12],
    past: Past,
    revived: bool,
    /// Rounds played in this phase.
    steps: usize,
    dice: Dice,
}

impl Fight {
    pub(super) fn new(hero: Fighter, kit: Kit, foe: &'static Foe, rank: Rank, seed: u64) -> Fight {
        let percent = if rank == Rank::Elite { book::path().numbers.elite_health } else { 100 };
        let mut fight = Fight {
            fighters: [hero, Fighter::fresh(foe.health * percent / 100)],
            nature: foe.nature(),
            intent: None,
            phase: 0,
            rounds: 0,
            burning: 0,
            resting: [0; 12],
            past: Past::default(),
            revived: false,
            steps: 0,
            dice: Dice::seed_from_u64(seed),
            foe,
            rank,
            kit,
        };
        fight.announce();
        fight
    }

    /// Whether either side has fallen. If both have, the hero has lost.
    pub fn is_over(&self) -> bool {
        self.fighters.iter().any(Fighter::has_fallen)
    }

    /// Rounds until `spell` can be cast again.
    pub fn resting(&self, spell: Spell) -> i32 {
        self.resting[spell.index()]
    }

    /// Whether the pattern of the foe's present phase has yet to go round once.
    pub fn is_phase_new(&self) -> bool {
        self.steps < self.current_phase().pattern.len()
    }

    /// The percentage by which a long fight has raised the foe's damage.
    pub fn fury(&self) -> i32 {
        let phase = self.current_phase();
        phase.fury * (self.steps / phase.pattern.len()).min(MOST_LAPS) as i32
    }

    /// This round's lesson, if this is the first fight and its card can be cast.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        let lesson = book::path().lessons.get(self.rounds as usize).filter(|_| self.rank == Rank::Teacher)?;
        self.check(Cast { spell: lesson.card.spell, element: self.nature }).is_ok().then_some(lesson)
    }

    /// What a card costs and does now, against this foe.
    pub fn effect(&self, cast: Cast) -> Effect {
        meeting(self.kit.shape(cast, &self.fighters[0], self.past), cast.element, self.nature)
    }

    fn check(&self, cast: Cast) -> Result<Effect, Refusal> {
        if self.resting(cast.spell) > 0 {
            return Err(Refusal::Resting);
        }
        let effect = self.effect(cast);
        self.fighters[0].check(&effect).map(|()| effect).map_err(Refusal::Cost)
    }

    /// What this round would come to with the hero's card, or with none.
    pub fn forecast(&self, cast: Option<Cast>) -> Result<Round, Refusal> {
        let own = cast.map(|cast| self.check(cast)).transpose()?;
        let theirs = self
            .intent
            .map(|intent| cast.map_or(intent.effect, |cast| meeting(intent.effect, intent.cast.element, cast.element)));
        let (mut after, effects) = (self.fighters, [own, theirs]);
        let reports = round::resolve(&mut after, effects);
        let casts = [cast, self.intent.map(|intent| intent.cast)];
        let mut round = Round { casts, effects, reports, after, revived: false };
        self.apply_perks(&mut round);
        Ok(round)
    }

    /// Plays the hero's card, or `None` if time ran out: the forecast comes true. A refused card changes nothing.
    pub fn play(&mut self, cast: Option<Cast>) -> Result<Round, Refusal> {
        let round = self.forecast(cast)?;
        self.burning = (self.burn_rounds(&round) - 1).max(0);
        self.fighters = round.after;
        self.revived |= round.revived;
        self.resting = self.resting.map(|rounds| (rounds - 1).max(0));
        self.past.unhurt_last_round = round.reports[0].wounded == 0;
        if let Some(Cast { spell, element }) = cast {
            self.resting[spell.index()] = self.kit.rest_rounds(spell);
            (self.past.cards, self.past.last_element) = (self.past.cards + 1, Some(element));
        }
        (self.rounds, self.steps) = (self.rounds + 1, self.steps + 1);
        if !self.is_over() {
            self.change_phase();
            self.announce();
        }
        Ok(round)
    }

    /// Rounds of burning, counting this one.
    fn burn_rounds(&self, round: &Round) -> i32 {
        let fiery = round.casts[0].is_some_and(|cast| cast.element == Element::Fire);
        let lit = fiery && round.reports[0].attack.is_some_and(Attack::hit) && self.kit.perk(Perk::Burn).is_some();
        if lit { BURN_ROUNDS } else { self.burning }
    }

    /// The perks that act once the spells have met.
    fn apply_perks(&self, round: &mut Round) {
        let amount = |perk: Perk, applies: bool| self.kit.perk(perk).filter(|_| applies).unwrap_or(0);
        let burns = self.burn_rounds(round) > 0;
        let ([hero, foe], [own, theirs]) = (&mut round.after, &mut round.reports);

        let stopped = theirs.attack.is_some_and(|attack| !attack.hit());
        let hurt = amount(Perk::Burn, burns) + amount(Perk::Thorns, stopped);
        (foe.health, theirs.wounded) = ((foe.health - hurt).max(0), theirs.wounded + hurt);
        foe.mana = (foe.mana - amount(Perk::Drain, own.attack.is_some_and(Attack::hit))).max(0);

        let watery = round.casts[0].is_some_and(|cast| cast.element == Element::Water);
        hero.mana = (hero.mana + amount(Perk::Spring, watery) + amount(Perk::Flow, true)).min(duel_numbers().max_mana);
        if self.kit.perk(Perk::Overflow).is_some() {
            let spare = own.guarded.health - own.wounded + own.healed - hero.max_health;
            hero.armour = (hero.armour + spare.max(0)).min(duel_numbers().max_armour);
        }
        if let Some(health) = self.kit.perk(Perk::Revive).filter(|_| hero.has_fallen() && !self.revived) {
            (hero.health, round.revived) = (health.min(hero.max_health), true);
        }
    }

    fn current_phase(&self) -> &'static Phase {
        &self.foe.phases[self.phase]
    }

    fn change_phase(&mut self) {
        let foe = &mut self.fighters[1];
        let next = self.foe.phases.get(self.phase + 1);
        if next.and_then(|next| next.below).is_some_and(|below| foe.health * 100 <= foe.max_health * below) {
            // With its mana topped up, a phase always opens as its pattern says.
            foe.mana = foe.mana.max(duel_numbers().starting_mana);
            (self.phase, self.steps) = (self.phase + 1, 0);
            self.nature = self.current_phase().nature;
        }
    }

    /// Picks the pattern's next move. One that the foe cannot pay for is lost.
    fn announce(&mut self) {
        let phase = self.current_phase();
        let chosen = phase.pattern[self.steps % phase.pattern.len()].0.choose(&mut self.dice).copied().flatten();
        let rank_percent = if self.rank == Rank::Elite { book::path().numbers.elite_power } else { 100 };
        let percent = phase.power * rank_percent / 100 * (100 + self.fury()) / 100;
        let intent = chosen.map(|chosen| {
            let (effect, element) = (chosen.spell.effect(), chosen.element.unwrap_or(phase.nature));
            let effect = Effect { damage: effect.damage * percent / 100, ..effect };
            Intent { cast: Cast { spell: chosen.spell, element }, effect }
        });
        self.intent = intent.filter(|intent| self.fighters[1].check(&intent.effect).is_ok());
        if let Some(intent) = self.intent.filter(|_| phase.shifts) {
            self.nature = intent.cast.element;
        }
    }
}
