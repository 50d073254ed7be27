//! The real game, reader and renderer with no devices, on a virtual clock. Scripts, the demo and tests play on it.

use simulated::{HeldCard, Studio};
use vision::{Frame, Reader};

use super::game::{Event, FRAME_RATE, Game};
use crate::input::{Controller, Key, Signals, Viewer};

/// What the camera sees.
pub enum View {
    Unplugged,
    Picture(Frame),
    /// These cards, through the simulated camera.
    Table(Vec<HeldCard>),
}

/// A box on a virtual clock.
pub struct Rig {
    pub game: Game,
    /// Everything that has happened since this was last emptied.
    pub events: Vec<Event>,
    pub view: View,
    pub studio: Studio,
    reader: Reader,
    viewer: Viewer,
}

impl Rig {
    /// Starts with the camera looking at an empty table.
    pub fn new(game: Game) -> Rig {
        let (view, studio) = (View::Table(Vec::new()), Studio::new(640, 480, 0));
        Rig { game, events: Vec::new(), view, studio, reader: Reader::default(), viewer: Viewer::default() }
    }

    /// Holds these cards, and no others, under the simulated camera from now on.
    pub fn hold(&mut self, cards: &[HeldCard]) {
        self.view = View::Table(cards.to_vec());
    }

    /// Reads the camera, then plays and draws one frame with these keys and button.
    pub fn frame(&mut self, mut signals: Signals) {
        let quarter_turns = self.game.cx.settings.camera_quarter_turns;
        let mut read = |frame: &Frame| self.viewer.sight(frame, &self.reader.follow(frame), quarter_turns);
        match &self.view {
            View::Unplugged => signals.camera_away = true,
            View::Picture(frame) => signals.sights.push(read(frame)),
            View::Table(cards) => signals.sights.push(read(&self.studio.shoot(cards))),
        }
        self.events.extend(self.game.step(1.0 / FRAME_RATE, signals).events);
        // So that a notice about the disk comes at the same moment in every run.
        self.game.cx.store.flush();
        self.game.draw();
    }

    /// Lets time pass.
    pub fn wait(&mut self, seconds: f64) {
        (0..frames(seconds)).for_each(|_| self.frame(Signals::default()));
    }

    /// Presses a key of the keyboard, which takes one frame.
    pub fn key(&mut self, key: Key) {
        self.frame(Signals { keys: vec![(Controller::Keyboard, key)], ..Signals::default() });
    }

    /// Holds the button for at least one frame, and lets it go in the next.
    pub fn press(&mut self, seconds: f64) {
        (0..frames(seconds).max(1)).for_each(|_| self.frame(Signals { button_down: true, ..Signals::default() }));
        self.frame(Signals::default());
    }
}

/// How many frames `seconds` takes.
pub fn frames(seconds: f64) -> u64 {
    (seconds * FRAME_RATE).round() as u64
}

#[cfg(test)]
mod for_tests {
    use serde_json::Value;

    use super::*;
    use crate::{
        app::{settings::Settings, store::Store},
        screens::{Context, Screen},
    };
    use spell::Spell;

    impl Rig {
        /// A box on default settings that stores only in memory, open on the screen that `open` makes.
        pub fn open<S: Screen + 'static>(seed: u64, open: impl FnOnce(&mut Context) -> S) -> Rig {
            let mut cx = Context::new(Settings::default(), Store::new(None), seed);
            let screen = Box::new(open(&mut cx));
            Rig::new(Game::new(cx, screen))
        }

        /// Shows a card for long enough to be read, then takes it away for long enough to be shown again.
        pub fn flash(&mut self, spell: Spell) {
            self.hold(&[HeldCard::new(spell)]);
            self.wait(4.0 / FRAME_RATE);
            self.hold(&[]);
            self.wait(0.3);
        }

        /// The screen's state.
        pub fn state(&self) -> Value {
            self.game.state().fields
        }

        /// The events with this name so far.
        pub fn named(&self, event: &str) -> Vec<&Event> {
            self.events.iter().filter(|other| other.event == event).collect()
        }

        /// Plays until the next event with this name, and fails if there is none within `seconds`.
        pub fn until(&mut self, event: &str, seconds: f64) -> Event {
            for _ in 0..frames(seconds) {
                let seen = self.events.len();
                self.frame(Signals::default());
                if let Some(found) = self.events[seen..].iter().find(|other| other.event == event) {
                    return found.clone();
                }
            }
            panic!("no {event} within {seconds} s: {}", self.state());
        }
    }
}
