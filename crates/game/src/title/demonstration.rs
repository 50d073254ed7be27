//! A duel that plays itself, in a context of its own, so that it makes no sound and stores no score.

use spell::Ink;
use ui::{
    Canvas, Font, WIDTH,
    palette::{BROWN, GOLD},
    widgets::{self, CardSize},
};

use crate::{
    app::{settings::Settings, store::Store},
    input::{PICTURE_SIZE, Place, SeenCard, Sight, Signals},
    screens::{
        Context, Screen,
        duel::{DuelScreen, Hand, Performer},
    },
};

pub struct Demonstration {
    cx: Context,
    duel: DuelScreen,
    performer: Performer,
}

impl Demonstration {
    pub fn new(seed: u64) -> Demonstration {
        let mut cx = Context::new(Settings::default(), Store::new(None), seed);
        Demonstration { duel: DuelScreen::new(&mut cx), performer: Performer::default(), cx }
    }

    pub fn advance(&mut self, dt: f64) {
        let state = self.state();
        if state["phase"] == "game_over" {
            self.duel = DuelScreen::new(&mut self.cx);
        }
        let sights = vec![imagine(self.performer.advance(dt, &state))];
        self.cx.seconds += dt;
        self.cx.input.advance(dt, Signals { sights, ..Signals::default() });
        self.duel.update(&mut self.cx);
        self.cx.output = Default::default();
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.duel.draw(canvas, &self.cx);
        canvas.text("Demonstration: show a card to play", WIDTH / 2, 62, Font::Body.pen(GOLD[3]).centred());
    }

    pub fn state(&self) -> serde_json::Value {
        self.duel.state()
    }
}

/// What a camera would see of the bot's hand.
fn imagine(hand: Option<Hand>) -> Sight {
    let (width, height) = PICTURE_SIZE;
    let mut picture = Canvas::from_fn(width, height, |_, y| if y % 18 == 11 { BROWN[2] } else { BROWN[3] });
    let mut cards = Vec::new();
    if let Some(Hand { spell, raised }) = hand {
        let card = widgets::card(spell, CardSize::Large);
        let (x, y) = ((width - card.width()) / 2, height - (raised * (height - 7) as f32) as i32);
        picture.blit(card, x, y);
        let (right, bottom) = (x + card.width(), y + card.height());
        let corners = [(x, y), (right, y), (right, bottom), (x, bottom)];
        let place =
            Place { corners: corners.map(|(x, y)| [x as f32 / width as f32, y as f32 / height as f32]), turn: 0 };
        cards.extend((bottom < height).then_some(SeenCard { spell, ink: Ink::Black, place }));
    }
    Sight::imagined(cards, picture)
}
