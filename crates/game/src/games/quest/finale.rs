//! The last page of a run: the ending, or defeat. Both show the table of best scores.

use art::{
    arena::{Backdrop, FLOOR, Motion},
    menus::Picture,
};
use rules::quest::{Node, Run, Stop};
use ui::{
    Canvas, Choice, Color, Font, Menu, Rect,
    input::Input,
    palette::{GOLD, RED, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::{looks, request::Request, save::Save, status};
use crate::{
    fight::{score_rows, scores::Entry},
    players::Player,
    screen::{
        Output, Phrase,
        events::{FightEvent, Outcome},
        footer,
    },
};

/// The ending is written out a line at a time.
const SECONDS_PER_LINE: f32 = 2.5;
/// Seconds before a defeat takes a choice, so that a card meant for the fight picks nothing.
const DEFEAT_SECONDS: f32 = 0.5;

pub struct Finale {
    pub menu: Menu<Request>,
    best: Vec<Entry>,
    /// The rank that this win has opened.
    unlocked: Option<usize>,
    /// Seconds before the table and the choices appear.
    opens_at: f32,
}

impl Finale {
    pub fn new(run: &Run, best: Vec<Entry>, unlocked: Option<usize>, out: &mut Output) -> Finale {
        let won = run.stop == Stop::Won;
        out.emit(FightEvent::GameOver(Outcome::Quest { won, score: run.score, foes: run.foes_beaten }));
        let retry = (!won).then(|| Choice::new(Request::Retry, t!("quest-retry")).icon(Picture::Again));
        let leave = Choice::new(Request::Leave, t!("quest-leave")).icon(Picture::Home).back();
        let (request, picture) = if won { (Request::Restart, Picture::Quest) } else { (Request::GiveUp, Picture::Bin) };
        let menu = Menu::new(retry.into_iter().chain([leave, Choice::new(request, t!("quest-new")).icon(picture)]));
        let lines = epilogue(run).lines().count();
        Finale {
            menu,
            best,
            unlocked,
            opens_at: if won { SECONDS_PER_LINE * (lines + 1) as f32 } else { DEFEAT_SECONDS },
        }
    }

    pub fn update(&mut self, age: f32, input: &Input, out: &mut Output) -> Option<Request> {
        if age < self.opens_at {
            out.response.turn_page();
            self.opens_at = if input.confirmed() { age } else { self.opens_at };
            return input.cancelled().then_some(Request::Leave);
        }
        out.pick(&mut self.menu, input)
    }

    pub fn narration(&self, run: &Run) -> Vec<Phrase> {
        if run.stop != Stop::Won {
            return vec![Phrase::id("quest-lost")];
        }
        let unlocked = self.unlocked.map(|rank| Phrase::shown(t!("quest-rank.unlocked", rank = rank)));
        [Phrase::id("quest-won"), Phrase::shown(epilogue(run))].into_iter().chain(unlocked).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, Save { run, entry, .. }: &Save, player: &Player, age: f32, input: &Input) {
        let seconds = input.animation_time();
        let won = run.stop == Stop::Won;
        if won {
            Backdrop::Dawn.draw(canvas, seconds);
            let (motion, t) = if age % 4.0 < 1.0 { (Motion::Cast, age % 4.0) } else { (Motion::Idle, seconds) };
            draw_heroes(canvas, run, 76, motion, t);
        } else {
            looks::backdrop(run.current_act()).draw(canvas, seconds);
            canvas.recolor(Rect::SCREEN, Color::darker);
            draw_heroes(canvas, run, 100, Motion::Fall, 1.0);
            if let Some(Node::Fight { foe, .. }) = run.map.here() {
                looks::figure(foe).draw(canvas, 406, FLOOR, Motion::Idle, seconds, false);
            }
        }
        let (heading, color) = if won { (t!("quest-won"), GOLD[3]) } else { (t!("quest-lost"), RED[3]) };
        let page = canvas.column(Rect::SCREEN).gap(7).line(&heading, Font::Large.pen(color).centred()).gap(7).rest();
        if age < self.opens_at {
            if won {
                draw_epilogue(canvas, &epilogue(run), age);
            }
            return;
        }
        let area = page.middle(score_rows::TABLE_WIDTH).head(146);
        widgets::panel(canvas, area, PANEL);
        let summary = t!("quest-summary", score = run.score, foes = run.foes_beaten);
        let table = canvas.column(area).gap(10).line(&summary, Font::Body.pen(WHITE).centred()).gap(8).rest();
        score_rows::draw_table(canvas, table, player, &self.best, *entry);
        self.menu.draw_row(canvas, page.below(area.height + 2), 88, seconds);
        if let Some(rank) = self.unlocked {
            draw_unlocked(canvas, page.right_part(118).padded(6, 0).below(50).head(84), rank);
        }
        if won {
            footer::draw(canvas, &self.menu, input);
        } else {
            self.menu.draw_footer(canvas, &t!("quest-retry.terms"), input);
        }
    }
}

fn draw_heroes(canvas: &mut Canvas, run: &Run, x: i32, motion: Motion, t: f32) {
    let offsets: &[i32] = if run.terms.partner.is_some() { &[-36, 20] } else { &[0] };
    for (hero, offset) in run.terms.heroes().zip(offsets) {
        looks::hero(hero).draw(canvas, x + offset, FLOOR, motion, t, false);
    }
}

fn draw_unlocked(canvas: &mut Canvas, area: Rect, rank: usize) {
    widgets::panel(canvas, area, GOLD);
    canvas.blit_centred(Picture::Key.sprite(), area.head(40).centre());
    status::stars(canvas, (area.centre_x(), area.y + 43), rank);
    canvas.paragraph(
        &t!("quest-rank.unlocked", rank = rank),
        area.padded(5, 0).below(55),
        Font::Body.pen(WHITE).centred(),
    );
}

fn epilogue(run: &Run) -> String {
    let name = looks::hero_name(run.terms.hero);
    match run.terms.partner {
        None => t!("quest-epilogue", name = name),
        Some(partner) => t!("quest-epilogue.two", name = name, partner = looks::hero_name(partner)),
    }
}

fn draw_epilogue(canvas: &mut Canvas, story: &str, age: f32) {
    let area = Rect::SCREEN.padded(20, 5).foot(57);
    widgets::panel(canvas, area, PANEL);
    for (index, (row, line)) in area.below(9).rows(15, 0).zip(story.lines()).enumerate() {
        // Each line is written out in the first half of its time.
        let share = (2.0 * (age / SECONDS_PER_LINE - index as f32)).clamp(0.0, 1.0);
        let written: String = line.chars().take((share * line.chars().count() as f32) as usize).collect();
        canvas.write(&written, row.middle(Font::Body.width(line)), Font::Body.pen(WHITE));
    }
}
