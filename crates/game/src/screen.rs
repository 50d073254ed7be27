//! What every screen is handed, and what it hands back.

use art::tunes::Cue;
use rand::{Rng, SeedableRng};
use rules::Dice;
use serde_json::Value;
use ui::Canvas;

use crate::{
    app::{settings::Settings, store::Store},
    input::Input,
};

/// One game or page. Cards already in view when it opens are ignored.
pub trait Screen {
    /// Moves on by one frame of `cx.input.dt` seconds.
    fn update(&mut self, cx: &mut Context) -> Next;

    /// Paints the whole canvas.
    fn draw(&self, canvas: &mut Canvas, cx: &Context);

    /// A JSON object for a script's `state` step, with the screen's name under `screen`.
    fn state(&self) -> Value;
}

/// Which screen has the next frame.
pub enum Next {
    Stay,
    Title,
    Open(Box<dyn Screen>),
}

/// What the game did in one frame, for the world outside the screen.
#[derive(Default)]
pub struct Output {
    /// Each event's name, and a JSON object of its fields.
    pub events: Vec<(&'static str, Value)>,
    pub cues: Vec<Cue>,
    /// Messages that the player should see for a few seconds.
    pub notices: Vec<String>,
}

/// Everything that outlives a screen.
pub struct Context {
    pub input: Input,
    pub store: Store,
    pub settings: Settings,
    /// `--debug` was given.
    pub debug: bool,
    /// Seconds since the program started, for animations that loop.
    pub seconds: f64,
    pub output: Output,
    seeds: Dice,
}

impl Context {
    pub fn new(settings: Settings, store: Store, seed: u64) -> Context {
        let (input, output, seeds) = (Input::default(), Output::default(), Dice::seed_from_u64(seed));
        Context { input, store, settings, debug: false, seconds: 0.0, output, seeds }
    }

    /// A seed for a new game.
    pub fn seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    /// Reports an event to scripts and the log. `fields` is a JSON object.
    pub fn emit(&mut self, event: &'static str, fields: Value) {
        self.output.events.push((event, fields));
    }

    /// Sounds the buzzer, unless it is muted.
    pub fn buzz(&mut self, cue: Cue) {
        if !self.settings.mute {
            self.output.cues.push(cue);
            self.emit("buzz", serde_json::json!({ "cue": cue }));
        }
    }

    /// Shows a message over any screen for a few seconds, and logs it.
    pub fn notify(&mut self, notice: impl Into<String>) {
        self.output.notices.push(notice.into());
    }

    /// The time for looping animations. It wraps each hour, so that `f32` stays fine enough on a box left on for weeks.
    pub fn animation_time(&self) -> f32 {
        (self.seconds % 3600.0) as f32
    }
}
