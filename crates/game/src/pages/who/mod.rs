//! Who is playing? The page of faces that a box opens on, and the questions that a player's card can raise.

mod offers;
#[cfg(test)]
mod tests;

use art::{arena::Backdrop, menus::Picture};
use serde_json::{Value, json};
use ui::{Answer, Canvas, Choice, Font, Menu, Rect, input::Input, palette::GOLD};
use words::t;

use crate::{
    players::{Player, Size},
    screen::{Context, Entry, Greeter, Guides, Next, Output, Phrase, PlayerCards, Screen, footer},
};
pub use offers::{GuestGamesOffer, SwitchOffer};

pub const PAGE: Entry = Entry {
    id: "who",
    name: "who-heading",
    picture: Picture::Family,
    sign: None,
    open: |context, _| Box::new(Who::new(context)),
};

/// As many faces as fit in a row at their full size.
const MOST_LARGE: usize = 4;
/// Seconds alone after which the title takes over, and soon dims.
const IDLE_SECONDS: f64 = 60.0;

struct Who {
    greeter: Greeter,
    menu: Menu<Player>,
}

impl Who {
    /// Whoever played last is marked.
    fn new(Context { players, greeter, .. }: &Context) -> Who {
        let mut everybody = players.everybody();
        everybody.rotate_left(1);
        let last = players.last_to_play().and_then(|(player, _)| player.number);
        let place = everybody.iter().position(|player| last.is_some() && player.number == last);
        let choices =
            everybody.into_iter().map(|player| Choice::new(player.clone(), player.name()).icon(Picture::Guest));
        let mut menu = Menu::new(choices).without_exit();
        menu.mark(place.unwrap_or(0));
        Who { greeter: greeter.clone(), menu }
    }
}

impl Screen for Who {
    fn name(&self) -> &'static str {
        "who"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        match out.answer(&mut self.menu, input) {
            Some(Answer::Picked(Player { number: Some(number), .. })) => self.greeter.sign_in(number, out),
            Some(Answer::Picked(_)) => self.greeter.sign_out(out),
            Some(Answer::Back) => {}
            None if input.idle_for < IDLE_SECONDS => return Next::Stay,
            None => {}
        }
        Next::Pop
    }

    fn player_cards(&self) -> PlayerCards {
        PlayerCards::SignIn
    }

    fn player_changed(&mut self) -> Next {
        Next::Pop
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let seconds = input.animation_time();
        Backdrop::Title.draw(canvas, seconds);
        canvas.write_heading(&t!("who-heading"), Rect::SCREEN.padded(108, 36), Font::Large, GOLD[3]);
        let area = Rect::SCREEN.below(100);
        if self.menu.choices().len() <= MOST_LARGE {
            self.menu.draw_featured(canvas, area.head(108), MOST_LARGE, seconds, &|player| {
                player.portrait.as_ref().map(|portrait| portrait.at(Size::Large))
            });
        } else {
            self.menu.draw_grid(canvas, area.head(140), seconds, &|player| Some(player.picture(Size::Medium)));
        }
        if input.controller.can_show_cards() && input.sight.is_some() {
            self.menu.draw_footer(canvas, &t!("who-hint"), input);
        } else {
            footer::draw(canvas, &self.menu, input);
        }
    }

    fn guides(&self) -> Guides {
        Guides { camera: true, ..Guides::NONE }
    }

    fn narration(&self, input: &Input) -> Vec<Phrase> {
        let hint = input.sight.is_some().then(|| Phrase::id("who-hint").instruction());
        [Phrase::id("who-heading")].into_iter().chain(hint).collect()
    }

    fn state(&self) -> Value {
        let players: Vec<Option<u8>> = self.menu.choices().iter().map(|choice| choice.value.number).collect();
        json!({ "menu": self.menu.state(), "players": players })
    }
}
