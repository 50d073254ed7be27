//! Cards as the pieces of a table game: each is laid down, slid, turned and lifted, among others that lie about.
//!
//! A slide is measured as the pointer's is. But a piece cannot be picked up to make room, as lifting it means something,
//! so one that is pushed against the edge of the view goes on stepping that way.

use std::collections::VecDeque;

use spell::Spell;

use super::{Lift, Millimetres, QUARTER_AT, SMOOTHING, STEP, STEP_AT, Track, angle, distance};
use crate::input::{Action, Place, Sight};

/// Seconds out of sight after which a card has been lifted, and is not just under a hand.
const LIFTED_SECONDS: f64 = 1.2;
/// A card that is seen again within this many seconds and mm was only covered.
const COVERED: (f64, f32) = (5.0, 6.0);
/// Seconds that a card must have been there for that to hold. Any less, and it was being shown, not lying.
const LYING_SECONDS: f64 = 2.0;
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
enum Presence {
    Landing,
    Down,
    /// From this place.
    InTheAir(Place),
    Lifted,
}

struct Followed {
    piece: Piece,
    track: Track,
    presence: Presence,
    seen_for: f64,
    unseen_for: f64,
    /// It came out from under something, and has not moved since.
    was_covered: bool,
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
    fn new(piece: Piece, place: Place) -> Followed {
        Followed {
            piece,
            track: Track::new(place),
            presence: Presence::Landing,
            seen_for: 0.0,
            unseen_for: 0.0,
            was_covered: false,
            heading: place.turn.into(),
            recent: VecDeque::new(),
            widest_gaps: [[0.0; 2]; 2],
            push_in: [PUSH_SECONDS.0; 2],
        }
    }

    fn see(&mut self, place: Place, dt: f64) -> Vec<Handling> {
        let (last_place, gone_mm) = (self.track.place, self.track.distance_to(&place));
        let in_place = gone_mm < COVERED.1;
        let unseen_for = std::mem::take(&mut self.unseen_for);
        self.was_covered |= unseen_for > 0.0 && in_place && self.seen_for >= LYING_SECONDS;
        self.seen_for += dt;
        match self.presence {
            Presence::Lifted if in_place && self.seen_for >= LYING_SECONDS => {
                self.presence = Presence::Down;
                return vec![Handling::Uncovered];
            }
            Presence::Lifted => *self = Followed::new(self.piece, place),
            Presence::Down if gone_mm >= CARRIED.0 && unseen_for >= CARRIED.1 => {
                *self = Followed { presence: Presence::InTheAir(last_place), ..Followed::new(self.piece, place) };
            }
            _ => {}
        }
        let lift = self.track.measure(place);
        self.heading += angle(self.heading, place.turn.into()) * SMOOTHING;
        if lift == Lift::InTheAir {
            if self.presence == Presence::Down {
                self.presence = Presence::InTheAir(last_place);
            }
            self.recent.clear();
            self.widest_gaps = [[0.0; 2]; 2];
            return Vec::new();
        }
        self.recent.push_back((self.track.at, self.heading));
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        match std::mem::replace(&mut self.presence, Presence::Down) {
            Presence::Landing => return vec![Handling::Laid],
            Presence::InTheAir(from) if self.track.distance_to(&from) >= CARRIED.0 => return vec![Handling::Carried],
            _ => {}
        }
        let done = if lift == Lift::InDoubt { Vec::new() } else { self.handlings(dt) };
        self.was_covered &= done.is_empty();
        done
    }

    fn miss(&mut self, dt: f64) -> Vec<Handling> {
        self.unseen_for += dt;
        if matches!(self.presence, Presence::Landing | Presence::Lifted) || self.unseen_for < LIFTED_SECONDS {
            return Vec::new();
        }
        self.presence = Presence::Lifted;
        vec![Handling::Lifted]
    }

