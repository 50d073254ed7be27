//! Keyboards, gamepads and touch screens, and the one stream of presses that they, the window and the button all feed.

mod listener;
mod mapping;
#[cfg(test)]
mod tests;
mod touch;

use std::time::Duration;

pub use listener::{Listener, survey};

use ui::input::{Action, Controller, Key};

/// How long an arrow is held before it repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(300);
/// The time between repeats: a map's width in three seconds.
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

/// Something that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Action(Controller, Action),
    /// The box's own button.
    Button,
    /// The R key, which stands for it.
    ButtonKey,
    /// The space bar, which stands for it too, unless the game has a use for that key.
    SpaceBar,
}

/// A switch, and whether it is now down.
pub type Stroke = (Switch, bool);

/// Turns strokes into what each frame sees.
#[derive(Default)]
pub struct Keypad {
    /// What is down, and when it next repeats.
    held: Vec<(Switch, Duration)>,
    /// Whether the game has a use of its own for the space bar.
    pub is_space_bar_taken: bool,
}

impl Keypad {
    /// The actions of the frame at the time `now`, and whether the button is down. No press is too short to be seen.
    pub fn frame(
        &mut self,
        strokes: impl IntoIterator<Item = Stroke>,
        now: Duration,
    ) -> (Vec<(Controller, Action)>, bool) {
        let mut active = Vec::new();
        for (switch, down) in strokes {
            if switch == Switch::SpaceBar && down && self.is_space_bar_taken {
                active.push(Switch::Action(Controller::Keyboard, Key::Space.action()));
            } else if !down {
                self.held.retain(|(held, _)| *held != switch);
            } else if self.held.iter().all(|(held, _)| *held != switch) {
                self.held.push((switch, now + REPEAT_DELAY));
                active.push(switch);
            }
        }
        for (switch, repeat_at) in &mut self.held {
            match switch {
                Switch::Action(_, action) if action.heading().is_some() && now >= *repeat_at => {
                    *repeat_at = now + REPEAT_INTERVAL;
                    active.push(*switch);
                }
                Switch::Action(..) => {}
                _ => active.push(*switch),
            }
        }
        let action = |switch: &Switch| {
            if let Switch::Action(controller, action) = *switch { Some((controller, action)) } else { None }
        };
        (active.iter().filter_map(action).collect(), active.iter().any(|switch| action(switch).is_none()))
    }
}
