//! The one menu. It is worked by cards, by sliding a card, by the button, by keys and gamepads, and by clicks.
//!
//! A tap says yes and a hold goes back. With no camera nothing else can move the mark, so then a tap moves it and a
//! hold picks.

mod cards;
mod choice;
mod cursor;
mod legend;
mod list;
mod panels;
pub mod signs;
#[cfg(test)]
mod tests;
mod tiles;

use serde::Serialize;
use spell::Spell;

pub use choice::Choice;
pub use cursor::Cursor;
pub use list::List;
pub use panels::SignPlace;
pub use signs::CardUse;
pub use tiles::Tile;

use crate::input::{Action, Input, RING_SECONDS, Response, Shown, TIME_SLACK};
use cursor::Target;

/// How the player has answered a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Picked(T),
    Back,
}

/// A menu, as a script's `state` gives it.
#[derive(Clone, Debug, Serialize)]
pub struct MenuState {
    pub choices: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub details: Option<Vec<String>>,
    pub signs: Vec<Option<Spell>>,
    pub marked: usize,
}

/// At least one choice.
pub struct Menu<T> {
    choices: Vec<Choice<T>>,
    cursor: Cursor,
    /// Left and right move the mark, as well as up and down.
    sideways: bool,
    has_exit: bool,
    fixed_card_use: Option<CardUse>,
}

impl<T> Menu<T> {
    /// A menu with its first choice marked.
    pub fn new(choices: impl IntoIterator<Item = impl Into<Choice<T>>>) -> Menu<T> {
        Menu::with_cursor(&Cursor::default(), choices)
    }

    pub fn with_cursor(cursor: &Cursor, choices: impl IntoIterator<Item = impl Into<Choice<T>>>) -> Menu<T> {
        let cursor = cursor.clone();
        let mut menu = Menu { choices: Vec::new(), cursor, sideways: true, has_exit: true, fixed_card_use: None };
        menu.refresh(choices);
        menu
    }

    /// The same menu as a list, in which a card that slides askew moves the mark no further.
    pub fn upright(self) -> Menu<T> {
        Menu { sideways: false, ..self }
    }

    /// The same menu, where there is nothing to go back to.
    pub fn without_exit(self) -> Menu<T> {
        Menu { has_exit: false, ..self }
    }

    pub fn with_card_use(self, card_use: CardUse) -> Menu<T> {
        Menu { fixed_card_use: Some(card_use), ..self }
    }

    /// Takes new choices, as when one of them has changed a setting. The mark stays.
    pub fn refresh(&mut self, choices: impl IntoIterator<Item = impl Into<Choice<T>>>) {
        self.choices = choices.into_iter().map(Into::into).collect();
        if self.cursor.marked() >= self.choices.len() {
            self.mark(self.cursor.marked());
        }
    }

    pub fn mark(&mut self, index: usize) {
        self.cursor.mark(index.min(self.choices.len() - 1));
    }

    /// What the player has answered in this frame. A choice that is picked may have a refusal.
    pub fn update(&mut self, input: &Input, response: &mut Response) -> Option<Answer<&Choice<T>>> {
        self.interpret(input, response).into_iter().find_map(|action| match action {
            Action::Confirm => Some(Answer::Picked(self.marked())),
            Action::Back | Action::Pause | Action::StepOut => Some(Answer::Back),
            _ => None,
        })
    }

    /// Moves the mark as the player asks, and returns their other actions. Any way of picking the marked choice comes out
    /// as [`Action::Confirm`].
    pub fn interpret(&mut self, input: &Input, response: &mut Response) -> Vec<Action> {
        response.has_menu = true;
        let mut actions: Vec<Action> =
            input.menu_actions().into_iter().filter_map(|action| self.follow_action(action, input)).collect();
        actions.extend(input.click.and_then(|point| self.follow_click(point)));
        let card = response.waiting_card(input).filter(|_| self.card_use() != CardUse::Ignored);
        actions.extend(card.and_then(|card| self.follow_card(card, input, response)));
        actions
    }

