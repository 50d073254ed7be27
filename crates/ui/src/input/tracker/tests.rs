use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use spell::layout::CARD;

use super::*;
use crate::{
    Canvas,
    input::{SeenCard, SeenEmblem, Thumbnail},
};

/// The view in mm, and in cells of its thumbnail.
const VIEW: [f32; 2] = [300.0, 225.0];
const CELLS: [usize; 2] = [40, 30];
const BOLT: Face = Face::Spell(Spell::BOLT);
const WARD: Face = Face::Spell(Spell::WARD);
/// A card that is found but cannot be read.
const UNREAD: Option<Face> = None;

/// An upright card whose middle is this many mm to the right of the view's.
fn place(x: f32) -> Place {
    let corner = |[right, down]: [f32; 2]| [0.5 + (x + right * CARD[0]) / VIEW[0], 0.5 + down * CARD[1] / VIEW[1]];
    Place { corners: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(corner), turn: 0 }
}

/// A green table with cards on it, and perhaps an arm up the middle of the view.
fn sight(cards: &[(Option<Face>, f32)], arm: bool) -> Sight {
    let cell = |index: usize| {
        let at = [(index % CELLS[0]) as f32 / CELLS[0] as f32, (index / CELLS[0]) as f32 / CELLS[1] as f32];
        match cards.iter().any(|&(_, x)| place(x).contains(at)) {
            _ if arm && (0.32..0.68).contains(&at[0]) && at[1] > 0.2 => [150, 110, 155],
            true => [220, 128, 128],
            false => [80, 120, 110],
        }
    };
    let mut sight = Sight::of_cards(Vec::new(), Canvas::new(1, 1));
    sight.thumbnail = Some(Thumbnail { width: CELLS[0], cells: (0..CELLS[0] * CELLS[1]).map(cell).collect() }.into());
    for &(face, x) in cards.iter().filter(|(_, x)| !arm || x.abs() > 85.0) {
        match face {
            Some(Face::Spell(spell)) => sight.cards.push(SeenCard { spell, ink: Ink::Black, place: place(x) }),
            Some(Face::Emblem(number)) => sight.emblems.push(SeenEmblem { number, place: place(x) }),
            Some(Face::Blank) => sight.blanks.push(place(x)),
            None => sight.unread.push(place(x)),
        }
    }
    sight
}

impl Tracker {
    /// The faces that arrive while it sees one sight for some frames.
    fn watch(&mut self, sight: Sight, frames: usize) -> Vec<Face> {
        let changes = (0..frames).flat_map(|_| {
            self.advance(1.0 / 30.0);
            self.observe(&sight)
        });
        changes.filter(|(change, _)| *change == Change::Arrived).map(|(_, card)| card.face).collect()
    }

    fn show(&mut self, cards: &[(Face, f32)], frames: usize) -> Vec<Face> {
        self.watch(sight(&Vec::from_iter(cards.iter().map(|&(face, x)| (Some(face), x))), false), frames)
    }

    fn presences(&self) -> Vec<Presence> {
        self.cards().map(|card| card.presence).collect()
    }
}

#[test]
fn any_card_outlasts_a_finger_and_an_arm_but_not_being_away() {
    for face in [BOLT, Face::Blank, Face::Emblem(20)] {
        let mut tracker = Tracker::default();
        assert_eq!(tracker.show(&[(face, 0.0)], 5), [face]);
        tracker.watch(sight(&[(UNREAD, 0.0)], false), 100);
        assert_eq!(tracker.presences(), [Presence::Unreadable]);
        tracker.watch(sight(&[], true), 300);
        assert_eq!(tracker.presences(), [Presence::Covered]);
        assert_eq!(tracker.show(&[(face, 3.0)], 5), []);
        tracker.show(&[], 8);
        assert_eq!(tracker.presences(), [Presence::Leaving]);
        assert_eq!(tracker.show(&[(face, 3.0)], 5), []);
        tracker.show(&[], 9);
        assert_eq!(tracker.show(&[(face, 3.0)], 2), [face]);
    }
}

#[test]
fn a_card_that_a_finger_slides_across_the_table_is_the_same_card() {
    let mut tracker = Tracker::default();
    tracker.show(&[(BOLT, -100.0)], 5);
    (-20..=20).for_each(|step| _ = tracker.watch(sight(&[(UNREAD, 5.0 * step as f32)], false), 1));
    assert_eq!(tracker.show(&[(BOLT, 100.0)], 5), []);
}

#[test]
fn a_copy_elsewhere_is_new_while_the_first_is_covered() {
    let mut tracker = Tracker::default();
    tracker.show(&[(BOLT, 0.0)], 5);
    assert_eq!(tracker.watch(sight(&[(Some(BOLT), 110.0)], true), 20), [BOLT]);
    assert_eq!(tracker.show(&[(BOLT, 0.0), (BOLT, 110.0)], 5), []);
}

#[test]
fn on_a_pile_only_what_is_laid_arrives() {
    let mut tracker = Tracker::default();
    tracker.show(&[(BOLT, 0.0)], 20);
    assert_eq!(tracker.show(&[(WARD, 6.0)], 20), [WARD]);
    assert_eq!(tracker.show(&[(BOLT, 0.0)], 9), [], "lifting the top card shows nothing new");
    assert_eq!(tracker.show(&[(WARD, 6.0)], 20), [WARD], "and putting it back does");
    assert_eq!(tracker.show(&[(BOLT, 12.0)], 20), [BOLT], "so does a second copy of the bottom card");
    tracker.show(&[], 9);
    assert_eq!(tracker.presences(), []);
}

