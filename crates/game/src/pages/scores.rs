//! The page of best scores.

use std::cmp::Reverse;

use art::{arena::Backdrop, menus::Picture};
use rules::Pace;
use serde::Serialize;
use ui::{
    Canvas, Choice, Color, Font, Menu, Rect,
    input::Input,
    palette::{GOLD, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use crate::{
    Destination,
    fight::{
        score_rows::{Row, draw_rows},
        scores::{PLACES, ScoreTable, Scored},
    },
    players::{Players, pace_picture},
    screen::{Next, Output, Screen},
};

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
