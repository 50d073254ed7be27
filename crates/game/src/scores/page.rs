//! The page of best scores, and the drawing of one table.

use art::arena::{Backdrop, Icon};
use rules::Pace;
use serde::Serialize;
use ui::{
    Canvas, Color, Font, Menu, Rect,
    input::Input,
    palette::{GOLD, GREY, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::table::{Entry, PLACES, ScoreTable, Scored};
use crate::{Destination, Saves, Screen, output::Output, screen::Next};

/// The width of a table's panel.
pub const TABLE_WIDTH: i32 = 196;

/// The tables of one pace.
#[derive(Clone, Serialize)]
pub struct Tables {
    pace: Pace,
    duel: Vec<Entry>,
    quest: Vec<Entry>,
}

impl Tables {
    fn load(pace: Pace, saves: &Saves) -> Tables {
        let [duel, quest] = [Scored::Duel, Scored::Quest].map(|game| ScoreTable::new(saves, game, pace).best());
        Tables { pace, duel, quest }
    }
}

pub struct ScoresPage {
    saves: Saves,
    tables: Tables,
    /// `None` goes back.
    menu: Menu<Option<Pace>>,
}

impl ScoresPage {
    pub fn new(pace: Pace, saves: Saves, input: &mut Input) -> ScoresPage {
        let paces = Pace::ALL.map(|pace| (Some(pace), t!(&format!("pace-{}", pace.id()))));
        let menu = Menu::new(input, [(None, t!("back"))].into_iter().chain(paces));
        ScoresPage { tables: Tables::load(pace, &saves), saves, menu }
    }
}

impl Screen for ScoresPage {
    const NAME: &'static str = "scores";
    type State = Tables;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        match out.accept(self.menu.update(input)) {
            Some(Some(pace)) => self.tables = Tables::load(pace, &self.saves),
            None if !input.cancelled() => {}
            _ => return Next::Open(Destination::Title),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        Backdrop::Arena.draw(canvas, input.animation_time());
        canvas.recolor(Rect::SCREEN, Color::darker);
        let title = Font::Large.pen(GOLD[3]).centred();
        let page = canvas.column(Rect::SCREEN.padded(40, 10)).line(&t!("scores-heading"), title).gap(12).rest();
        let Tables { pace, duel, quest } = &self.tables;
        let headings = [t!("scores-duel", pace = pace.id()), t!("scores-quest", pace = pace.id())];
        for (area, (heading, table)) in page.head(148).columns(TABLE_WIDTH, 8).zip(headings.iter().zip([duel, quest])) {
            widgets::panel(canvas, area, PANEL);
            let rest = canvas.column(area).gap(10).line(heading, Font::Body.pen(WHITE).centred()).gap(9).rest();
            draw_table(canvas, rest, table, None);
        }
        self.menu.draw_row(canvas, page.below(156), 72, input.animation_time());
    }

    fn state(&self) -> Tables {
        self.tables.clone()
    }
}

/// Draws a table's places down from the top of `area`, with the entry of run `lit` picked out.
pub fn draw_table(canvas: &mut Canvas, area: Rect, table: &[Entry], lit: Option<u32>) {
    for (place, row) in (0..PLACES).zip(area.padded(12, 0).rows(20, 2)) {
        let (entry, badge) = (table.get(place), row.left_part(24));
        let ramp = if entry.is_some_and(|entry| Some(entry.run) == lit) { GOLD } else { PANEL };
        widgets::rounded(canvas, row, ramp[1]);
        if place == 0 && entry.is_some() {
            canvas.blit_centred(Icon::Crown.sprite(), badge.centre());
        } else {
            canvas.write(&(place + 1).to_string(), badge.below(5), Font::Body.pen(GREY[4]).centred());
        }
        if let Some(&Entry { score, run }) = entry {
            canvas.write(&t!("scores-game", number = run), row.past(28).below(6), Font::Small.pen(GREY[4]));
            canvas.write(&score.to_string(), row.padded(8, 5), Font::Body.pen(GOLD[4]).right());
        }
    }
}
