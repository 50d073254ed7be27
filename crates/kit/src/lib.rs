//! All that is printed, as PDF files.
//!
//! This library is internal: any release may change it.

mod pdf;
mod sheet;

pub use sheet::Paper;
use spell::{Ink, Spell};

/// The 12 spells with their shapes in `ink`, as a PDF. Blank cards fill the last sheet.
pub fn spells_pdf(paper: Paper, ink: Ink) -> Vec<u8> {
    let faces = Spell::ALL.map(|spell| deck::spell_face(spell, ink));
    let sheets: Vec<_> = faces.chunks(sheet::CARDS).map(|faces| sheet::lay_out(faces, paper)).collect();
    pdf::write(&sheets, paper.size())
}

/// One sheet of blank cards, as a PDF.
pub fn blanks_pdf(paper: Paper) -> Vec<u8> {
    pdf::write(&[sheet::lay_out(&[], paper)], paper.size())
}
