//! Turns what the devices report into what the player means: shown cards and actions.

mod action;
mod bindings;
mod button;
mod emblems;
mod place;
mod pointer;
mod response;
mod showings;
mod sight;
mod table;
mod tracker;

pub use action::{Action, Controller, Panel};
pub use bindings::{Key, PadButton};
pub use button::HOLD_SECONDS;
pub use emblems::{Emblems, ShownEmblem};
pub use place::Place;
pub use pointer::pieces::{Handling, Piece, Pieces};
pub use response::Response;
pub use sight::{PICTURE_SIZE, SeenCard, SeenEmblem, Sight, SightRequest, Thumbnail, WindowRequest};
pub use table::{Shown, Table};
pub use tracker::{Change, Face, Presence, TrackedCard, Tracker};

use serde::{Deserialize, Serialize};
use spell::Spell;

use crate::{HEIGHT, WIDTH};
use button::{Button, Gesture};
use pointer::Pointer;

/// What a television or a speaker is doing with the box's voice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpeakerState {
    /// There is at most a buzzer.
    #[default]
    Absent,
    Quiet,
    /// The line that was last asked for has yet to end.
    Talking,
}

/// What the devices reported since the last frame.
#[derive(Default)]
pub struct Signals {
    /// From keyboards and gamepads.
    pub actions: Vec<(Controller, Action)>,
    /// The debounced button. A press must last at least one frame to be seen.
    pub button_down: bool,
    /// Where the screen was clicked or touched, from 0 to 1 across and down.
    pub click: Option<[f32; 2]>,
    /// Each camera frame that was read, oldest first.
    pub sights: Vec<Sight>,
    /// There is no working camera at the moment.
    pub camera_away: bool,
    /// The percentage of the screen that is left empty at each edge.
    pub screen_margin: u8,
    pub speaker: SpeakerState,
    /// What is wrong with the devices at the moment, to show on screen.
    pub troubles: Vec<String>,
}

/// What the player is doing in this frame.
#[derive(Default)]
pub struct Input {
    /// Seconds since the last frame.
    pub dt: f64,
    /// Seconds since the start.
    pub seconds: f64,
    /// What was asked for in this frame: by keys or a gamepad, then by a blank card, then by the button.
    pub actions: Vec<Action>,
    /// This frame's [`Action::Confirm`] came from the box's own button.
    pub tapped: bool,
    /// The pixel that was clicked or touched in this frame.
    pub click: Option<(i32, i32)>,
    /// The percentage of the screen that is left empty at each edge.
    pub screen_margin: u8,
    /// A menu was open in the latest frame of play.
    pub is_in_menu: bool,
    /// The spell cards in view.
    pub table: Table,
    pub emblems: Emblems,
    /// Spell and emblem cards as things that are slid and turned.
    pub pieces: Pieces,
    /// The camera's newest view; `None` while it is away, when clocks must stop.
    pub sight: Option<Sight>,
    pub controller: Controller,
    /// Seconds since a key, the button or a card last did anything.
    pub idle_for: f64,
    /// A card that a menu is waiting on in this frame, and how full its ring is, from 0 to 1.
    pub ring: Option<(Spell, f32)>,
    button: Button,
    tracker: Tracker,
    pointer: Pointer,
    /// Camera frames to come in which a card is taken to have been lying there all along.
    waking_frames: usize,
}

impl Input {
    /// Moves on by one frame of `dt` seconds.
    pub fn advance(&mut self, dt: f64, mut signals: Signals) {
        self.dt = dt;
        self.seconds += dt;
        self.ring = None;
        self.screen_margin = signals.screen_margin;
        let pixel = |share: f32, side: i32| ((share * side as f32) as i32).clamp(0, side - 1);
        self.click = signals.click.map(|[x, y]| (pixel(x, WIDTH), pixel(y, HEIGHT)));
        self.actions = signals.actions.iter().map(|&(_, action)| action).collect();
        self.waking_frames = self.waking_frames.saturating_sub(signals.sights.len());
        let card_used = self.follow_cards(dt, &mut signals.sights);
        self.sight = signals.sights.pop().or(self.sight.take());
        let gesture = self.button.advance(dt, signals.button_down);
        self.tapped = gesture == Some(Gesture::Tap);
        self.actions.extend(gesture.map(|_| if self.tapped { Action::Confirm } else { Action::StepOut }));
        if signals.camera_away {
            self.sight = None;
        }
        let used = signals.actions.last().map(|&(controller, _)| controller).or(card_used.then_some(Controller::Cards));
        self.controller = used.unwrap_or(self.controller);
        let is_active = used.is_some() || signals.button_down || signals.click.is_some();
        self.idle_for = if is_active { 0.0 } else { self.idle_for + dt };
    }

