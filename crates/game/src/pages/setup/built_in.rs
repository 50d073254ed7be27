//! Set-up's page that asks whether to remove the update, and go back to the game that came with the image.

use art::menus::Picture;
use serde_json::{Value, json};
use ui::{
    Canvas, Choice, Color, Font, Menu, Rect,
    input::Input,
    palette::{GOLD, RED, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::draw::draw_backdrop;
use crate::{
    screen::{Guides, Next, Order, Output, Screen, footer},
    stick::{Job, Offer},
};

const TEXT_PANEL: Rect = Rect::centred(62, 400, 96);
const ROW: Rect = Rect::SCREEN.below(172);
/// The width that a choice takes.
const PITCH: i32 = 130;

pub struct BuiltInPage {
    offer: Offer,
    menu: Menu<bool>,
}

impl BuiltInPage {
    pub fn new(offer: Offer) -> BuiltInPage {
        let choices = [
            Choice::new(false, t!("built-in.no")).icon(Picture::No).back(),
            Choice::new(true, t!("built-in.yes")).icon(Picture::Yes).lasting(),
        ];
        BuiltInPage { offer, menu: Menu::new(choices.map(|choice| choice.note(t!("built-in.note")))) }
    }
}

impl Screen for BuiltInPage {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        let answer = out.pick(&mut self.menu, input);
        if answer == Some(true) {
            out.order(Order::Job(Job::RemoveUpdate));
        }
        if answer.is_some() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let version = &self.offer.version;
        let (text, panel) = match self.offer.cannot_read_saves {
            true => (t!("built-in.cannot-read-saves", version = version), RED),
            false => (t!("built-in.text", version = version), PANEL),
        };
        draw_backdrop(canvas, input);
        canvas.recolor(Rect::SCREEN, Color::darker);
        canvas.write(&t!("built-in"), Rect::SCREEN.below(30), Font::Large.pen(GOLD[3]).centred());
        widgets::panel(canvas, TEXT_PANEL, panel);
        let room = TEXT_PANEL.inset(10);
        let margin = (room.height - Font::Body.height(&text, room.width)).max(0) / 2;
        canvas.paragraph(&text, room.below(margin), Font::Body.pen(WHITE).centred());
        self.menu.draw_row(canvas, ROW, PITCH, input.animation_time());
        footer::draw(canvas, &self.menu, input);
    }

    fn guides(&self) -> Guides {
        Guides { camera: false, ..Guides::default() }
    }

    fn state(&self) -> Value {
        json!({ "menu": self.menu.state() })
    }
}
