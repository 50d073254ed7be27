//! Cards as the pieces of a table game: each is laid down, slid, turned and lifted, among others that lie about.
//!
//! A slide is measured as the pointer's is. But a piece cannot be picked up to make room, as lifting it means something,
//! so one that is pushed against the edge of the view goes on stepping that way.

use std::collections::VecDeque;

use spell::Spell;

use super::{Lift, Millimetres, Motion, QUARTER_AT, SMOOTHING, STEP, STEP_AT, angle, distance};
use crate::input::{Action, Face, Place, Presence, TrackedCard, Tracker};

/// A card that has left the table for this long has been lifted, and is not just being carried to another place.
const LIFTED_SECONDS: f64 = 1.2;
/// A card that has been covered for this long counts as lifted too, until it is uncovered.
const COVERED_SECONDS: f64 = 5.0;
/// A card that has gone this many mm through the air, or unseen for this many seconds, was carried and not slid.
const CARRIED: (f32, f64) = (15.0, 0.25);
/// Frames that a step waits, to see whether it was the start of a turn.
const LOOK_AHEAD: usize = 3;
/// Frames over which a turn is told from a slide.
const RECENT: usize = 8;
/// Degrees in those frames from which the card may be turning.
const TURNING_AT: f32 = 3.5;
/// How far a card's middle moves for each degree, in mm, if it is turned about a corner; and a quarter more.
const SWING: f32 = 1.2;
/// How near the edge of the view a card is against it, and how far it must have come to be pushed there, in mm.
const EDGE: (f32, f32) = (7.0, 4.5);
/// Seconds against the edge until the first step, and between the others.
const PUSH_SECONDS: (f64, f64) = (0.35, 0.22);
/// Towards the start and the end of each axis.
const DIRECTIONS: [[Action; 2]; 2] = [[Action::Left, Action::Right], [Action::Up, Action::Down]];

/// Which card it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Emblem(u8),
    Spell(Spell),
}

/// What was done with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    Laid,
    /// Picked up and put down elsewhere, too quickly to count as lifted.
    Carried,
    /// One step in a direction.
    Slid(Action),
    /// One more step, from being held against the edge of the view.
    Pushed(Action),
    /// A quarter turn: 1 is clockwise, and -1 the other way.
    Turned(i32),
    Lifted,
    /// It seemed to be lifted, but is still where it was.
    Uncovered,
}

