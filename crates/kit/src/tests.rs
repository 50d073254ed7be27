use art::arena::Icon;
use deck::Mark;
use spell::layout::{CARD, MARKER_ORIGINS, MARKER_SIDE, MAT};
use tiny_skia::{Rect, Stroke};

use super::{
    paint::{Area, Brush, grown},
    spells::Family,
    stand::measures::{self, CAMERAS},
    *,
};

fn with_options<T>(test: impl FnOnce(&PrintOptions) -> T) -> T {
    test(&PrintOptions {
        paper: Paper::A4,
        ink: Ink::Black,
        plain: false,
        deck: Deck::Sun,
        campaign: &story::built_in(),
    })
}

fn extent(mark: &Mark) -> Option<Area> {
    let bounds: Rect = match mark {
        Mark::Fill(path) => path.compute_tight_bounds(),
        Mark::Stroke(path, width) | Mark::RoundStroke(path, width) => {
            let stroke = Stroke { width: *width, line_join: tiny_skia::LineJoin::Round, ..Stroke::default() };
            path.stroke(&stroke, 10.0)?.compute_tight_bounds()
        }
        Mark::Text(text) => text.outline()?.compute_tight_bounds(),
    }?;
    Some([bounds.left(), bounds.top(), bounds.right(), bounds.bottom()])
}

fn assert_within(drawing: &Drawing, outer: Area, what: &str) {
    for inner in drawing.marks.iter().filter_map(|(mark, _)| extent(mark)) {
        let inside = inner[0] >= outer[0] && inner[1] >= outer[1] && inner[2] <= outer[2] && inner[3] <= outer[3];
        assert!(inside, "{what} reaches {inner:?}");
    }
}

#[test]
fn no_picture_shows_past_its_frame_and_no_card_past_its_bleed() {
    for spell in Spell::ALL {
        assert_within(&pictures::illustration(spell.key(), false), grown(frame::OPENING, 3.2), spell.key());
    }
    let cards = with_options(|options| {
        let spells = Spell::ALL.map(|spell| spells::card(spell, options));
        let others = [spells::blank(options), emblems::back(options), emblems::numbered(48), emblems::monster()];
        [&spells[..], &others, &emblems::players(), &emblems::heroes(options.campaign)].concat()
    });
    cards.iter().for_each(|card| assert_within(card, grown(frame::WHOLE, frame::BLEED + 0.01), "a card"));
}

#[test]
fn pages_keep_a_quarter_of_an_inch_inside_both_papers_and_lack_no_letter() {
    let [across, down] = [0, 1].map(|axis| Paper::A4.size()[axis].min(Paper::Letter.size()[axis]) / 2.0 - 6.35);
    // Only bleed may be lost, and the tower's tiles hide their surplus in white.
    for set in [Set::Guide, Set::Mat, Set::Box] {
        with_options(|it| pages(set, it))
            .iter()
            .for_each(|page| assert_within(page, [-across, -down, across, down], set.id()));
    }
    assert!(
        card_places().iter().all(|[x, y]| -x <= across && x + CARD[0] <= across && -y <= down && y + CARD[1] <= down)
    );
    for (language, _) in words::BUILT_IN {
        assert_eq!(words::speaking(language, || missing_letters(&story::built_in())), BTreeSet::new());
    }
}

#[test]
fn a_back_lies_behind_each_front_and_keeps_its_markers_when_2_mm_out() {
    let places = card_places();
    for [x, y] in places {
        assert!(places.contains(&[-x - CARD[0], y]) && places.contains(&[x, -y - CARD[1]]));
    }
    assert!(places[1][0] - places[0][0] - CARD[0] >= 4.0 && places[4][1] - places[0][1] - CARD[1] >= 4.0);
    let margin = |[x, y]: [f32; 2]| x.min(y).min(CARD[0] - x - MARKER_SIDE).min(CARD[1] - y - MARKER_SIDE);
    assert!(MARKER_ORIGINS.into_iter().all(|origin| margin(origin) > 3.0));
}

#[test]
fn signs_alone_tell_the_twelve_spells_apart_and_frames_give_their_families() {
    let signs = Spell::ALL.map(|spell| Icon::of_effect(spell.effect()));
    for (index, spell) in Spell::ALL.into_iter().enumerate() {
        assert_eq!(signs[index].len(), words::phrases(spell.effect()).len(), "{spell}");
        assert!(!signs[..index].contains(&signs[index]), "{spell}");
    }
    let families = [Spell::GAMBIT, Spell::PLATE, Spell::HAVEN, Spell::RENEWAL].map(Family::of);
    assert_eq!(families, [Family::Attack, Family::Defence, Family::Defence, Family::Healing]);
}

#[test]
fn the_stand_shows_each_camera_the_mat_but_not_itself_and_does_not_tip() {
    for camera in CAMERAS {
        let [width, depth] = camera.view();
        assert!(width > MAT[0] - 2.0 && depth > MAT[1] - 2.0 && camera.clearance() > 10.0, "{}", camera.name);
    }
    assert!(measures::tipping_angle() > 30.0, "{}", measures::tipping_angle());
}

#[test]
fn the_box_holds_every_card_of_the_kit() {
    let cards = with_options(|options| emblems::players().len() + emblems::heroes(options.campaign).len());
    let thickness = 0.35;
    assert!((cards + (Deck::ALL.len() * 2 + 1) * sheet::CARDS) as f32 * thickness < tuck_box::DEPTH);
}

#[test]
fn longer_words_wrap_and_shrink_to_stay_in_their_room() {
    for repeats in [1, 3, 20] {
        let mut page = Drawing::default();
        page.paragraph(&"Découpez le long des lignes. ".repeat(repeats), 4.0, [40.0, 12.0], [0.0; 2], deck::BLACK);
        assert!(page.marks.len() > 1);
        assert_within(&page, [-20.1, -6.5, 20.1, 6.5], "a paragraph");
    }
}
