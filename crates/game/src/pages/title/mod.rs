//! The title screen and its menu. Left alone it plays a demonstration, then dims until a card or the button wakes it.

mod demonstration;
#[cfg(test)]
mod tests;

use art::{
    arena::{self, Backdrop},
    menus::Picture,
};
use serde::Serialize;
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
    Destination,
    games::duel::DuelState,
    players::{Player, Players, Size},
    screen::{Greeter, Greeting, Guides, NamedState, Next, Output, Screen, Seeds, events::Event, inset},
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
    /// `None` switches the box off.
    menu: Menu<Option<Destination>>,
    players: Players,
    player: Player,
    greeter: Greeter,
    habits: Habits,
    wakefulness: Wakefulness,
    seeds: Seeds,
}

#[derive(Serialize)]
pub struct TitleState {
    phase: &'static str,
    menu: MenuState,
    player: Option<u8>,
    demonstration: Option<NamedState<DuelState>>,
}

/// What differs between a box, a desktop and a script.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    pub can_power_off: bool,
    /// A new player starts in the Trials.
    pub greets_newcomers: bool,
}

fn choices(habits: Habits) -> impl Iterator<Item = Choice<Option<Destination>>> {
    // Each keeps its place, so that its card never changes.
    let screens = [
        (Destination::Duel, t!("title-duel"), Picture::Duel),
        (Destination::Quest, t!("title-quest"), Picture::Quest),
        (Destination::Versus, t!("title-versus"), Picture::Versus),
        (Destination::Campaign, t!("title-campaign"), Picture::Campaign),
        (Destination::Help, t!("title-cards"), Picture::Cards),
        (Destination::Scores, t!("title-scores"), Picture::Scores),
        (Destination::Setup, t!("title-setup"), Picture::Setup),
        (Destination::Trials, t!("title-trials"), Picture::Trials),
        (Destination::QuestForTwo, t!("title-quest-for-two"), Picture::QuestForTwo),
        (Destination::Player, t!("title-player"), Picture::Player),
    ];
    let off = habits.can_power_off.then(|| Choice::new(None, t!("title-power-off")).icon(Picture::PowerOff).lasting());
    let choices = screens.map(|(screen, label, picture)| Choice::new(Some(screen), label).icon(picture));
    choices.into_iter().chain(off)
}

impl Title {
    pub fn new(players: Players, seeds: Seeds, habits: Habits, input: &mut Input) -> Title {
        let (menu, greeter) = (Menu::new(input, choices(habits)), Greeter::new(players.clone()));
        Title { menu, wakefulness: Wakefulness::Awake, player: players.current(), players, greeter, seeds, habits }
    }

    fn draw_menu(&self, canvas: &mut Canvas, input: &Input) {
        let (logo, seconds) = (arena::logo(), input.animation_time());
        Backdrop::Title.draw(canvas, seconds);
        canvas.blit(logo, (WIDTH - logo.width()) / 2, 22 + (2.0 * (seconds * 1.5).sin()).round() as i32);
        inset::draw(canvas, inset::CORNER, input);
        let frame = Rect::new(3, 3, 88, 88);
        if self.player.number.is_some() {
            widgets::panel(canvas, frame, GOLD);
            canvas.blit_centred(self.player.picture(Size::Large), frame.centre());
        }
        self.menu.draw_grid(canvas, Rect::SCREEN.foot(154).head(138), seconds, |_| None);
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
    const NAME: &'static str = "title";
    type State = TitleState;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        match self.greeter.update(input, out) {
            Some(Greeting::Done { new: true }) if self.habits.greets_newcomers => {
                return Next::Open(Destination::Trials);
            }
            Some(_) => self.player = self.players.current(),
            None => {}
        }
        match (&mut self.wakefulness, input.idle_for) {
            (Wakefulness::Awake, ..DEMONSTRATION_AFTER) => {
                return out
                    .accept(self.menu.update(input))
                    .map_or(Next::Stay, |screen| screen.map_or(Next::PowerOff, Next::Open));
            }
            (_, ..DEMONSTRATION_AFTER) => {
                // What wakes the box picks nothing: the player has yet to see the menu.
                input.table.spend_all();
                input.swallow_press();
                self.wakefulness = Wakefulness::Awake;
            }
            (_, DIM_AFTER..) => {
                // Whoever comes next must not find themselves in another's games.
                if self.player.number.is_some() {
                    self.players.change_to(None);
                    self.player = self.players.current();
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

    fn reword(&mut self) {
        self.menu.refresh(choices(self.habits));
    }

    fn guides(&self) -> Guides {
        Guides::NONE
    }

    fn music(&self) -> Option<Music> {
        (!matches!(self.wakefulness, Wakefulness::Dim)).then_some(Tune::Title.into())
    }

    fn state(&self) -> TitleState {
        let (phase, demonstration) = match &self.wakefulness {
            Wakefulness::Awake => ("menu", None),
            Wakefulness::Demonstrating(demonstration) => ("demonstration", Some(demonstration.state())),
            Wakefulness::Dim => ("dim", None),
        };
        TitleState { phase, menu: self.menu.state(), player: self.player.number, demonstration }
    }
}
