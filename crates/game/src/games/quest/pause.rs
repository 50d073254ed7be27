//! The page that holds a run: on a tap in a fight, and on coming back to a saved one. It lists the equipment and the
//! circle of elements. Giving the run up takes its owner's card and then one that is held still, so that no slip can do it.

use std::{cell::Cell, rc::Rc};

use art::{
    arena::{Icon, element_ramp},
    menus::Picture,
};
use rules::quest::{Run, Terms, book::Slot};
use serde_json::{Value, json};
use spell::Element;
use ui::{
    Canvas, Choice, Color, Font, Menu, Rect,
    input::Input,
    palette::{GOLD, GREY, WHITE},
    widgets::{self, PANEL},
};
use words::{Named, t};

use super::{looks, rebus::Rebus, request::Request, status};
use crate::{
    players::difficulty_picture,
    screen::{Consent, Guides, Next, Output, Phrase, Screen, footer},
};

/// Pixels for the one line that says what an item does.
pub const ITEM_TEXT_WIDTH: i32 = 270;

pub struct Pause {
    menu: Menu<Request>,
    run: Run,
    /// Where it leaves the choice for the quest, as it closes.
    answer: Rc<Cell<Option<Request>>>,
    question: Question,
}

enum Question {
    /// What next, under this heading?
    PlayOn(String),
    GiveUp(Consent),
}

impl Pause {
    pub fn new(heading: String, run: Run, answer: Rc<Cell<Option<Request>>>) -> Pause {
        let choices = [
            Choice::new(Request::PlayOn, t!("quest-continue")).icon(Picture::Next),
            Choice::new(Request::Leave, t!("quest-leave")).icon(Picture::Home).back(),
            Choice::new(Request::GiveUp, t!("quest-restart")).icon(Picture::Bin),
        ];
        Pause { menu: Menu::new(choices), run, answer, question: Question::PlayOn(heading) }
    }

    pub fn giving_up(run: Run, answer: Rc<Cell<Option<Request>>>, consent: Consent) -> Pause {
        Pause { menu: Menu::new(give_up_choices(&consent)), run, answer, question: Question::GiveUp(consent) }
    }
}

fn give_up_choices(consent: &Consent) -> [Choice<Request>; 2] {
    let yes = Choice::new(Request::Restart, t!("quest-give-up.yes")).icon(Picture::Bin).lasting();
    [Choice::new(Request::PlayOn, t!("quest-give-up.no")).icon(Picture::Back).back(), yes.unless(consent.refusal())]
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "quest"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        if let Question::GiveUp(consent) = &mut self.question {
            consent.update(input);
            self.menu.refresh(give_up_choices(consent));
        }
        let request = out.pick(&mut self.menu, input);
        self.answer.set(request);
        if request.is_some() { Next::Pop } else { Next::Stay }
    }

    fn guides(&self) -> Guides {
        Guides::exit_at((3, 3))
    }

    fn narration(&self, _: &Input) -> Vec<Phrase> {
        vec![match &self.question {
            Question::PlayOn(heading) => Phrase::shown(heading),
            Question::GiveUp(_) => Phrase::id("quest-give-up"),
        }]
    }

    fn state(&self) -> Value {
        json!({ "phase": "paused", "menu": self.menu.state() })
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let run = &self.run;
        let (act, seconds) = (run.current_act(), input.animation_time());
        looks::backdrop(act).draw(canvas, seconds);
        canvas.recolor(Rect::SCREEN, Color::darker);
        let heading = match &self.question {
            Question::PlayOn(heading) => heading,
            Question::GiveUp(consent) => {
                let hint = t!("quest-hold-hint", controller = input.controller.id());
                let area = self.menu.draw_dialog(canvas, &t!("quest-give-up"), &hint, input, &|_| None);
                consent.draw(canvas, Rect::SCREEN.below(area.bottom() + 4));
                return;
            }
        };
        let progress = t!("quest-progress", act = run.act + 1, name = looks::act_name(act), score = run.score);
        let mut column = canvas.column(Rect::SCREEN.padded(3, 0));
        column.gap(6).line(heading, Font::Large.pen(GOLD[3]).centred());
        let page = column.gap(8).line(&progress, Font::Body.pen(WHITE).centred()).gap(6).rest();
        draw_terms(canvas, run.terms);
        draw_kit(canvas, page.head(128).left_part(ITEM_TEXT_WIDTH + 46), run);
        draw_elements(canvas, page.head(128).past(ITEM_TEXT_WIDTH + 49));
        self.menu.draw_row(canvas, page.below(130), 88, seconds);
        footer::draw(canvas, &self.menu, input);
    }
}

/// The difficulty and the rank, beside the heading.
fn draw_terms(canvas: &mut Canvas, Terms { difficulty, rank, .. }: Terms) {
    canvas.blit_centred(difficulty_picture(difficulty).sprite(), (440, 18));
    status::stars(canvas, (440, 38), rank);
}

fn draw_kit(canvas: &mut Canvas, area: Rect, run: &Run) {
    widgets::panel(canvas, area, PANEL);
    for (row, slot) in area.inset(8).rows(30, 0).zip(Slot::ALL) {
        let worn = run.kit.in_slot(slot);
        status::socket(canvas, worn, row);
        if let Some(rebus) = worn.map(Rebus::of_item) {
            rebus.draw(canvas, row.right_part(rebus.width()).moved(0, -2));
        }
        let (name, text, color) = match worn {
            Some(worn) => (looks::item_name(worn.item), looks::item_effect(worn), GOLD[3]),
            None => (looks::slot(slot, "empty"), t!("quest-slot-empty"), GREY[3]),
        };
        canvas
            .column(row.past(32))
            .gap(2)
            .line(&name, Font::Body.pen(color))
            .gap(4)
            .line(&text, Font::Small.pen(GREY[4]));
    }
    let studied: Vec<String> = run.kit.studied.iter().map(|spell| spell.name()).collect();
    let studied = t!("quest-studied", count = studied.len(), spells = studied.join(&t!("list-separator")));
    let row = area.padded(6, 3).foot(22);
    canvas.blit_centred(Icon::Book.sprite(), row.left_part(30).head(8).centre());
    canvas.paragraph(&studied, row.past(34), Font::Small.pen(GREY[4]));
}

fn draw_elements(canvas: &mut Canvas, area: Rect) {
    widgets::panel(canvas, area, PANEL);
    let circle = std::iter::successors(Some(Element::Water), |element| Some(element.beats()));
    for (row, element) in area.padded(4, 9).rows(9, 7).zip(circle.take(Element::ALL.len())) {
        for (cell, element) in row.columns(60, 27).zip([element, element.beats()]) {
            canvas.blit_centred(Icon::of_element(element).sprite(), cell.left_part(18).centre());
            canvas.write(&element.name(), cell.past(18), Font::Body.pen(element_ramp(element)[4]));
        }
        canvas.blit_centred(Icon::Sword.sprite(), row.centre());
    }
    canvas.paragraph(&t!("quest-elements"), area.inset(7).below(73), Font::Small.pen(GREY[4]).centred());
}
