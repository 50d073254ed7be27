//! The page that explains the twelve cards. A card in view lights up, so it is also a place to practise.

use art::{arena::Backdrop, menus::Picture};
use serde_json::{Value, json};
use spell::{Shape, Spell, duel_numbers};
use ui::{
    Canvas, Color, Font, HEIGHT, Rect,
    input::Input,
    palette::{GOLD, GREY, WHITE},
    widgets::{self, PANEL},
};
use words::{Named, t};

use crate::{
    fight::hud,
    screen::{Entry, Guides, Next, Output, Phrase, Screen, guides, inset},
};

pub const PAGE: Entry =
    Entry { id: "help", name: "title-cards", picture: Picture::Cards, sign: None, open: |_, _| Box::new(Help) };

/// The twelve cards: a column for each big shape.
pub struct Help;

/// A card's name and what it does, as they are spoken.
pub fn effect(spell: Spell) -> String {
    [spell.name(), words::summary(spell.effect())].join(&t!("list-separator"))
}

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn update(&mut self, input: &Input, _: &mut Output) -> Next {
        if input.confirmed() || input.cancelled() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        Backdrop::Title.draw(canvas, input.animation_time());
        canvas.recolor(Rect::SCREEN, Color::darker);
        let heading = t!("help-heading", mana = duel_numbers().mana_per_round);
        let grid =
            canvas.column(Rect::SCREEN.padded(4, 6)).line(&heading, Font::Small.pen(WHITE).centred()).gap(6).rest();
        for (column, big) in grid.columns(156, 2).zip(Shape::ALL) {
            for (area, small) in column.rows(57, 1).zip([None].into_iter().chain(Shape::ALL.map(Some))) {
                let spell = Spell { big, small };
                let in_view = input.table.in_view().any(|shown| shown.spell == spell);
                widgets::panel(canvas, area, if in_view { GOLD } else { PANEL });
                hud::spell(canvas, area.inset(6), spell);
            }
        }
        // It keeps off the column of the card in view.
        let on_the_left = input.table.in_view().next().is_some_and(|shown| shown.spell.big == Shape::Circle);
        // The page is full, so the view lies over the corner that is furthest from the card being looked up.
        ui::new_layer();
        guides::draw_camera(canvas, Rect { x: if on_the_left { 3 } else { inset::CORNER.x }, ..inset::CORNER }, input);
        let hint = t!("help-hint", controller = input.controller.id());
        canvas.write(&hint, Rect::SCREEN.foot(14), Font::Small.pen(GREY[4]).centred());
    }

    fn guides(&self) -> Guides {
        Guides::exit_at((3, HEIGHT - 17))
    }

    fn narration(&self, input: &Input) -> Vec<Phrase> {
        match input.table.in_view().next() {
            Some(shown) => vec![Phrase::shown(effect(shown.spell))],
            None => vec![Phrase::id("say-cards").advice()],
        }
    }

    fn state(&self) -> Value {
        json!({})
    }
}
