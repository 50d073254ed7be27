//! Shapes, spells, inks and elements: the words that everything shares.
//!
//! This library is internal: any release may change it.

mod element;
pub mod emblems;
mod hint;
pub mod layout;
mod table;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub use element::{Element, Ink};
pub use hint::Hint;
pub use table::{Effect, Shield, duel_numbers};

/// One of the three shapes that a card can bear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    Triangle,
    Rectangle,
    Circle,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Shape; Shape::VARIANTS.len()] = *Shape::VARIANTS.as_array().unwrap();

    /// The shape's word in a spell's id.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A spell is its big shape and the small one inside it, if any. It is written `big` or `big+small`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Spell {
    pub big: Shape,
    pub small: Option<Shape>,
}

impl Spell {
    pub const BOLT: Spell = Spell::plain(Shape::Triangle);
    pub const WARD: Spell = Spell::plain(Shape::Rectangle);
    pub const MEND: Spell = Spell::plain(Shape::Circle);
    pub const METEOR: Spell = Spell::double(Shape::Triangle, Shape::Triangle);
    pub const BASTION: Spell = Spell::double(Shape::Rectangle, Shape::Rectangle);
    pub const RENEWAL: Spell = Spell::double(Shape::Circle, Shape::Circle);
    pub const MIRROR: Spell = Spell::double(Shape::Rectangle, Shape::Triangle);
    pub const HAVEN: Spell = Spell::double(Shape::Rectangle, Shape::Circle);
    pub const CHARGE: Spell = Spell::double(Shape::Triangle, Shape::Rectangle);
    pub const LEECH: Spell = Spell::double(Shape::Triangle, Shape::Circle);
    pub const PLATE: Spell = Spell::double(Shape::Circle, Shape::Rectangle);
    pub const GAMBIT: Spell = Spell::double(Shape::Circle, Shape::Triangle);

    /// The deck, in its printed order.
    pub const ALL: [Spell; 12] = [
        Spell::BOLT,
        Spell::WARD,
        Spell::MEND,
        Spell::METEOR,
        Spell::BASTION,
        Spell::RENEWAL,
        Spell::MIRROR,
        Spell::HAVEN,
        Spell::CHARGE,
        Spell::LEECH,
        Spell::PLATE,
        Spell::GAMBIT,
    ];

    const fn plain(big: Shape) -> Spell {
        Spell { big, small: None }
    }

    const fn double(big: Shape, small: Shape) -> Spell {
        Spell { big, small: Some(small) }
    }

    /// The spell's place in [`Spell::ALL`].
    pub fn index(self) -> usize {
        Spell::ALL.iter().position(|&spell| spell == self).expect("ALL holds every pair of shapes")
    }

    /// Its word in data files and in the catalogue of words.
    pub fn key(self) -> &'static str {
        &table::row(self).key
    }

    /// What it costs and does.
    pub fn effect(self) -> Effect {
        table::row(self).effect
    }
}

impl fmt::Display for Spell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.small {
            Some(small) => write!(out, "{}+{}", self.big.id(), small.id()),
            None => out.write_str(self.big.id()),
        }
    }
}

impl FromStr for Spell {
    type Err = String;

    fn from_str(id: &str) -> Result<Spell, String> {
        Spell::ALL.into_iter().find(|spell| spell.to_string() == id).ok_or_else(|| {
            format!("\"{id}\" is not a spell: write triangle, rectangle or circle, or two of them as big+small")
        })
    }
}

impl From<Spell> for String {
    fn from(spell: Spell) -> String {
        spell.to_string()
    }
}

impl TryFrom<String> for Spell {
    type Error = String;

    fn try_from(id: String) -> Result<Spell, String> {
        id.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_id_reads_back_as_its_spell() {
        for (index, spell) in Spell::ALL.into_iter().enumerate() {
            assert_eq!(spell.to_string().parse(), Ok(spell));
            assert_eq!(spell.index(), index);
        }
        assert_eq!(Spell::LEECH.to_string(), "triangle+circle");
        assert!("star".parse::<Spell>().unwrap_err().contains("\"star\" is not a spell"));
    }
}
