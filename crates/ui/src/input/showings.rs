//! The tracker's cards of one kind, and which of them a screen has acted on.

use super::{Face, TrackedCard, Tracker};

#[derive(Default)]
pub struct Showings {
    /// Each card and whether it is spent. The newest is first.
    cards: Vec<(TrackedCard, bool)>,
}

impl Showings {
    /// Copies the tracker's cards whose faces are `wanted`.
    pub fn update(&mut self, tracker: &Tracker, wanted: fn(Face) -> bool) {
        let is_spent = |id: u64| self.cards.iter().any(|&(card, spent)| spent && card.id == id);
        let cards = tracker.cards().rev().filter(|card| wanted(card.face));
        self.cards = cards.map(|&card| (card, is_spent(card.id))).collect();
    }

    /// Each confirmed card and whether it is spent, newest first.
    pub fn confirmed(&self) -> impl Iterator<Item = (TrackedCard, bool)> {
        self.cards.iter().copied().filter(|(card, _)| card.is_confirmed())
    }

    /// Marks as acted on the showings that `which` picks.
    pub fn spend(&mut self, which: impl Fn(&TrackedCard) -> bool) {
        self.cards.iter_mut().for_each(|(card, spent)| *spent |= which(card));
    }
}
