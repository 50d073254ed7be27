//! The whole box, a frame at a time, with no devices and no clock of its own.

use art::tunes::Cue;
use serde::Serialize;
use serde_json::{Value, json};
use ui::Canvas;

use crate::{
    input::Signals,
    screens::{Context, Next, Screen, overlay::Overlay, title::Title},
};

/// Frames in a second.
pub const FRAME_RATE: f64 = 30.0;

/// Something that happened. As JSON it is one line of a script's output or of the log.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    /// Seconds since the start.
    pub t: f64,
    pub event: &'static str,
    #[serde(flatten)]
    pub fields: Value,
}

impl std::fmt::Display for Event {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&serde_json::to_string(self).map_err(|_| std::fmt::Error)?)
    }
}

/// What one frame asks of the devices.
#[derive(Default)]
pub struct Step {
    pub events: Vec<Event>,
    pub cues: Vec<Cue>,
    /// The button has been held long enough to shut the box down, and everything is saved.
    pub power_off: bool,
}

/// The current screen and everything round it.
pub struct Game {
    pub cx: Context,
    screen: Box<dyn Screen>,
    overlay: Overlay,
    canvas: Canvas,
}

impl Game {
    /// Starts on `screen`.
    pub fn new(cx: Context, screen: Box<dyn Screen>) -> Game {
        Game { cx, screen, overlay: Overlay::default(), canvas: Canvas::screen() }
    }

    /// Lets a long hold of the button shut the box down. Only the service can do that.
    pub fn allow_power_off(&mut self) {
        self.overlay.allow_power_off();
    }

    /// Plays one frame of `dt` seconds.
    pub fn step(&mut self, dt: f64, mut signals: Signals) -> Step {
        let troubles = std::mem::take(&mut signals.troubles);
        self.cx.seconds += dt;
        self.cx.input.advance(dt, signals);
        let power_off = self.overlay.watch_button(&mut self.cx.input);
        if power_off {
            self.cx.store.flush();
            self.cx.emit("power_off", json!({}));
        }
        if !self.overlay.pauses_play(&self.cx.input) {
            match self.screen.update(&mut self.cx) {
                Next::Stay => {}
                Next::Title => {
                    let title = Title::new(&mut self.cx);
                    self.open(Box::new(title));
                }
                Next::Open(screen) => self.open(screen),
            }
        }

        let mut output = std::mem::take(&mut self.cx.output);
        output.notices.extend(self.cx.store.notices());
        for notice in &output.notices {
            log::warn!("{notice}");
            output.events.push(("notice", json!({ "text": notice })));
        }
        self.overlay.advance(dt, output.notices, troubles);
        let events = output.events.into_iter().map(|(event, fields)| self.event(event, fields)).collect();
        Step { events, cues: output.cues, power_off }
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        self.cx.input.table.spend_all();
        self.cx.emit("screen", json!({ "name": screen.state()["screen"] }));
        self.screen = screen;
    }

    /// Draws the frame.
    pub fn draw(&mut self) -> &Canvas {
        self.screen.draw(&mut self.canvas, &self.cx);
        self.overlay.draw(&mut self.canvas, &self.cx.input);
        &self.canvas
    }

    /// The current screen's state.
    pub fn state(&self) -> Event {
        self.event("state", self.screen.state())
    }

    fn event(&self, event: &'static str, fields: Value) -> Event {
        Event { t: (self.cx.seconds * 1000.0).round() / 1000.0, event, fields }
    }
}
