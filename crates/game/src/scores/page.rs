//! The page of best scores, and the drawing of one table.

use std::cmp::Reverse;

use art::{
    arena::{Backdrop, Icon},
    menus::Picture,
};
use rules::Pace;
use serde::Serialize;
use ui::{
    Canvas, Choice, Color, Font, Menu, Rect,
    input::Input,
    palette::{GOLD, GREY, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::table::{Entry, PLACES, ScoreTable, Scored};
use crate::{
    Destination, Screen,
    output::Output,
    players::{Player, Players, Size, pace_picture},
    screen::Next,
};

/// The width of a table's panel, where it stands alone.
pub const TABLE_WIDTH: i32 = 196;

/// A score, and whose it is.
#[derive(Clone, Serialize)]
struct Row {
    #[serde(flatten)]
    entry: Entry,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<u8>,
    #[serde(skip)]
    owner: Player,
}

impl Row {
    fn new(entry: Entry, owner: &Player) -> Row {
        Row { entry, player: owner.number, owner: owner.clone() }
    }
}

/// The tables of one pace.
#[derive(Clone, Serialize)]
pub struct Tables {
    pace: Pace,
    /// They hold everybody's bests, and not only the present player's.
    shared: bool,
    duel: Vec<Row>,
    quest: Vec<Row>,
    quest_for_two: Vec<Row>,
}

impl Tables {
    fn load(pace: Pace, shared: bool, players: &Players) -> Tables {
        let owners = if shared { players.everybody() } else { vec![players.current()] };
        let [duel, quest, quest_for_two] = [Scored::Duel, Scored::Quest, Scored::QuestForTwo].map(|game| {
            let mut rows = Vec::new();
            for owner in &owners {
                rows.extend(
                    ScoreTable::new(&owner.saves, game, pace).best().into_iter().map(|entry| Row::new(entry, owner)),
                );
            }
            rows.sort_by_key(|row| Reverse(row.entry.score));
            rows.truncate(PLACES);
            rows
        });
        Tables { pace, shared, duel, quest, quest_for_two }
    }

    fn choices(&self) -> Vec<Choice<Pick>> {
        let paces = Pace::ALL
            .map(|pace| Choice::new(Pick::Pace(pace), t!(&format!("pace-{}", pace.id()))).icon(pace_picture(pace)));
        let (label, picture) =
            if self.shared { (t!("scores-own"), Picture::Player) } else { (t!("scores-shared"), Picture::Family) };
        let (back, whose) =
            (Choice::new(Pick::Back, t!("back")).icon(Picture::Home), Choice::new(Pick::Whose, label).icon(picture));
        [back].into_iter().chain(paces).chain([whose]).collect()
    }
}

#[derive(Clone, Copy)]
enum Pick {
    Back,
    Pace(Pace),
    Whose,
}

pub struct ScoresPage {
    players: Players,
    tables: Tables,
    menu: Menu<Pick>,
}

impl ScoresPage {
    pub fn new(players: Players, input: &mut Input) -> ScoresPage {
        let tables = Tables::load(players.current().pace, true, &players);
        ScoresPage { menu: Menu::new(input, tables.choices()), tables, players }
    }
}

impl Screen for ScoresPage {
    const NAME: &'static str = "scores";
    type State = Tables;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        let Tables { pace, shared, .. } = self.tables;
        self.tables = match out.accept(self.menu.update(input)) {
            Some(Pick::Pace(pace)) => Tables::load(pace, shared, &self.players),
            Some(Pick::Whose) => Tables::load(pace, !shared, &self.players),
            None if !input.cancelled() => return Next::Stay,
            None | Some(Pick::Back) => return Next::Open(Destination::Title),
        };
        self.menu.refresh(self.tables.choices());
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        Backdrop::Arena.draw(canvas, input.animation_time());
        canvas.recolor(Rect::SCREEN, Color::darker);
        let title = Font::Large.pen(GOLD[3]).centred();
        let Tables { pace, duel, quest, quest_for_two, .. } = &self.tables;
        let heading = t!("scores-heading", pace = pace.id());
        let page = canvas.column(Rect::SCREEN.padded(6, 10)).line(&heading, title).gap(12).rest();
        let tables = [(t!("title-duel"), duel), (t!("title-quest"), quest), (t!("title-quest-for-two"), quest_for_two)];
        for (area, (game, table)) in page.head(148).columns(154, 3).zip(tables) {
            widgets::panel(canvas, area, PANEL);
            let rest = canvas.column(area).gap(10).line(&game, Font::Body.pen(WHITE).centred()).gap(9).rest();
            draw_rows(canvas, rest.padded(5, 0), table, None);
        }
        self.menu.draw_row(canvas, page.below(156), 82, input.animation_time());
    }

    fn state(&self) -> Tables {
        self.tables.clone()
    }
}

/// Draws a table's places down from the top of `area`, with the entry of run `lit` picked out.
pub fn draw_table(canvas: &mut Canvas, area: Rect, owner: &Player, table: &[Entry], lit: Option<u32>) {
    draw_rows(canvas, area.padded(12, 0), &table.iter().map(|&entry| Row::new(entry, owner)).collect::<Vec<_>>(), lit);
}

fn draw_rows(canvas: &mut Canvas, area: Rect, table: &[Row], lit: Option<u32>) {
    for (place, row) in (0..PLACES).zip(area.rows(20, 2)) {
        let (entry, badge) = (table.get(place), row.left_part(24));
        let ramp = if entry.is_some_and(|row| Some(row.entry.run) == lit) { GOLD } else { PANEL };
        widgets::rounded(canvas, row, ramp[1]);
        if place == 0 && entry.is_some() {
            canvas.blit_centred(Icon::Crown.sprite(), badge.centre());
        } else {
            canvas.write(&(place + 1).to_string(), badge.below(5), Font::Body.pen(GREY[4]).centred());
        }
        if let Some(Row { entry: Entry { score, .. }, owner, .. }) = entry {
            canvas.blit_centred(owner.picture(Size::Small), row.past(26).left_part(18).centre());
            canvas.write(&owner.name(), row.past(50).below(6), Font::Small.pen(GREY[4]));
            canvas.write(&score.to_string(), row.padded(8, 5), Font::Body.pen(GOLD[4]).right());
        }
    }
}
