//! What shows over every screen: notices, trouble with devices, and the countdown to shutting down.

use std::collections::VecDeque;

use ui::{
    Canvas, Color, Font, HEIGHT, Rect, WIDTH,
    input::{Input, TIME_SLACK},
    palette::{GOLD, GREY, RED, WHITE},
    widgets::{self, CardSize, PANEL},
};
use words::t;

/// Seconds that the button is held to shut the box down.
const POWER_OFF_SECONDS: f64 = 6.0;
/// Seconds into the hold at which the countdown shows: well past the hold that opens a menu.
const COUNTDOWN_FROM_SECONDS: f64 = 2.0;
/// Seconds that a notice stays: time to read two lines.
const NOTICE_SECONDS: f64 = 7.0;
/// Notices that may wait their turn. The log has them all.
const MOST_NOTICES: usize = 6;
/// Seconds without play after which a trouble shows again, since it may be why play has stopped.
const TROUBLE_RETURNS_SECONDS: f64 = 25.0;

#[derive(Default)]
pub struct Overlay {
    notices: VecDeque<String>,
    notice_age: f64,
    troubles: Vec<String>,
    /// Seconds since the troubles last changed.
    trouble_age: f64,
    can_power_off: bool,
    powering_off: bool,
}

impl Overlay {
    /// With `can_power_off`, a long hold of the button shuts the box down.
    pub fn new(can_power_off: bool) -> Overlay {
        Overlay { can_power_off, ..Overlay::default() }
    }

    /// Whether the button has, in this frame, been held long enough to shut down.
    pub fn watch_button(&mut self, input: &mut Input) -> bool {
        let Some(left) = self.countdown(input) else {
            // If the box is still running once the button is let go, the shutdown failed, and play should go on.
            self.powering_off &= input.idle_for < NOTICE_SECONDS;
            return false;
        };
        // Letting go now means "do not shut down", not "leave the game".
        input.swallow_press();
        left < TIME_SLACK && !std::mem::replace(&mut self.powering_off, true)
    }

    /// Says goodbye, and holds up play.
    pub fn power_off(&mut self) {
        self.powering_off = true;
    }

    pub fn pauses_play(&self, input: &Input) -> bool {
        self.powering_off || self.countdown(input).is_some()
    }

    fn countdown(&self, input: &Input) -> Option<f64> {
        let held = input.button_held_for().filter(|&held| self.can_power_off && held >= COUNTDOWN_FROM_SECONDS)?;
        Some(POWER_OFF_SECONDS - held)
    }

    pub fn advance(&mut self, dt: f64, notices: Vec<String>, troubles: Vec<String>) {
        self.trouble_age = if troubles == self.troubles { self.trouble_age + dt } else { 0.0 };
        self.troubles = troubles;
        self.notice_age = if self.notices.is_empty() { 0.0 } else { self.notice_age + dt };
        if self.notice_age > NOTICE_SECONDS {
            self.notices.pop_front();
            self.notice_age = 0.0;
        }
        for notice in notices {
            if self.notices.len() < MOST_NOTICES && !self.notices.contains(&notice) {
                self.notices.push_back(notice);
            }
        }
    }

    /// Troubles that have been read make way for a player who carries on without the device.
    fn shows_troubles(&self, input: &Input) -> bool {
        let played_since = input.idle_for < self.trouble_age.min(TROUBLE_RETURNS_SECONDS);
        self.trouble_age < NOTICE_SECONDS || !played_since
    }

    pub fn draw(&self, canvas: &mut Canvas, input: &Input) {
        if let Some((spell, share)) = input.ring {
            widgets::dial(canvas, Rect::SCREEN.centre(), 34, share, GOLD[3]);
            canvas.blit_centred(widgets::card(spell, CardSize::Large), Rect::SCREEN.centre());
        }
        let mut y = 56;
        let troubles = self.troubles.iter().filter(|_| self.shows_troubles(input)).map(|text| (text, RED));
        for (text, ramp) in self.notices.front().map(|text| (text, GOLD)).into_iter().chain(troubles) {
            y = widgets::note(canvas, text, Rect::centred(y, WIDTH - 44, 0), ramp) + 2;
        }
        if self.pauses_play(input) {
            let (heading, advice) = match self.countdown(input).filter(|_| !self.powering_off) {
                Some(left) => (t!("power-countdown", seconds = left.ceil() as u32), t!("power-countdown.advice")),
                None => (t!("power-off"), t!("power-off.advice")),
            };
            canvas.recolor(Rect::SCREEN, |color: Color| color.darker().darker());
            let area = Rect::centred(100, 320, 70);
            widgets::panel(canvas, area, PANEL);
            let mut column = canvas.column(area);
            column.gap(14).line(&heading, Font::Large.pen(GOLD[3]).centred());
            column.gap(14).line(&advice, Font::Body.pen(GREY[4]).centred());
        }
    }
}

/// Tells whoever is at the table that the camera's pictures are being kept.
pub fn draw_recording_badge(canvas: &mut Canvas) {
    let label = t!("recording-badge");
    let width = Font::Small.width(&label) + 18;
    let area = Rect::new(WIDTH - width, HEIGHT - 13, width, 13);
    canvas.fill(area, RED[1]);
    canvas.disc((area.x + 7, area.y + 6), 3, WHITE);
    canvas.text(&label, area.x + 14, area.y + 2, Font::Small.pen(WHITE).flat());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_fits;
    use ui::input::Signals;

    /// Lets whole seconds pass with one trouble, and says whether it is then on screen.
    fn shows((overlay, input): &mut (Overlay, Input), trouble: &str, seconds: u32, playing: bool) -> bool {
        for second in 0..seconds {
            input.advance(1.0, Signals { button_down: playing && second % 2 == 0, ..Signals::default() });
            overlay.advance(1.0, Vec::new(), vec![trouble.to_owned()]);
        }
        let mut canvas = Canvas::screen();
        overlay.draw(&mut canvas, input);
        canvas.pixels() != Canvas::screen().pixels()
    }

    #[test]
    fn the_farewell_fits_in_every_language() {
        let overlay = Overlay { powering_off: true, ..Overlay::default() };
        assert_fits(|canvas| overlay.draw(canvas, &Input::default()));
    }

    #[test]
    fn the_countdown_and_the_recording_badge_fit_in_every_language() {
        let (overlay, mut input) = (Overlay { can_power_off: true, ..Overlay::default() }, Input::default());
        (0..4).for_each(|_| input.advance(1.0, Signals { button_down: true, ..Signals::default() }));
        assert!(overlay.pauses_play(&input));
        assert_fits(|canvas| overlay.draw(canvas, &input));
        assert_fits(draw_recording_badge);
    }

    #[test]
    fn a_trouble_stays_until_it_has_been_read_and_somebody_plays_on() {
        let mut playing = Default::default();
        assert!(shows(&mut playing, "Busy", 6, true));
        assert!(!shows(&mut playing, "Busy", 4, true));
        assert!(!shows(&mut playing, "Busy", 20, false), "a player may be thinking");
        assert!(shows(&mut playing, "Busy", 10, false));
        assert!(!shows(&mut playing, "Busy", 1, true));
        assert!(shows(&mut playing, "Unplugged", 1, true), "another trouble is news");

        let mut stuck = Default::default();
        assert!((0..60).all(|_| shows(&mut stuck, "Unplugged", 1, false)));
    }
}
