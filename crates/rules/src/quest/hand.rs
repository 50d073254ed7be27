//! One hero's side of a fight: what their cards do, which are resting, and the perks that act after the spells meet.

use spell::{Effect, Element, Spell, duel_numbers};

use super::{
    Cast, Kit, Refusal, Round,
    book::{Hero, Perk},
    cast::meeting,
    kit::History,
};
use crate::round::{Attack, Fighter};

/// Rounds for which a burn hurts, counting the one that lit it.
const BURN_ROUNDS: i32 = 3;

/// A hero's cards and equipment, as they stand in a fight.
#[derive(Clone, Debug)]
pub struct Hand {
    pub hero: &'static Hero,
    /// Rounds for which the foe will go on burning from this hero's fire.
    pub burning: i32,
    kit: Kit,
    /// Rounds added to each rest.
    longer_rest: i32,
    /// Rounds left, in the deck's order.
    resting: [i32; 12],
    history: History,
    revived: bool,
}

impl Hand {
    pub(super) fn new(hero: &'static Hero, kit: Kit, longer_rest: i32) -> Hand {
        Hand { hero, burning: 0, kit, longer_rest, resting: [0; 12], history: History::default(), revived: false }
    }

    /// Rounds until `spell` can be cast again.
    pub fn resting(&self, spell: Spell) -> i32 {
        self.resting[spell.index()]
    }

    /// What a card costs and does for `caster`, against a foe of this nature.
    pub(super) fn effect(&self, cast: Cast, caster: &Fighter, nature: Element) -> Effect {
        meeting(self.kit.shape(cast, self.hero, caster, self.history), cast.element, nature)
    }

    /// The same, if the card can be cast.
    pub(super) fn check(&self, cast: Cast, caster: &Fighter, nature: Element) -> Result<Effect, Refusal> {
        if self.resting(cast.spell) > 0 {
            return Err(Refusal::Resting);
        }
        let effect = self.effect(cast, caster, nature);
        caster.check(&effect).map(|()| effect).map_err(Refusal::Cost)
    }

    /// The perks that act once the spells have met.
    pub(super) fn apply_perks(&self, round: &mut Round) {
        let amount = |perk: Perk, applies: bool| self.kit.perk(perk).filter(|_| applies).unwrap_or(0);
        let burns = self.burn_rounds(round) > 0;
        let ([hero, foe], [own, theirs]) = (&mut round.after, &mut round.reports);

        let stopped = theirs.attack.is_some_and(|attack| !attack.hit());
        let hurt = amount(Perk::Burn, burns) + amount(Perk::Thorns, stopped);
        foe.health = (foe.health - hurt).max(0);
        theirs.wounded += hurt;
        foe.mana = (foe.mana - amount(Perk::Drain, own.attack.is_some_and(Attack::hit))).max(0);

        let watery = round.casts[0].is_some_and(|cast| cast.element == Element::Water);
        hero.mana = (hero.mana + amount(Perk::Spring, watery) + amount(Perk::Flow, true)).min(duel_numbers().max_mana);
        if self.kit.perk(Perk::Overflow).is_some() {
            let spare = own.guarded.health - own.wounded + own.healed - hero.max_health;
            hero.armour = (hero.armour + spare.max(0)).min(duel_numbers().max_armour);
        }
        if let Some(health) = self.kit.perk(Perk::Revive).filter(|_| hero.has_fallen() && !self.revived) {
            hero.health = health.min(hero.max_health);
            round.revived = true;
        }
    }

    /// Takes in a round that has been played.
    pub(super) fn remember(&mut self, round: &Round) {
        self.burning = (self.burn_rounds(round) - 1).max(0);
        self.revived |= round.revived;
        self.resting = self.resting.map(|rounds| (rounds - 1).max(0));
        self.history.unhurt_last_round = round.reports[0].wounded == 0;
        if let Some(Cast { spell, element }) = round.casts[0] {
            self.resting[spell.index()] = self.kit.rest_rounds(spell, self.longer_rest);
            self.history.cards += 1;
            self.history.last_element = Some(element);
        }
    }

    /// Rounds of burning, counting this one.
    fn burn_rounds(&self, round: &Round) -> i32 {
        let fiery = round.casts[0].is_some_and(|cast| cast.element == Element::Fire);
        let lit = fiery && round.reports[0].attack.is_some_and(Attack::hit) && self.kit.perk(Perk::Burn).is_some();
        if lit { BURN_ROUNDS } else { self.burning }
    }
}
