//! The one tracker, which follows spells, blanks and emblems from frame to frame and gives each showing one id.
//!
//! A card is a thing on the table. Fingers, focus, exposure and torn frames all stop it from being read while it lies
//! there, so a frame without a reading proves nothing. A showing ends only on evidence that the card has left: the table
//! shows where it lay, it was last seen on its way out, or the card that it lay on can be read again.

mod background;
mod snapshot;
#[cfg(test)]
mod tests;
mod track;

use spell::{Ink, Spell};

use super::{Place, Sight};
use background::Background;
use track::Track;

/// Hidden cards are remembered for ever, so their number needs a bound. This is more than all the cards of a kit.
const MOST_TRACKS: usize = 96;

/// What is printed or drawn on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Spell(Spell),
    Blank,
    Emblem(u8),
}

/// What the latest frame showed of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Read,
    /// Its markers show where it is, but its face cannot be read.
    Unreadable,
    /// Neither the card nor the table shows at its place: a hand or another card is there, or the camera is blinded.
    Covered,
    /// It has left its place. Unless it is seen again within 0.3 seconds, the showing ends.
    Leaving,
}

/// One showing of a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrackedCard {
    /// It is higher for later showings, and is never used again.
    pub id: u64,
    pub face: Face,
    /// It is black for blanks and emblems.
    pub ink: Ink,
    /// Where it was last seen.
    pub place: Place,
    pub presence: Presence,
    /// Seconds since it last moved or turned.
    pub still_for: f64,
    /// Seconds since any of it was seen.
    pub unseen_for: f64,
    reads: u32,
    frames_since_read: u32,
}

impl TrackedCard {
    /// Whether two frames have agreed on it, so that one misread frame does nothing.
    pub fn is_confirmed(&self) -> bool {
        self.reads >= 2
    }

    /// Whether it is confirmed and was read in one of the last three frames.
    pub fn is_in_view(&self) -> bool {
        self.is_confirmed() && self.frames_since_read <= 2
    }
}

/// What happened to a confirmed card in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Arrived,
    /// It has moved or turned by more than a hand trembles.
    Moved,
    Left,
}

/// A card in one frame.
#[derive(Clone, Copy)]
struct Sighting {
    /// `None` if it could not be read.
    reading: Option<(Face, Ink)>,
    place: Place,
}

#[derive(Default)]
pub struct Tracker {
    /// The oldest is first.
    tracks: Vec<Track>,
    background: Background,
    last_id: u64,
}

impl Tracker {
    /// Every card that is on the table, oldest first. The newest may not be confirmed yet.
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = &TrackedCard> + Clone {
        self.tracks.iter().map(|track| &track.card)
    }

    /// Lets `seconds` pass.
    pub fn advance(&mut self, seconds: f64) {
        self.tracks.iter_mut().for_each(|track| track.advance(seconds));
    }

    /// Takes in one camera frame, and says what it changed.
    pub fn observe(&mut self, sight: &Sight) -> Vec<(Change, TrackedCard)> {
        let mut sightings = sightings_in(sight);
        let places: Vec<Place> = sightings.iter().map(|sighting| sighting.place).collect();
        let mut changes = Vec::new();
        let is_any_read = sightings.iter().any(|sighting| sighting.reading.is_some());
        self.background.show(sight.thumbnail.clone(), is_any_read && self.tracks.is_empty());
        self.tracks.iter_mut().for_each(Track::begin_frame);

        self.match_up(&mut sightings, &mut changes);
        for sighting in &mut sightings {
            let mut unmatched = self.tracks.iter().filter(|track| !track.is_matched);
            if unmatched.any(|track| track.is_misread_as(sighting, sight.marker_blur, &places, &self.background)) {
                sighting.reading = None;
            }
        }
        self.match_up(&mut sightings, &mut changes);
        self.judge_the_unseen(sight, &places);
        // A card whose place has turned out to be empty may be anywhere.
        self.match_up(&mut sightings, &mut changes);

        let surplus = self.tracks.len().saturating_sub(MOST_TRACKS);
        let oldest = self.tracks.get(surplus).map_or(0, |track| track.card.id);
        let ended = self.tracks.extract_if(.., |track| track.has_ended() || track.card.id < oldest);
        changes.extend(ended.filter(|track| track.card.is_confirmed()).map(|track| (Change::Left, track.card)));
        for Sighting { reading, place } in sightings {
            if let Some((face, ink)) = reading {
                self.last_id += 1;
                self.tracks.push(Track::new(self.last_id, face, ink, place, self.background.snapshot()));
            }
        }
        let read = self.tracks.iter_mut().filter(|track| track.card.presence == Presence::Read);
        read.for_each(|track| track.note_blur(sight.marker_blur));
        // While every card is hidden, whatever hides them must not be learnt as the table.
        if self.tracks.is_empty() || is_any_read {
            let hidden = self.cards().filter(|card| card.presence != Presence::Read);
            self.background.learn(&places, &hidden.map(|card| card.place).collect::<Vec<_>>());
        }
        changes
    }

    /// Gives sightings to the tracks that have none yet, likeliest pair first, and leaves the rest in `sightings`.
    fn match_up(&mut self, sightings: &mut Vec<Sighting>, changes: &mut Vec<(Change, TrackedCard)>) {
        let mut pairs = Vec::new();
        for (track_index, track) in self.tracks.iter().enumerate() {
            let costs = sightings.iter().map(|sighting| track.cost_of(sighting)).enumerate();
            pairs.extend(costs.filter_map(|(sighting_index, cost)| Some((cost?, track_index, sighting_index))));
        }
        pairs.sort_by(|one, other| one.0.total_cmp(&other.0));
        let mut unmatched: Vec<Option<Sighting>> = sightings.drain(..).map(Some).collect();
        for (_, track_index, sighting_index) in pairs {
            let track = &mut self.tracks[track_index];
            if let Some(sighting) = unmatched[sighting_index].take_if(|_| !track.is_matched) {
                changes.extend(track.see(sighting, self.background.snapshot()).map(|change| (change, track.card)));
            }
        }
        sightings.extend(unmatched.into_iter().flatten());
    }

    /// Works out what has become of each card that was not read. `places` are those of all the cards in the frame.
    fn judge_the_unseen(&mut self, sight: &Sight, places: &[Place]) {
        let is_stray = |marker: &[f32; 2]| places.iter().all(|place| !place.contains(*marker));
        let stray_markers: Vec<[f32; 2]> = sight.markers.iter().copied().filter(is_stray).collect();
        let is_read = |card: &&TrackedCard| card.is_confirmed() && card.presence == Presence::Read;
        let read: Vec<TrackedCard> = self.cards().filter(is_read).copied().collect();
        for track in self.tracks.iter_mut().filter(|track| track.card.presence != Presence::Read) {
            track.judge(&read, &stray_markers, places, &self.background);
        }
    }
}

fn sightings_in(sight: &Sight) -> Vec<Sighting> {
    let read = |face, ink, place| Sighting { reading: Some((face, ink)), place };
    let spells = sight.cards.iter().map(|card| read(Face::Spell(card.spell), card.ink, card.place));
    let blanks = sight.blanks.iter().map(|&place| read(Face::Blank, Ink::Black, place));
    let emblems = sight.emblems.iter().map(|emblem| read(Face::Emblem(emblem.number), Ink::Black, emblem.place));
    let unread = sight.unread.iter().map(|&place| Sighting { reading: None, place });
    emblems.chain(spells).chain(blanks).chain(unread).collect()
}
