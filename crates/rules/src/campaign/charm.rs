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
pub(super) struct Charm {
    /// Added to each blow.
    pub damage: i32,
    /// No blow misses.
    pub sure: bool,
    pub guard: Guard,
    /// Taken off each of the foe's blows.
    pub armour: i32,
    /// Health regained before the first blow.
    pub heal: i32,
    /// Each blow heals as much as it takes from the foe.
    pub steal: bool,
    /// Health given up before the first blow.
    pub blood: i32,
}

impl Charm {
    pub fn of(spell: Spell) -> Charm {
        use Shape::{Circle, Rectangle, Triangle};
        let none = Charm::default();
        match (spell.big, spell.small) {
            (Triangle, None) => Charm { damage: 4, ..none },
            (Rectangle, None) => Charm { guard: Guard::StopFirst, ..none },
            (Circle, None) => Charm { heal: 10, ..none },
            (Triangle, Some(Triangle)) => Charm { damage: 9, sure: true, ..none },
            (Rectangle, Some(Rectangle)) => Charm { guard: Guard::StopAll, ..none },
            (Circle, Some(Circle)) => Charm { heal: 30, ..none },
            (Rectangle, Some(Triangle)) => Charm { guard: Guard::ReflectFirst, ..none },
            (Rectangle, Some(Circle)) => Charm { guard: Guard::HalveFirst, heal: 6, ..none },
            (Triangle, Some(Rectangle)) => Charm { guard: Guard::HalveFirst, damage: 2, ..none },
            (Triangle, Some(Circle)) => Charm { damage: 1, steal: true, ..none },
            (Circle, Some(Rectangle)) => Charm { armour: 5, ..none },
            (Circle, Some(Triangle)) => Charm { damage: 6, sure: true, blood: 5, ..none },
        }
    }
}

/// What a card does to a fight, in one line of at most 40 letters.
pub fn spell_summary(spell: Spell) -> String {
    let charm = Charm::of(spell);
    let guard = match charm.guard {
        Guard::None => "",
        Guard::HalveFirst => "halve the first hit on you",
        Guard::ReflectFirst => "send back half of the first hit on you",
        Guard::StopFirst => "stop the first hit on you",
        Guard::StopAll => "stop every hit on you",
    };
    let phrases = [
        (charm.blood > 0, format!("lose {} HP", charm.blood)),
        (charm.damage > 0, format!("+{} damage", charm.damage)),
        (charm.sure, "never miss".to_owned()),
        (charm.steal, "and heal what you deal".to_owned()),
        (charm.heal > 0, format!("heal {}{}", charm.heal, if guard.is_empty() { " HP before the fight" } else { "" })),
        (charm.armour > 0, format!("take {} less from every hit", charm.armour)),
        (!guard.is_empty(), guard.to_owned()),
    ];
    let mut line =
        phrases.into_iter().filter_map(|(applies, words)| applies.then_some(words)).collect::<Vec<_>>().join(", ");
    line[..1].make_ascii_uppercase();
    line
}
