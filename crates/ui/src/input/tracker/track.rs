//! One card's track: which sightings can be that card, and what has become of it when there is none.

use spell::{
    Ink,
    layout::{CARD, MARKER_ORIGINS, MARKER_SIDE},
};

use super::{
    Change, Face, Presence, Sighting, TrackedCard,
    background::{Background, MOST_SHARE},
    snapshot::Snapshot,
};
use crate::input::{Place, TIME_SLACK};

/// A card that has left must be away for this long before it can be shown again.
const AWAY_SECONDS: f64 = 0.3;
/// The table must show at a card's place in this many frames in a row.
const EMPTY_FRAMES: u32 = 2;
/// A card that has been read once is forgotten after this many frames without a second reading.
const UNCONFIRMED_FRAMES: u32 = 2;

/// How far a held card may drift and still be still, as a share of the view.
const STILL_DISTANCE: f32 = 0.04;
/// How far it may turn.
const STILL_DEGREES: u16 = 12;
/// A card that is still for this long is really there: no tear lasts as long.
const HOME_SECONDS: f64 = 0.2;
/// A card that is lost while it moves this fast is being taken away.
const LEAVING_MM_PER_SECOND: f32 = 200.0;

/// How far a quick hand or a torn frame can move a card that was seen a moment ago.
const JUMP_MM: f32 = 90.0;
/// The same for a card that cannot be read. It is under a card's width, so that it is never its neighbour.
const UNREAD_JUMP_MM: f32 = 55.0;
/// So many markers that make no card, within that reach, are the pieces of a torn one.
const TORN_MARKERS: usize = 3;
/// How far a hand can push a card while it hides it.
const NUDGE_MM: f32 = 40.0;
/// A card that is this near to where it was, and has not turned, has not been touched.
const UNTOUCHED_MM: f32 = 8.0;
/// After this long out of sight, only an untouched card is the same showing.
const LONG_HIDDEN_SECONDS: f64 = 5.0;
/// No hand lays one card on another as exactly as this, so the other has been swapped for it.
const SWAPPED_MM: f32 = 1.0;
/// Glare and fingers move a card's corners by up to this.
const MISREAD_MM: f32 = 3.0;
/// Markers that are this much more blurred than at their sharpest, in square cells, have gone out of focus.
const DEFOCUSED: f32 = 0.08;

pub struct Track {
    pub card: TrackedCard,
    /// Whether it has been given a sighting in this frame.
    pub is_matched: bool,
    /// Whether any of it showed in the frame before, however long ago that was.
    was_seen: bool,
    /// Where it was last read. An unreadable sighting moves `card.place`, but may have been another card.
    read_at: Place,
    seconds_since_read: f64,
    /// The place from which its stillness is measured.
    rest: Place,
    /// Where it last lay still. Torn frames can throw it to one side of that and then to the other.
    home: Place,
    /// Millimetres a second across and down, smoothed.
    velocity: [f32; 2],
    /// The view when it was last found.
    last_look: Option<Snapshot>,
    /// The view when it was read at its sharpest, and how blurred its markers were then.
    best_look: (Option<Snapshot>, f32),
    empty_frames: u32,
    /// Whether another card has been laid on it since it was last read.
    is_buried: bool,
}

