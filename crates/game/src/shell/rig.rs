//! The game on a virtual clock, in front of any camera. Scripts, the demo and tests play on it.

use std::{collections::BTreeSet, time::Duration};

use serde_json::{Value, json};
use sound::{Sounds, SpeechCue, SpokenLine};
use spell::Spell;
use ui::{
    Canvas, Misfit,
    input::{Action, Controller, Sight, SightRequest, Signals, SpeakerState},
};

use crate::{FRAME_RATE, FrameOutput, Game, screen::events::Line};

/// A camera that sees what it is told to.
pub trait StagedCamera: Default {
    /// A card, and how it is held.
    type Card;

    /// A printed card, upright in the middle of the view.
    fn card(spell: Spell) -> Self::Card;

    /// Sees these cards, and no others, from now on.
    fn hold(&mut self, cards: &[Self::Card]);

    /// Is away until it is next given something to see.
    fn unplug(&mut self);

    /// Its next frame, read as the game asks, unless it is away.
    fn sight(&mut self, request: SightRequest) -> Option<Sight>;
}

/// Has each frame's cost told, as a `frame` event. The camera's part is left out.
pub struct Stopwatch {
    pub clock: fn() -> Duration,
    /// What has been spent towards the next frame.
    pub spent: Duration,
}

/// A speaker that says each line in its own time.
pub struct StagedSpeaker {
    seconds_of: Box<dyn Fn(&SpokenLine) -> f64>,
    seconds_left: f64,
}

impl StagedSpeaker {
    pub fn new(seconds_of: impl Fn(&SpokenLine) -> f64 + 'static) -> StagedSpeaker {
        StagedSpeaker { seconds_of: Box::new(seconds_of), seconds_left: 0.0 }
    }

    pub(crate) fn is_talking(&self) -> bool {
        self.seconds_left > 0.0
    }

    fn state(&self) -> SpeakerState {
        if self.is_talking() { SpeakerState::Talking } else { SpeakerState::Quiet }
    }

    fn play_frame(&mut self, sounds: &Sounds) {
        self.seconds_left = match &sounds.speech {
            Some(SpeechCue::Say(line)) => (self.seconds_of)(line),
            Some(SpeechCue::Hush) => 0.0,
            None => self.seconds_left,
        } - 1.0 / FRAME_RATE;
    }
}

/// A box on a virtual clock.
pub struct Rig<C> {
    pub game: Game,
    pub camera: C,
    /// With none, the box has only its buzzer.
    pub speaker: Option<StagedSpeaker>,
    /// Everything that has happened since this was last emptied.
    pub events: Vec<Line>,
    /// Each frame's sounds likewise, if they are wanted.
    pub sounds: Option<Vec<Sounds>>,
    pub stopwatch: Option<Stopwatch>,
    /// If they are wanted, the texts that have not fitted so far. Each is told once, as a `misfit` event.
    pub misfits: Option<BTreeSet<String>>,
}

impl<C: StagedCamera> Rig<C> {
    /// Starts with the camera looking at an empty table.
    pub fn new(game: Game) -> Rig<C> {
        Rig {
            game,
            camera: C::default(),
            speaker: None,
            events: Vec::new(),
            sounds: None,
            stopwatch: None,
            misfits: None,
        }
    }

    pub fn hold(&mut self, cards: &[C::Card]) {
        self.camera.hold(cards);
    }

