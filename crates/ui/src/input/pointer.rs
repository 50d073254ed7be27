//! A blank card on the table, as a pointer: sliding it steers, and a quarter turn goes to the next thing.
//!
//! Like a mouse it is relative. The card is its own ruler, so a step is the same distance on the table whatever the
//! camera's height or shape. What can go wrong is movement that the player did not mean: a trembling hand, and a card
//! that is being lifted, carried, put down or turned. None of those moves the cursor.

mod lift;
pub(super) mod pieces;

use std::collections::BTreeMap;

use super::{Action, Face, Place, Presence, TrackedCard, Tracker};
use lift::{Lift, LiftDetector};

/// How far the card slides for one step, in mm.
const STEP: f32 = 10.0;
/// The share of a step at which it is taken. Going back then takes half a step, which no tremor reaches.
const STEP_AT: f32 = 0.75;
/// The share of each frame's movement that is believed at once. It more than halves an 8 Hz tremor.
const SMOOTHING: f32 = 0.35;
/// A card that stays within this many mm and degrees is still.
const STILL: (f32, f32) = (3.0, 10.0);
/// Still frames after which a card is at rest, and forgets any part of a step.
const REST_FRAMES: u32 = 20;
/// Still frames after which a card that has arrived counts as put down.
const LANDED_FRAMES: u32 = 4;
/// Frames after which it counts as put down even though it keeps moving.
const MOST_LANDING_FRAMES: u32 = 15;
/// Frames in a row that may lose a card before its movement is measured afresh.
const FORGIVEN_FRAMES: u32 = 6;
/// A card that has come farther than this many mm since it was last seen was carried there.
const FARTHEST_SLIDE: f32 = 50.0;
/// The same for a card that cannot be read, which is less surely the same one.
const FARTHEST_UNREAD_SLIDE: f32 = 15.0;
/// By how much the card must seem to grow or shrink to be off the table. Unlike [`LiftDetector`], this also holds while it is
/// carried level.
const LIFTED_AT: f32 = 0.1;
/// How fast the card's usual size follows its present one, for cameras that look along the table.
const SIZE_FOLLOWS: f32 = 0.04;
/// Degrees at which a turn counts as a quarter.
const QUARTER_AT: f32 = 60.0;
/// Degrees in a frame from which the card is being turned, which also shifts its middle.
const TURNING_SPEED: f32 = 1.5;

/// Across and down.
type Millimetres = [f32; 2];

