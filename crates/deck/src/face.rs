//! The face of a card in the pocket layout, in millimetres from its top left corner.
//!
//! The reader depends on two things here: the window holds only shapes, and the markers have bare paper round them.

use spell::{
    Ink, Spell,
    layout::{CARD, MARKER_BITS, MARKER_ORIGINS, MARKER_SIDE, NUMBER_ORIGINS, OUTLINE, ink_colour},
};
use tiny_skia::Transform;
use words::{Named, t};

use super::{
    drawing::{BLACK, Drawing, Rgb, WHITE, polygon, rounded_box},
    edges::element_edges,
    lettering::Text,
    spell_shape::SpellShape,
};

/// The card's centre line.
const MIDDLE: f32 = CARD[0] / 2.0;
/// Half the width of the column between the markers, keeping just over 3 mm clear of each.
const COLUMN: f32 = 10.8;
/// Left, top, right and bottom of the panel that holds the effect.
const PANEL: [f32; 4] = [MIDDLE - COLUMN, 71.0, MIDDLE + COLUMN, 82.4];

const GOLD: Rgb = [176, 132, 48];
const PARCHMENT: Rgb = [253, 245, 222];
const MANA: Rgb = [16, 110, 140];
const PENCIL: Rgb = [110; 3];

/// The card of a spell, with its shapes in `ink`.
pub fn spell_face(spell: Spell, ink: Ink) -> Drawing {
    let mut face = common_parts();
    face.add(&shapes(spell, ink), Transform::identity());
    face.text(Text::new(&spell.name(), 5.8).fitted(COLUMN * 2.0), [MIDDLE, 10.6], BLACK);
    paint_cost(&mut face, spell.effect().mana);
    fill_panel(&mut face, &words::phrases(spell.effect()), 3.3);
    face
}

/// A spell's shapes, in their place on the card.
pub fn shapes(spell: Spell, ink: Ink) -> Drawing {
    let (mut shapes, big) = (Drawing::default(), SpellShape::big(spell.big));
    shapes.stroke(big.path(), OUTLINE, ink_colour(ink));
    if let Some(shape) = spell.small {
        shapes.fill(big.small(shape).path(), ink_colour(ink));
    }
    shapes
}

/// A card with an empty window, to draw a spell on.
pub fn blank_face() -> Drawing {
    let mut face = common_parts();
    face.line([MIDDLE - COLUMN, 12.6], [MIDDLE + COLUMN, 12.6], 0.2, GOLD);
    face.text(Text::new(&t!("card-your-spell"), 3.0), [MIDDLE, 15.9], PENCIL);
    fill_panel(&mut face, &t!("card-how-to-draw").lines().collect::<Vec<_>>(), 2.0);
    face
}

/// An emblem card with an empty window. Its `number` is from 4 to 49.
pub fn emblem_face(number: u8) -> Drawing {
    let mut face = corner_markers();
    for [x, y] in NUMBER_ORIGINS {
        face.add(&marker(number.into(), MARKER_SIDE), Transform::from_translate(x, y));
    }
    face
}

/// The ArUco marker with this id, from 0 to 49, with its top left corner at the origin.
pub fn marker(id: usize, side: f32) -> Drawing {
    // One path for all the black cells, so that no hairline shows between them.
    let mut cells = tiny_skia::PathBuilder::new();
    let is_white = |row: usize, column: usize| {
        (1..5).contains(&row) && (1..5).contains(&column) && MARKER_BITS[id] >> (20 - row * 4 - column) & 1 == 1
    };
    for (row, column) in (0..36).map(|cell| (cell / 6, cell % 6)).filter(|&(row, column)| !is_white(row, column)) {
        let [left, top, right, bottom] = [column, row, column + 1, row + 1].map(|line| line as f32 * side / 6.0);
        cells.push_path(&polygon(&[[left, top], [right, top], [right, bottom], [left, bottom]]));
    }
    let mut marker = Drawing::default();
    marker.fill(cells.finish().expect("a marker has a black border"), BLACK);
    marker
}

/// The four markers that every card has.
pub fn corner_markers() -> Drawing {
    let mut face = Drawing::default();
    for (id, [x, y]) in MARKER_ORIGINS.into_iter().enumerate() {
        face.add(&marker(id, MARKER_SIDE), Transform::from_translate(x, y));
    }
    face
}

fn common_parts() -> Drawing {
    let mut face = corner_markers();
    face.add(&element_edges(0.0), Transform::identity());
    face.fill(rounded_box(PANEL, 1.6), PARCHMENT);
    face.stroke(rounded_box(PANEL, 1.6), 0.3, GOLD);
    for y in [PANEL[1], PANEL[3]] {
        face.fill(diamond([MIDDLE, y], [1.4, 0.7]), GOLD);
    }
    face
}

/// A lozenge that holds a mana crystal and the cost.
fn paint_cost(face: &mut Drawing, mana: i32) {
    let (words, y) = (t!("card-cost", mana = mana), 14.9);
    let lozenge = rounded_box([MIDDLE - 9.2, y - 2.2, MIDDLE + 9.2, y + 2.2], 2.2);
    face.fill(lozenge.clone(), PARCHMENT);
    face.stroke(lozenge, 0.3, GOLD);
    face.fill(diamond([MIDDLE - 6.4, y], [1.15, 1.6]), MANA);
    face.fill(polygon(&[[MIDDLE - 6.5, y - 0.9], [MIDDLE - 6.5, y], [MIDDLE - 7.1, y]]), WHITE);
    face.text(Text::new(&words, 2.9).fitted(12.0), [MIDDLE + 1.5, y + 1.0], BLACK);
}

/// Centres `lines` in the panel, all at `size` or at the largest size at which the longest fits.
fn fill_panel(face: &mut Drawing, lines: &[impl AsRef<str>], size: f32) {
    let room = COLUMN * 2.0 - 2.2;
    let size = lines.iter().fold(size, |size, line| Text::new(line.as_ref(), size).fitted(room).size);
    let leading = size * 1.3;
    let height = Text::new("", size).cap_height() + leading * (lines.len() as f32 - 1.0);
    let last_baseline = (PANEL[1] + PANEL[3] + height) / 2.0;
    for (index, line) in lines.iter().enumerate() {
        let baseline = last_baseline - leading * (lines.len() - 1 - index) as f32;
        face.text(Text::new(line.as_ref(), size), [MIDDLE, baseline], BLACK);
    }
}

fn diamond([x, y]: [f32; 2], [across, down]: [f32; 2]) -> tiny_skia::Path {
    polygon(&[[x, y - down], [x + across, y], [x, y + down], [x - across, y]])
}
