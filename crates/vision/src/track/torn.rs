//! A torn frame can show one card as two, each with some of its markers.

use crate::find::{markers::is_alike, placing::Placed};

/// Whether two cards share at most the one marker that a tear has split, and lie the same way within a card's
/// length of each other.
pub fn may_be_one_card(one: &Placed, other: &Placed) -> bool {
    let [first, second] = [one, other].map(|card| card.view.around(card.layout.size * 0.5, card.layout.size.y));
    one.markers.iter().filter(|marker| other.markers.iter().any(|others| others.id == marker.id)).count() <= 1
        && is_alike(&first, &second)
        && first.unmap(second.origin).length() < 1.0
}
