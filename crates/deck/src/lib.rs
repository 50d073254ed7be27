//! The printable cards. A face is described once, as a [`Drawing`] in millimetres, which the PDF writer prints and the
//! simulated camera films.
//!
//! This library is internal: any release may change it.

mod drawing;
mod edges;
mod face;
mod figure;
mod lettering;
mod pdf;
mod sheet;
#[cfg(test)]
mod tests;

pub use drawing::{Drawing, Mark, Rgb, Text, WHITE, polygon, rounded_box};
pub use face::{blank_face, emblem_face, ink_colour, marker, spell_face};
pub use figure::Figure;
pub use sheet::Paper;

use spell::{Ink, Spell};

/// The 12 spells with their shapes in `ink`, as a PDF. Blank cards fill the last sheet.
pub fn spells_pdf(paper: Paper, ink: Ink) -> Vec<u8> {
    let faces = Spell::ALL.map(|spell| spell_face(spell, ink));
    let sheets: Vec<_> = faces.chunks(sheet::CARDS).map(|faces| sheet::lay_out(faces, paper)).collect();
    pdf::write(&sheets, paper.size())
}

/// One sheet of blank cards, as a PDF.
pub fn blanks_pdf(paper: Paper) -> Vec<u8> {
    pdf::write(&[sheet::lay_out(&[], paper)], paper.size())
}
