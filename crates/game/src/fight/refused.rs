//! A refused card, remembered for long enough to read why.

use art::tunes::Cue;
use serde_json::Value;

use crate::screens::Context;

/// Seconds that a refusal stays on screen.
const SHOWN_SECONDS: f64 = 1.5;

/// What a screen wants to say about the last refusal, while that is recent.
pub struct Refused<T>(Option<(T, f64)>);

impl<T> Default for Refused<T> {
    fn default() -> Self {
        Refused(None)
    }
}

impl<T: Copy> Refused<T> {
    /// Sounds a refusal, reports it as an event with these fields, and starts to show `what`.
    pub fn announce(what: T, fields: Value, cx: &mut Context) -> Refused<T> {
        cx.emit("refused", fields);
        cx.buzz(Cue::Refusal);
        Refused(Some((what, cx.seconds + SHOWN_SECONDS)))
    }

    /// What was refused, if it should still show.
    pub fn showing(&self, cx: &Context) -> Option<T> {
        self.0.filter(|&(_, until)| cx.seconds < until).map(|(what, _)| what)
    }
}
