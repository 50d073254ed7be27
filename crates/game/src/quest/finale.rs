//! The last page of a run: the ending, or defeat. Both show the table of best scores.

use art::arena::{Backdrop, FLOOR, Figure, Motion};
use rules::quest::{Node, Stop};
use serde_json::json;
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{GOLD, RED, WHITE},
    widgets::{self, PANEL},
};

use super::{GAME, Save, Wish, looks};
use crate::{
    app::scores::{Entry, Scores},
    screens::{Context, menu::Menu, scores},
};

/// What the ending says, a line at a time.
const EPILOGUE: [&str; 3] = [
    "The dragon's hoard cracks open, and out rolls the sun.",
    "It lights the caves, then the wood, then every window at home.",
    "Quillon puts twelve worn cards away, and goes in to breakfast.",
];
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
    pub fn new(save: &Save, cx: &mut Context) -> Finale {
        let won = save.run.stop == Stop::Won;
        cx.emit("game_over", json!({ "won": won, "score": save.run.score, "foes": save.run.foes_beaten }));
        let first = if won { None } else { Some((Wish::Retry, "Fight again")) };
        let anew = if won { Wish::Restart } else { Wish::GiveUp };
        let menu = Menu::new(cx, first.into_iter().chain([(Wish::Leave, "Menu"), (anew, "New quest")]));
        let opens_at = if won { SECONDS_PER_LINE * (EPILOGUE.len() + 1) as f32 } else { DEFEAT_SECONDS };
        Finale { menu, best: Scores::table(&mut cx.store, GAME, save.pace), opens_at }
    }

    pub fn update(&mut self, age: f32, cx: &mut Context) -> Option<Wish> {
        if age < self.opens_at {
            cx.input.table.spend_all();
            self.opens_at = if cx.input.confirmed() { age } else { self.opens_at };
            return None;
        }
        self.menu.update(cx)
    }

    pub fn draw(&self, canvas: &mut Canvas, save: &Save, age: f32, cx: &Context) {
        let (run, seconds) = (&save.run, cx.animation_time());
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
        let (heading, color) = if won { ("The dawn returns!", GOLD[3]) } else { ("Defeated", RED[3]) };
        canvas.text(heading, WIDTH / 2, 9, Font::Large.pen(color).centred());
        if age < self.opens_at {
            if won {
                draw_epilogue(canvas, age);
            }
            return;
        }
        let area = Rect::centred(36, 196, 146);
        widgets::panel(canvas, area, PANEL);
        let summary = format!("Score {}, foes beaten {}", run.score, run.foes_beaten);
        canvas.text(&summary, WIDTH / 2, area.y + 10, Font::Body.pen(WHITE).centred());
        scores::draw_table(canvas, Rect { y: area.y + 27, ..area.inset(12) }, &self.best, save.entry);
        self.menu.draw_row(canvas, 186, 84, seconds);
        if !won {
            let terms = "Fight again with full health and your equipment, but a score of 0.";
            canvas.text(terms, WIDTH / 2, 257, Font::Small.pen(WHITE).centred());
        }
    }
}

fn draw_epilogue(canvas: &mut Canvas, age: f32) {
    let area = Rect::centred(208, 440, 57);
    widgets::panel(canvas, area, PANEL);
    for (index, line) in EPILOGUE.into_iter().enumerate() {
        // Each line is written out in the first half of its time.
        let share = (2.0 * (age / SECONDS_PER_LINE - index as f32)).clamp(0.0, 1.0);
        let written: String = line.chars().take((share * line.len() as f32) as usize).collect();
        let (x, y) = ((WIDTH - Font::Body.width(line)) / 2, area.y + 9 + 15 * index as i32);
        canvas.text(&written, x, y, Font::Body.pen(WHITE));
    }
}
