//! The emblem cards that stand for a campaign's heroes, and for orders.

use std::{collections::BTreeMap, ops::RangeInclusive};

use strum::VariantArray;

use super::{Campaign, Id, Unit};

pub const HERO_NUMBERS: RangeInclusive<u8> = 20..=43;

/// The file in a campaign's folder that says which cards have been printed. No chapter can have a name with two dots.
pub const CARDS_FILE: &str = "campaign.cards.toml";
/// The newest version of its format.
pub(super) const CARDS_VERSION: i32 = 1;

/// What an order card tells all who have not yet acted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Order {
    /// Follow the lord.
    Follow,
    /// Stay put, which ends the turn.
    Hold,
}

impl Order {
    pub const ALL: [Order; Order::VARIANTS.len()] = *Order::VARIANTS.as_array().unwrap();

    /// The number on its card.
    pub fn number(self) -> u8 {
        match self {
            Order::Follow => 46,
            Order::Hold => 47,
        }
    }
}

impl Campaign {
    /// All who can join the company and have a card, as they first take the field, each with the number on it.
    pub fn heroes(&self) -> impl Iterator<Item = (u8, &Unit)> {
        self.card_numbers.iter().filter_map(|(&number, &who)| Some((number, self.hero(who)?)))
    }

    fn hero(&self, who: Id) -> Option<&Unit> {
        self.cast.get(who).filter(|character| character.joins)?.unit.as_ref()
    }

    /// Keeps the numbers that have been `printed`, and gives the free ones to other heroes in the order of the cast.
    pub(super) fn number_cards(&mut self, printed: BTreeMap<u8, Id>) {
        let is_new = |who: &Id| self.hero(*who).is_some() && printed.values().all(|other| other != who);
        let free = HERO_NUMBERS.filter(|number| !printed.contains_key(number));
        let added: Vec<(u8, Id)> = free.zip(self.cast.ids().copied().filter(is_new)).collect();
        self.cards_are_fixed = added.is_empty();
        self.card_numbers = printed.into_iter().chain(added).collect();
    }

    /// The text of a [`CARDS_FILE`] that fixes the present numbers.
    pub fn cards_file(&self) -> String {
        let heroes: String = self.card_numbers.iter().map(|(number, who)| format!("\"{who}\" = {number}\n")).collect();
        format!(
            "# The number on each hero's printed card. Keep this file, and the cards stay right however the cast changes.\n\
             # `spellbox cards` writes it. Delete a line to free its number.\n\
             version = {CARDS_VERSION}\n\n[heroes]\n{heroes}"
        )
    }
}
