//! The one menu. Each choice bears a card's sign: showing that card picks it, and so do the pointer, the button, keys
//! and a gamepad. How a menu looks is up to the other files here, or to its screen.

mod cards;
mod list;

use serde::Serialize;
use spell::Spell;

pub use list::List;

use crate::{
    Canvas,
    input::{Action, Controller, Input, RING_SECONDS, Response, TIME_SLACK},
};

/// The choices on each page of a long menu. The sign that is left over turns the page.
const PER_PAGE: usize = Spell::ALL.len() - 1;
const NEXT_PAGE: Spell = Spell::ALL[PER_PAGE];

/// One thing that can be picked.
pub struct Choice<T> {
    pub value: T,
    pub label: String,
    /// Beside or under the label: a price, the uses left, or a setting.
    pub detail: String,
    /// A sentence that explains it.
    pub note: String,
    pub icon: Option<&'static Canvas>,
    /// Why it cannot be picked, if it cannot.
    pub refusal: Option<String>,
    /// It cannot be undone, so its card must be held still until a ring has filled.
    pub lasting: bool,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: impl Into<String>) -> Choice<T> {
        Choice {
            value,
            label: label.into(),
            detail: String::new(),
            note: String::new(),
            icon: None,
            refusal: None,
            lasting: false,
        }
    }

    pub fn detail(self, detail: impl ToString) -> Choice<T> {
        Choice { detail: detail.to_string(), ..self }
    }

    pub fn note(self, note: String) -> Choice<T> {
        Choice { note, ..self }
    }

    pub fn icon(self, icon: impl Into<&'static Canvas>) -> Choice<T> {
        Choice { icon: Some(icon.into()), ..self }
    }

    pub fn lasting(self) -> Choice<T> {
        Choice { lasting: true, ..self }
    }

    pub fn unless(self, refusal: Option<String>) -> Choice<T> {
        Choice { refusal, ..self }
    }
}

impl<T> From<(T, String)> for Choice<T> {
    fn from((value, label): (T, String)) -> Choice<T> {
        Choice::new(value, label)
    }
}

/// A menu, as a script's `state` gives it.
#[derive(Clone, Debug, Serialize)]
pub struct MenuState {
    pub choices: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub details: Option<Vec<String>>,
    pub marked: usize,
}

/// At least one choice. They bear the deck's signs in order, a page at a time, unless it is given signs of its own.
pub struct Menu<T> {
    choices: Vec<Choice<T>>,
    marked: usize,
    /// Left and right move the mark, as well as up and down.
    sideways: bool,
    own_signs: Option<fn(&T) -> Option<Spell>>,
}

impl<T> Menu<T> {
    /// A menu with its first choice marked.
    pub fn new(choices: impl IntoIterator<Item = impl Into<Choice<T>>>) -> Menu<T> {
        Menu::marked_at(0, choices)
    }

    /// For a screen that keeps only the mark, and words its choices afresh whenever it needs them.
    pub fn marked_at(index: usize, choices: impl IntoIterator<Item = impl Into<Choice<T>>>) -> Menu<T> {
        let mut menu = Menu { choices: Vec::new(), marked: index, sideways: true, own_signs: None };
        menu.refresh(choices);
        menu
    }

    /// The same menu as a list, in which a card that slides askew moves the mark no further.
    pub fn upright(self) -> Menu<T> {
        Menu { sideways: false, ..self }
    }

    /// The same menu with signs that go by what a choice does, not by its place. A choice may have none.
    pub fn signed_by(self, sign: fn(&T) -> Option<Spell>) -> Menu<T> {
        Menu { own_signs: Some(sign), ..self }
    }

    /// The sign of the choice in this place.
    pub fn sign(&self, index: usize) -> Option<Spell> {
        match (self.own_signs, self.page()) {
            (Some(sign), _) => sign(&self.choices[index].value),
            (None, Some((page, _))) => (index / PER_PAGE == page).then(|| Spell::ALL[index % PER_PAGE]),
            (None, None) => Spell::ALL.get(index).copied(),
        }
    }

    /// The page that the mark is on, from 0, and how many there are, if the choices outnumber the signs. A list scrolls
    /// instead.
    fn page(&self) -> Option<(usize, usize)> {
        let has_pages = self.sideways && self.own_signs.is_none() && self.choices.len() > Spell::ALL.len();
        has_pages.then(|| (self.marked / PER_PAGE, self.choices.len().div_ceil(PER_PAGE)))
    }

    /// Takes new choices, as when one of them has changed a setting. The mark stays.
    pub fn refresh(&mut self, choices: impl IntoIterator<Item = impl Into<Choice<T>>>) {
        self.choices = choices.into_iter().map(Into::into).collect();
        self.mark(self.marked);
    }

