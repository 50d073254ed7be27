//! The title screen and its menu. Left alone it plays a demonstration, then dims until a card or the button wakes it.

mod demonstration;
#[cfg(test)]
mod tests;

use art::{
    arena::{self, Backdrop},
    menus::Picture,
};
use serde::Serialize;
use serde_json::{Value, json};
use sound::{Music, Tune};
use ui::{
    Answer, Canvas, Choice, Font, HEIGHT, Menu, Rect, WIDTH,
    input::Input,
    menu::{Cursor, MenuState},
    palette::{BLACK, GOLD, GREY},
    widgets,
};
use words::t;

use crate::{
    games::{self, GAMES, workshop},
    pages::{me, setup, who},
    players::{LastGame, Players, Size},
    screen::{
        Context, Entry, Features, Greeter, Guides, Next, Order, Output, Phrase, PlayerCards, Screen, Seeds, footer,
        inset,
    },
};
use demonstration::Demonstration;

/// Seconds alone before the demonstration starts.
const DEMONSTRATION_AFTER: f64 = 30.0;
/// Seconds alone before the screen dims.
const DIM_AFTER: f64 = 90.0;
/// The games that are shown large, after Continue.
const LARGE_GAMES: usize = 5;
const FACE_FRAME: Rect = Rect::new(3, 3, 88, 88);

#[derive(Clone, Copy)]
enum Pick {
    Continue(Entry),
    Open(Entry),
    PowerOff,
}

enum Wakefulness {
    Awake,
    Demonstrating(Box<Demonstration>),
    Dim,
}

/// The first screen.
pub struct Title {
    players: Players,
    greeter: Greeter,
    features: Features,
    wakefulness: Wakefulness,
    seeds: Seeds,
    cursor: Cursor,
}

#[derive(Serialize)]
struct TitleState {
    phase: &'static str,
    menu: MenuState,
    player: Option<u8>,
    demonstration: Option<Value>,
}

impl Title {
    pub fn new(context: &Context) -> Title {
        Title {
            players: context.players.clone(),
            greeter: context.greeter.clone(),
            features: context.features,
            wakefulness: Wakefulness::Awake,
            seeds: context.seeds.clone(),
            cursor: Cursor::default(),
        }
    }

    fn last_game(&self) -> Option<Entry> {
        let last: LastGame = self.players.current().saves.load()?;
        GAMES.iter().map(|game| game.entry).find(|entry| entry.id == last.game)
    }

    fn menu(&self) -> Menu<Pick> {
        let resume =
            self.last_game().map(|entry| Choice::new(Pick::Continue(entry), t!("title-continue")).icon(entry.picture));
        let entries = GAMES.iter().map(|game| game.entry).chain([me::PAGE, setup::PAGE]);
        let screens = entries.map(|entry| entry.choice(Pick::Open(entry)).shortcut(entry.sign));
        let off = || Choice::new(Pick::PowerOff, t!("title-power-off")).icon(Picture::PowerOff).lasting();
        let choices = resume.into_iter().chain(screens).chain(self.features.can_power_off.then(off));
        let menu = Menu::with_cursor(&self.cursor, choices);
        if self.players.has_members() { menu } else { menu.without_exit() }
    }

    fn update_menu(&mut self, input: &Input, out: &mut Output) -> Next {
        if out.response.use_emblem(input, |number| number == spell::emblems::MONSTER).is_some()
            && !input.camera_is_waking()
        {
            return Next::Push(games::opener(workshop::WITH_A_DRAWING));
        }
        let is_face_clicked = input.click.is_some_and(|(x, y)| FACE_FRAME.contains(x, y));
        match out.answer(&mut self.menu(), input).or(is_face_clicked.then_some(Answer::Back)) {
            Some(Answer::Picked(Pick::Open(entry))) => Next::Push(games::opener(entry)),
            Some(Answer::Picked(Pick::Continue(entry))) => Next::Push(Box::new(move |context, out| {
                let mut screen = games::opener(entry)(context, out);
                screen.resume();
                screen
            })),
            Some(Answer::Picked(Pick::PowerOff)) => {
                out.order(Order::PowerOff);
                Next::Stay
            }
            Some(Answer::Back) if self.players.has_members() => Next::Push(who::PAGE.opener()),
            Some(Answer::Back) | None => Next::Stay,
        }
    }