fn distance(a: Millimetres, b: Millimetres) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn towards(from: Millimetres, to: Millimetres, share: f32) -> Millimetres {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// Degrees clockwise from one heading to another, from -180 to 180.
fn angle(from: f32, to: f32) -> f32 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

/// Where a card is, from the middle of a view of this size.
fn position(place: &Place, view: Millimetres) -> Millimetres {
    [0, 1].map(|axis| (place.centre()[axis] - 0.5) * view[axis])
}

/// How one of the tracker's cards is moving.
struct Motion {
    place: Place,
    /// The view's size while the card lies on the table.
    usual_view: Millimetres,
    /// Smoothed.
    at: Millimetres,
    /// The position and heading from which the next step and the next turn are measured.
    anchor: (Millimetres, f32),
    /// The position and heading near which it has stayed for `still_frames`.
    rest: (Millimetres, f32),
    still_frames: u32,
    /// Its mean position over those frames: the middle of any tremor.
    mean: Millimetres,
    /// Degrees in a frame, smoothed.
    spin: f32,
    lift_detector: LiftDetector,
    /// Frames left in which it is still being put down.
    landing_frames: u32,
    lost_frames: u32,
    /// It was the first to move, so the others are ignored until it is taken away.
    leads: bool,
}

impl Motion {
    fn new(place: Place) -> Motion {
        let usual_view = place.view_size();
        let pose = (position(&place, usual_view), f32::from(place.turn));
        Motion {
            place,
            usual_view,
            at: pose.0,
            anchor: pose,
            rest: pose,
            still_frames: 0,
            mean: pose.0,
            spin: 0.0,
            lift_detector: LiftDetector::default(),
            landing_frames: MOST_LANDING_FRAMES,
            lost_frames: 0,
            leads: false,
        }
    }

    fn distance_to(&self, place: &Place) -> f32 {
        distance(position(&self.place, self.usual_view), position(place, self.usual_view))
    }

    /// Whether the latest frame gave a place for the card that can be measured. A finger on its face does not stop that.
    fn can_follow(&self, card: &TrackedCard) -> bool {
        card.presence == Presence::Read
            || card.presence == Presence::Unreadable && self.distance_to(&card.place) < FARTHEST_UNREAD_SLIDE
    }

    fn follow(&mut self, place: Place) -> Vec<Action> {
        // Steps wait while there is doubt, so a false alarm only delays them.
        if self.measure(place) == Lift::OnTheTable { self.actions(place.turn.into()) } else { Vec::new() }
    }

    /// Takes in where the card is now. One that is still being put down counts as in the air.
    fn measure(&mut self, place: Place) -> Lift {
        let (view, heading) = (place.view_size(), f32::from(place.turn));
        // Tilting shortens only one side, so the other gives the card's distance. Measured there, a card that rises
        // straight towards the camera stays where it is.
        let changes = [0, 1].map(|axis| view[axis] / self.usual_view[axis]);
        let now = position(&place, self.usual_view.map(|side| side * changes[0].min(changes[1])));
        self.at = towards(self.at, now, SMOOTHING);
        self.spin += (angle(self.place.turn.into(), heading) - self.spin) * SMOOTHING;
        let lift = self.lift_detector.follow(&self.place, &place, self.distance_to(&place));
        self.place = place;
        self.lost_frames = 0;

        self.still_frames = self.still_frames.saturating_add(1);
        if distance(self.at, self.rest.0) > STILL.0 || angle(self.rest.1, heading).abs() > STILL.1 {
            self.rest = (self.at, heading);
            self.still_frames = 0;
        }
        self.mean = towards(self.mean, self.at, 1.0 / self.still_frames.max(1) as f32);
        let resting = self.still_frames >= REST_FRAMES;
        // Nothing is farther than the table, so a card that has sunk was not on it before.
        let sunk = changes.iter().all(|&change| change > 1.0);
        let follows = if resting || sunk { SMOOTHING } else { SIZE_FOLLOWS };
        self.usual_view = towards(self.usual_view, view, follows);
        // Only once, or the start of the next slide would be forgotten too.
        if self.still_frames == REST_FRAMES {
            self.rest = (self.mean, heading);
            self.anchor = self.rest;
        }
        if lift == Lift::InTheAir || changes.iter().any(|change| (change - 1.0).abs() > LIFTED_AT) {
            self.landing_frames = MOST_LANDING_FRAMES;
        } else if self.still_frames >= LANDED_FRAMES {
            self.landing_frames = 0;
        }
        if self.landing_frames > 0 {
            self.landing_frames -= 1;
            self.anchor = (self.at, heading);
            return Lift::InTheAir;
        }
        lift
    }

    fn actions(&mut self, heading: f32) -> Vec<Action> {
        let mut actions = Vec::new();
        let turned = angle(self.anchor.1, heading);
        if turned.abs() >= QUARTER_AT {
            self.anchor.1 += 90.0_f32.copysign(turned);
            actions.push(Action::Next);
        }
        if self.spin.abs() > TURNING_SPEED {
            self.anchor.0 = self.at;
        }
        for (axis, (back, forth)) in [(Action::Left, Action::Right), (Action::Up, Action::Down)].into_iter().enumerate()
        {
            let slid = (self.at[axis] - self.anchor.0[axis]) / STEP;
            let steps = (slid.abs() + 1.0 - STEP_AT).floor();
            self.anchor.0[axis] += steps.copysign(slid) * STEP;
            actions.extend(std::iter::repeat_n(if slid < 0.0 { back } else { forth }, steps as usize));
        }
        actions
    }
}

#[derive(Default)]
pub(super) struct Pointer {
    /// The movement of each blank card, by its id.
    motions: BTreeMap<u64, Motion>,
}

impl Pointer {
    /// The actions that the blank cards come to in the frame that `tracker` has just observed.
    pub fn observe(&mut self, tracker: &Tracker) -> Vec<Action> {
        self.motions.values_mut().for_each(|motion| motion.lost_frames += 1);
        let mut led = self.motions.values().any(|motion| motion.leads);
        let mut actions = Vec::new();
        for card in tracker.cards().filter(|card| card.face == Face::Blank) {
            match self.motions.get_mut(&card.id).filter(|motion| motion.distance_to(&card.place) < FARTHEST_SLIDE) {
                Some(motion) if motion.can_follow(card) => {
                    let own = motion.follow(card.place);
                    if !own.is_empty() && (motion.leads || !led) {
                        motion.leads = true;
                        led = true;
                        actions = own;
                    }
                }
                None if card.presence == Presence::Read => _ = self.motions.insert(card.id, Motion::new(card.place)),
                _ => {}
            }
        }
        self.motions.retain(|_, motion| motion.lost_frames <= FORGIVEN_FRAMES);
        actions
    }
}
