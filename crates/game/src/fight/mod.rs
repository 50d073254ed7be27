//! What the screens of Duel, Quest and Versus share: the stage, the panels over it, the round's clock and refusals.

mod clock;
pub mod hud;
mod refused;
mod stage;

pub use clock::Clock;
pub use refused::Refused;
pub use stage::{Exchange, Stage};

use super::Context;
use crate::input::{Controller, Gesture, Key};

/// Whether the player asks for a new Duel or Versus game: by a tap at any time, or by Enter once this one is `over`.
pub fn wants_restart(cx: &Context, over: bool) -> bool {
    cx.input.gesture == Some(Gesture::Tap) || over && cx.input.pressed(Key::Enter)
}

/// How to do that, on the device in use.
pub fn restart_hint(cx: &Context) -> &'static str {
    match cx.input.controller {
        Controller::Cards => "Tap the button to play again. Hold it for the menu.",
        Controller::Keyboard => "Enter: play again      Backspace: menu",
        Controller::Gamepad => "A: play again      B: menu",
    }
}
