//! A refused card, remembered for long enough to read why.

use art::tunes::Cue;
use ui::input::Input;

use crate::screen::{Output, events::FightEvent};

/// Seconds that a refusal stays on screen.
const SHOWN_SECONDS: f64 = 1.5;

/// What a screen wants to say about a refusal, while that is recent.
#[derive(Clone, Copy)]
pub struct Refused<T> {
    what: T,
    until: f64,
}

impl<T> Refused<T> {
    /// Sounds a refusal, reports it, and starts to show `what`.
    pub fn announce(what: T, event: FightEvent, input: &Input, out: &mut Output) -> Option<Refused<T>> {
        out.emit(event);
        out.buzz(Cue::Refusal);
        Some(Refused { what, until: input.seconds + SHOWN_SECONDS })
    }

    /// What was refused, if it should still show.
    pub fn showing(refused: Option<Refused<T>>, input: &Input) -> Option<T> {
        refused.filter(|refused| input.seconds < refused.until).map(|refused| refused.what)
    }
}
