//! The page of best scores.

use std::cmp::Reverse;

use art::{arena::Backdrop, menus::Picture};
use rules::Pace;
use serde_json::{Value, json};
use ui::{
    Canvas, Choice, Color, Font, Menu, Rect,
    input::Input,
    palette::{GOLD, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use crate::{
    fight::{
        score_rows::{Row, draw_rows},
        scores::{PLACES, ScoreTable},
    },
    games::GAMES,
    players::{Players, pace_picture},
    screen::{Entry, Guides, Next, Output, Screen, footer},
};

pub const PAGE: Entry = Entry {
    id: "scores",
    name: "title-scores",
    picture: Picture::Scores,
    sign: None,
    open: |context, _| Box::new(ScoresPage::new(context.players.clone())),
};

/// Pixels between two tables.
const GAP: i32 = 3;

/// The tables of one pace.
struct Tables {
    pace: Pace,
    /// They hold everybody's bests, and not only the present player's.
    shared: bool,
    games: Vec<(Entry, Vec<Row>)>,
}

impl Tables {
    fn load(pace: Pace, shared: bool, players: &Players) -> Tables {
        let owners = if shared { players.everybody() } else { vec![players.current()] };
        let table = |game: Entry| {
            let mut rows = Vec::new();
            for owner in &owners {
                let best = ScoreTable::new(&owner.saves, game.id, pace).best();
                rows.extend(best.into_iter().map(|entry| Row::new(entry, owner)));
            }
            rows.sort_by_key(|row| Reverse(row.entry.score));
            rows.truncate(PLACES);
            (game, rows)
        };
        let games = GAMES.iter().filter(|game| game.has_scores).map(|game| table(game.entry));
        Tables { pace, shared, games: games.collect() }
    }

    fn choices(&self) -> Vec<Choice<Pick>> {
        let paces = Pace::ALL
            .map(|pace| Choice::new(Pick::Pace(pace), t!(&format!("pace-{}", pace.id()))).icon(pace_picture(pace)));
        let (label, picture) =
            if self.shared { (t!("scores-own"), Picture::Player) } else { (t!("scores-shared"), Picture::Family) };
        let (back, whose) = (
            Choice::new(Pick::Back, t!("back")).icon(Picture::Home).back(),
            Choice::new(Pick::Whose, label).icon(picture),
        );
        paces.into_iter().chain([whose, back]).collect()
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
    pub fn new(players: Players) -> ScoresPage {
        let tables = Tables::load(players.current().preferences.pace, true, &players);
        ScoresPage { menu: Menu::new(tables.choices()), tables, players }
    }
}

impl Screen for ScoresPage {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        let Tables { pace, shared, .. } = self.tables;
        self.tables = match out.pick(&mut self.menu, input) {
            Some(Pick::Pace(pace)) => Tables::load(pace, shared, &self.players),
            Some(Pick::Whose) => Tables::load(pace, !shared, &self.players),
            None => return Next::Stay,
            Some(Pick::Back) => return Next::Pop,
        };
        self.menu.refresh(self.tables.choices());
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        Backdrop::Arena.draw(canvas, input.animation_time());
        canvas.recolor(Rect::SCREEN, Color::darker);
        let Tables { pace, games, .. } = &self.tables;
        let heading = t!("scores-heading", pace = pace.id());
        canvas.write_heading(&heading, Rect::SCREEN.padded(104, 5), Font::Large, GOLD[3]);
        let page = Rect::SCREEN.padded(6, 5).below(24);
        let width = (page.width + GAP) / games.len() as i32 - GAP;
        for (area, (game, table)) in page.head(148).columns(width, GAP).zip(games) {
            widgets::panel(canvas, area, PANEL);
            let rest = canvas.column(area).gap(10).line(&t!(game.name), Font::Body.pen(WHITE).centred()).gap(9).rest();
            draw_rows(canvas, rest.padded(5, 0), table, None);
        }
        self.menu.draw_row(canvas, page.below(150), 82, input.animation_time());
        footer::draw(canvas, &self.menu, input);
    }

    fn guides(&self) -> Guides {
        Guides { camera: false, ..Guides::default() }
    }

    fn state(&self) -> Value {
        let Tables { pace, shared, games } = &self.tables;
        let mut state = json!({ "pace": pace, "shared": shared, "menu": self.menu.state() });
        for (game, table) in games {
            state[game.id.replace('-', "_")] = json!(table);
        }
        state
    }
}
