//! What a screen does in one frame, besides drawing.

use art::tunes::Cue;
use ui::Choice;

use crate::events::Event;

#[derive(Default)]
pub struct Output {
    pub(crate) events: Vec<Event>,
    pub(crate) cues: Vec<Cue>,
    /// Messages that the player should see for a few seconds.
    pub(crate) notices: Vec<String>,
    pub(crate) mute: bool,
}

impl Output {
    /// Reports an event to scripts and the log.
    pub(crate) fn emit(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    /// Sounds the buzzer, unless it is muted.
    pub(crate) fn buzz(&mut self, cue: Cue) {
        if !self.mute {
            self.cues.push(cue);
            self.emit(Event::Buzz { cue });
        }
    }

    /// Sounds what a menu's `update` gave, and returns the value if it was not refused.
    pub(crate) fn accept<T: Clone>(&mut self, picked: Option<&Choice<T>>) -> Option<T> {
        let Choice { value, refusal, .. } = picked?;
        self.buzz(if refusal.is_some() { Cue::Refusal } else { Cue::Select });
        refusal.is_none().then(|| value.clone())
    }
}
