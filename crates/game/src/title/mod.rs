//! The title screen and its menu. Left alone it plays a demonstration, then dims until a card or the button wakes it.

mod demonstration;
#[cfg(test)]
mod tests;

use art::arena::{self, Backdrop};
use serde::Serialize;
use ui::{
    Canvas, Font, HEIGHT, Menu, Rect, WIDTH,
    input::Input,
    menu::MenuState,
    palette::{BLACK, GREY, WHITE},
};
use words::t;

use crate::{
    Destination, Screen,
    duel::DuelState,
    inset,
    output::Output,
    screen::{Guides, NamedState, Next},
    seeds::Seeds,
};
use demonstration::Demonstration;

/// Seconds alone before the demonstration starts.
const DEMONSTRATION_AFTER: f64 = 30.0;
/// Seconds alone before the screen dims.
const DIM_AFTER: f64 = 90.0;

enum Mood {
    Awake,
    Demonstrating(Box<Demonstration>),
    Dim,
}

/// The first screen.
pub struct Title {
    menu: Menu<Destination>,
    mood: Mood,
    seeds: Seeds,
}

#[derive(Serialize)]
pub struct TitleState {
    phase: &'static str,
    menu: MenuState,
    demonstration: Option<NamedState<DuelState>>,
}

impl Title {
    pub fn new(seeds: Seeds, input: &mut Input) -> Title {
        // Each keeps its place, so that its card never changes.
        let choices = [
            (Destination::Duel, t!("title-duel")),
            (Destination::Quest, t!("title-quest")),
            (Destination::Versus, t!("title-versus")),
            (Destination::Campaign, t!("title-campaign")),
            (Destination::Help, t!("title-cards")),
            (Destination::Scores, t!("title-scores")),
            (Destination::Setup, t!("title-setup")),
        ];
        Title { menu: Menu::new(input, choices), mood: Mood::Awake, seeds }
    }

    fn draw_menu(&self, canvas: &mut Canvas, input: &Input) {
        let (logo, seconds) = (arena::logo(), input.animation_time());
        Backdrop::Title.draw(canvas, seconds);
        canvas.blit(logo, (WIDTH - logo.width()) / 2, 22 + (2.0 * (seconds * 1.5).sin()).round() as i32);
        inset::draw(canvas, Rect::SCREEN.inset(3).head(inset::HEIGHT).right_part(inset::WIDTH), input);
        self.menu.draw_row(canvas, Rect::SCREEN.foot(92), 66, seconds);
        let hint = t!("menu-hint", controller = input.controller.id());
        canvas.write(&hint, Rect::SCREEN.foot(16), Font::Small.pen(WHITE).centred());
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
        match (&mut self.mood, input.idle_for) {
            (Mood::Awake, ..DEMONSTRATION_AFTER) => {
                return out.accept(self.menu.update(input)).map_or(Next::Stay, Next::Open);
            }
            (_, ..DEMONSTRATION_AFTER) => {
                // What wakes the box picks nothing: the player has yet to see the menu.
                input.table.spend_all();
                input.swallow_press();
                self.mood = Mood::Awake;
            }
            (_, DIM_AFTER..) => self.mood = Mood::Dim,
            (Mood::Demonstrating(demonstration), _) => demonstration.advance(input.dt),
            _ => self.mood = Mood::Demonstrating(Box::new(Demonstration::new(self.seeds.draw()))),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        match &self.mood {
            Mood::Awake => self.draw_menu(canvas, input),
            Mood::Demonstrating(demonstration) => demonstration.draw(canvas),
            Mood::Dim => draw_dim(canvas, input.animation_time()),
        }
    }

    fn guides(&self) -> Guides {
        Guides::NONE
    }

    fn state(&self) -> TitleState {
        let (phase, demonstration) = match &self.mood {
            Mood::Awake => ("menu", None),
            Mood::Demonstrating(demonstration) => ("demonstration", Some(demonstration.state())),
            Mood::Dim => ("dim", None),
        };
        TitleState { phase, menu: self.menu.state(), demonstration }
    }
}
