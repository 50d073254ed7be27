//! The emblem cards that stand for a campaign's heroes, and for orders.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::{Campaign, Unit};

pub const HERO_NUMBERS: RangeInclusive<u8> = 20..=43;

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
    /// All who can join the company, as they first take the field, each with the number on their card.
    ///
    /// Numbers follow the order of the cast as written, so a hero added at its end leaves printed cards right.
    /// Only the first 24 have a card.
    pub fn heroes(&self) -> impl Iterator<Item = (u8, &Unit)> {
        let cast = self.cast.ids().filter_map(|&id| self.cast.get(id));
        HERO_NUMBERS.zip(cast.filter(|character| character.joins).filter_map(|character| character.unit.as_ref()))
    }
}

#[cfg(test)]
mod tests {
    use crate::campaign::tests::built_in;

    #[test]
    fn cards_that_have_been_printed_keep_their_numbers() {
        let printed = "wren aldous bram odile pip hodge sunniva kestrel marlo yara fenn barnacle";
        let campaign = built_in();
        let mut heroes = campaign.heroes().map(|(number, unit)| (number, unit.who.unwrap().to_string()));
        for (number, who) in (20..).zip(printed.split(' ')) {
            assert_eq!(heroes.next(), Some((number, who.to_owned())));
        }
    }
}
