//! Which card does what in a menu. The three plain cards work every menu, so that nobody has to leaf through the deck.

use spell::Spell;

use super::Menu;

/// Picks the marked choice.
pub const PICK: Spell = Spell::BOLT;
pub const PREVIOUS: Spell = Spell::WARD;
pub const NEXT: Spell = Spell::MEND;
pub const BACK: Spell = Spell::MIRROR;
const PLAIN: [Spell; 3] = [Spell::BOLT, Spell::WARD, Spell::MEND];
/// The other cards, each of which can pick one choice at once.
const SHORTCUTS: [Spell; 8] = [
    Spell::METEOR,
    Spell::BASTION,
    Spell::RENEWAL,
    Spell::HAVEN,
    Spell::CHARGE,
    Spell::LEECH,
    Spell::PLATE,
    Spell::GAMBIT,
];

/// What spell cards mean while a menu is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardUse {
    /// The plain cards move the mark and pick, and the others are shortcuts.
    Steering,
    /// There are at most three choices, and a plain card picks each.
    OneEach,
    /// Each choice is a spell, and its own card picks it.
    Spells,
    /// The screen takes the cards for itself.
    Ignored,
}

impl<T> Menu<T> {
    pub fn card_use(&self) -> CardUse {
        let is_short = self.choices.len() <= PLAIN.len() && self.choices.iter().all(|choice| choice.shortcut.is_none());
        self.fixed_card_use.unwrap_or(if is_short { CardUse::OneEach } else { CardUse::Steering })
    }

    /// The place of the choice that leads back.
    pub(super) fn way_back(&self) -> Option<usize> {
        let place = self.choices.iter().position(|choice| choice.shortcut == Some(BACK));
        place.filter(|_| self.card_use() != CardUse::Spells)
    }

    /// The card that picks a choice wherever the mark is.
    pub(super) fn shortcut(&self, index: usize) -> Option<Spell> {
        let has_own = self.choices.iter().any(|choice| choice.shortcut.is_some_and(|card| card != BACK));
        match (self.card_use(), self.choices[index].shortcut) {
            (CardUse::Ignored, _) => None,
            (CardUse::OneEach, _) => Some(PLAIN[index]),
            (CardUse::Steering, None) if !has_own => {
                let place = index - usize::from(self.way_back().is_some_and(|back| back < index));
                SHORTCUTS.get(place).copied()
            }
            (_, own) => own,
        }
    }

    /// The card that is drawn on a choice.
    pub fn sign(&self, index: usize) -> Option<Spell> {
        let is_picked_plainly = self.card_use() == CardUse::Steering && self.is_marked(index);
        if is_picked_plainly && self.way_back() != Some(index) { Some(PICK) } else { self.shortcut(index) }
    }
}
