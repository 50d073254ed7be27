//! The colours that a card can be drawn in, and the elements that they stand for.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The colour of a card's shapes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ink {
    #[default]
    Black,
    Red,
    Blue,
    Green,
    Purple,
}

impl Ink {
    /// Every ink.
    pub const ALL: [Ink; Ink::VARIANTS.len()] = *Ink::VARIANTS.as_array().unwrap();

    /// The ink's word on the command line and in JSON.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The element that this ink gives a card. Black has none of its own.
    pub fn element(self) -> Option<Element> {
        Element::ALL.into_iter().find(|element| element.ink() == self)
    }
}

/// One of the four elements of Quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Element {
    Fire,
    Water,
    Earth,
    Air,
}

impl Element {
    /// The card's edges, clockwise from the top.
    pub const ALL: [Element; Element::VARIANTS.len()] = *Element::VARIANTS.as_array().unwrap();

    /// The element's word in data files and in JSON.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The element's colour.
    pub fn ink(self) -> Ink {
        match self {
            Element::Fire => Ink::Red,
            Element::Water => Ink::Blue,
            Element::Earth => Ink::Green,
            Element::Air => Ink::Purple,
        }
    }

    /// The element that this one beats.
    pub fn beats(self) -> Element {
        match self {
            Element::Water => Element::Fire,
            Element::Fire => Element::Air,
            Element::Air => Element::Earth,
            Element::Earth => Element::Water,
        }
    }

    /// How far a card is turned, in degrees clockwise, when this element's edge points up.
    pub fn turn(self) -> u16 {
        match self {
            Element::Fire => 0,
            Element::Air => 90,
            Element::Earth => 180,
            Element::Water => 270,
        }
    }
}
