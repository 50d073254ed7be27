//! The campaign's own menu. A save is replaced only after the player has agreed, even one that cannot be played.

use std::sync::Arc;

use art::tunes::Cue;
use rules::campaign::{Campaign, Command, Game, Mismatch, Options};
use serde_json::{Value, json};
use ui::input::Key;

use super::{
    field::Field,
    list::{self, Row},
    saves::{Preferences, SaveSlot},
};
use crate::campaign::Context;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Main,
    AskReplace,
    AskRestart,
    NewGame,
}

#[derive(Clone, Copy)]
pub enum Pick {
    Open(Page),
    Continue,
    Restart,
    Rules(Options),
    Begin,
    Leave,
}

/// How the menu ends.
pub enum Outcome {
    Play(Box<Field>),
    Leave,
}

pub struct Front {
    pub campaign: Arc<Campaign>,
    /// The saved game, or why it cannot be played.
    pub saved: Option<Result<Game, Mismatch>>,
    pub page: Page,
    pub marked: usize,
    slot: SaveSlot,
    options: Options,
    preferences: Preferences,
}

impl Front {
    pub fn new(cx: &mut Context, campaign: Arc<Campaign>, slot: SaveSlot) -> Front {
        let stored = slot.load(&cx.saves);
        let preferences = stored.as_ref().map(|stored| stored.preferences).unwrap_or_default();
        let saved = stored.map(|stored| Game::resume(campaign.clone(), stored.game));
        if let Some(Err(mismatch)) = &saved {
            log::warn!("{mismatch}");
            cx.emit("save_mismatch", json!({ "text": mismatch.to_string() }));
        }
        cx.input.table.spend_all();
        let options = Options { casual: false, spells: true };
        Front { campaign, saved, page: Page::Main, marked: 0, slot, options, preferences }
    }

    /// Looks at the save again, after play.
    pub fn reopen(&mut self, cx: &mut Context) {
        *self = Front::new(cx, self.campaign.clone(), self.slot.clone());
    }

    pub fn rows(&self) -> Vec<Row<Pick>> {
        let back = |label| Row::new(Pick::Open(Page::Main), label);
        match (self.page, &self.saved) {
            (Page::Main, Some(Ok(_))) => vec![
                Row::new(Pick::Continue, "Continue"),
                Row::new(Pick::Open(Page::AskReplace), "New game"),
                Row::new(Pick::Open(Page::AskRestart), "Restart chapter"),
                Row::new(Pick::Leave, "Back"),
            ],
            (Page::Main, unfit) => {
                let page = if unfit.is_some() { Page::AskReplace } else { Page::NewGame };
                vec![Row::new(Pick::Open(page), "New game"), Row::new(Pick::Leave, "Back")]
            }
            (Page::AskReplace, _) => vec![
                back("No, keep it"),
                Row::new(Pick::Open(Page::NewGame), "Yes, start anew").note("The saved game will be lost."),
            ],
            (Page::AskRestart, _) => vec![
                back("No, keep it"),
                Row::new(Pick::Restart, "Yes, restart").note("Earlier chapters stay as they were."),
            ],
            (Page::NewGame, _) => {
                let [mode, spells] = list::rule_rows(self.options, Pick::Rules);
                let begin = Row::new(Pick::Begin, "Begin").note("These rules can be changed later.");
                vec![begin, mode, spells, back("Back")]
            }
        }
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Outcome> {
        let rows = self.rows();
        if let Some(row) = cx.input.chosen_sign(rows.len()) {
            self.marked = row;
            return self.pick(rows[row].pick, cx);
        }
        for key in list::keys(cx, Key::Backspace) {
            match key {
                Key::Up | Key::Down => self.marked = super::list::moved(self.marked, rows.len(), key == Key::Down, cx),
                Key::Enter => return self.pick(rows[self.marked].pick, cx),
                Key::Backspace | Key::Escape if self.page == Page::Main => return Some(Outcome::Leave),
                Key::Backspace | Key::Escape => return self.pick(Pick::Open(Page::Main), cx),
                _ => {}
            }
        }
        None
    }

    fn pick(&mut self, pick: Pick, cx: &mut Context) -> Option<Outcome> {
        cx.buzz(Cue::Select);
        let game = match pick {
            Pick::Open(page) => {
                (self.page, self.marked) = (page, 0);
                return None;
            }
            Pick::Rules(options) => {
                self.options = options;
                return None;
            }
            Pick::Leave => return Some(Outcome::Leave),
            Pick::Begin => Game::new(self.campaign.clone(), self.options, cx.seeds.draw()),
            Pick::Continue | Pick::Restart => self.saved.clone()?.ok()?,
        };
        let mut field = Field::new(game, self.preferences, self.slot.clone());
        match pick {
            Pick::Restart => field.commit(Command::Restart, cx),
            _ => field.settle(cx),
        }
        Some(Outcome::Play(Box::new(field)))
    }

    pub fn state(&self) -> Value {
        let mode = match self.page {
            Page::Main => "menu",
            Page::AskReplace => "ask_replace",
            Page::AskRestart => "ask_restart",
            Page::NewGame => "new_game",
        };
        let problem = self.saved.as_ref().and_then(|saved| saved.as_ref().err()).map(Mismatch::to_string);
        json!({ "mode": mode, "menu": list::state(&self.rows(), self.marked), "problem": problem })
    }
}
