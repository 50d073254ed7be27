//! The last page of a run: the ending, or defeat. Both show the table of best scores.

use art::arena::{Backdrop, FLOOR, Figure, Motion};
use rules::quest::{Node, Run, Stop};
use ui::{
    Canvas, Color, Font, Menu, Rect,
    input::Input,
    palette::{GOLD, RED, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::{looks, save::Save, wish::Wish};
use crate::{
    events::{FightEvent, Outcome},
    output::Output,
    players::Player,
    scores::{self, Entry},
};

/// The ending is written out a line at a time.
const SECONDS_PER_LINE: f32 = 2.5;
/// Seconds before a defeat takes a choice, so that a card meant for the fight picks nothing.
const DEFEAT_SECONDS: f32 = 0.5;

pub struct Finale {
    pub menu: Menu<Wish>,
    best: Vec<Entry>,
    /// Seconds before the table and the choices appear.
    opens_at: f32,
}

impl Finale {
    pub fn new(run: &Run, best: Vec<Entry>, input: &mut Input, out: &mut Output) -> Finale {
        let won = run.stop == Stop::Won;
        out.emit(FightEvent::GameOver(Outcome::Quest { won, score: run.score, foes: run.foes_beaten }));
        let first = (!won).then(|| (Wish::Retry, t!("quest-retry")));
        let anew = if won { Wish::Restart } else { Wish::GiveUp };
        let menu =
            Menu::new(input, first.into_iter().chain([(Wish::Leave, t!("quest-leave")), (anew, t!("quest-new"))]));
        let lines = t!("quest-epilogue").lines().count();
        Finale { menu, best, opens_at: if won { SECONDS_PER_LINE * (lines + 1) as f32 } else { DEFEAT_SECONDS } }
    }

    pub fn update(&mut self, age: f32, input: &mut Input, out: &mut Output) -> Option<Wish> {
        if age < self.opens_at {
            input.table.spend_all();
            self.opens_at = if input.confirmed() { age } else { self.opens_at };
            return None;
        }
        out.accept(self.menu.update(input))
    }

    pub fn draw(&self, canvas: &mut Canvas, Save { run, entry, .. }: &Save, player: &Player, age: f32, seconds: f32) {
        let won = run.stop == Stop::Won;
        if won {
            Backdrop::Dawn.draw(canvas, seconds);
            let (motion, t) = if age % 4.0 < 1.0 { (Motion::Cast, age % 4.0) } else { (Motion::Idle, seconds) };
            Figure::Hero.draw(canvas, 76, FLOOR, motion, t, false);
        } else {
            looks::backdrop(run.current_act()).draw(canvas, seconds);
            canvas.recolor(Rect::SCREEN, Color::darker);
            Figure::Hero.draw(canvas, 100, FLOOR, Motion::Fall, 1.0, false);
            if let Some(Node::Fight { foe, .. }) = run.map.here() {
                looks::figure(foe).draw(canvas, 406, FLOOR, Motion::Idle, seconds, false);
            }
        }
        let (heading, color) = if won { (t!("quest-won"), GOLD[3]) } else { (t!("quest-lost"), RED[3]) };
        let page = canvas.column(Rect::SCREEN).gap(9).line(&heading, Font::Large.pen(color).centred()).gap(9).rest();
        if age < self.opens_at {
            if won {
                draw_epilogue(canvas, age);
            }
            return;
        }
        let area = page.middle(scores::TABLE_WIDTH).head(146);
        widgets::panel(canvas, area, PANEL);
        let summary = t!("quest-summary", score = run.score, foes = run.foes_beaten);
        let table = canvas.column(area).gap(10).line(&summary, Font::Body.pen(WHITE).centred()).gap(8).rest();
        scores::draw_table(canvas, table, player, &self.best, *entry);
        self.menu.draw_row(canvas, page.below(area.height + 4), 84, seconds);
        if !won {
            canvas.write(&t!("quest-retry.terms"), page.foot(13), Font::Small.pen(WHITE).centred());
        }
    }
}

fn draw_epilogue(canvas: &mut Canvas, age: f32) {
    let area = Rect::SCREEN.padded(20, 5).foot(57);
    widgets::panel(canvas, area, PANEL);
    for (index, (row, line)) in area.below(9).rows(15, 0).zip(t!("quest-epilogue").lines()).enumerate() {
        // Each line is written out in the first half of its time.
        let share = (2.0 * (age / SECONDS_PER_LINE - index as f32)).clamp(0.0, 1.0);
        let written: String = line.chars().take((share * line.chars().count() as f32) as usize).collect();
        canvas.write(&written, row.middle(Font::Body.width(line)), Font::Body.pen(WHITE));
    }
}
