//! The blank card as a pointer. Every movement here goes through the simulated camera and the real reader.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};
use rules::Dice;
use simulated::{HeldCard, Studio};
use spell::layout::CARD;
use spellbox::harness::Viewer;
use ui::input::{Action, Input, Signals};
use vision::Reader;

/// Millimetres across and down.
type Millimetres = [f32; 2];

/// Frames after which a still card is at rest.
const REST_FRAMES: u32 = 20;
/// From the camera to the middle of the table, in mm, for the simulated lens to see 240 mm of it.
const CAMERA_DISTANCE: f32 = 312.0;

struct Desk {
    studio: Studio,
    reader: Reader,
    input: Input,
    /// The size of the view on the table, in mm.
    view: Millimetres,
    /// Degrees by which the camera looks along the table, and not straight down.
    slant: f32,
    actions: Vec<Action>,
}

impl Desk {
    /// A camera that sees 240 mm of the table from top to bottom.
    fn new(width: usize, height: usize, seed: u64) -> Desk {
        let view = [240.0 * width as f32 / height as f32, 240.0];
        let studio = Studio::new(width, height, seed);
        Desk { studio, reader: Reader::default(), input: Input::default(), view, slant: 0.0, actions: Vec::new() }
    }

    /// A blank card this far from the middle of the table, and `lift` mm above it.
    fn blank(&self, [x, y]: Millimetres, lift: f32) -> HeldCard {
        let (sin, cos) = self.slant.to_radians().sin_cos();
        let nearness = CAMERA_DISTANCE / (CAMERA_DISTANCE - lift * cos - y * sin);
        let at = [x, y * cos - lift * sin];
        let centre = [0, 1].map(|axis| 0.5 + at[axis] * nearness / self.view[axis]);
        HeldCard { centre, height: CARD[1] / self.view[1] * nearness, tilt: [self.slant, 0.0], ..HeldCard::blank() }
    }

    /// Films some frames. `cards` is given the progress, which ends at 1.
    fn film(&mut self, frames: u32, mut cards: impl FnMut(&Desk, f32) -> Vec<HeldCard>) {
        for frame in 1..=frames {
            let cards = cards(self, frame as f32 / frames as f32);
            let frame = self.studio.shoot(&cards);
            let sight = Viewer::default().sight(&frame, &self.reader.follow(&frame), Default::default());
            assert_eq!(sight.blanks.len(), cards.len(), "the reader should see every card of {cards:?}");
            self.input.advance(1.0 / 30.0, Signals { sights: vec![sight], ..Signals::default() });
            self.actions.extend(&self.input.actions);
        }
    }

    fn rest(&mut self, at: Millimetres) {
        self.film(8, |desk, _| vec![desk.blank(at, 0.0)]);
    }

    fn slide(&mut self, from: Millimetres, to: Millimetres, frames: u32) {
        self.film(frames, |desk, t| vec![desk.blank([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * t), 0.0)]);
        self.rest(to);
    }

    fn taken(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.actions)
    }
}

#[test]
fn a_step_is_a_centimetre_in_every_direction_at_any_speed_and_shape_of_camera() {
    for (width, height, frames) in [(400, 300, 3), (400, 300, 45), (533, 300, 10)] {
        let mut desk = Desk::new(width, height, 1);
        let square = [[-20.0, -20.0], [20.0, -20.0], [20.0, 20.0], [-20.0, 20.0]];
        desk.film(2 * REST_FRAMES, |desk, _| vec![desk.blank(square[0], 0.0)]);
        for (side, action) in [Action::Right, Action::Down, Action::Left, Action::Up].into_iter().enumerate() {
            desk.slide(square[side], square[(side + 1) % 4], frames);
            assert_eq!(desk.taken(), [action; 4], "{width} x {height} in {frames} frames");
        }
    }
}

#[test]
fn a_slide_counts_in_full_after_a_pause_of_any_length() {
    let mut desk = Desk::new(400, 300, 6);
    desk.rest([0.0; 2]);
    for pause in 8..REST_FRAMES {
        let (from, to, action) = if pause % 2 == 0 { (0.0, 20.0, Action::Right) } else { (20.0, 0.0, Action::Left) };
        desk.film(pause, |desk, _| vec![desk.blank([from, 0.0], 0.0)]);
        desk.slide([from, 0.0], [to, 0.0], 6);
        assert_eq!(desk.taken(), [action; 2], "after {pause} frames");
    }
}

#[test]
fn a_trembling_hand_moves_nothing_wherever_in_a_step_it_stops() {
    for seed in 0..8 {
        let (mut desk, mut dice) = (Desk::new(400, 300, seed), Dice::seed_from_u64(seed));
        let stop = [41.0 + 1.25 * seed as f32, 0.0];
        desk.rest([0.0; 2]);
        desk.slide([0.0; 2], stop, 8);
        desk.film(REST_FRAMES, |desk, _| vec![desk.blank(stop, 0.0)]);
        desk.taken();
        // Up to 3 mm each way, at the 4 to 10 Hz of real tremors, for three seconds.
        let hertz: [f32; 3] = [(); 3].map(|()| dice.random_range(4.0..10.0));
        desk.film(90, |desk, t| {
            let mut wave = |which: usize| (TAU * hertz[which] * 3.0 * t).sin() * 2.5 + dice.random_range(-0.5..0.5);
            vec![HeldCard { turn: wave(2), ..desk.blank([stop[0] + wave(0), wave(1)], 0.0) }]
        });
        assert_eq!(desk.taken(), [], "seed {seed}");
    }
}

