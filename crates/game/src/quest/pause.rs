//! The page that holds a run: on a tap in a fight, and on coming back to a saved one. It lists the equipment and the
//! circle of elements. Giving the run up takes two different cards, so that no slip can do it.

use art::arena::{Icon, element_ramp};
use rules::quest::{Run, book::Slot};
use serde_json::Value;
use spell::Element;
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{GOLD, GREY, WHITE},
    widgets::{self, PANEL},
};
use words::Named;

use super::{Wish, looks, status};
use crate::screens::{
    Context,
    fight::hud,
    menu::{self, Menu},
};

/// Pixels for the one line that says what an item does.
pub const ITEM_TEXT_WIDTH: i32 = 270;

pub struct Pause {
    heading: &'static str,
    menu: Menu<Wish>,
    /// Whether to give the run up, once that has been asked for.
    question: Option<Menu<bool>>,
}

impl Pause {
    pub fn new(cx: &mut Context, heading: &'static str) -> Pause {
        let choices = [(Wish::PlayOn, "Continue"), (Wish::Leave, "Menu"), (Wish::GiveUp, "Restart")];
        Pause { heading, menu: Menu::new(cx, choices), question: None }
    }

    /// Asks whether to give the run up. The card that asked cannot also say yes.
    pub fn giving_up(cx: &mut Context) -> Pause {
        let question = Some(Menu::new(cx, [(false, "No, play on"), (true, "Yes, restart")]));
        Pause { question, ..Pause::new(cx, "Paused") }
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Wish> {
        if let Some(question) = &mut self.question {
            return Some(if question.update(cx)? { Wish::Restart } else { Wish::PlayOn });
        }
        self.menu.update(cx)
    }

    pub fn state(&self) -> Value {
        self.question.as_ref().map_or_else(|| self.menu.state(), Menu::state)
    }

    pub fn draw(&self, canvas: &mut Canvas, run: &Run, cx: &Context) {
        let act = run.current_act();
        looks::backdrop(act).draw(canvas, cx.animation_time());
        canvas.recolor(Rect::SCREEN, Color::darker);
        if let Some(question) = &self.question {
            return question.draw_dialog(canvas, "Give up this quest?", cx);
        }
        canvas.text(self.heading, WIDTH / 2, 8, Font::Large.pen(GOLD[3]).centred());
        let progress = format!("Act {}: {}      Score {}", run.act + 1, act.name, run.score);
        canvas.text(&progress, WIDTH / 2, 34, Font::Body.pen(WHITE).centred());
        draw_kit(canvas, Rect::new(3, 50, ITEM_TEXT_WIDTH + 46, 128), run);
        draw_elements(canvas, Rect::new(322, 50, 155, 128));
        self.menu.draw_row(canvas, 184, 76, cx.animation_time());
        canvas.text(menu::hint(cx), WIDTH / 2, 257, Font::Small.pen(GREY[4]).centred());
    }
}

fn draw_kit(canvas: &mut Canvas, area: Rect, run: &Run) {
    widgets::panel(canvas, area, PANEL);
    for (y, slot) in (area.y + 8..).step_by(30).zip(Slot::ALL) {
        let worn = run.kit.in_slot(slot);
        status::socket(canvas, worn, area.x + 8, y);
        let (name, text, color) = match worn {
            Some(worn) => (worn.item.name.clone(), worn.text(), GOLD[3]),
            None => (format!("No {}", slot.name().to_lowercase()), "Win one in a fight.".to_owned(), GREY[3]),
        };
        canvas.text(&name, area.x + 40, y + 2, Font::Body.pen(color));
        canvas.text(&text, area.x + 40, y + 15, Font::Small.pen(GREY[4]));
    }
    let studied: Vec<String> = run.kit.studied.iter().map(|spell| spell.name()).collect();
    let studied = if studied.is_empty() { "nothing yet".to_owned() } else { studied.join(", ") };
    hud::icon(canvas, Icon::Book, area.x + 21, area.y + 107);
    let room = Rect::new(area.x + 40, area.y + 103, area.width - 46, 22);
    canvas.paragraph(&format!("Studied: {studied}"), room, Font::Small.pen(GREY[4]));
}

fn draw_elements(canvas: &mut Canvas, area: Rect) {
    widgets::panel(canvas, area, PANEL);
    let circle = std::iter::successors(Some(Element::Water), |element| Some(element.beats()));
    for (y, element) in (area.y + 9..).step_by(16).zip(circle.take(Element::ALL.len())) {
        for (x, element) in [(area.x + 13, element), (area.x + 100, element.beats())] {
            hud::icon(canvas, Icon::of_element(element), x, y + 4);
            canvas.text(&element.name(), x + 9, y, Font::Body.pen(element_ramp(element)[4]));
        }
        canvas.text("beats", area.x + 76, y + 1, Font::Small.pen(WHITE).centred());
    }
    let rule = "Beat the foe's element to hit harder. Beat its spell's to be hurt less.";
    canvas.paragraph(rule, Rect { y: area.y + 80, ..area.inset(7) }, Font::Small.pen(GREY[4]).centred());
}