    fn follow_action(&mut self, action: Action, input: &Input) -> Option<Action> {
        if let Some((across, down)) = action.heading() {
            // A slid card stops at the ends, so that overshooting does no harm.
            self.step(down + across * i32::from(self.sideways), input.controller.is_precise());
            return None;
        }
        let is_last = self.marked_index() + 1 == self.choices.len() && !self.cursor.is_on_exit();
        match action {
            Action::Confirm if input.has_only_button() && is_last && self.needs_exit() => self.cursor.mark_exit(),
            Action::Confirm if input.has_only_button() && (self.choices.len() > 1 || self.needs_exit()) => {
                self.step(1, true);
            }
            Action::StepOut if input.has_only_button() && !self.cursor.is_on_exit() => return Some(Action::Confirm),
            Action::Confirm if self.cursor.is_on_exit() => return Some(Action::Back),
            _ => return Some(action),
        }
        None
    }

    /// Whether it can be left, but by no choice of its own.
    fn needs_exit(&self) -> bool {
        self.has_exit && self.way_back().is_none()
    }

    fn step(&mut self, steps: i32, goes_round: bool) {
        let to = self.marked_index() as i32 + steps;
        self.mark(if goes_round { to.rem_euclid(self.choices.len() as i32) } else { to.max(0) } as usize);
    }

    fn follow_click(&mut self, point: (i32, i32)) -> Option<Action> {
        match self.cursor.target_at(point)? {
            Target::Choice(index) => {
                self.mark(index);
                Some(Action::Confirm)
            }
            Target::Reveal(index) => {
                self.mark(index);
                None
            }
            Target::Back => Some(Action::Back),
        }
    }

    fn follow_card(&mut self, card: Shown, input: &Input, response: &mut Response) -> Option<Action> {
        let steers = self.card_use() == CardUse::Steering;
        let place = match card.spell {
            signs::PICK if steers => Some(self.marked_index()),
            spell => (0..self.choices.len()).find(|&index| self.shortcut(index) == Some(spell)),
        };
        if place.is_some_and(|index| self.choices[index].lasting && self.choices[index].refusal.is_none()) {
            // With the camera away, the table still remembers the last cards that it saw.
            input.sight.as_ref()?;
            if card.still_for + TIME_SLACK < RING_SECONDS {
                response.ring = Some((card.spell, (card.still_for / RING_SECONDS) as f32));
                return None;
            }
        }
        response.use_card(input);
        match (place, card.spell) {
            _ if input.camera_is_waking() => {}
            (Some(index), _) => {
                self.mark(index);
                return Some(Action::Confirm);
            }
            (None, signs::BACK) => return Some(Action::Back),
            (None, signs::PREVIOUS) if steers => self.step(-1, true),
            (None, signs::NEXT) if steers => self.step(1, true),
            (None, _) => {}
        }
        None
    }

    /// The choice that a tap would pick.
    pub fn marked(&self) -> &Choice<T> {
        &self.choices[self.marked_index()]
    }

    pub fn marked_index(&self) -> usize {
        self.cursor.marked().min(self.choices.len() - 1)
    }

    /// Whether the button alone has taken the mark past the last choice, to the way out.
    pub fn is_on_exit(&self) -> bool {
        self.cursor.is_on_exit()
    }

    fn is_marked(&self, index: usize) -> bool {
        index == self.marked_index() && !self.cursor.is_on_exit()
    }

    pub fn choices(&self) -> &[Choice<T>] {
        &self.choices
    }

    /// The choice that leads back, if there is one.
    pub fn back(&self) -> Option<&Choice<T>> {
        self.way_back().map(|index| &self.choices[index])
    }

    /// Whether anything of the menu was last drawn at this point.
    pub fn covers(&self, point: (i32, i32)) -> bool {
        self.cursor.target_at(point).is_some()
    }

    /// Where a choice was last drawn, unless it is on another page.
    pub fn area_of(&self, index: usize) -> Option<crate::Rect> {
        self.cursor.area_of(Target::Choice(index))
    }

    pub fn state(&self) -> MenuState {
        let choices = self.choices.iter().map(|choice| choice.label.clone()).collect();
        let signs = (0..self.choices.len()).map(|index| self.sign(index)).collect();
        MenuState { choices, details: None, signs, marked: self.marked_index() }
    }

    pub fn state_with_details(&self) -> MenuState {
        MenuState { details: Some(self.choices.iter().map(|choice| choice.detail.clone()).collect()), ..self.state() }
    }
}
