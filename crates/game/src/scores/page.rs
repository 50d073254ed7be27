//! The page of best scores.

use art::arena::{Backdrop, Icon};
use rules::Pace;
use serde_json::{Value, json};
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{GOLD, GREY, WHITE},
    widgets::{self, PANEL},
};

use super::{Context, Next, Screen, duel, menu::Menu, quest};
use crate::{
    app::scores::{Entry, PLACES, Scores},
    screens::fight::hud,
};

/// Each game that keeps scores: its name in the tables, and on screen.
const GAMES: [(&str, &str); 2] = [(duel::GAME, "Duel"), (quest::GAME, "Quest")];
const ROW_HEIGHT: i32 = 22;

/// The tables of one pace at a time.
pub struct ScoresPage {
    pace: Pace,
    tables: [Vec<Entry>; 2],
    /// `None` goes back.
    menu: Menu<Option<Pace>>,
}

impl ScoresPage {
    pub fn new(cx: &mut Context) -> ScoresPage {
        let paces = Pace::ALL.map(|pace| (Some(pace), pace.name()));
        let (pace, menu) = (cx.settings.pace, Menu::new(cx, [(None, "Back")].into_iter().chain(paces)));
        ScoresPage { pace, tables: tables(cx, pace), menu }
    }
}

fn tables(cx: &mut Context, pace: Pace) -> [Vec<Entry>; 2] {
    GAMES.map(|(game, _)| Scores::table(&mut cx.store, game, pace))
}

impl Screen for ScoresPage {
    fn update(&mut self, cx: &mut Context) -> Next {
        match self.menu.update(cx) {
            Some(Some(pace)) => (self.pace, self.tables) = (pace, tables(cx, pace)),
            Some(None) => return Next::Title,
            None if cx.input.cancelled() => return Next::Title,
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        Backdrop::Arena.draw(canvas, cx.animation_time());
        canvas.recolor(Rect::SCREEN, Color::darker);
        canvas.text("Best scores", WIDTH / 2, 10, Font::Large.pen(GOLD[3]).centred());
        for ((_, name), (table, x)) in GAMES.iter().zip(self.tables.iter().zip([40, 244])) {
            let area = Rect::new(x, 40, 196, 148);
            widgets::panel(canvas, area, PANEL);
            let heading = format!("{name}, {} pace", self.pace.id());
            canvas.text(&heading, area.centre_x(), area.y + 10, Font::Body.pen(WHITE).centred());
            draw_table(canvas, Rect { y: area.y + 28, ..area.inset(12) }, table, None);
        }
        self.menu.draw_row(canvas, 196, 72, cx.animation_time());
    }

    fn state(&self) -> Value {
        json!({ "screen": "scores", "pace": self.pace, "duel": self.tables[0], "quest": self.tables[1] })
    }
}

/// Draws a table's places down from the top of `area`, with the entry of run `lit` picked out.
pub fn draw_table(canvas: &mut Canvas, area: Rect, table: &[Entry], lit: Option<u32>) {
    for place in 0..PLACES {
        let row = Rect { y: area.y + place as i32 * ROW_HEIGHT, height: ROW_HEIGHT - 2, ..area };
        let entry = table.get(place);
        let ramp = if entry.is_some_and(|entry| Some(entry.run) == lit) { GOLD } else { PANEL };
        widgets::rounded(canvas, row, ramp[1]);
        match (place, entry) {
            (0, Some(_)) => hud::icon(canvas, Icon::Crown, row.x + 12, row.centre_y()),
            _ => drop(canvas.text(&(place + 1).to_string(), row.x + 12, row.y + 5, Font::Body.pen(GREY[4]).centred())),
        }
        if let Some(Entry { score, run }) = entry {
            canvas.text(&format!("Game {run}"), row.x + 28, row.y + 6, Font::Small.pen(GREY[4]));
            canvas.text(&score.to_string(), row.right() - 8, row.y + 5, Font::Body.pen(GOLD[4]).right());
        }
    }
}
