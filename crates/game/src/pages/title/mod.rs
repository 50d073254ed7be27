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
    Canvas, Choice, Font, HEIGHT, Menu, Rect, WIDTH,
    input::Input,
    menu::MenuState,
    palette::{BLACK, GOLD, GREY, WHITE},
    widgets,
};
use words::t;

use crate::{
    games::{GAMES, trials},
    pages::{help, me, scores, setup},
    players::{Players, Size},
    screen::{
        Context, Entry, Features, Greeter, Greeting, Guides, Next, Order, Output, Screen, Seeds, events::Event, inset,
    },
};
use demonstration::Demonstration;

/// Seconds alone before the demonstration starts.
const DEMONSTRATION_AFTER: f64 = 30.0;
/// Seconds alone before the screen dims.
const DIM_AFTER: f64 = 90.0;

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
    marked: usize,
}

#[derive(Serialize)]
struct TitleState {
    phase: &'static str,
    menu: MenuState,
    player: Option<u8>,
    demonstration: Option<Value>,
}

/// All that the title offers, in the order of their signs.
pub fn entries() -> Vec<Entry> {
    let pages = [help::PAGE, scores::PAGE, setup::PAGE, me::PAGE];
    let mut entries: Vec<Entry> = GAMES.iter().map(|game| game.entry).chain(pages).collect();
    entries.sort_by_key(|entry| entry.sign);
    entries
}

impl Title {
    pub fn new(context: &Context) -> Title {
        Title {
            players: context.players.clone(),
            greeter: Greeter::new(context.players.clone()),
            features: context.features,
            wakefulness: Wakefulness::Awake,
            seeds: context.seeds.clone(),
            marked: 0,
        }
    }

    /// `None` switches the box off.
    fn menu(&self) -> Menu<Option<Entry>> {
        let screens = entries().into_iter().map(|entry| Choice::new(Some(entry), t!(entry.name)).icon(entry.picture));
        let off = || Choice::new(None, t!("title-power-off")).icon(Picture::PowerOff).lasting();
        Menu::marked_at(self.marked, screens.chain(self.features.can_power_off.then(off)))
    }

    fn update_menu(&mut self, input: &Input, out: &mut Output) -> Next {
        let mut menu = self.menu();
        let picked = out.pick(&mut menu, input);
        self.marked = menu.marked_index();
        match picked {
            Some(Some(entry)) => return Next::Push(entry.opener()),
            Some(None) => out.order(Order::PowerOff),
            None => {}
        }
        Next::Stay
    }

    fn draw_menu(&self, canvas: &mut Canvas, input: &Input) {
        let (logo, seconds) = (arena::logo(), input.animation_time());
        Backdrop::Title.draw(canvas, seconds);
        canvas.blit(logo, (WIDTH - logo.width()) / 2, 22 + (2.0 * (seconds * 1.5).sin()).round() as i32);
        inset::draw(canvas, inset::CORNER, input);
        let frame = Rect::new(3, 3, 88, 88);
        let player = self.players.current();
        if player.number.is_some() {
            widgets::panel(canvas, frame, GOLD);
            canvas.blit_centred(player.picture(Size::Large), frame.centre());
        }
        self.menu().draw_grid(canvas, Rect::SCREEN.foot(154).head(138), seconds, |_| None);
        let hint = t!("menu-hint", controller = input.controller.id());
        canvas.write(&hint, Rect::SCREEN.foot(13), Font::Small.pen(WHITE).centred());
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
        self.greeter = Greeter::new(self.players.clone());
        self.wakefulness = Wakefulness::Awake;
        self.marked = 0;
        Next::Stay
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        let is_newcomer = self.greeter.update(input, out) == Some(Greeting::Done { new: true });
        if is_newcomer && self.features.greets_newcomers {
            return Next::Push(trials::GAME.entry.opener());
        }
        match (&mut self.wakefulness, input.idle_for) {
            (Wakefulness::Awake, ..DEMONSTRATION_AFTER) => return self.update_menu(input, out),
            (_, ..DEMONSTRATION_AFTER) => {
                // What wakes the box picks nothing: the player has yet to see the menu.
                out.response.turn_page();
                out.response.ignores_press = true;
                self.wakefulness = Wakefulness::Awake;
            }
            (_, DIM_AFTER..) => {
                // Whoever comes next must not find themselves in another's games.
                if self.players.current_number().is_some() {
                    self.players.change_to(None);
                    out.emit(Event::Player { number: None });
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

    fn state(&self) -> Value {
        let (phase, demonstration) = match &self.wakefulness {
            Wakefulness::Awake => ("menu", None),
            Wakefulness::Demonstrating(demonstration) => ("demonstration", Some(demonstration.state())),
            Wakefulness::Dim => ("dim", None),
        };
        json!(TitleState { phase, menu: self.menu().state(), player: self.players.current_number(), demonstration })
    }
}
