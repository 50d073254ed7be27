//! A duel that plays itself, with input of its own. It makes no sound and stores no score.

use serde_json::Value;
use spell::Ink;
use ui::{
    Canvas, Font, Rect,
    input::{Input, PICTURE_SIZE, Place, SeenCard, Sight, Signals},
    palette::{BROWN, GOLD},
    widgets::{self, CardSize},
};
use words::t;

use crate::{
    games::duel::{Bot, DuelScreen, RaisedCard},
    players::Player,
    screen::{Output, Screen, Seeds},
};

pub struct Demonstration {
    seeds: Seeds,
    input: Input,
    duel: DuelScreen,
    bot: Bot,
}

fn new_duel(seeds: &Seeds) -> DuelScreen {
    DuelScreen::new(seeds.draw(), &Player::default())
}

impl Demonstration {
    pub fn new(seed: u64) -> Demonstration {
        let seeds = Seeds::new(seed);
        Demonstration { duel: new_duel(&seeds), seeds, input: Input::default(), bot: Bot::default() }
    }

    pub fn advance(&mut self, dt: f64) {
        if self.duel.is_over() {
            self.duel = new_duel(&self.seeds);
        }
        let sights = vec![sight_of(self.bot.advance(dt, &self.duel))];
        self.input.advance(dt, Signals { sights, ..Signals::default() });
        let mut out = Output::default();
        self.duel.update(&self.input, &mut out);
        self.input.apply(out.response);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.duel.draw(canvas, &self.input);
        canvas.write(&t!("title-demonstration"), Rect::SCREEN.below(62), Font::Body.pen(GOLD[3]).centred());
    }

    pub fn state(&self) -> Value {
        let mut state = self.duel.state();
        state["screen"] = self.duel.name().into();
        state
    }
}

/// What a camera would see of the bot's hand.
fn sight_of(hand: Option<RaisedCard>) -> Sight {
    let (width, height) = PICTURE_SIZE;
    let mut picture = Canvas::from_fn(width, height, |_, y| if y % 18 == 11 { BROWN[2] } else { BROWN[3] });
    let mut cards = Vec::new();
    if let Some(RaisedCard { spell, raised }) = hand {
        let card = widgets::card(spell, CardSize::Large);
        let (x, y) = ((width - card.width()) / 2, height - (raised * (height - 7) as f32) as i32);
        picture.blit(card, x, y);
        let (right, bottom) = (x + card.width(), y + card.height());
        let corners = [(x, y), (right, y), (right, bottom), (x, bottom)];
        let place =
            Place { corners: corners.map(|(x, y)| [x as f32 / width as f32, y as f32 / height as f32]), turn: 0 };
        cards.extend((bottom < height).then_some(SeenCard { spell, ink: Ink::Black, place }));
    }
    Sight::of_cards(cards, picture)
}
