//! Turns what the devices report into what the player means: shown cards, taps, holds and keys.

mod button;
mod focus;
mod pointer;
mod sight;
mod table;

pub use button::Gesture;
pub use sight::{PICTURE_SIZE, Place, SeenCard, Sight, Viewer};
pub use table::{Shown, Table};

use button::Button;
use pointer::Pointer;

/// A key of the keyboard, or the gamepad button or card movement that stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Backspace,
    Space,
    Tab,
    Escape,
    F1,
    F2,
    F3,
    F4,
    F5,
    Q,
    Zero,
    One,
}

impl Key {
    /// Every key, with its name in a script.
    pub const NAMED: [(&str, Key); 17] = [
        ("up", Key::Up),
        ("down", Key::Down),
        ("left", Key::Left),
        ("right", Key::Right),
        ("enter", Key::Enter),
        ("backspace", Key::Backspace),
        ("space", Key::Space),
        ("tab", Key::Tab),
        ("escape", Key::Escape),
        ("f1", Key::F1),
        ("f2", Key::F2),
        ("f3", Key::F3),
        ("f4", Key::F4),
        ("f5", Key::F5),
        ("q", Key::Q),
        ("0", Key::Zero),
        ("1", Key::One),
    ];

    /// The gamepad's button for this key, as hints name it.
    pub fn gamepad_name(self) -> Option<&'static str> {
        match self {
            Key::Up | Key::Down | Key::Left | Key::Right => Some("Pad"),
            Key::Enter => Some("A"),
            Key::Backspace => Some("B"),
            Key::Space | Key::Q => Some("X"),
            Key::F2 => Some("Y"),
            Key::F5 => Some("L"),
            Key::Tab => Some("R"),
            Key::F3 => Some("Select"),
            Key::Escape => Some("Start"),
            Key::F1 | Key::F4 | Key::Zero | Key::One => None,
        }
    }
}

/// What the player used last, so that hints can match it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    /// Cards and the box's button.
    #[default]
    Cards,
    Keyboard,
    Gamepad,
}

/// What the devices reported since the last frame.
#[derive(Default)]
pub struct Signals {
    pub keys: Vec<(Controller, Key)>,
    /// The debounced button. A press must last at least one frame to be seen.
    pub button_down: bool,
    /// Each camera frame that was read, oldest first.
    pub sights: Vec<Sight>,
    /// There is no working camera at the moment.
    pub camera_away: bool,
    /// What is wrong with the devices at the moment, to show on screen.
    pub troubles: Vec<String>,
}

/// What the player is doing in this frame.
#[derive(Default)]
pub struct Input {
    /// Seconds since the last frame.
    pub dt: f64,
    /// Keys pressed in this frame. Sliding a blank card adds arrow keys.
    pub keys: Vec<Key>,
    /// What the button did in this frame.
    pub gesture: Option<Gesture>,
    /// The spell cards in view.
    pub table: Table,
    /// The camera's newest view; `None` while it is away, when clocks must stop.
    pub sight: Option<Sight>,
    pub controller: Controller,
    /// Seconds since a key, the button or a card last did anything.
    pub idle_for: f64,
    button: Button,
    pointer: Pointer,
    /// Camera frames to come in which a card is taken to have been lying there all along.
    waking_frames: usize,
}

impl Input {
    /// Moves on by one frame of `dt` seconds.
    pub fn advance(&mut self, dt: f64, signals: Signals) {
        self.dt = dt;
        self.gesture = self.button.advance(dt, signals.button_down);
        self.keys = signals.keys.iter().map(|&(_, key)| key).collect();
        self.table.advance(dt);
        let mut card_used = false;
        self.waking_frames = self.waking_frames.saturating_sub(signals.sights.len());
        for sight in signals.sights {
            let slid = self.pointer.observe(&sight.blanks);
            card_used |= self.table.observe(&sight.cards) || !slid.is_empty();
            self.keys.extend(slid);
            self.sight = Some(sight);
        }
        if signals.camera_away {
            self.sight = None;
        }
        let used = signals.keys.last().map(|&(controller, _)| controller).or(card_used.then_some(Controller::Cards));
        self.controller = used.unwrap_or(self.controller);
        self.idle_for = if used.is_some() || signals.button_down { 0.0 } else { self.idle_for + dt };
    }

    /// Says that the camera has yet to start, so that cards already under it pick nothing in the first menu.
    pub fn await_camera(&mut self) {
        // Half a second, in which a camera finds its exposure.
        self.waking_frames = 15;
    }

    /// The place in the deck of a newly shown card, if it is one of the first `count`, which a menu's choices bear.
    pub fn chosen_sign(&mut self, count: usize) -> Option<usize> {
        self.table
            .take_newest()
            .map(|shown| shown.spell.index())
            .filter(|&index| index < count && self.waking_frames == 0)
    }

    /// Whether `key` was pressed in this frame.
    pub fn pressed(&self, key: Key) -> bool {
        self.keys.contains(&key)
    }

    /// Enter, or a tap of the button.
    pub fn confirmed(&self) -> bool {
        self.pressed(Key::Enter) || self.gesture == Some(Gesture::Tap)
    }

    /// Backspace, Escape, or a hold of the button.
    pub fn cancelled(&self) -> bool {
        self.pressed(Key::Backspace) || self.pressed(Key::Escape) || self.gesture == Some(Gesture::Hold)
    }

    /// How long the button has been down, in seconds.
    pub fn button_held_for(&self) -> Option<f64> {
        self.button.held_for()
    }

    /// Makes the press that is under way count for nothing.
    pub fn swallow_press(&mut self) {
        self.button.swallow();
    }
}

/// Slack for comparing sums of frame times, in seconds.
pub const TIME_SLACK: f64 = 1e-6;
