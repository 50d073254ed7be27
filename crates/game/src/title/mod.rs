//! The title screen and its menu. Left alone it plays a demonstration, then dims until a card or the button wakes it.

mod demonstration;
#[cfg(test)]
mod tests;

use art::arena::{self, Backdrop};
use serde_json::{Value, json};
use ui::{
    Canvas, Font, HEIGHT, Rect, WIDTH,
    palette::{BLACK, GREY, WHITE},
};

use super::{
    Context, Next, Screen,
    campaign::CampaignScreen,
    duel::DuelScreen,
    help::Help,
    inset,
    menu::{self, Menu},
    quest::Quest,
    scores::ScoresPage,
    setup::Setup,
    versus::Versus,
};
use demonstration::Demonstration;

/// Seconds alone before the demonstration starts.
const DEMONSTRATION_AFTER: f64 = 30.0;
/// Seconds alone before the screen dims.
const DIM_AFTER: f64 = 90.0;

/// Makes a screen.
type Opener = fn(&mut Context) -> Box<dyn Screen>;

/// The menu's choices. Each keeps its place, so that its card never changes.
const CHOICES: [(Opener, &str); 7] = [
    (|cx| Box::new(DuelScreen::new(cx)), "Duel"),
    (|cx| Box::new(Quest::new(cx)), "Quest"),
    (|cx| Box::new(Versus::new(cx)), "Versus"),
    (|cx| Box::new(CampaignScreen::new(cx)), "Campaign"),
    (|_| Box::new(Help), "Cards"),
    (|cx| Box::new(ScoresPage::new(cx)), "Scores"),
    (|cx| Box::new(Setup::new(cx)), "Set-up"),
];

enum Mood {
    Awake,
    Demonstrating(Box<Demonstration>),
    Dim,
}

/// The first screen.
pub struct Title {
    menu: Menu<Opener>,
    mood: Mood,
}

impl Title {
    pub fn new(cx: &mut Context) -> Title {
        Title { menu: Menu::new(cx, CHOICES), mood: Mood::Awake }
    }

    fn draw_menu(&self, canvas: &mut Canvas, cx: &Context) {
        let (logo, seconds) = (arena::logo(), cx.animation_time());
        Backdrop::Title.draw(canvas, seconds);
        canvas.blit(logo, (WIDTH - logo.width()) / 2, 22 + (2.0 * (seconds * 1.5).sin()).round() as i32);
        inset::draw(canvas, WIDTH - inset::WIDTH - 3, 3, &cx.input);
        self.menu.draw_row(canvas, 178, 66, seconds);
        canvas.text(menu::hint(cx), WIDTH / 2, 254, Font::Small.pen(WHITE).centred());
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
    canvas.text("Show a card or tap the button", x + logo.width() / 2, y + logo.height() + 6, pen);
}

impl Screen for Title {
    fn update(&mut self, cx: &mut Context) -> Next {
        match (&mut self.mood, cx.input.idle_for) {
            (Mood::Awake, ..DEMONSTRATION_AFTER) => {
                return self.menu.update(cx).map_or(Next::Stay, |open| Next::Open(open(cx)));
            }
            (_, ..DEMONSTRATION_AFTER) => {
                // What wakes the box picks nothing: the player has yet to see the menu.
                cx.input.table.spend_all();
                cx.input.swallow_press();
                self.mood = Mood::Awake;
            }
            (_, DIM_AFTER..) => self.mood = Mood::Dim,
            (Mood::Demonstrating(demonstration), _) => demonstration.advance(cx.input.dt),
            _ => self.mood = Mood::Demonstrating(Box::new(Demonstration::new(cx.seed()))),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        match &self.mood {
            Mood::Awake => self.draw_menu(canvas, cx),
            Mood::Demonstrating(demonstration) => demonstration.draw(canvas),
            Mood::Dim => draw_dim(canvas, cx.animation_time()),
        }
    }

    fn state(&self) -> Value {
        let (phase, demonstration) = match &self.mood {
            Mood::Awake => ("menu", None),
            Mood::Demonstrating(demonstration) => ("demonstration", Some(demonstration.state())),
            Mood::Dim => ("dim", None),
        };
        json!({ "screen": "title", "phase": phase, "menu": self.menu.state(), "demonstration": demonstration })
    }
}
