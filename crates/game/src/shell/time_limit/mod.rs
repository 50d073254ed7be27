//! The limit that parents set on a sitting: the warning, the wait for a break in play, and the rest.

#[cfg(test)]
mod tests;

use art::{arena::Icon, menus::Picture, tunes::Cue};
use spell::emblems;
use ui::{
    Canvas, Font, Rect, WIDTH,
    palette::{GOLD, PURPLE, WHITE},
    widgets,
};
use words::t;

use super::Game;
use crate::{
    pages::goodnight::Goodnight,
    screen::{Next, events::Event},
};

/// Seconds before the end at which the box warns, unless the whole sitting is shorter than twice that.
const WARNING_SECONDS: f64 = 120.0;
/// Seconds for which the warning shows large.
const ANNOUNCEMENT_SECONDS: f64 = 4.0;
/// The most seconds for which a fight or a turn may run on.
const GRACE_SECONDS: f64 = 300.0;
/// Seconds without a card or a press after which the box counts as resting.
const IDLE_SECONDS: f64 = 90.0;
const BADGE: Rect = Rect::new(WIDTH - 39, 150, 38, 44);

impl Game {
    /// The seconds that are left of the sitting, and those from which the box warns.
    fn time_left(&self) -> Option<(f64, f64)> {
        let limit = 60.0 * f64::from(self.options().sitting_minutes);
        (limit > 0.0).then(|| (limit - self.sitting.sitting().played_seconds, WARNING_SECONDS.min(limit / 2.0)))
    }

    pub(super) fn keep_time_limit(&mut self) {
        let is_resting = self.screen::<Goodnight>().is_some();
        let before = self.time_left();
        if before.is_none() || is_resting && self.input.shows_emblem(emblems::KEY) {
            self.sitting.reset();
        } else {
            self.sitting.advance(self.input.dt, self.input.idle_for < IDLE_SECONDS);
        }
        if self.is_in_stick_menu() {
            return;
        }
        let sitting = self.sitting.sitting();
        match (sitting.is_over, self.stack.owner_as_mut::<Goodnight>()) {
            (true, Some(goodnight)) => goodnight.rested_seconds = sitting.rested_seconds,
            (true, None) => self.say_goodnight(),
            (false, Some(_)) => {
                self.out.emit(Event::Rested);
                self.out.buzz(Cue::Reward);
                self.navigate(Next::Pop);
            }
            (false, None) => {
                let Some(((left, warning), (left_before, _))) = self.time_left().zip(before) else { return };
                if left <= warning && left_before > warning {
                    self.out.emit(Event::TimeWarning { seconds: warning as u32 });
                    self.out.buzz(Cue::Timeout);
                }
                if left <= 0.0 && self.stack.owner().is_at_break() || left <= -GRACE_SECONDS {
                    self.sitting.end();
                    self.out.emit(Event::TimeUp);
                    self.say_goodnight();
                }
            }
        }
    }

    /// Every game has saved as it went, so closing it loses nothing.
    fn say_goodnight(&mut self) {
        self.stack.unwind();
        self.navigate(Next::Push(Box::new(|_, _| Box::new(Goodnight::default()))));
    }

    /// A moon over a bar that runs down. At first it is shown large.
    pub(super) fn draw_time_warning(&mut self) {
        let Some((left, warning)) = self.time_left().filter(|_| !self.sitting.sitting().is_over) else { return };
        if left <= warning - ANNOUNCEMENT_SECONDS {
            widgets::panel(&mut self.canvas, BADGE, PURPLE);
            self.canvas.blit_centred(Picture::Moon.sprite(), BADGE.head(38).centre());
            widgets::bar(&mut self.canvas, BADGE.inset(3).foot(6), (left / warning) as f32, GOLD);
        } else if left <= warning {
            draw_announcement(&mut self.canvas);
        }
    }
}

fn draw_announcement(canvas: &mut Canvas) {
    let area = Rect::centred(58, 260, 42);
    widgets::panel(canvas, area, PURPLE);
    canvas.blit_centred(&Icon::Hourglass.sprite().scaled(2), area.left_part(44).centre());
    canvas.blit_centred(Picture::Moon.sprite(), area.right_part(44).centre());
    canvas.write(&t!("time-warning"), area.padded(42, 16), Font::Body.pen(WHITE).centred());
}
