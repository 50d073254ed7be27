//! The page that explains the twelve cards. A card in view lights up, so it is also a place to practise.

use art::arena::Backdrop;
use serde_json::{Value, json};
use spell::{Shape, Spell, duel_numbers};
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{GOLD, GREY, WHITE},
    widgets::{self, PANEL},
};

use super::{Context, Next, Screen, fight::hud};
use crate::input::Controller;

/// The twelve cards: a column for each big shape.
pub struct Help;

impl Screen for Help {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.confirmed() || cx.input.cancelled() { Next::Title } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        Backdrop::Title.draw(canvas, cx.animation_time());
        canvas.recolor(Rect::SCREEN, Color::darker);
        let mana = duel_numbers().mana_per_round;
        let heading = format!("Each round gives {mana} mana. A strong hit breaks all but a strong shield.");
        canvas.text(&heading, WIDTH / 2, 6, Font::Small.pen(WHITE).centred());
        for (column, big) in (0..).zip(Shape::ALL) {
            for (row, small) in (0..).zip([None].into_iter().chain(Shape::ALL.map(Some))) {
                let (spell, area) = (Spell { big, small }, Rect::new(4 + column * 158, 20 + row * 58, 156, 57));
                let in_view = cx.input.table.in_view().any(|shown| shown.spell == spell);
                widgets::panel(canvas, area, if in_view { GOLD } else { PANEL });
                hud::spell(canvas, area.inset(6), spell);
            }
        }
        let back = match cx.input.controller {
            Controller::Cards => "Tap the button",
            Controller::Keyboard => "Press Enter",
            Controller::Gamepad => "Press A",
        };
        canvas.text(
            &format!("Show a card to find it here. {back} to go back."),
            WIDTH / 2,
            256,
            Font::Small.pen(GREY[4]).centred(),
        );
    }

    fn state(&self) -> Value {
        json!({ "screen": "help" })
    }
}
