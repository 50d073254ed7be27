//! The page that holds a match.

use std::{cell::Cell, rc::Rc};

use art::menus::Picture;
use serde_json::{Value, json};
use ui::{Canvas, Choice, Menu, input::Input};
use words::t;

use crate::screen::{Guides, Next, Output, Phrase, Screen, footer};

#[derive(Clone, Copy)]
pub enum Request {
    PlayOn,
    Restart,
    Leave,
}

pub struct Pause {
    menu: Menu<Request>,
    /// Where it leaves the choice for the match, as it closes.
    answer: Rc<Cell<Option<Request>>>,
}

impl Pause {
    pub fn new(answer: Rc<Cell<Option<Request>>>) -> Pause {
        let choices = [
            Choice::new(Request::PlayOn, t!("quest-continue")).icon(Picture::Next),
            Choice::new(Request::Leave, t!("quest-leave")).icon(Picture::Home).back().lasting(),
            Choice::new(Request::Restart, t!("versus-restart")).icon(Picture::Again).lasting(),
        ];
        Pause { menu: Menu::new(choices), answer }
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "versus"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        let request = out.pick(&mut self.menu, input);
        self.answer.set(request);
        if request.is_some() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        self.menu.draw_dialog(canvas, &t!("quest-paused"), &footer::hint(input), input, &|_| None);
    }

    fn is_see_through(&self) -> bool {
        true
    }

    fn guides(&self) -> Guides {
        Guides::NONE
    }

    fn narration(&self, _: &Input) -> Vec<Phrase> {
        vec![Phrase::id("quest-paused")]
    }

    fn state(&self) -> Value {
        json!({ "phase": "paused", "menu": self.menu.state() })
    }
}