    /// Reads the camera, then plays and draws one frame with these actions and button.
    pub fn frame(&mut self, mut signals: Signals) -> FrameOutput {
        signals.sights.extend(self.camera.sight(self.game.sight_request()));
        signals.camera_away = signals.sights.is_empty();
        signals.speaker = self.speaker.as_ref().map_or(SpeakerState::Absent, StagedSpeaker::state);
        let started = self.stopwatch.as_ref().map(|stopwatch| (stopwatch.clock)());
        let acted = !signals.actions.is_empty() || signals.click.is_some();
        let step = self.game.step(1.0 / FRAME_RATE, signals);
        self.events.extend(step.lines());
        self.sounds.iter_mut().for_each(|sounds| sounds.push(step.sounds.clone()));
        match &mut self.misfits {
            None => _ = self.game.draw(),
            // A text that nothing brought on and that is gone in a fifth of a second cannot be read anyway.
            Some(_) if !acted && step.events.is_empty() && frames(step.seconds) % 6 != 1 => {}
            Some(told) => {
                for Misfit { text, problem } in ui::misfits(|| draw_whole(&mut self.game)) {
                    let event = json!({ "event": "misfit", "screen": self.game.screen_name(), "text": text, "problem": problem });
                    self.events.extend(told.insert(text).then(|| Line::new(step.seconds, &event)));
                }
            }
        }
        if let Some((stopwatch, started)) = self.stopwatch.as_mut().zip(started) {
            let cost = (stopwatch.clock)() - started + std::mem::take(&mut stopwatch.spent);
            let frame =
                json!({ "event": "frame", "screen": self.game.screen_name(), "nanoseconds": cost.as_nanos() as u64 });
            self.events.push(Line::new(step.seconds, &frame));
        }
        self.speaker.iter_mut().for_each(|speaker| speaker.play_frame(&step.sounds));
        // So that a notice about the disk comes at the same moment in every run.
        self.game.saves().flush();
        step
    }

    /// The screen as it is once all of it has been drawn, which may take the box a few frames.
    pub fn screenshot(&mut self) -> &Canvas {
        draw_whole(&mut self.game);
        self.game.draw()
    }

    /// Lets time pass.
    pub fn wait(&mut self, seconds: f64) {
        (0..frames(seconds)).for_each(|_| drop(self.frame(Signals::default())));
    }

    /// Asks for something at the keyboard, which takes one frame.
    pub fn act(&mut self, action: Action) {
        self.frame(Signals { actions: vec![(Controller::Keyboard, action)], ..Signals::default() });
    }

    /// Clicks at a place on the screen, from 0 to 1 across and down, which takes one frame.
    pub fn click(&mut self, place: [f32; 2]) {
        self.frame(Signals { click: Some(place), ..Signals::default() });
    }

    /// Holds the button for at least one frame, and lets it go in the next.
    pub fn press(&mut self, seconds: f64) {
        for _ in 0..frames(seconds).max(1) {
            self.frame(Signals { button_down: true, ..Signals::default() });
        }
        self.frame(Signals::default());
    }
}

/// For tests, here and in the program.
impl<C: StagedCamera> Rig<C> {
    /// Shows a card for long enough to be read, then takes it away for long enough to be shown again.
    pub fn flash(&mut self, spell: Spell) {
        self.hold(&[C::card(spell)]);
        self.wait(4.0 / FRAME_RATE);
        self.hold(&[]);
        self.wait(0.3);
    }

    /// The screen's state, as a script prints it.
    pub fn state(&self) -> Value {
        self.game.state().fields
    }

    /// The events with this name so far.
    pub fn named(&self, event: &str) -> Vec<&Line> {
        self.events.iter().filter(|other| other.event == event).collect()
    }

    /// Plays until the next event with this name, and panics if there is none within `seconds`.
    pub fn until(&mut self, event: &str, seconds: f64) -> Line {
        let found =
            (0..frames(seconds)).find_map(|_| self.frame(Signals::default()).lines().find(|it| it.event == event));
        found.unwrap_or_else(|| panic!("no {event} within {seconds} s: {}", self.state()))
    }
}

fn draw_whole(game: &mut Game) {
    game.draw();
    while art::campaign::take_postponed() {
        game.draw();
    }
}

/// How many frames `seconds` takes.
pub fn frames(seconds: f64) -> u64 {
    (seconds * FRAME_RATE).round() as u64
}
