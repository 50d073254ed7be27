//! A choice among a few things, each bearing a card's sign. Showing that card picks it; so do keys, the pointer and
//! the button.

use art::tunes::Cue;
use spell::Spell;
use ui::{
    Canvas, Color, Font, HEIGHT, Rect, WIDTH,
    palette::{GOLD, GREY, WHITE},
    widgets::{self, CardSize, PANEL},
};

use super::Context;
use crate::input::{Controller, Key};

/// Up to twelve choices, which bear the deck's signs in order.
pub struct Menu<T> {
    choices: Vec<(T, String)>,
    marked: usize,
}

impl<T: Clone> Menu<T> {
    /// A menu with its first choice marked. Cards already in view are ignored.
    pub fn new<L: Into<String>>(cx: &mut Context, choices: impl IntoIterator<Item = (T, L)>) -> Menu<T> {
        cx.input.table.spend_all();
        Menu { choices: choices.into_iter().map(|(value, label)| (value, label.into())).collect(), marked: 0 }
    }

    /// The choice that the player picked in this frame, if any.
    pub fn update(&mut self, cx: &mut Context) -> Option<T> {
        let count = self.choices.len();
        for key in &cx.input.keys {
            self.marked = match key {
                Key::Up | Key::Left => moved(self.marked, count, false, cx),
                Key::Down | Key::Right => moved(self.marked, count, true, cx),
                _ => self.marked,
            };
        }
        let shown = cx.input.chosen_sign(count);
        self.marked = shown.or(cx.input.confirmed().then_some(self.marked))?;
        cx.buzz(Cue::Select);
        Some(self.marked().clone())
    }

    /// The choice that a tap would pick.
    pub fn marked(&self) -> &T {
        &self.choices[self.marked].0
    }

    /// Each choice with its label, its sign and whether it is marked, for screens that lay a menu out themselves.
    pub fn choices(&self) -> impl Iterator<Item = (&T, &str, Spell, bool)> {
        let signed = self.choices.iter().zip(Spell::ALL).enumerate();
        signed.map(|(index, ((value, label), sign))| (value, label.as_str(), sign, index == self.marked))
    }

    /// The labels and the marked one, for a screen's state.
    pub fn state(&self) -> serde_json::Value {
        let labels: Vec<&str> = self.choices().map(|(_, label, ..)| label).collect();
        serde_json::json!({ "choices": labels, "marked": self.marked })
    }

    /// Draws the choices as a row of cards with their labels below: 66 pixels down from `y`, `pitch` apart.
    pub fn draw_row(&self, canvas: &mut Canvas, y: i32, pitch: i32, seconds: f32) {
        let first = WIDTH / 2 - pitch * (self.choices.len() as i32 - 1) / 2;
        for (index, (_, label, sign, marked)) in self.choices().enumerate() {
            let (x, card) = (first + pitch * index as i32, widgets::card(sign, CardSize::Large));
            let lift = if marked { 3 + (1.5 * (seconds * 5.0).sin()).round() as i32 } else { 0 };
            let area = Rect::new(x - card.width() / 2, y + 5 - lift, card.width(), card.height());
            if marked {
                widgets::rounded(canvas, area.inset(-2), GOLD[3]);
            }
            canvas.blit(card, area.x, area.y);
            canvas.text(label, x, y + 55, Font::Body.pen(if marked { GOLD[3] } else { WHITE }).centred());
        }
    }

    /// Dims the screen, and draws the choices in a box under `heading`.
    pub fn draw_dialog(&self, canvas: &mut Canvas, heading: &str, cx: &Context) {
        canvas.recolor(Rect::SCREEN, Color::darker);
        let pitch = self.choices().map(|(_, label, ..)| Font::Body.width(label) + 16).max().unwrap_or(0).max(64);
        let content =
            (pitch * self.choices.len() as i32).max(Font::Large.width(heading)).max(Font::Small.width(hint(cx)));
        let area = Rect::centred((HEIGHT - 132) / 2, content + 24, 132);
        widgets::panel(canvas, area, PANEL);
        canvas.text(heading, WIDTH / 2, area.y + 11, Font::Large.pen(GOLD[3]).centred());
        self.draw_row(canvas, area.y + 40, pitch, cx.animation_time());
        canvas.text(hint(cx), WIDTH / 2, area.bottom() - 17, Font::Small.pen(GREY[3]).centred());
    }
}

/// The mark after one choice forwards or back. A slid card stops at the ends, so that overshooting does no harm.
pub fn moved(marked: usize, count: usize, forwards: bool, cx: &Context) -> usize {
    match (cx.input.controller, forwards) {
        (Controller::Cards, true) => (marked + 1).min(count - 1),
        (Controller::Cards, false) => marked.saturating_sub(1),
        (_, true) => (marked + 1) % count,
        (_, false) => (marked + count - 1) % count,
    }
}

/// How to choose, on the device in use.
pub fn hint(cx: &Context) -> &'static str {
    match cx.input.controller {
        Controller::Cards => "Show a card, or tap the button",
        Controller::Keyboard => "Arrows and Enter, or show a card",
        Controller::Gamepad => "Pad and A, or show a card",
    }
}
