use spell::layout::{CARD, MARKER_ORIGINS, MARKER_SIDE, WINDOW};
use tiny_skia::{Rect, Stroke};
use words::Named;

use super::*;

/// Left, top, right and bottom of all that a mark paints.
fn extent(mark: &Mark) -> [f32; 4] {
    let bounds = match mark {
        Mark::Fill(path) => path.compute_tight_bounds(),
        Mark::Stroke(path, width) => {
            path.stroke(&Stroke { width: *width, ..Stroke::default() }, 100.0).unwrap().compute_tight_bounds()
        }
        Mark::Text(text) => {
            let descent = text.size * 0.22;
            Rect::from_ltrb(-text.width() / 2.0, -text.cap_height(), text.width() / 2.0, descent)
                .and_then(|line| line.transform(text.place))
        }
    }
    .unwrap();
    [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()]
}

fn overlap(a: [f32; 4], b: [f32; 4]) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

fn within(inner: [f32; 4], outer: [f32; 4]) -> bool {
    inner[0] >= outer[0] && inner[1] >= outer[1] && inner[2] <= outer[2] && inner[3] <= outer[3]
}

fn every_face() -> impl Iterator<Item = (Option<Spell>, Drawing)> {
    Spell::ALL.into_iter().map(|spell| (Some(spell), spell_face(spell, Ink::Red))).chain([(None, blank_face())])
}

#[test]
fn the_committed_deck_is_current() {
    let committed = include_bytes!("../../../cards/deck.pdf");
    assert!(spells_pdf(Paper::A4, Ink::Black) == committed, "cards/deck.pdf is out of date: run `make cards`");
}

#[test]
fn the_window_holds_the_shapes_and_nothing_else() {
    for (spell, face) in every_face() {
        let shapes: Vec<_> = face.marks.iter().filter(|(mark, _)| overlap(extent(mark), WINDOW)).collect();
        assert_eq!(shapes.len(), spell.map_or(0, |spell| 1 + spell.small.iter().count()), "{spell:?}");
        assert!(shapes.iter().all(|(mark, colour)| within(extent(mark), WINDOW) && *colour == ink_colour(Ink::Red)));
    }
}

#[test]
fn markers_have_three_millimetres_of_bare_paper_round_them() {
    for (spell, face) in every_face() {
        for [x, y] in MARKER_ORIGINS {
            let clear = [x - 3.0, y - 3.0, x + MARKER_SIDE + 3.0, y + MARKER_SIDE + 3.0];
            let near: Vec<_> = face.marks.iter().map(|(mark, _)| extent(mark)).filter(|&a| overlap(a, clear)).collect();
            assert_eq!(near, [[x, y, x + MARKER_SIDE, y + MARKER_SIDE]], "{spell:?}");
        }
    }
}

#[test]
fn a_card_states_its_name_cost_and_effect_within_its_edges() {
    for spell in Spell::ALL {
        let face = spell_face(spell, Ink::Black);
        let says = |words: &str| face.marks.iter().any(|(mark, _)| matches!(mark, Mark::Text(t) if t.words == words));
        assert!(says(&spell.name()) && says(&format!("{} mana", spell.effect().mana)), "{spell}");
        assert!(words::phrases(spell.effect()).iter().all(|phrase| says(phrase)), "{spell}");
        assert!(face.marks.iter().all(|(mark, _)| within(extent(mark), [0.0, 0.0, CARD[0], CARD[1]])), "{spell}");
    }
}

#[test]
fn a_sheet_keeps_inside_what_a_home_printer_can_reach() {
    for paper in [Paper::A4, Paper::Letter] {
        let [width, height] = paper.size();
        let inside = |margin: f32| [margin, margin, width - margin, height - margin];
        let (sheet, card_marks) = (sheet::lay_out(&[], paper), blank_face().marks.len() * sheet::CARDS);
        let count = |margin| sheet.marks.iter().filter(|(mark, _)| within(extent(mark), inside(margin))).count();
        assert_eq!(count(6.4), sheet.marks.len(), "{paper:?}: everything needs a quarter of an inch");
        assert!(count(12.7) >= card_marks, "{paper:?}: the cards need half an inch");
    }
}
