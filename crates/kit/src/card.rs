//! Single cards, to print again in place of lost ones.

use deck::Drawing;
use spell::Spell;

use crate::{PrintOptions, emblems, spells};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Spell(Spell),
    Blank,
    /// The kit's own card of this emblem number: a player's, a hero's, and so on.
    Emblem(u8),
    /// The card of this emblem number in [`Set::Numbers`](crate::Set::Numbers).
    Numbered(u8),
}

impl Card {
    /// Not every emblem number has a card in the kit.
    pub fn exists(self, options: &PrintOptions) -> bool {
        self.face(options).is_some()
    }

    pub(crate) fn face(self, options: &PrintOptions) -> Option<Drawing> {
        match self {
            Card::Spell(spell) => Some(spells::card(spell, options)),
            Card::Blank => Some(spells::blank(options)),
            Card::Emblem(number) => emblems::with_number(number, options),
            Card::Numbered(number) => Some(emblems::numbered(number)),
        }
    }
}