    pub fn mark(&mut self, index: usize) {
        self.marked = index.min(self.choices.len() - 1);
    }

    /// The choice that the player picked in this frame, if any. It may have a refusal.
    pub fn update(&mut self, input: &Input, response: &mut Response) -> Option<&Choice<T>> {
        input.menu_actions().into_iter().for_each(|action| self.steer(action, input.controller));
        (self.read_card(input, response) || input.confirmed()).then(|| self.marked())
    }

    /// Moves the mark, if `action` is a direction. A slid card stops at the ends, so that overshooting does no harm.
    pub fn steer(&mut self, action: Action, controller: Controller) {
        let Some((across, down)) = action.heading() else { return };
        let (to, count) = (self.marked as i32 + down + across * i32::from(self.sideways), self.choices.len() as i32);
        self.mark(if controller.is_precise() { to.rem_euclid(count) } else { to.max(0) } as usize);
    }

    /// Marks the choice whose card has just been shown. Returns whether there is one.
    pub fn read_card(&mut self, input: &Input, response: &mut Response) -> bool {
        let Some(shown) = response.waiting_card(input) else { return false };
        let place = (0..self.choices.len()).find(|&index| self.sign(index) == Some(shown.spell));
        if place.is_some_and(|index| self.choices[index].lasting) {
            // With the camera away, the table still remembers the last cards that it saw.
            if input.sight.is_none() {
                return false;
            }
            if shown.still_for + TIME_SLACK < RING_SECONDS {
                response.ring = Some((shown.spell, (shown.still_for / RING_SECONDS) as f32));
                return false;
            }
        }
        response.use_card(input);
        if input.camera_is_waking() {
            return false;
        }
        if let Some((page, pages)) = self.page().filter(|_| shown.spell == NEXT_PAGE) {
            self.marked = (page + 1) % pages * PER_PAGE;
        }
        place.inspect(|&index| self.marked = index).is_some()
    }

    /// The choice that a tap would pick.
    pub fn marked(&self) -> &Choice<T> {
        &self.choices[self.marked]
    }

    pub fn marked_index(&self) -> usize {
        self.marked
    }

    pub fn choices(&self) -> &[Choice<T>] {
        &self.choices
    }

    /// Each choice that has a sign, with the sign and whether it is marked.
    pub fn signed(&self) -> impl Iterator<Item = (&Choice<T>, Spell, bool)> {
        let choices = self.choices.iter().enumerate();
        choices.filter_map(|(index, choice)| Some((choice, self.sign(index)?, index == self.marked)))
    }

    pub fn state(&self) -> MenuState {
        let choices = self.choices.iter().map(|choice| choice.label.clone()).collect();
        MenuState { choices, details: None, marked: self.marked }
    }

    pub fn state_with_details(&self) -> MenuState {
        MenuState { details: Some(self.choices.iter().map(|choice| choice.detail.clone()).collect()), ..self.state() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Place, SeenCard, Sight, Signals};

    #[test]
    fn every_choice_of_a_long_menu_can_be_picked_with_cards() {
        let mut menu = Menu::marked_at(0, (0..25).map(|value| Choice::new(value, "")));
        let mut show = |spell| {
            let (mut input, place) = (Input::default(), Place { corners: [[0.5; 2]; 4], turn: 0 });
            for _ in 0..2 {
                let cards = vec![SeenCard { spell, ink: spell::Ink::Black, place }];
                let sights = vec![Sight::imagined(cards, Canvas::new(1, 1))];
                input.advance(1.0 / 30.0, Signals { sights, ..Signals::default() });
            }
            menu.update(&input, &mut Response::default()).map(|choice| choice.value)
        };
        let picked: Vec<i32> = Spell::ALL.repeat(4).into_iter().filter_map(&mut show).collect();
        assert_eq!(picked, (0..25).chain(0..11).collect::<Vec<_>>());
    }

    /// The mark of a menu of three after each action.
    fn marks(upright: bool, controller: Controller, actions: [Action; 5]) -> [usize; 5] {
        let menu = Menu::new([0, 1, 2].map(|value| Choice::new(value, "")));
        let mut menu = if upright { menu.upright() } else { menu };
        actions.map(|action| {
            menu.steer(action, controller);
            menu.marked().value
        })
    }

    #[test]
    fn keys_go_round_a_slid_card_stops_at_the_ends_and_a_list_ignores_sideways() {
        let actions = [Action::Up, Action::Right, Action::Down, Action::Down, Action::Left];
        assert_eq!(marks(false, Controller::Keyboard, actions), [2, 0, 1, 2, 1]);
        assert_eq!(marks(false, Controller::Cards, actions), [0, 1, 2, 2, 1]);
        assert_eq!(marks(true, Controller::Gamepad, actions), [2, 2, 0, 1, 1]);
    }
}
