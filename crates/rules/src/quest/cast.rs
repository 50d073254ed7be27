//! A card with its element, and what the casts of one hero and the foe come to.

use std::cmp::Ordering;

use serde::Serialize;
use spell::{Effect, Element, Spell};

use crate::round::{self, Fighter, Report};

/// A spell with its element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cast {
    pub spell: Spell,
    pub element: Element,
}

/// What the foe will do in this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Intent {
    #[serde(flatten)]
    pub cast: Cast,
    /// Before the elements meet.
    pub effect: Effect,
}

/// Why a card cannot be cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    Resting,
    #[serde(untagged)]
    Cost(round::Refusal),
}

/// A round that has been played, or forecast. Each pair is the hero, then the foe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    pub casts: [Option<Cast>; 2],
    /// What each spell came to, after equipment and elements.
    pub effects: [Option<Effect>; 2],
    pub reports: [Report; 2],
    pub after: [Fighter; 2],
    /// The hero fell, and an item undid it.
    pub revived: bool,
}

/// Whether a hit of one element does more, less or the same against another.
pub fn potency(hit: Element, against: Element) -> Ordering {
    (hit.beats() == against).cmp(&(against.beats() == hit))
}

pub(crate) fn meeting(effect: Effect, hit: Element, against: Element) -> Effect {
    let halves = 2 + potency(hit, against) as i32;
    Effect { damage: (effect.damage * halves + 1) / 2, ..effect }
}
