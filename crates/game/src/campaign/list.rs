//! A menu of rows. Rows are made afresh from the game whenever they are needed, so only the mark is kept.

use rules::campaign::{Options, Refusal};
use serde_json::{Value, json};
use ui::Canvas;
use ui::input::{Action, Key};

use crate::campaign::Context;

/// One choice. The first twelve of a menu bear the deck's signs, in order.
pub struct Row<T> {
    pub pick: T,
    pub label: String,
    /// Shown at the right: a price, the uses left, or a setting.
    pub detail: String,
    /// A sentence that explains it.
    pub note: &'static str,
    pub icon: Option<&'static Canvas>,
    /// Why it cannot be picked, if it cannot.
    pub refusal: Option<Refusal>,
}

impl<T> Row<T> {
    pub fn new(pick: T, label: impl Into<String>) -> Row<T> {
        Row { pick, label: label.into(), detail: String::new(), note: "", icon: None, refusal: None }
    }

    pub fn detail(self, detail: impl ToString) -> Row<T> {
        Row { detail: detail.to_string(), ..self }
    }

    pub fn switch(self, on: bool) -> Row<T> {
        self.detail(if on { "On" } else { "Off" })
    }

    pub fn note(self, note: &'static str) -> Row<T> {
        Row { note, ..self }
    }

    pub fn unless(self, refusal: Option<Refusal>) -> Row<T> {
        Row { refusal, ..self }
    }
}

/// The rows that choose the rules. Each is given the options that picking it would lead to.
pub fn rule_rows<T>(options: Options, pick: impl Fn(Options) -> T) -> [Row<T>; 2] {
    let (mode, fate) = match options.casual {
        true => ("Casual", "Friends who fall come back in the next chapter."),
        false => ("Classic", "Friends who fall are gone for good."),
    };
    let magic = match options.spells {
        true => "Before a fight, cast one of the twelve cards to change it.",
        false => "No spells: only steel and wits.",
    };
    [
        Row::new(pick(Options { casual: !options.casual, ..options }), "Mode").detail(mode).note(fate),
        Row::new(pick(Options { spells: !options.spells, ..options }), "Spells").switch(options.spells).note(magic),
    ]
}

/// This frame's keys, with a tap of the button as Enter and a hold as `hold`.
pub fn keys(cx: &Context, hold: Key) -> Vec<Key> {
    cx.input
        .actions
        .iter()
        .filter_map(|&action| if action == Action::StepOut { Some(hold) } else { Key::for_action(action) })
        .collect()
}

/// The mark after one choice forwards or back.
pub fn moved(marked: usize, count: usize, forwards: bool, cx: &Context) -> usize {
    match (cx.input.controller == ui::input::Controller::Cards, forwards) {
        (true, true) => (marked + 1).min(count - 1),
        (true, false) => marked.saturating_sub(1),
        (_, true) => (marked + 1) % count,
        (_, false) => (marked + count - 1) % count,
    }
}

/// A menu as a script's `state` gives it.
pub fn state<T>(rows: &[Row<T>], marked: usize) -> Value {
    let labels: Vec<&str> = rows.iter().map(|row| row.label.as_str()).collect();
    let details: Vec<&str> = rows.iter().map(|row| row.detail.as_str()).collect();
    json!({ "choices": labels, "details": details, "marked": marked })
}
