//! The set-up screen: what the camera sees and how well, a test of the button and buzzer, and the few settings that a
//! player changes.

mod draw;
mod gauges;
#[cfg(test)]
mod tests;

use art::tunes::Cue;
use rules::Pace;
use serde_json::{Value, json};
use ui::Canvas;

use super::{Context, Next, Screen, menu::Menu};
use crate::{
    app::settings,
    input::{Gesture, Shown},
};
use gauges::Gauges;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    /// First, so that a tap of the button tries both the button and the buzzer.
    Test,
    Upright,
    Sound,
    Pace,
    Done,
}

/// The set-up screen.
pub struct Setup {
    menu: Menu<Choice>,
    gauges: Gauges,
    /// Taps of the button since the screen opened.
    taps: u32,
    /// When the buzzer was last tested, in the context's seconds.
    tested_at: Option<f64>,
}

impl Setup {
    pub fn new(cx: &mut Context) -> Setup {
        let choices = [
            (Choice::Test, "Test"),
            (Choice::Upright, "This way up"),
            (Choice::Sound, "Sound"),
            (Choice::Pace, "Pace"),
            (Choice::Done, "Done"),
        ];
        Setup { menu: Menu::new(cx, choices), gauges: Gauges::default(), taps: 0, tested_at: None }
    }
}

impl Screen for Setup {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.gauges.advance(&cx.input);
        self.taps += u32::from(cx.input.gesture == Some(Gesture::Tap));
        if cx.input.cancelled() {
            return Next::Title;
        }
        let card = cx.input.table.newest();
        let (mut mute, mut turns, mut pace) = (cx.settings.mute, cx.settings.camera_quarter_turns, cx.settings.pace);
        match self.menu.update(cx) {
            None => return Next::Stay,
            Some(Choice::Done) => return Next::Title,
            Some(Choice::Test) => {
                self.tested_at = Some(cx.seconds);
                cx.buzz(Cue::Victory);
                return Next::Stay;
            }
            Some(Choice::Upright) => turns = (turns + card.map_or(1, turns_to_upright)) % 4,
            Some(Choice::Sound) => mute = !mute,
            Some(Choice::Pace) => {
                pace = Pace::ALL.into_iter().skip_while(|&other| other != pace).nth(1).unwrap_or_default();
            }
        }
        let unmuted = cx.settings.mute && !mute;
        settings::choose(&mut cx.settings, &mut cx.store, |all| {
            (all.mute, all.camera_quarter_turns, all.pace) = (mute, turns, pace);
        });
        if unmuted {
            cx.buzz(Cue::Select);
        }
        cx.emit("settings", json!({ "mute": mute, "camera_rotation": 90 * u32::from(turns), "pace": pace }));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        draw::draw(self, canvas, cx);
    }

    fn state(&self) -> Value {
        let Gauges { light, focus, speed, .. } = &self.gauges;
        let (light, focus) = (light.advice, focus.advice);
        json!({ "screen": "setup", "menu": self.menu.state(), "taps": self.taps, "light": light, "focus": focus, "speed": speed })
    }
}

/// The further quarter turns clockwise that would show this card upright.
fn turns_to_upright(card: Shown) -> u8 {
    (4 - (card.place.turn + 45) / 90 % 4) as u8
}
