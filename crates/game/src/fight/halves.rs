//! Gives each showing of a card to the player in whose half of the view it lies.
//!
//! The table follows a card by its spell. If one player lifts a Bolt just as the other puts one down, it sees a single
//! card leap across the view, so a leap into the other half counts here as a new showing. A card that slides there does
//! not.

use spell::Spell;
use ui::input::{Place, Shown, Table};

/// The least move between two sightings that is a leap, as a share of the view: about a card's width.
const LEAP: f32 = 0.2;
/// Showings remembered: more than fit under the camera.
const MEMORY: usize = 32;

/// 0 for the left half of the view, 1 for the right.
pub fn side_of(place: &Place) -> usize {
    usize::from(place.centre()[0] >= 0.5)
}

#[derive(Default)]
pub struct Halves {
    /// Each showing as last seen, with `spent` kept here and not by the table. Most lately seen last.
    known: Vec<Shown>,
}

impl Halves {
    /// Takes in the cards in view. Call it on every frame.
    pub fn watch(&mut self, table: &Table) {
        for shown in table.in_view() {
            let before = self.known.iter().position(|known| known.id == shown.id).map(|at| self.known.remove(at));
            let spent = before.map_or(shown.spent, |before| {
                let leapt =
                    side_of(&before.place) != side_of(&shown.place) && before.place.distance(&shown.place) > LEAP;
                before.spent && !leapt
            });
            self.known.push(Shown { spent, ..shown });
        }
        self.known.drain(..self.known.len().saturating_sub(MEMORY));
    }

    /// The newest card in view on a side that has not been acted on.
    pub fn newest(&self, side: usize, table: &Table) -> Option<Shown> {
        let is_fresh = |shown: &Shown| self.known.iter().any(|known| known.id == shown.id && !known.spent);
        table.in_view().find(|shown| side_of(&shown.place) == side && is_fresh(shown))
    }

    /// Acts on that card. All that side's cards are then spent.
    pub fn take(&mut self, side: usize, table: &Table) -> Option<Spell> {
        let mut newest = None;
        for shown in table.in_view().filter(|shown| side_of(&shown.place) == side) {
            let known = self.known.iter_mut().find(|known| known.id == shown.id);
            if known.is_some_and(|known| !std::mem::replace(&mut known.spent, true)) {
                newest = newest.or(Some(shown.spell));
            }
        }
        newest
    }
}