impl Track {
    pub fn new(id: u64, face: Face, ink: Ink, place: Place, look: Option<Snapshot>) -> Track {
        let presence = Presence::Read;
        let card = TrackedCard {
            id,
            face,
            ink,
            place,
            presence,
            still_for: 0.0,
            unseen_for: 0.0,
            reads: 1,
            frames_since_read: 0,
        };
        Track {
            card,
            is_matched: true,
            was_seen: true,
            read_at: place,
            seconds_since_read: 0.0,
            rest: place,
            home: place,
            velocity: [0.0; 2],
            best_look: (look.clone(), f32::INFINITY),
            last_look: look,
            empty_frames: 0,
            is_buried: false,
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        self.card.still_for += seconds;
        self.card.unseen_for += seconds;
        self.seconds_since_read += seconds;
    }

    pub fn begin_frame(&mut self) {
        self.is_matched = false;
        self.was_seen = matches!(self.card.presence, Presence::Read | Presence::Unreadable);
        self.card.frames_since_read = self.card.frames_since_read.saturating_add(1);
        if self.card.presence != Presence::Leaving {
            self.card.presence = Presence::Covered;
        }
    }

    pub fn has_ended(&self) -> bool {
        if self.card.is_confirmed() {
            self.card.presence == Presence::Leaving && self.card.unseen_for + TIME_SLACK >= AWAY_SECONDS
        } else {
            self.card.frames_since_read >= UNCONFIRMED_FRAMES
        }
    }

    /// Whether `sighting` is this card with a wrong reading: it lies just here, under a hand or in a blurred or torn frame.
    pub fn is_misread_as(&self, sighting: &Sighting, blur: f32, places: &[Place], table: &Background) -> bool {
        let ((look, least_blur), shift) = (&self.best_look, self.read_at.corner_shift_mm(&sighting.place));
        let is_blurred = blur > least_blur + DEFOCUSED && is_untouched(&self.read_at, &sighting.place);
        let is_disturbed = || shift < MISREAD_MM && !table.is_undisturbed_at(&self.read_at, look.as_ref(), places);
        self.card.is_confirmed()
            && self.card.presence != Presence::Leaving
            && !self.is_buried
            && sighting.reading.is_some_and(|(face, _)| face != self.card.face)
            && (is_blurred || is_torn(&self.read_at, &sighting.place) || is_disturbed())
    }

    /// Notes how blurred the markers are in a frame that has read it.
    pub fn note_blur(&mut self, blur: f32) {
        if blur < self.best_look.1 {
            self.best_look = (self.last_look.clone(), blur);
        }
    }

    /// How unlikely it is that `sighting` is this card, in mm, or `None` if it cannot be.
    pub fn cost_of(&self, sighting: &Sighting) -> Option<f32> {
        let card = &self.card;
        let hidden_for = if self.was_seen { 0.0 } else { card.unseen_for };
        let farthest = match sighting.reading {
            _ if self.is_matched => return None,
            Some((face, _)) if face != card.face => return None,
            None if !card.is_confirmed() => return None,
            Some(_) if card.presence == Presence::Leaving => f32::INFINITY,
            _ if hidden_for >= AWAY_SECONDS => NUDGE_MM,
            Some(_) => JUMP_MM,
            None => UNREAD_JUMP_MM,
        };
        let may_be_torn = hidden_for < AWAY_SECONDS && card.still_for - hidden_for < AWAY_SECONDS;
        let places = [card.place, self.read_at, if may_be_torn { self.home } else { card.place }];
        let is_untouched = places.iter().any(|place| is_untouched(place, &sighting.place));
        // A second copy that is laid on a pile must not be taken for the one at the bottom.
        let is_in_pile = self.is_buried && self.seconds_since_read >= AWAY_SECONDS;
        if (is_in_pile || hidden_for >= LONG_HIDDEN_SECONDS) && !is_untouched {
            return None;
        }
        let distance = places.iter().map(|place| place.distance_mm(&sighting.place)).fold(f32::INFINITY, f32::min);
        // Markers that have stayed put keep a card from being taken for a copy nearby. Otherwise a reading counts most.
        let unread = if sighting.reading.is_none() && !is_untouched { JUMP_MM } else { 0.0 };
        let buried = if is_in_pile { UNTOUCHED_MM } else { 0.0 };
        (distance <= farthest).then_some(distance + unread + buried)
    }

    /// Takes in a sighting of this card, in a view that looks like `look`.
    pub fn see(&mut self, Sighting { reading, place }: Sighting, look: Option<Snapshot>) -> Option<Change> {
        let (was_confirmed, card) = (self.card.is_confirmed(), &mut self.card);
        self.is_matched = true;
        if reading.is_none() && !place.centre().iter().all(|along| (0.0..=1.0).contains(along)) {
            (card.place, card.presence) = (place, Presence::Leaving);
            return None;
        }
        if card.unseen_for > 0.0 {
            let step = card.place.step_mm(&place);
            // The few markers beside a hand can misplace a resting card, so one leap of theirs is not yet a speed.
            let is_doubtful = reading.is_none() && card.still_for >= HOME_SECONDS;
            let speed = |axis: usize| if is_doubtful { 0.0 } else { step[axis] / card.unseen_for as f32 };
            self.velocity = [0, 1].map(|axis| (self.velocity[axis] + speed(axis)) / 2.0);
        }
        (card.place, card.presence, card.unseen_for) = (place, Presence::Unreadable, 0.0);
        (self.last_look, self.empty_frames) = (look, 0);
        if let Some((_, ink)) = reading {
            (card.ink, card.presence) = (ink, Presence::Read);
            (card.reads, card.frames_since_read) = (card.reads.saturating_add(1), 0);
            (self.read_at, self.seconds_since_read, self.is_buried) = (place, 0.0, false);
        }
        let has_moved = place.distance(&self.rest) > STILL_DISTANCE || place.degrees_to(&self.rest) > STILL_DEGREES;
        if has_moved {
            (self.rest, card.still_for) = (place, 0.0);
        }
        if card.still_for >= HOME_SECONDS {
            self.home = place;
        }
        if was_confirmed { has_moved.then_some(Change::Moved) } else { Some(Change::Arrived) }
    }

    /// Decides its presence in a frame that did not read it. `read` are the cards that were, `stray_markers` are part
    /// of no card, and `places` are where any card was found.
    pub fn judge(&mut self, read: &[TrackedCard], stray_markers: &[[f32; 2]], places: &[Place], table: &Background) {
        let in_its_place = read.iter().find(|other| self.card.place.contains(other.place.centre()));
        let is_replaced = in_its_place.is_some_and(|other| self.is_replaced_by(other));
        self.is_buried |= in_its_place.is_some() && !is_replaced;
        if self.is_matched {
            return;
        }
        let place = self.card.place;
        // A torn frame makes a card seem to leap, but leaves its markers close by.
        let is_near = |marker: &&[f32; 2]| place.on_card_mm(**marker).iter().all(|mm| mm.abs() < JUMP_MM);
        let near_markers = stray_markers.iter().filter(is_near).count();
        let shows_markers =
            near_markers >= TORN_MARKERS || stray_markers.iter().any(|&marker| is_own_marker(&place, marker));
        if !is_replaced && shows_markers {
            (self.card.presence, self.card.unseen_for) = (Presence::Unreadable, 0.0);
            (self.velocity, self.empty_frames) = ([0.0; 2], 0);
            return;
        }
        // A card that was being hidden bit by bit where it lay is likely to be under a hand, so that takes more proof.
        let was_being_hidden =
            self.seconds_since_read > self.card.unseen_for && self.card.still_for > self.seconds_since_read;
        let is_empty =
            table.shows_at(&place, if was_being_hidden { 0.93 } else { MOST_SHARE }, self.last_look.as_ref(), places);
        self.empty_frames = if is_empty { self.empty_frames.saturating_add(1) } else { 0 };
        let was_hurrying = self.velocity[0].hypot(self.velocity[1]) > LEAVING_MM_PER_SECOND && !self.is_buried;
        let is_out_of_view = (was_hurrying || table.is_new_scene()) && near_markers == 0;
        if is_replaced || is_out_of_view || self.empty_frames >= EMPTY_FRAMES || !table.is_watched() {
            self.card.presence = Presence::Leaving;
        }
    }

    /// Whether `other`, which is read at this card's place, is there instead of it and not on top of it.
    fn is_replaced_by(&self, other: &TrackedCard) -> bool {
        // A card that is half hidden seems to jump about, so the other must also have been there when it was last read.
        let lay_beneath = other.still_for > self.card.still_for.max(self.seconds_since_read);
        // A spell that is bleached by the light can pass for a blank.
        let is_swapped = other.face != Face::Blank && self.read_at.corner_shift_mm(&other.place) < SWAPPED_MM;
        lay_beneath || is_swapped
    }
}

fn is_untouched(before: &Place, now: &Place) -> bool {
    before.distance_mm(now) < UNTOUCHED_MM && before.degrees_to(now) <= STILL_DEGREES
}

/// Whether a card has kept a corner where it was and changed its shape, as only a torn frame makes it.
fn is_torn(before: &Place, now: &Place) -> bool {
    let [old, new] = [before, now].map(|place| place.corners.map(|corner| before.on_card_mm(corner)));
    let distance = |from: [f32; 2], to: [f32; 2]| (to[0] - from[0]).hypot(to[1] - from[1]);
    let sides_and_diagonals = [[0, 1], [1, 2], [2, 3], [3, 0], [0, 2], [1, 3]];
    let has_changed =
        |[from, to]: [usize; 2]| (distance(new[from], new[to]) - distance(old[from], old[to])).abs() > SWAPPED_MM;
    (0..4).any(|corner| distance(old[corner], new[corner]) < MISREAD_MM)
        && sides_and_diagonals.into_iter().any(has_changed)
}

/// Whether a marker's centre is where a card at `place` has one.
fn is_own_marker(place: &Place, marker: [f32; 2]) -> bool {
    let from_middle = place.on_card_mm(marker);
    let expected = [0, 1].map(|axis| (CARD[axis] - MARKER_SIDE) / 2.0 - MARKER_ORIGINS[0][axis]);
    (0..2).all(|axis| (from_middle[axis].abs() - expected[axis]).abs() < UNTOUCHED_MM)
}