#[test]
fn a_card_that_is_swapped_in_place_has_left_unless_it_only_looks_blank() {
    for (other, again) in [(WARD, vec![BOLT]), (Face::Blank, vec![])] {
        let mut tracker = Tracker::default();
        tracker.show(&[(BOLT, 0.0)], 20);
        tracker.show(&[(other, 0.0)], 20);
        assert_eq!(tracker.show(&[(BOLT, 0.0)], 5), again);
    }
}

#[test]
fn another_spell_in_just_the_same_place_is_a_misreading_while_the_picture_is_blurred() {
    let mut tracker = Tracker::default();
    tracker.show(&[(BOLT, 0.0)], 5);
    assert_eq!(tracker.watch(Sight { marker_blur: 0.5, ..sight(&[(Some(WARD), 0.0)], false) }, 20), []);
    assert_eq!(tracker.show(&[(BOLT, 0.0)], 5), []);
}

#[test]
fn a_blurred_spell_that_is_laid_askew_on_another_is_no_misreading() {
    let (mut tracker, mut askew) = (Tracker::default(), sight(&[(Some(WARD), 6.0)], false));
    tracker.show(&[(BOLT, 0.0)], 5);
    (askew.marker_blur, askew.cards[0].place.turn) = (0.5, 24);
    assert_eq!(tracker.watch(askew, 2), [WARD]);
}

#[test]
fn another_spell_is_a_misreading_while_a_tear_shifts_half_of_the_card() {
    let (mut tracker, mut torn) = (Tracker::default(), sight(&[(Some(WARD), 0.0)], false));
    tracker.show(&[(BOLT, 0.0)], 5);
    torn.cards[0].place.corners[2..].iter_mut().for_each(|corner| corner[0] += 8.0 / VIEW[0]);
    assert_eq!(tracker.watch(torn, 5), []);
    assert_eq!(tracker.show(&[(BOLT, 0.0)], 5), []);
}

#[test]
fn a_card_outlasts_frames_that_are_torn_too_badly_to_place_it() {
    let mut tracker = Tracker::default();
    tracker.show(&[], 5);
    tracker.show(&[(BOLT, 0.0)], 10);
    let markers = vec![[0.7, 0.35], [0.75, 0.5], [0.7, 0.65]];
    tracker.watch(Sight { markers, ..sight(&[], false) }, 20);
    assert_eq!(tracker.show(&[(BOLT, 0.0)], 5), []);
}

#[test]
fn a_card_that_its_last_markers_misplace_is_still_under_the_arm_or_the_pile() {
    for (cover, beside) in [(sight(&[], true), None), (sight(&[(Some(WARD), 6.0)], false), Some((Some(WARD), 6.0)))] {
        let mut tracker = Tracker::default();
        tracker.show(&[(BOLT, 0.0)], 20);
        let misplaced = |x: f32| sight(&Vec::from_iter(beside.into_iter().chain([(UNREAD, x)])), false);
        [2.0, 20.0].into_iter().for_each(|x| _ = tracker.watch(misplaced(x), 1));
        tracker.watch(cover, 30);
        assert_eq!(tracker.show(&[(BOLT, 0.0)], 5), [], "beside {beside:?}");
    }
}

#[test]
fn under_a_flickering_lamp_a_card_that_is_nearly_as_pale_as_the_table_is_seen_to_go() {
    let banded = |cards: &[(Option<Face>, f32)], frame: usize| {
        let mut sight = sight(cards, false);
        let cell = |(index, cell): (usize, &[u8; 3])| {
            let band = 0.85 + 0.15 * ((index / CELLS[0]) as f32 + 1.3 * frame as f32).sin();
            [(if cell[0] > 200 { 200.0 } else { 170.0 } * band) as u8, 128, 128]
        };
        let cells = sight.thumbnail.take().unwrap().cells.iter().enumerate().map(cell).collect();
        Sight { thumbnail: Some(Thumbnail { width: CELLS[0], cells }.into()), ..sight }
    };
    let (mut tracker, mut arrived) = (Tracker::default(), Vec::new());
    for frame in 0..80 {
        let cards: &[_] = if (60..69).contains(&frame) { &[] } else { &[(Some(BOLT), 0.0)] };
        arrived.extend(tracker.watch(banded(cards, frame), 1));
    }
    assert_eq!(arrived, [BOLT, BOLT]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_seen_each_id_arrives_once_and_leaves_once(
        scenes in vec((vec((select(&[Some(BOLT), Some(WARD), Some(Face::Blank), UNREAD]), -200.0..200.0_f32), 0..4), any::<bool>()), 40),
        seconds in 0.0..0.2,
    ) {
        let (mut tracker, mut arrived, mut left) = (Tracker::default(), Vec::new(), Vec::new());
        for sight in scenes.iter().flat_map(|(cards, arm)| vec![sight(cards, *arm); 3]) {
            tracker.advance(seconds);
            for (change, card) in tracker.observe(&sight) {
                prop_assert_eq!(arrived.contains(&card.id), change != Change::Arrived);
                prop_assert!(!left.contains(&card.id));
                match change {
                    Change::Arrived => arrived.push(card.id),
                    Change::Moved => {}
                    Change::Left => left.push(card.id),
                }
            }
        }
        let on_table = tracker.cards().filter(|card| card.is_confirmed()).count();
        prop_assert!(!arrived.is_empty() && arrived.len() == left.len() + on_table);
    }
}
