//! One thing that a menu offers.

use spell::Spell;

use super::signs::BACK;
use crate::Canvas;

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
    /// The card that always stands for it. If no choice has one, they bear cards in order.
    pub shortcut: Option<Spell>,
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
            shortcut: None,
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

    pub fn shortcut(self, shortcut: impl Into<Option<Spell>>) -> Choice<T> {
        Choice { shortcut: shortcut.into(), ..self }
    }

    /// Makes it the menu's way back, which bears the same sign everywhere.
    pub fn back(self) -> Choice<T> {
        self.shortcut(BACK)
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
