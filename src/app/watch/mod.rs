//! Turns what the game's tracker knows into events for other programs. `docs/watch.md` describes them.

#[cfg(test)]
mod tests;
pub mod tuio;

use std::collections::BTreeMap;

use serde::Serialize;
use spell::Spell;
use ui::input::{Change, Face, Presence, Sight, TrackedCard, Tracker};

/// A card has moved once it is this share of the view from where it was last said to be. The tracker's own limit is
/// meant for a trembling hand, and would leave a card that lies still a centimetre from its reported place.
const LEAST_DISTANCE: f32 = 0.005;
/// The same for its turn. A card that lies still can be read as one degree to either side.
const LEAST_DEGREES: u16 = 3;

/// One line of the output.
#[derive(Debug, PartialEq, Serialize)]
pub struct Event {
    t: f64,
    event: &'static str,
    id: u64,
    #[serde(flatten)]
    face: EventFace,
    x: f64,
    y: f64,
    turn: u16,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum EventFace {
    Spell { spell: Spell, ink: &'static str },
    Blank { blank: bool },
    Emblem { emblem: u8 },
}

impl Event {
    fn new(seconds: f64, change: Change, card: &TrackedCard) -> Event {
        let thousandths = |value: f64| (value * 1000.0).round() / 1000.0;
        let event = match change {
            Change::Arrived => "arrived",
            Change::Moved => "moved",
            Change::Left => "left",
        };
        let face = match card.face {
            Face::Spell(spell) => EventFace::Spell { spell, ink: card.ink.id() },
            Face::Blank => EventFace::Blank { blank: true },
            Face::Emblem(emblem) => EventFace::Emblem { emblem },
        };
        let [x, y] = centre(card).map(|share| thousandths(share.into()));
        Event { t: thousandths(seconds), event, id: card.id, face, x, y, turn: card.place.turn }
    }
}

/// The middle of a card that is on its way out can lie just past the edge of the view.
fn centre(card: &TrackedCard) -> [f32; 2] {
    card.place.centre().map(|share| share.clamp(0.0, 1.0))
}

#[derive(Default)]
pub struct Watcher {
    tracker: Tracker,
    /// The cards on the table by id, each as its latest event gave it.
    told: BTreeMap<u64, TrackedCard>,
    seconds: f64,
}

impl Watcher {
    /// The time since the start.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The cards that have arrived and not left, where they were last said to be.
    pub fn cards(&self) -> impl Iterator<Item = &TrackedCard> {
        self.told.values()
    }

    /// Lets `seconds` pass, and takes in the frames that were read meanwhile.
    pub fn advance(&mut self, seconds: f64, sights: &[Sight]) -> Vec<Event> {
        self.seconds += seconds;
        self.tracker.advance(seconds);
        let changes = sights.iter().flat_map(|sight| self.observe(sight)).collect::<Vec<_>>();
        changes.iter().map(|(change, card)| Event::new(self.seconds, *change, card)).collect()
    }

    fn observe(&mut self, sight: &Sight) -> Vec<(Change, TrackedCard)> {
        let mut changes = self.tracker.observe(sight);
        changes.retain(|(change, _)| *change != Change::Moved);
        let has_moved = |card: &&TrackedCard| {
            let told =
                self.told.get(&card.id).filter(|_| matches!(card.presence, Presence::Read | Presence::Unreadable));
            told.is_some_and(|told| {
                told.place.distance(&card.place) >= LEAST_DISTANCE
                    || told.place.degrees_to(&card.place) >= LEAST_DEGREES
            })
        };
        changes.extend(self.tracker.cards().filter(has_moved).map(|&card| (Change::Moved, card)));
        // The tracker's order is that of its best matches, which noise decides.
        changes.sort_by_key(|(_, card)| card.id);
        for &(change, card) in &changes {
            match change {
                Change::Left => self.told.remove(&card.id),
                Change::Arrived | Change::Moved => self.told.insert(card.id, card),
            };
        }
        changes
    }
}
