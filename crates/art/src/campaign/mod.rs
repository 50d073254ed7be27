//! The campaign's pictures: the map and its units, the battle screen, and the faces in the story.
//!
//! Everything is made on first use and kept, so drawing a frame only copies pixels.

mod backdrops;
mod battle;
mod beacon;
mod brush;
mod ink;
mod marks;
mod people;
mod terrain;
#[cfg(test)]
mod tests;
mod units;

pub use backdrops::{battle_backdrop, story_backdrop};
pub use battle::{BLOW, RELEASE, Stance, draw_fighter, draw_missile};
pub use marks::{Range, arm_icon, coin_icon, draw_cursor, draw_range, potion_icon};
pub use people::{PORTRAITS, portrait};
pub use terrain::{TILE, draw_tile};
pub use units::draw_unit;

use ui::palette::{BLUE, Color, GOLD, GREEN, GREY, RED, Ramp, STONE};

/// How a class of unit is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    Lord,
    Thief,
    Mercenary,
    Cavalier,
    Paladin,
    Knight,
    /// Rides a giant heron.
    Flier,
    Archer,
    Hunter,
    Fighter,
    Pirate,
    Healer,
}

impl Look {
    /// Every look, with the id by which a campaign's files name it.
    pub const ALL: [(&str, Look); 12] = [
        ("lord", Look::Lord),
        ("thief", Look::Thief),
        ("mercenary", Look::Mercenary),
        ("cavalier", Look::Cavalier),
        ("paladin", Look::Paladin),
        ("knight", Look::Knight),
        ("flier", Look::Flier),
        ("archer", Look::Archer),
        ("hunter", Look::Hunter),
        ("fighter", Look::Fighter),
        ("pirate", Look::Pirate),
        ("healer", Look::Healer),
    ];

    /// The look with this id, if there is one.
    pub fn from_id(id: &str) -> Option<Look> {
        Look::ALL.iter().find(|(known, _)| *known == id).map(|&(_, look)| look)
    }
}

/// A team's colours. On the map each team also stands on a base of its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colours {
    /// Blue and gold.
    Player,
    /// Red and iron.
    Enemy,
    /// Green and cream.
    Ally,
    /// Grey, for a unit that has acted.
    Spent,
}

impl Colours {
    fn cloth(self) -> Ramp {
        match self {
            Colours::Player => BLUE,
            Colours::Spent => [GREY[0], GREY[1], GREY[1], GREY[2], GREY[3]],
            Colours::Enemy => [RED[0], RED[0], RED[1], RED[2], RED[3]],
            Colours::Ally => GREEN,
        }
    }

    fn trim(self) -> Ramp {
        match self {
            Colours::Player | Colours::Spent => GOLD,
            Colours::Enemy => [GREY[0], GREY[0], GREY[0], GREY[1], GREY[2]],
            Colours::Ally => [STONE[1], STONE[2], STONE[3], STONE[4], STONE[4]],
        }
    }

    /// Greys the colours of a spent unit, and leaves the others' alone.
    fn wash(self, color: Color) -> Color {
        if self == Colours::Spent { color.tinted(GREY) } else { color }
    }
}

/// A kind of weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arm {
    Sword,
    Lance,
    Axe,
    Bow,
    Staff,
}