    /// Gives this frame's sights to the tracker, and its cards to all that use them. Returns whether a card was used.
    fn follow_cards(&mut self, dt: f64, sights: &mut [Sight]) -> bool {
        let mut card_used = false;
        self.tracker.advance(dt);
        self.pieces.advance(dt, sights.len());
        for sight in &*sights {
            card_used |= self.tracker.observe(sight).iter().any(|(change, card)| {
                matches!(
                    (change, card.face),
                    (Change::Arrived, Face::Spell(_) | Face::Emblem(_)) | (Change::Moved, Face::Emblem(_))
                )
            });
            self.pieces.observe(&self.tracker);
            let slid = self.pointer.observe(&self.tracker);
            card_used |= !slid.is_empty();
            self.actions.extend(slid);
        }
        self.table.update(&self.tracker);
        self.emblems.update(&self.tracker, sights);
        card_used
    }

    /// The blank cards on the table, whether or not they can be seen at the moment.
    pub fn blanks(&self) -> impl Iterator<Item = &TrackedCard> + Clone {
        self.tracker.cards().filter(|card| card.face == Face::Blank)
    }

    /// Says that the camera has yet to start, so that cards already under it pick nothing in the first menu.
    pub fn await_camera(&mut self) {
        // Half a second, in which a camera finds its exposure.
        self.waking_frames = 15;
    }

    /// Whether the camera has only just started, so that a card in view may have been lying there all along.
    pub fn camera_is_waking(&self) -> bool {
        self.waking_frames > 0
    }

    /// The actions, and before them the slides and turns of any card that stands for a player or a hero.
    pub fn menu_actions(&self) -> Vec<Action> {
        let steers = |piece: &Piece| matches!(*piece, Piece::Emblem(number) if number < spell::emblems::BACK);
        let handlings = self.pieces.handled.iter().filter(|(piece, _)| steers(piece));
        handlings.filter_map(|(_, handling)| handling.action()).chain(self.actions.iter().copied()).collect()
    }

    /// Whether the button is all that the player has: there is no camera, and no key has been used.
    pub fn has_only_button(&self) -> bool {
        self.sight.is_none() && self.controller.can_show_cards()
    }

    /// Whether a card with this emblem lies in view.
    pub fn shows_emblem(&self, number: u8) -> bool {
        // A camera that goes away leaves its last cards on the table.
        self.sight.is_some() && self.emblems.on_table().any(|shown| shown.number == number)
    }

    /// Whether the player says yes, on a screen that has no menu. There a click anywhere does too.
    pub fn confirmed(&self) -> bool {
        self.actions.contains(&Action::Confirm) || self.click.is_some()
    }

    /// Whether the player wants to leave, on a screen where going back and pausing come to the same.
    pub fn cancelled(&self) -> bool {
        self.actions.iter().any(|action| matches!(action, Action::Back | Action::Pause | Action::StepOut))
    }

    /// The time for looping animations. It wraps each hour, so that `f32` stays fine enough on a box left on for weeks.
    pub fn animation_time(&self) -> f32 {
        (self.seconds % 3600.0) as f32
    }

    /// How long the button has been down, in seconds.
    pub fn button_held_for(&self) -> Option<f64> {
        self.button.held_for()
    }

    /// Whether letting go of the button now would count as a hold.
    pub fn button_is_held(&self) -> bool {
        self.button.is_held()
    }

    /// Makes the press that is under way count for nothing.
    pub fn swallow_press(&mut self) {
        self.button.swallow();
    }
}

/// Seconds for which a card is held still to cast in Quest, or to do what cannot be undone.
pub const RING_SECONDS: f64 = 0.7;

/// Slack for comparing sums of frame times, in seconds.
pub const TIME_SLACK: f64 = 1e-6;