impl Handling {
    /// What it would mean if a blank card were handled so.
    pub fn action(self) -> Option<Action> {
        match self {
            Handling::Slid(direction) | Handling::Pushed(direction) => Some(direction),
            Handling::Turned(_) => Some(Action::Next),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Landing,
    Down,
    /// From this place.
    InTheAir(Place),
    Lifted,
}

struct Followed {
    /// The tracker's id for it. A piece that is carried out of view and back gets a new one.
    id: u64,
    piece: Piece,
    motion: Motion,
    phase: Phase,
    unseen_for: f64,
    /// Smoothed, and counted on past a whole turn.
    heading: f32,
    /// Its position and heading in the last few frames, oldest first.
    recent: VecDeque<(Millimetres, f32)>,
    /// The farthest that it has been from each edge, in the order of [`DIRECTIONS`].
    widest_gaps: [[f32; 2]; 2],
    /// Seconds until the next step along each axis, while it is against an edge.
    push_in: [f64; 2],
}

impl Followed {
    fn new(id: u64, piece: Piece, place: Place) -> Followed {
        Followed {
            id,
            piece,
            motion: Motion::new(place),
            phase: Phase::Landing,
            unseen_for: 0.0,
            heading: place.turn.into(),
            recent: VecDeque::new(),
            widest_gaps: [[0.0; 2]; 2],
            push_in: [PUSH_SECONDS.0; 2],
        }
    }

    fn see(&mut self, place: Place, dt: f64) -> Vec<Handling> {
        let (last_place, gone_mm) = (self.motion.place, self.motion.distance_to(&place));
        let unseen_for = std::mem::take(&mut self.unseen_for);
        match self.phase {
            Phase::Lifted => {
                self.phase = Phase::Down;
                return vec![Handling::Uncovered];
            }
            Phase::Down if gone_mm >= CARRIED.0 && unseen_for >= CARRIED.1 => {
                *self = Followed { phase: Phase::InTheAir(last_place), ..Followed::new(self.id, self.piece, place) };
            }
            _ => {}
        }
        let lift = self.motion.measure(place);
        self.heading += angle(self.heading, place.turn.into()) * SMOOTHING;
        if lift == Lift::InTheAir {
            if self.phase == Phase::Down {
                self.phase = Phase::InTheAir(last_place);
            }
            self.recent.clear();
            self.widest_gaps = [[0.0; 2]; 2];
            return Vec::new();
        }
        self.recent.push_back((self.motion.at, self.heading));
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        match std::mem::replace(&mut self.phase, Phase::Down) {
            Phase::Landing => return vec![Handling::Laid],
            Phase::InTheAir(from) if self.motion.distance_to(&from) >= CARRIED.0 => return vec![Handling::Carried],
            _ => {}
        }
        if lift == Lift::InDoubt { Vec::new() } else { self.handlings(dt) }
    }

    /// Takes in a frame without the card, which counts as lifted once there have been `patience` seconds of those.
    fn miss(&mut self, dt: f64, patience: f64) -> Vec<Handling> {
        self.unseen_for += dt;
        if matches!(self.phase, Phase::Landing | Phase::Lifted) || self.unseen_for < patience {
            return Vec::new();
        }
        self.phase = Phase::Lifted;
        vec![Handling::Lifted]
    }

    fn handlings(&mut self, dt: f64) -> Vec<Handling> {
        let mut done = Vec::new();
        let turned = angle(self.motion.anchor.1, self.heading);
        if turned.abs() >= QUARTER_AT {
            self.motion.anchor.1 += 90.0_f32.copysign(turned);
            done.push(Handling::Turned(turned.signum() as i32));
        }
        let (then, heading_then) = self.recent[0];
        let swung = (self.heading - heading_then).abs();
        if swung > TURNING_AT && distance(then, self.motion.at) < SWING * swung {
            self.motion.anchor.0 = self.motion.at;
            self.widest_gaps = [[0.0; 2]; 2];
            // The delayed position must not bring the swing back as a slide.
            self.recent.iter_mut().rev().take(LOOK_AHEAD + 1).for_each(|pose| pose.0 = self.motion.at);
            return done;
        }
        let (at, _) = self.recent[self.recent.len().saturating_sub(LOOK_AHEAD + 1)];
        for (axis, directions) in DIRECTIONS.into_iter().enumerate() {
            let slid = (at[axis] - self.motion.anchor.0[axis]) / STEP;
            let steps = (slid.abs() + 1.0 - STEP_AT).floor();
            self.motion.anchor.0[axis] += steps.copysign(slid) * STEP;
            done.extend(std::iter::repeat_n(Handling::Slid(directions[usize::from(slid > 0.0)]), steps as usize));

            let Some(side) = self.edge_pushed(axis) else {
                self.push_in[axis] = PUSH_SECONDS.0;
                continue;
            };
            self.push_in[axis] -= dt;
            if self.push_in[axis] <= 0.0 {
                // Measured from here, drawing the card back off the edge is not yet a step.
                let off_the_edge = (EDGE.0 - self.gaps(axis)[side]) * [1.0, -1.0][side];
                self.push_in[axis] = PUSH_SECONDS.1;
                self.motion.anchor.0[axis] = at[axis] + off_the_edge / 2.0;
                done.push(Handling::Pushed(directions[side]));
            }
        }
        done
    }

    /// The room between the card and the two edges of the view on one axis, in mm.
    fn gaps(&self, axis: usize) -> [f32; 2] {
        let Motion { place, usual_view, at, .. } = &self.motion;
        let half = place.corners.iter().map(|corner| (corner[axis] - place.centre()[axis]).abs()).fold(0.0, f32::max);
        [1.0, -1.0].map(|side| (0.5 - half) * usual_view[axis] + side * at[axis])
    }

    /// The edge on one axis that it has been slid against. Merely lying there does not count.
    fn edge_pushed(&mut self, axis: usize) -> Option<usize> {
        let (gaps, widest) = (self.gaps(axis), &mut self.widest_gaps[axis]);
        *widest = [0, 1].map(|side| widest[side].max(gaps[side]));
        (0..2).find(|&side| gaps[side] < EDGE.0 && widest[side] - gaps[side] > EDGE.1)
    }
}

#[derive(Default)]
pub struct Pieces {
    followed: Vec<Followed>,
    since_last_sight: f64,
    /// The time that each of this frame's sights stands for.
    seconds_per_sight: f64,
    /// What was done in this frame.
    pub handled: Vec<(Piece, Handling)>,
}

impl Pieces {
    /// Begins a frame of `dt` seconds, which brings this many sights.
    pub(in crate::input) fn advance(&mut self, dt: f64, sights: usize) {
        self.handled.clear();
        self.since_last_sight += dt;
        if sights > 0 {
            self.seconds_per_sight = std::mem::take(&mut self.since_last_sight) / sights as f64;
        }
    }

    /// Takes in the sight that `tracker` has just observed.
    pub(in crate::input) fn observe(&mut self, tracker: &Tracker) {
        let (dt, card_of) = (self.seconds_per_sight, |id: u64| tracker.cards().find(|card| card.id == id));
        let mut arrivals = Vec::new();
        for card in tracker.cards().filter(|card| card.presence == Presence::Read) {
            if self.followed.iter().all(|followed| followed.id != card.id) {
                arrivals.extend(self.take_up(card, tracker));
            }
        }
        for followed in &mut self.followed {
            let done = match card_of(followed.id) {
                Some(card) if followed.motion.can_follow(card) => followed.see(card.place, dt),
                Some(card) if card.presence != Presence::Leaving => followed.miss(dt, COVERED_SECONDS),
                _ => followed.miss(dt, LIFTED_SECONDS),
            };
            self.handled.extend(done.into_iter().map(|handling| (followed.piece, handling)));
        }
        self.followed.retain(|followed| card_of(followed.id).is_some() || followed.unseen_for < LIFTED_SECONDS);
        self.followed.extend(arrivals);
    }

    /// The piece that a new showing is, unless it is one that went out of sight a moment ago and has been carried here.
    fn take_up(&mut self, card: &TrackedCard, tracker: &Tracker) -> Option<Followed> {
        let piece = match card.face {
            Face::Spell(spell) => Piece::Spell(spell),
            Face::Emblem(number) => Piece::Emblem(number),
            Face::Blank => return None,
        };
        let is_seen = |id: u64| tracker.cards().any(|other| other.id == id && other.unseen_for == 0.0);
        let is_in_hand =
            |other: &&mut Followed| other.piece == piece && other.phase != Phase::Lifted && !is_seen(other.id);
        let Some(carried) = self.followed.iter_mut().find(is_in_hand) else {
            return Some(Followed::new(card.id, piece, card.place));
        };
        carried.id = card.id;
        None
    }

    /// Makes the cards that lie against an edge stop stepping, until they are pushed there again.
    pub(in crate::input) fn stop_pushing(&mut self) {
        self.followed.iter_mut().for_each(|card| card.widest_gaps = [[0.0; 2]; 2]);
    }
}
