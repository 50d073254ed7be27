//! A card's face as a [`Drawing`] in millimetres: its markers, shapes, edges and lettering. The simulated camera films
//! these faces, and the `kit` crate builds what is printed from the same parts.
//!
//! This library is internal: any release may change it.

mod drawing;
mod edges;
mod face;
mod lettering;
mod spell_shape;
#[cfg(test)]
mod tests;

pub use drawing::{BLACK, Drawing, Mark, Rgb, WHITE, polygon, polyline, rounded_box};
pub use edges::element_edges;
pub use face::{blank_face, corner_markers, emblem_face, marker, shapes, spell_face};
pub use lettering::{TYPEFACES, Text};
pub use spell_shape::SpellShape;
