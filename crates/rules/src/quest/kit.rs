//! What the hero carries from fight to fight, and how it changes a card before the round resolves.

use serde::{Deserialize, Serialize};
use spell::{Effect, Element, Shield, Spell};

use super::{
    Cast,
    book::{self, Hero, Item, LEVELS, Perk, Slot},
};
use crate::round::Fighter;

/// Every this many cards, one is lucky for [`Perk::Rhythm`].
const RHYTHM_CARDS: u32 = 3;

/// An item at a forge level, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worn {
    pub item: &'static Item,
    pub level: usize,
}

impl Worn {
    /// Its perk's figure at this level.
    pub fn amount(self) -> i32 {
        self.item.amounts[self.level.clamp(1, LEVELS) - 1]
    }

    /// The same item one level higher, if there is such a level.
    pub(super) fn forged(self) -> Option<Worn> {
        (self.level < LEVELS).then(|| Worn { level: self.level + 1, ..self })
    }
}

/// What has happened so far in a fight, as far as perks care.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct History {
    pub cards: u32,
    pub last_element: Option<Element>,
    pub unhurt_last_round: bool,
}

/// The hero's equipment and studies.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    /// At most one for each slot.
    pub(super) worn: Vec<Worn>,
    /// Spells that rest for less time.
    pub studied: Vec<Spell>,
}

impl Kit {
    /// What is in a slot.
    pub fn in_slot(&self, slot: Slot) -> Option<Worn> {
        self.worn.iter().copied().find(|worn| worn.item.slot == slot)
    }

    pub(super) fn wear(&mut self, new: Worn) {
        self.worn.retain(|worn| worn.item.slot != new.item.slot);
        self.worn.push(new);
    }

    /// The perk's amount, if an item that is worn has it.
    pub(super) fn perk(&self, perk: Perk) -> Option<i32> {
        self.worn.iter().find(|worn| worn.item.perk == perk).map(|worn| worn.amount())
    }

    /// Rounds for which `spell` cannot be cast after use, if the hero and the rank make it `longer`.
    pub(super) fn rest_rounds(&self, spell: Spell, longer: i32) -> i32 {
        let numbers = &book::path().numbers;
        let rounds = if self.studied.contains(&spell) { numbers.study_rounds } else { numbers.rest_rounds };
        spell.small.map_or(0, |_| (rounds + longer - self.perk(Perk::Haste).unwrap_or(0)).max(1))
    }

    /// What a card costs and does in these hands, before the elements meet.
    pub(super) fn shape(
        &self,
        Cast { spell, element }: Cast,
        hero: &Hero,
        caster: &Fighter,
        history: History,
    ) -> Effect {
        let mut effect = spell.effect();
        let (hits, heals) = (i32::from(effect.damage > 0), i32::from(effect.heal > 0));
        // Percentages are summed and applied last, so that the order in which items were found does not matter.
        let (mut damage_percent, mut heal_percent) = (hero.damage, hero.heal);
        for worn in &self.worn {
            let amount = worn.amount();
            match worn.item.perk {
                Perk::Plain if spell == Spell::WARD => effect.armour += amount,
                Perk::Plain if spell.small.is_none() => strengthen(&mut effect, amount),
                Perk::Variety if history.last_element.is_some_and(|last| last != element) => {
                    strengthen(&mut effect, amount);
                }
                Perk::Roots if element == Element::Earth => effect.armour += amount,
                Perk::Pierce if element == Element::Air && hits > 0 => {
                    effect.strong = true;
                    effect.damage += amount;
                }
                Perk::Frenzy if 2 * caster.health <= caster.max_health => damage_percent += amount,
                Perk::Ambush if history.unhurt_last_round => effect.damage += hits * amount,
                Perk::Plating if effect.shield.is_some() => effect.armour += amount,
                Perk::Overflow => effect.heal += heals * amount,
                Perk::Bulwark if spell == Spell::WARD => (effect.shield, effect.mana) = (Some(Shield::Strong), amount),
                Perk::Thrift if spell.small == Some(spell.big) => effect.mana -= amount,
                Perk::Rhythm if (history.cards + 1).is_multiple_of(RHYTHM_CARDS) => {
                    damage_percent += amount;
                    heal_percent += amount;
                }
                _ => {}
            }
        }
        Effect { damage: effect.damage * damage_percent / 100, heal: effect.heal * heal_percent / 100, ..effect }
    }
}

/// Adds to a hit or a heal that the effect already has.
fn strengthen(effect: &mut Effect, amount: i32) {
    for figure in [&mut effect.damage, &mut effect.heal].into_iter().filter(|figure| **figure > 0) {
        *figure += amount;
    }
}
