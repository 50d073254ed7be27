//! A round's time: it ticks in the last seconds and stops while the camera is away.

use art::{arena::Icon, tunes::Cue};
use ui::{
    Canvas, Font, Rect, WIDTH,
    palette::{GOLD, GREEN, RED, Ramp, WHITE},
    widgets,
};

use super::hud;
use crate::{input::TIME_SLACK, screens::Context};

/// The buzzer ticks on each of this many last seconds.
const TICKING_SECONDS: f64 = 3.0;
const DIAL_RADIUS: i32 = 22;

/// The clock of one round.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// The whole time and the time left, or `None` at the untimed pace.
    time: Option<(f64, f64)>,
}

impl Clock {
    /// A full clock of `seconds`, or one that never runs out.
    pub fn new(seconds: Option<f64>) -> Clock {
        Clock { time: seconds.map(|seconds| (seconds, seconds)) }
    }

    /// The round's whole time.
    pub fn seconds(&self) -> Option<f64> {
        self.time.map(|(whole, _)| whole)
    }

    /// The time left.
    pub fn left(&self) -> Option<f64> {
        self.time.map(|(_, left)| left)
    }

    /// Runs for one frame. Returns whether time is up.
    pub fn run(&mut self, cx: &mut Context) -> bool {
        let Some((_, left)) = self.time.as_mut().filter(|_| cx.input.sight.is_some()) else { return false };
        let before = whole_seconds(*left);
        *left = (*left - cx.input.dt).max(0.0);
        let now = whole_seconds(*left);
        if now < before && (1.0..=TICKING_SECONDS).contains(&now) {
            cx.buzz(Cue::Tick);
        }
        now < 1.0
    }

    fn share_and_ramp(&self) -> (f32, Ramp) {
        let share = self.time.map_or(1.0, |(whole, left)| (left / whole) as f32);
        let ramp = match share {
            ..0.25 => RED,
            ..0.5 => GOLD,
            _ => GREEN,
        };
        (share, ramp)
    }

    /// Draws a dial with the seconds left, centred on `x` in the top panel's row, and a fuse across the screen.
    pub fn draw(&self, canvas: &mut Canvas, x: i32) {
        let (centre, (share, ramp)) = ((x, DIAL_RADIUS + 4), self.share_and_ramp());
        widgets::dial(canvas, centre, DIAL_RADIUS, share, ramp[3]);
        let Some(left) = self.left() else {
            return hud::icon(canvas, Icon::Hourglass, centre.0, centre.1);
        };
        let pen = Font::Large.pen(if ramp == RED { RED[4] } else { WHITE }).centred();
        canvas.text(&format!("{:.0}", whole_seconds(left)), x + 1, centre.1 - 9, pen);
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