#[test]
fn lifting_the_card_and_putting_it_down_elsewhere_moves_nothing() {
    let (from, to) = ([60.0, 25.0], [-50.0, -20.0]);
    for leaves_the_view in [false, true] {
        let mut desk = Desk::new(400, 300, 2);
        desk.rest(from);
        desk.film(8, |desk, t| vec![HeldCard { tilt: [20.0 * t, 0.0], ..desk.blank(from, 72.0 * t) }]);
        desk.film(12, |desk, t| {
            let carried = desk.blank([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * t), 72.0);
            if leaves_the_view { vec![] } else { vec![carried] }
        });
        desk.film(8, |desk, t| vec![desk.blank(to, 72.0 * (1.0 - t))]);
        desk.film(REST_FRAMES, |desk, _| vec![desk.blank(to, 0.0)]);
        assert_eq!(desk.taken(), []);
        desk.slide(to, [to[0] + 20.0, to[1]], 6);
        assert_eq!(desk.taken(), [Action::Right; 2]);
    }
}

#[test]
fn a_card_that_is_lifted_or_put_down_aslant_moves_nothing() {
    for seed in 0..12 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut desk = Desk { slant: [0.0, 25.0][seed as usize % 2], ..Desk::new(400, 300, seed) };
        // Up 5 cm and up to as far sideways, in a fifth of a second to a second and a half.
        let (sin, cos) = dice.random_range(0.0..TAU).sin_cos();
        let (reach, frames) = (dice.random_range(25.0..50.0), dice.random_range(6..45));
        let flown = |desk: &Desk, t: f32| vec![desk.blank([cos * reach * t, sin * reach * t], 50.0 * t)];
        desk.film(REST_FRAMES, |desk, _| flown(desk, 0.0));
        desk.film(frames, flown);
        desk.film(REST_FRAMES, |desk, _| flown(desk, 1.0));
        assert_eq!(desk.taken(), [], "lifted, seed {seed}");
        desk.film(frames, |desk, t| flown(desk, 1.0 - t));
        desk.film(REST_FRAMES, |desk, _| flown(desk, 0.0));
        assert_eq!(desk.taken(), [], "put down, seed {seed}");
        desk.slide([0.0; 2], [20.0, 0.0], 6);
        assert_eq!(desk.taken(), [Action::Right; 2], "seed {seed}");
    }
}

#[test]
fn a_low_hop_as_with_a_mouse_moves_nothing() {
    for (height, length, frames) in [(20.0, 60.0, 10), (20.0, 80.0, 30), (30.0, 120.0, 15), (40.0, 120.0, 45)] {
        let mut desk = Desk::new(400, 300, 8);
        let hop = |desk: &Desk, t: f32| vec![desk.blank([length * (0.5 - t), 0.0], height * (TAU / 2.0 * t).sin())];
        desk.film(REST_FRAMES, |desk, _| hop(desk, 0.0));
        desk.film(frames, hop);
        desk.film(REST_FRAMES, |desk, _| hop(desk, 1.0));
        assert_eq!(desk.taken(), [], "{height} mm up and {length} along in {frames} frames");
    }
}

#[test]
fn a_slide_towards_a_slanted_camera_is_not_taken_for_a_lift() {
    for frames in [5, 15, 45] {
        let mut desk = Desk { slant: 25.0, ..Desk::new(400, 300, 7) };
        desk.rest([0.0, -20.0]);
        for (from, to, action) in [(-20.0, 20.0, Action::Down), (20.0, -20.0, Action::Up)] {
            desk.slide([0.0, from], [0.0, to], frames);
            assert_eq!(desk.taken(), [action; 4], "in {frames} frames");
        }
    }
}

#[test]
fn frames_lost_in_the_middle_of_a_slide_lose_no_step() {
    let mut desk = Desk::new(400, 300, 3);
    desk.rest([0.0; 2]);
    desk.film(20, |desk, t| if (0.4..0.65).contains(&t) { vec![] } else { vec![desk.blank([60.0 * t, 0.0], 0.0)] });
    desk.rest([60.0, 0.0]);
    assert_eq!(desk.taken(), [Action::Right; 6]);
}

#[test]
fn only_the_first_blank_to_move_is_the_pointer() {
    let mut desk = Desk::new(400, 300, 4);
    let pair =
        |desk: &Desk, left: f32, right: f32| vec![desk.blank([-70.0, left], 0.0), desk.blank([70.0, right], 0.0)];
    desk.film(8, |desk, _| pair(desk, 0.0, 0.0));
    desk.film(16, |desk, t| pair(desk, 0.0, (60.0 * t).min(30.0)));
    desk.film(16, |desk, t| pair(desk, -40.0 * t, 30.0));
    desk.film(16, |desk, _| vec![desk.blank([-70.0, -40.0], 0.0)]);
    assert_eq!(desk.taken(), [Action::Down; 3]);
}

#[test]
fn a_quarter_turn_either_way_is_one_tab_and_no_arrow() {
    let mut desk = Desk::new(400, 300, 5);
    desk.rest([0.0; 2]);
    for (from, to, frames) in [(0.0, 90.0, 12), (90.0, 0.0, 25), (0.0, -90.0, 8)] {
        // Turned about a finger that is 15 mm from its middle.
        let turned = |desk: &Desk, turn: f32| {
            let (sin, cos) = turn.to_radians().sin_cos();
            vec![HeldCard { turn, ..desk.blank([15.0 * cos - 15.0, 15.0 * sin], 0.0) }]
        };
        desk.film(frames, |desk, t| turned(desk, from + (to - from) * t));
        desk.film(10, |desk, _| turned(desk, to));
        assert_eq!(desk.taken(), [Action::Next], "{from} to {to}");
    }
}