    /// What wakes the box picks nothing: the player has yet to see the menu.
    fn wake(&mut self, out: &mut Output) -> Next {
        out.response.turn_page();
        out.response.ignores_press = true;
        self.wakefulness = Wakefulness::Awake;
        let is_unknown = self.players.current_number().is_none() && self.players.has_members();
        if is_unknown && self.features.greets_newcomers { Next::Push(who::PAGE.opener()) } else { Next::Stay }
    }

    fn draw_menu(&self, canvas: &mut Canvas, input: &Input) {
        let (logo, seconds) = (arena::logo(), input.animation_time());
        Backdrop::Title.draw(canvas, seconds);
        canvas.blit(logo, (WIDTH - logo.width()) / 2, 22 + (2.0 * (seconds * 1.5).sin()).round() as i32);
        inset::draw(canvas, inset::CORNER, input);
        if self.players.has_members() {
            widgets::panel(canvas, FACE_FRAME, GOLD);
            canvas.blit_centred(self.players.current().picture(Size::Large), FACE_FRAME.centre());
        }
        let menu = self.menu();
        let large_count = LARGE_GAMES + usize::from(matches!(menu.choices()[0].value, Pick::Continue(_)));
        menu.draw_featured(canvas, Rect::SCREEN.below(92).head(88), large_count, seconds, &|_| None);
        footer::draw(canvas, &menu, input);
    }
}

/// Nearly black, and wandering, so that nothing burns into the screen.
fn draw_dim(canvas: &mut Canvas, seconds: f32) {
    let logo = arena::logo();
    let wander = |room: i32, speed: f32| (room as f32 * (0.5 + 0.5 * (seconds * speed).sin())) as i32;
    let (x, y) = (wander(WIDTH - logo.width(), 0.05), wander(HEIGHT - logo.height() - 20, 0.037));
    canvas.fill(Rect::SCREEN, BLACK);
    canvas.blit_recolored(logo, x, y, |color| color.darker().darker().darker());
    let pen = Font::Small.pen(GREY[2]).centred();
    canvas.text(&t!("title-wake"), x + logo.width() / 2, y + logo.height() + 6, pen);
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn enter(&mut self, _: &Input, _: &mut Output) -> Next {
        self.wakefulness = Wakefulness::Awake;
        self.cursor.mark(0);
        Next::Stay
    }

    fn player_cards(&self) -> PlayerCards {
        PlayerCards::SignIn
    }

    fn player_changed(&mut self) -> Next {
        self.cursor.mark(0);
        Next::Stay
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        match (&mut self.wakefulness, input.idle_for) {
            (Wakefulness::Awake, ..DEMONSTRATION_AFTER) => return self.update_menu(input, out),
            (_, ..DEMONSTRATION_AFTER) => return self.wake(out),
            (_, DIM_AFTER..) => {
                // Whoever comes next must not find themselves in another's games. A card in view says who is there.
                if self.players.current_number().is_some_and(|number| !input.shows_emblem(number)) {
                    self.greeter.sign_out(out);
                }
                self.wakefulness = Wakefulness::Dim;
            }
            (Wakefulness::Demonstrating(demonstration), _) => demonstration.advance(input.dt),
            _ => self.wakefulness = Wakefulness::Demonstrating(Box::new(Demonstration::new(self.seeds.draw()))),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        match &self.wakefulness {
            Wakefulness::Awake => self.draw_menu(canvas, input),
            Wakefulness::Demonstrating(demonstration) => demonstration.draw(canvas),
            Wakefulness::Dim => draw_dim(canvas, input.animation_time()),
        }
    }

    fn guides(&self) -> Guides {
        Guides::NONE
    }

    fn music(&self) -> Option<Music> {
        (!matches!(self.wakefulness, Wakefulness::Dim)).then_some(Tune::Title.into())
    }

    fn narration(&self, _: &Input) -> Vec<Phrase> {
        matches!(self.wakefulness, Wakefulness::Awake).then(|| Phrase::id("say-title").advice()).into_iter().collect()
    }

    fn state(&self) -> Value {
        let (phase, demonstration) = match &self.wakefulness {
            Wakefulness::Awake => ("menu", None),
            Wakefulness::Demonstrating(demonstration) => ("demonstration", Some(demonstration.state())),
            Wakefulness::Dim => ("dim", None),
        };
        json!(TitleState { phase, menu: self.menu().state(), player: self.players.current_number(), demonstration })
    }
}