    fn handlings(&mut self, dt: f64) -> Vec<Handling> {
        let mut done = Vec::new();
        let turned = angle(self.track.anchor.1, self.heading);
        if turned.abs() >= QUARTER_AT {
            self.track.anchor.1 += 90.0_f32.copysign(turned);
            done.push(Handling::Turned(turned.signum() as i32));
        }
        let (then, heading_then) = self.recent[0];
        let swung = (self.heading - heading_then).abs();
        if swung > TURNING_AT && distance(then, self.track.at) < SWING * swung {
            (self.track.anchor.0, self.widest_gaps) = (self.track.at, [[0.0; 2]; 2]);
            // The delayed position must not bring the swing back as a slide.
            self.recent.iter_mut().rev().take(LOOK_AHEAD + 1).for_each(|pose| pose.0 = self.track.at);
            return done;
        }
        let (at, _) = self.recent[self.recent.len().saturating_sub(LOOK_AHEAD + 1)];
        for (axis, directions) in DIRECTIONS.into_iter().enumerate() {
            let slid = (at[axis] - self.track.anchor.0[axis]) / STEP;
            let steps = (slid.abs() + 1.0 - STEP_AT).floor();
            self.track.anchor.0[axis] += steps.copysign(slid) * STEP;
            done.extend(std::iter::repeat_n(Handling::Slid(directions[usize::from(slid > 0.0)]), steps as usize));

            let Some(side) = self.edge_pushed(axis) else {
                self.push_in[axis] = PUSH_SECONDS.0;
                continue;
            };
            self.push_in[axis] -= dt;
            if self.push_in[axis] <= 0.0 {
                // Measured from here, drawing the card back off the edge is not yet a step.
                let off_the_edge = (EDGE.0 - self.gaps(axis)[side]) * [1.0, -1.0][side];
                (self.push_in[axis], self.track.anchor.0[axis]) = (PUSH_SECONDS.1, at[axis] + off_the_edge / 2.0);
                done.push(Handling::Pushed(directions[side]));
            }
        }
        done
    }

    /// The room between the card and the two edges of the view on one axis, in mm.
    fn gaps(&self, axis: usize) -> [f32; 2] {
        let Track { place, usual_view, at, .. } = &self.track;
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
    /// What was done in this frame.
    pub handled: Vec<(Piece, Handling)>,
}

impl Pieces {
    /// Takes in the sights of a frame of `dt` seconds.
    pub(in crate::input) fn advance(&mut self, dt: f64, sights: &[Sight]) {
        self.handled.clear();
        self.since_last_sight += dt;
        for sight in sights {
            self.observe(sight, self.since_last_sight / sights.len() as f64);
        }
        if !sights.is_empty() {
            self.since_last_sight = 0.0;
        }
    }

    fn observe(&mut self, sight: &Sight, dt: f64) {
        let emblems = sight.emblems.iter().map(|seen| (Piece::Emblem(seen.number), seen.place));
        let seen: Vec<_> =
            emblems.chain(sight.cards.iter().map(|seen| (Piece::Spell(seen.spell), seen.place))).collect();
        for card in &mut self.followed {
            let copies = seen.iter().filter(|(piece, _)| *piece == card.piece).map(|&(_, place)| place);
            let done = match copies.min_by(|a, b| card.track.distance_to(a).total_cmp(&card.track.distance_to(b))) {
                Some(place) => card.see(place, dt),
                None => card.miss(dt),
            };
            self.handled.extend(done.into_iter().map(|handling| (card.piece, handling)));
        }
        let longest = |card: &Followed| if card.presence == Presence::Landing { LIFTED_SECONDS } else { COVERED.0 };
        self.followed.retain(|card| card.unseen_for < longest(card));
        for (piece, place) in seen {
            if self.followed.iter().all(|card| card.piece != piece) {
                self.followed.push(Followed::new(piece, place));
            }
        }
    }

    /// Whether this card has only come out from under a hand, which is not showing it.
    pub fn was_covered(&self, piece: Piece) -> bool {
        self.followed.iter().any(|card| card.piece == piece && card.was_covered)
    }

    /// Makes the cards that lie against an edge stop stepping, until they are pushed there again.
    pub fn stop_pushing(&mut self) {
        self.followed.iter_mut().for_each(|card| card.widest_gaps = [[0.0; 2]; 2]);
    }
}
