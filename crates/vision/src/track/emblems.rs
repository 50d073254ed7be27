//! In play: an emblem keeps its number while a hand or its own movement hides both copies of it.

use crate::{
    find::{number::Kind, placing::Placed},
    geometry::Vec2,
    tuning::TUNING,
};

/// The emblems of the last frame: where the middle of each was, and its number.
#[derive(Default)]
pub struct KnownEmblems(Vec<(Vec2, u8)>);

impl KnownEmblems {
    /// Gives each card of unknown kind the number of the emblem that lay there, and remembers this frame's.
    pub fn carry_on(&mut self, cards: &[Placed], kinds: &mut [Kind]) {
        let mut past = std::mem::take(&mut self.0);
        past.retain(|&(_, number)| !kinds.contains(&Kind::Emblem(number)));
        for (card, kind) in cards.iter().zip(kinds) {
            let centre = card.view.map(card.layout.size * 0.5);
            let reach = card.cell_pixels() * TUNING.track.fastest_emblem_cells;
            if *kind == Kind::Unknown
                && let Some(index) = past.iter().position(|&(was, _)| (was - centre).length() < reach)
            {
                *kind = Kind::Emblem(past.swap_remove(index).1);
            }
            if let Kind::Emblem(number) = *kind {
                self.0.push((centre, number));
            }
        }
    }
}
