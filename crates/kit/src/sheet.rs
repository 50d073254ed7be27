//! Paper, and sheets of cards with cut marks and a ruler.
//!
//! Eight cards lie on a landscape page. Nine would fit upright, but with no room for gutters.

use deck::{BLACK, Drawing, Rgb, Text};
use spell::layout::CARD;
use strum::{IntoStaticStr, VariantArray};
use words::t;

use crate::{
    frame::BLEED,
    paint::{Brush, rectangle},
};

const COLUMNS: usize = 4;
const ROWS: usize = 2;
/// How many cards a sheet holds.
pub const CARDS: usize = COLUMNS * ROWS;
/// From one card to the next, in mm.
const PITCH: [f32; 2] = [CARD[0] + 2.0 * BLEED, CARD[1] + 2.0 * BLEED];

/// Half the width and height that a home printer can reach on both papers: a quarter of an inch in from each edge.
pub const REACH: [f32; 2] = [133.0, 98.5];
/// Where a cut mark starts and ends, in mm outside the cards.
const CUT_MARK: [f32; 2] = [BLEED + 0.3, BLEED + 2.3];
/// Each card is outlined too, as the first cut takes marks away. The line is too fine to matter to the reader.
const CUT_LINE: Rgb = [120; 3];
/// The length of the ruler, in mm.
const RULER: u8 = 100;

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Paper; Paper::VARIANTS.len()] = *Paper::VARIANTS.as_array().unwrap();

    /// Its word on the command line.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Width and height in mm, lying on its side.
    pub fn size(self) -> [f32; 2] {
        match self {
            Paper::A4 => [297.0, 210.0],
            Paper::Letter => [279.4, 215.9],
        }
    }
}

/// The top left corner of each card on a sheet, in mm from the middle of the page. Fronts and backs meet whichever way
/// the sheet is turned over.
pub fn card_places() -> [[f32; 2]; CARDS] {
    let start = |count: usize, axis: usize| BLEED - count as f32 * PITCH[axis] / 2.0;
    std::array::from_fn(|index| {
        let [column, row] = [index % COLUMNS, index / COLUMNS].map(|at| at as f32);
        [start(COLUMNS, 0) + column * PITCH[0], start(ROWS, 1) + row * PITCH[1]]
    })
}

/// As many pages as `faces` need, with marks to cut by.
pub fn fronts(faces: &[Drawing]) -> Vec<Drawing> {
    let sheet = |faces: &[Drawing]| {
        let mut page = lay_out(faces, &t!("print-cards-note"));
        let edge = -card_places()[0][1];
        for [x, y] in card_places().into_iter().take(faces.len()) {
            page.stroke(rectangle([x, y, x + CARD[0], y + CARD[1]]), 0.08, CUT_LINE);
            for (x, side) in [(x, -1.0), (x, 1.0), (x + CARD[0], -1.0), (x + CARD[0], 1.0)] {
                page.line([x, side * (edge + CUT_MARK[0])], [x, side * (edge + CUT_MARK[1])], 0.2, BLACK);
            }
        }
        page
    };
    faces.chunks(CARDS).map(sheet).collect()
}

/// A page of `face`, with no lines: cuts are made from the front.
pub fn backs(face: &Drawing) -> Drawing {
    lay_out(&vec![face.clone(); CARDS], &t!("print-backs-note"))
}

fn lay_out(faces: &[Drawing], note: &str) -> Drawing {
    let mut page = noted(note);
    faces.iter().zip(card_places()).for_each(|(face, place)| page.put(face, place, 1.0));
    page
}

/// A page with `note` along its head and a ruler along its foot.
pub fn noted(note: &str) -> Drawing {
    let mut page = Drawing::default();
    page.label(note, 3.0, 2.0 * REACH[0], [0.0, 1.6 - REACH[1]], BLACK);
    let (left, y) = (-f32::from(RULER), REACH[1] - 0.8);
    page.line([left, y], [0.0, y], 0.2, BLACK);
    for mm in (0..=RULER).step_by(10) {
        let x = left + f32::from(mm);
        page.line([x, y], [x, y - if mm % 50 == 0 { 2.0 } else { 1.2 }], 0.2, BLACK);
    }
    let words = Text::new(&t!("print-ruler", mm = RULER), 2.8).fitted(REACH[0] - 3.0);
    page.text(words.clone(), [3.0 + words.width() / 2.0, y], BLACK);
    page
}
