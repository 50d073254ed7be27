//! What each card does to one fight.
//!
//! A card costs the mana printed on it. Most cost the same, so a card that does two things does each of them less well.

use spell::{Shape, Spell};

/// Which of the hits on the caster a shield meets, and what it does to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Guard {
    #[default]
    None,
    HalveFirst,
    /// Halves the first, and the striker takes the other half.
    ReflectFirst,
    StopFirst,
    StopAll,
}

/// A spell's changes to the caster's side of a fight.
#[derive(Clone, Copy, Debug, Default)]
pub struct FightEffect {
    /// Added to each blow.
    pub damage: i32,
    /// No blow misses.
    pub sure: bool,
    pub(super) guard: Guard,
    /// Taken off each of the foe's blows.
    pub armour: i32,
    /// Health regained before the first blow.
    pub heal: i32,
    /// Each blow heals as much as it takes from the foe.
    pub steal: bool,
    /// Health given up before the first blow.
    pub blood: i32,
}

impl FightEffect {
    pub fn of(spell: Spell) -> FightEffect {
        use Shape::{Circle, Rectangle, Triangle};
        let none = FightEffect::default();
        match (spell.big, spell.small) {
            (Triangle, None) => FightEffect { damage: 4, ..none },
            (Rectangle, None) => FightEffect { guard: Guard::StopFirst, ..none },
            (Circle, None) => FightEffect { heal: 10, ..none },
            (Triangle, Some(Triangle)) => FightEffect { damage: 9, sure: true, ..none },
            (Rectangle, Some(Rectangle)) => FightEffect { guard: Guard::StopAll, ..none },
            (Circle, Some(Circle)) => FightEffect { heal: 30, ..none },
            (Rectangle, Some(Triangle)) => FightEffect { guard: Guard::ReflectFirst, ..none },
            (Rectangle, Some(Circle)) => FightEffect { guard: Guard::HalveFirst, heal: 6, ..none },
            (Triangle, Some(Rectangle)) => FightEffect { guard: Guard::HalveFirst, damage: 2, ..none },
            (Triangle, Some(Circle)) => FightEffect { damage: 1, steal: true, ..none },
            (Circle, Some(Rectangle)) => FightEffect { armour: 5, ..none },
            (Circle, Some(Triangle)) => FightEffect { damage: 6, sure: true, blood: 5, ..none },
        }
    }
}
