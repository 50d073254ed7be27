//! A round's time: it ticks in the last seconds and stops while the camera is away or a lesson is spoken.

use art::{arena::Icon, tunes::Cue};
use serde::Serialize;
use ui::{
    Canvas, Font, Rect, WIDTH,
    input::{Input, TIME_SLACK},
    palette::{GOLD, GREEN, RED, WHITE},
    widgets,
};

use crate::screen::Output;

/// The buzzer ticks on each of this many last seconds.
const TICKING_SECONDS: f64 = 3.0;
const DIAL_RADIUS: i32 = 22;

/// The clock of one round. At the untimed pace it has no seconds.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Clock {
    seconds: Option<f64>,
    seconds_left: Option<f64>,
}

impl Clock {
    /// A full clock of `seconds`, or one that never runs out.
    pub fn new(seconds: Option<f64>) -> Clock {
        Clock { seconds, seconds_left: seconds }
    }

    /// The round's whole time.
    pub fn seconds(self) -> Option<f64> {
        self.seconds
    }

    /// What a countdown shows.
    pub fn whole_seconds_left(self) -> Option<f64> {
        self.seconds_left.map(whole_seconds)
    }

    /// Whether it is in its last seconds.
    pub fn is_ticking(self) -> bool {
        self.whole_seconds_left().is_some_and(|left| left <= TICKING_SECONDS)
    }

    /// Runs for one frame. Returns whether time is up.
    pub(super) fn run(&mut self, input: &Input, out: &mut Output) -> bool {
        let Some(left) = self.seconds_left.as_mut().filter(|_| input.sight.is_some() && !out.is_teaching) else {
            return false;
        };
        let before = whole_seconds(*left);
        *left = (*left - input.dt).max(0.0);
        let now = whole_seconds(*left);
        if now < before && (1.0..=TICKING_SECONDS).contains(&now) {
            out.buzz(Cue::Tick);
        }
        now < 1.0
    }

    /// Draws a dial with the seconds left, centred on `x` in the top panel's row, and a fuse across the screen.
    pub fn draw(self, canvas: &mut Canvas, x: i32) {
        let share = self.seconds_left.zip(self.seconds).map_or(1.0, |(left, whole)| (left / whole) as f32);
        let ramp = match share {
            ..0.25 => RED,
            ..0.5 => GOLD,
            _ => GREEN,
        };
        let centre = (x, DIAL_RADIUS + 4);
        widgets::dial(canvas, centre, DIAL_RADIUS, share, ramp[3]);
        let Some(left) = self.seconds_left else { return canvas.blit_centred(Icon::Hourglass.sprite(), centre) };
        let pen = Font::Large.pen(if ramp == RED { RED[4] } else { WHITE }).centred();
        canvas.text(&format!("{:.0}", whole_seconds(left)), x + 1, centre.1 - Font::Large.cap_height() / 2, pen);
        let length = (share * (WIDTH - 8) as f32) as i32;
        if length > 2 {
            widgets::bar(canvas, Rect::centred(52, length, 5), 1.0, ramp);
        }
    }
}

/// What a countdown shows: 1 until the very end.
fn whole_seconds(left: f64) -> f64 {
    (left - TIME_SLACK).ceil().abs()
}
