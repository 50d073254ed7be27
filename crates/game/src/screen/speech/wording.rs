//! The spoken texts that take an argument, and that several games share.

use rules::quest::Cast;
use spell::Spell;
use words::{Named, t};

use super::Phrase;

/// Asks for a card by its name and its shapes.
pub fn show(spell: Spell) -> String {
    t!("say-show", spell = spell.name(), shapes = t!(&format!("say-show.{}", spell.key())))
}

pub fn intent(spell: Spell) -> String {
    t!("say-intent", spell = spell.name())
}

/// What the foe is about to do. Not every foe's spells have an element.
pub fn foe_move(cast: Option<Cast>, has_element: bool) -> Vec<Phrase> {
    let Some(Cast { spell, element }) = cast else { return vec![Phrase::id("say-foe-rests")] };
    let element = has_element.then(|| Phrase::shown(element.name()).advice());
    [Phrase::shown(intent(spell))].into_iter().chain(element).collect()
}
