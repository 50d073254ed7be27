use spell::{
    Ink, Spell,
    layout::{CARD, MARKER_ORIGINS, MARKER_SIDE, WINDOW, ink_colour},
};
use tiny_skia::Stroke;
use words::Named;

use super::*;

/// Left, top, right and bottom of all that a mark paints.
fn extent(mark: &Mark) -> [f32; 4] {
    let bounds = match mark {
        Mark::Fill(path) => path.compute_tight_bounds(),
        Mark::Stroke(path, width) | Mark::RoundStroke(path, width) => {
            path.stroke(&Stroke { width: *width, ..Stroke::default() }, 100.0).unwrap().compute_tight_bounds()
        }
        Mark::Text(text) => text.outline().and_then(|letters| letters.compute_tight_bounds()),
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
fn the_typefaces_have_western_european_letters_and_other_scripts_and_name_what_they_lack() {
    let letters: String = (' '..='~').chain('À'..='ÿ').chain("ŒœŠšŽžŸ’ΩЖ火".chars()).collect();
    let lacking = |words: &str| Text::new(words, 3.0).missing_letters().collect::<String>();
    assert_eq!([lacking(&letters), lacking("aกb")], ["", "ก"]);
}

#[test]
fn text_is_centred_and_shrinks_only_to_fit() {
    let text = Text::new("HOH", 10.0);
    let [left, top, right, bottom] = extent(&Mark::Text(text.clone()));
    assert!((left + right).abs() < 0.1 && (bottom - top - text.cap_height()).abs() < 0.4 && bottom.abs() < 0.2);
    assert_eq!(text.clone().fitted(100.0).size, 10.0);
    assert!((text.fitted(8.0).width() - 8.0).abs() < 0.01);
}

#[test]
fn lines_end_where_the_room_does_with_or_without_spaces() {
    let lines = |words: &str, as_wide_as: &str| -> Vec<String> {
        let room = Text::new(as_wide_as, 4.0).width();
        Text::new(words, 4.0).wrapped(room).into_iter().map(|line| line.words).collect()
    };
    assert_eq!(lines("cut it out\nnow", "cut it o"), ["cut it", "out", "now"]);
    assert_eq!(lines("an unbreakable word", "word"), ["an", "unbreakable", "word"]);
    assert_eq!(lines("剪下這張。卡片", "剪下這張"), ["剪下這", "張。卡片"]);
}
