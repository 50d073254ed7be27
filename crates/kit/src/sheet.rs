//! A sheet of cards with cut marks and a ruler.
//!
//! Eight cards lie on a landscape page. Nine would fit upright, but on letter paper they would come within 8 mm of the
//! edge, where many home printers cannot print.

use deck::{BLACK, Drawing, Rgb, Text, blank_face};
use spell::layout::CARD;
use tiny_skia::Transform;
use words::t;

const COLUMNS: usize = 4;
const ROWS: usize = 2;
/// How many cards a sheet holds.
pub(super) const CARDS: usize = COLUMNS * ROWS;

/// Where a cut mark starts and ends, in mm outside the cards.
const CUT_MARK: [f32; 2] = [1.0, 4.0];
/// Cutting lines cross the cards too, as the first cut takes marks away. They are too pale to matter to the reader.
const CUT_LINE: Rgb = [205; 3];
/// The length of the ruler, in mm.
const RULER: u8 = 100;

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Paper; 2] = [Paper::A4, Paper::Letter];

    /// Its word on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Paper::A4 => "a4",
            Paper::Letter => "letter",
        }
    }

    /// Width and height in mm, lying on its side.
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Paper::A4 => [297.0, 210.0],
            Paper::Letter => [279.4, 215.9],
        }
    }
}

/// One page with `faces` on it, and blank cards in the places left over.
pub(super) fn lay_out(faces: &[Drawing], paper: Paper) -> Drawing {
    let [width, height] = [CARD[0] * COLUMNS as f32, CARD[1] * ROWS as f32];
    let mut block = Drawing::default();
    let [near, far] = CUT_MARK;
    for x in (0..=COLUMNS).map(|column| column as f32 * CARD[0]) {
        block.line([x, 0.0], [x, height], 0.1, CUT_LINE);
        block.line([x, -near], [x, -far], 0.2, BLACK);
        block.line([x, height + near], [x, height + far], 0.2, BLACK);
    }
    for y in (0..=ROWS).map(|row| row as f32 * CARD[1]) {
        block.line([0.0, y], [width, y], 0.1, CUT_LINE);
        block.line([-near, y], [-far, y], 0.2, BLACK);
        block.line([width + near, y], [width + far, y], 0.2, BLACK);
    }
    let blank = blank_face();
    for index in 0..CARDS {
        let place = Transform::from_translate((index % COLUMNS) as f32 * CARD[0], (index / COLUMNS) as f32 * CARD[1]);
        block.add(faces.get(index).unwrap_or(&blank), place);
    }
    block.text(Text::new(&t!("print-cards-note"), 3.2), [width / 2.0, -6.0], BLACK);
    block.add(&ruler(), Transform::from_translate(width / 2.0, height + 8.5));

    let [page_width, page_height] = paper.size();
    let mut page = Drawing::default();
    page.add(&block, Transform::from_translate((page_width - width) / 2.0, (page_height - height) / 2.0));
    page
}

/// A line with a tick at each centimetre, centred on the origin.
fn ruler() -> Drawing {
    let mut ruler = Drawing::default();
    let end = f32::from(RULER) / 2.0;
    ruler.line([-end, 0.0], [end, 0.0], 0.2, BLACK);
    for mm in (0..=RULER).step_by(10) {
        let x = f32::from(mm) - end;
        ruler.line([x, 0.0], [x, if mm % 50 == 0 { -2.5 } else { -1.5 }], 0.2, BLACK);
    }
    let note = Text::new(&t!("print-ruler", mm = RULER), 2.8);
    ruler.text(note.clone(), [end + 3.0 + note.width() / 2.0, 0.0], BLACK);
    ruler
}
