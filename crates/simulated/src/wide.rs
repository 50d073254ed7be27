//! A card in the wide layout, which the reader accepts and the deck never prints.

use deck::{Drawing, SpellShape};
use spell::{Ink, Shape, Spell};
use tiny_skia::Transform;

/// Millimetres to one of the layout's 1920 x 1080 units. Such cards come in any size: this one fits a hand.
const UNIT: f32 = 0.08;
/// Width and height, in mm.
pub(super) const SIZE: [f32; 2] = [1920.0 * UNIT, 1080.0 * UNIT];
/// The top left corner of each marker, by id, in units.
const MARKER_ORIGINS: [[f32; 2]; 4] = [[13.0, 10.0], [1805.0, 12.0], [12.0, 970.0], [1803.0, 967.0]];
/// The side of a marker, in mm.
pub(super) const MARKER_SIDE: f32 = 100.0 * UNIT;
/// The small shape's share of the big one's area.
const HOLE: f32 = 0.055;

/// The top left corner of each marker, by id, in mm.
pub(super) fn marker_origins() -> [[f32; 2]; 4] {
    MARKER_ORIGINS.map(|origin| origin.map(|units| units * UNIT))
}

/// Four markers and a solid shape, with the small shape as a hole in it.
pub(super) fn face(spell: Option<Spell>, ink: Ink) -> Drawing {
    let mut face = Drawing::default();
    for (id, [x, y]) in marker_origins().into_iter().enumerate() {
        face.add(&deck::marker(id, MARKER_SIDE), Transform::from_translate(x, y));
    }
    let Some(spell) = spell else { return face };
    let (y, reach) = match spell.big {
        Shape::Triangle => (655.0, [462.0; 2]),
        Shape::Rectangle => (540.0, [400.0, 320.0]),
        Shape::Circle => (540.0, [400.0; 2]),
    };
    let big = SpellShape { shape: spell.big, centre: [SIZE[0] / 2.0, y * UNIT], reach }.scaled(UNIT);
    face.fill(big.path(), spell::layout::ink_colour(ink));
    if let Some(small) = spell.small.map(|shape| big.small(shape)) {
        face.fill(small.scaled((HOLE * big.area() / small.area()).sqrt()).path(), deck::WHITE);
    }
    face
}
