//! What shows while the box rests after a sitting. The shell opens and closes it.

use art::{
    arena::{Backdrop, FLOOR, Figure, Icon, Motion},
    menus::Picture,
};
use serde_json::{Value, json};
use sound::Music;
use ui::{
    Canvas, Color, Font, Rect,
    input::Input,
    palette::{GOLD, GREY, PURPLE},
    widgets,
};
use words::t;

use crate::{
    players::REST_SECONDS,
    screen::{Guides, Next, Output, Phrase, PlayerCards, Screen},
};

/// Seconds without a card or a press after which the picture darkens, so that it does not burn into the screen.
const DIM_AFTER: f64 = 90.0;

#[derive(Default)]
pub struct Goodnight {
    pub rested_seconds: f64,
}

impl Screen for Goodnight {
    fn name(&self) -> &'static str {
        "goodnight"
    }

    fn update(&mut self, _: &Input, _: &mut Output) -> Next {
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let seconds = input.animation_time();
        Backdrop::Camp.draw(canvas, seconds);
        Figure::Hero.draw(canvas, 150, FLOOR, Motion::Fall, 1.0, false);
        let rise = (seconds % 2.0 * 8.0) as i32;
        canvas.blit_centred(&Icon::Rest.sprite().scaled(2), (110 + rise / 2, FLOOR - 44 - rise));
        canvas.write_heading(&t!("goodnight"), Rect::SCREEN.below(30), Font::Huge, GOLD[3]);
        let area = Rect::centred(212, 340, 52);
        widgets::panel(canvas, area, PURPLE);
        canvas.blit_centred(Picture::Moon.sprite(), area.left_part(48).centre());
        canvas.blit_centred(Picture::Key.sprite(), area.right_part(48).centre());
        let middle = area.padded(48, 7);
        widgets::bar(canvas, middle.head(9), (self.rested_seconds / REST_SECONDS) as f32, GOLD);
        canvas.paragraph(&t!("goodnight.detail"), middle.below(15), Font::Small.pen(GREY[4]).centred());
        if input.idle_for > DIM_AFTER {
            canvas.recolor(Rect::SCREEN, |color: Color| color.darker().darker().darker());
        }
    }

    fn player_cards(&self) -> PlayerCards {
        PlayerCards::Ignored
    }

    fn guides(&self) -> Guides {
        Guides::NONE
    }

    fn music(&self) -> Option<Music> {
        None
    }

    fn narration(&self, _: &Input) -> Vec<Phrase> {
        vec![Phrase::id("goodnight"), Phrase::id("goodnight.detail")]
    }

    fn state(&self) -> Value {
        json!({ "seconds_left": (REST_SECONDS - self.rested_seconds).ceil() })
    }
}
