//! An emblem card whose picture is the hardest one for the reader: a spell's shapes.

use deck::{Drawing, SpellShape};
use spell::{Ink, Spell};

/// The width of the big shape's line, in mm.
const PEN: f32 = 2.0;

pub(super) fn face(number: u8, picture: Option<Spell>, ink: Ink) -> Drawing {
    let (mut face, colour) = (deck::emblem_face(number), spell::layout::ink_colour(ink));
    if let Some(spell) = picture {
        let big = SpellShape::big(spell.big);
        face.stroke(big.path(), PEN, colour);
        spell.small.into_iter().for_each(|shape| face.fill(big.small(shape).path(), colour));
    }
    face
}
