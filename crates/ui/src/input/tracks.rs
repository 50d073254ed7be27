//! Follows cards of one kind from frame to frame, so that each showing of a card is one thing with one id.

use super::{Place, TIME_SLACK};

/// Frames that must agree before a card counts, so that one misread frame does nothing.
const AGREEING_FRAMES: u32 = 2;
/// Frames in a row that may lose a card while it still counts as in view.
const FORGIVEN_FRAMES: u32 = 2;
/// How far a held card may drift and still be still, as a share of the view.
const STILL_DISTANCE: f32 = 0.04;
/// How far it may turn, in degrees.
const STILL_DEGREES: u16 = 12;

/// A card in one frame.
pub trait Sighting: Copy {
    /// Seconds that it must be out of view before it is a new showing.
    const GONE_SECONDS: f64;

    fn place(&self) -> Place;

    /// Whether the two could be one card.
    fn is_like(&self, other: &Self) -> bool;
}

/// One showing.
pub struct Track<S> {
    /// Higher for later showings.
    pub id: u64,
    pub latest: S,
    /// Seconds since it last moved or turned.
    pub still_for: f64,
    pub unseen_for: f64,
    pub spent: bool,
    rest: Place,
    sightings: u32,
    lost_frames: u32,
}

impl<S: Sighting> Track<S> {
    pub fn agreed(&self) -> bool {
        self.sightings >= AGREEING_FRAMES
    }

    pub fn is_in_view(&self) -> bool {
        self.agreed() && self.lost_frames <= FORGIVEN_FRAMES
    }

    fn see(&mut self, card: S) {
        let (place, turned) = (card.place(), card.place().turn.abs_diff(self.rest.turn));
        if place.distance(&self.rest) > STILL_DISTANCE || turned.min(360 - turned) > STILL_DEGREES {
            (self.rest, self.still_for) = (place, 0.0);
        }
        self.latest = card;
        (self.sightings, self.lost_frames, self.unseen_for) = (self.sightings.saturating_add(1), 0, 0.0);
    }
}

pub struct Tracks<S> {
    /// Oldest first.
    pub all: Vec<Track<S>>,
    showings: u64,
}

impl<S> Default for Tracks<S> {
    fn default() -> Tracks<S> {
        Tracks { all: Vec::new(), showings: 0 }
    }
}

impl<S: Sighting> Tracks<S> {
    pub fn advance(&mut self, dt: f64) {
        for track in &mut self.all {
            track.unseen_for += dt;
            track.still_for += dt;
        }
    }

    /// Takes in one frame's cards. Returns whether a new one has just been agreed on.
    pub fn observe(&mut self, cards: &[S]) -> bool {
        self.all.iter_mut().for_each(|track| track.lost_frames += 1);
        let mut unmatched = cards.to_vec();
        let mut arrived = false;
        while let Some((track, card)) = self.closest_pair(&unmatched) {
            self.all[track].see(unmatched.remove(card));
            arrived |= self.all[track].sightings == AGREEING_FRAMES;
        }
        self.all.retain(|track| match track.agreed() {
            true => track.lost_frames == 0 || track.unseen_for + TIME_SLACK < S::GONE_SECONDS,
            false => track.lost_frames < FORGIVEN_FRAMES,
        });
        for latest in unmatched {
            self.showings += 1;
            let (id, rest) = (self.showings, latest.place());
            self.all.push(Track {
                id,
                latest,
                still_for: 0.0,
                unseen_for: 0.0,
                spent: false,
                rest,
                sightings: 1,
                lost_frames: 0,
            });
        }
        arrived
    }

    /// The nearest track and card that are alike, among the tracks not yet seen in this frame.
    fn closest_pair(&self, cards: &[S]) -> Option<(usize, usize)> {
        let waiting = self.all.iter().enumerate().filter(|(_, track)| track.lost_frames > 0);
        let pairs = waiting.flat_map(|(index, track)| {
            let same = cards.iter().enumerate().filter(|(_, card)| card.is_like(&track.latest));
            same.map(move |(other, card)| (card.place().distance(&track.latest.place()), (index, other)))
        });
        pairs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pair)| pair)
    }

    /// Marks as acted on the showings that `which` picks.
    pub fn spend(&mut self, which: impl Fn(&Track<S>) -> bool) {
        self.all.iter_mut().filter(|track| which(track)).for_each(|track| track.spent = true);
    }
}
