//! Stats, and the rows of the class, item and terrain tables.

use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Id, Terrain, Words};

/// No stat passes this, so that each fits two digits.
pub(super) const MAX_STAT: i32 = 99;

/// Keeps a move range, and the time to plan with it, within about a screen.
pub(super) const MAX_MOV: i32 = 15;
/// The farthest that a weapon or a staff reaches.
pub(super) const MAX_RANGE: i32 = 5;

/// One of a unit's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Stat {
    Hp,
    Str,
    Skl,
    Spd,
    Lck,
    Def,
    Mov,
}

impl Stat {
    /// Every stat, in the order of a unit's sheet.
    pub const ALL: [Stat; Stat::VARIANTS.len()] = *Stat::VARIANTS.as_array().unwrap();

    /// The values that a unit can have for it.
    pub(super) fn limits(self) -> RangeInclusive<i32> {
        match self {
            Stat::Hp => 1..=MAX_STAT,
            Stat::Mov => 1..=MAX_MOV,
            _ => 0..=MAX_STAT,
        }
    }

    /// Its name in data files.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A number for each [`Stat`]: a unit's stats, its growth rates in percent, or what a level added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats(pub [i32; 7]);

impl Stats {
    /// As much of `changes` as these stats can take within their limits.
    pub(super) fn room_for(self, changes: Stats) -> Stats {
        let within = |stat: Stat| (self[stat] + changes[stat]).clamp(*stat.limits().start(), *stat.limits().end());
        Stats(Stat::ALL.map(|stat| within(stat) - self[stat]))
    }
}

impl Index<Stat> for Stats {
    type Output = i32;

    #[inline]
    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat as usize]
    }
}

/// A knack that every unit of a class has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Skill {
    Bulwark,
    QuickDraw,
    Woodcraft,
    Pickpocket,
    Grace,
}

impl Skill {
    pub(super) const ALL: [Skill; Skill::VARIANTS.len()] = *Skill::VARIANTS.as_array().unwrap();
    pub const WOODCRAFT_CRITICAL: i32 = 25;
    pub const PICKPOCKET_GOLD: i32 = 150;
    pub const GRACE_HP: i32 = 3;

    /// Its name in data files.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A row of the terrain table.
#[derive(Clone, Debug, Default)]
pub struct Ground {
    pub name: Words,
    /// Taken off the chance to hit a unit that stands here.
    pub avoid: i32,
    /// What it costs a class that has no cost of its own.
    pub(super) cost: Option<i32>,
}

/// A row of the class table.
#[derive(Clone, Debug)]
pub struct Class {
    pub name: Words,
    /// The built-in class whose sprite it wears.
    pub look: Id,
    /// The families of weapon that it can use, such as `sword` and `staff`.
    pub wields: Vec<Id>,
    pub skill: Option<Skill>,
    pub promotion: Option<Promotion>,
    pub(super) base: Stats,
    pub(super) growth: Stats,
    /// Earned by whoever beats one.
    pub(super) experience: i32,
    pub(super) costs: [Option<i32>; 16],
}

/// What a seal makes of a unit. It stays of its class, so its weapons and its weaknesses are the same.
#[derive(Clone, Debug)]
pub struct Promotion {
    pub name: Words,
    /// The level that it must have reached.
    pub level: i32,
    pub gains: Stats,
}

impl Class {
    /// The Mov that it takes to enter `terrain`, unless that is impassable.
    #[inline]
    pub fn cost(&self, terrain: Terrain) -> Option<i32> {
        self.costs[terrain as usize]
    }
}

/// A row of the item table.
#[derive(Clone, Debug)]
pub struct ItemKind {
    pub name: Words,
    /// `sword`, `lance`, `bow`, `axe`, `tome`, `staff`, `potion` or `seal`.
    pub family: Id,
    pub purpose: Purpose,
    /// Uses when new.
    pub uses: i32,
    pub price: i32,
    /// The distances at which it strikes or heals.
    pub range: RangeInclusive<i32>,
    /// The one class that may use it, if only one may.
    pub only: Option<Id>,
}

impl ItemKind {
    /// What a shop pays for one with this many uses left: half its worth.
    pub fn resale(&self, uses: i32) -> i32 {
        self.price * uses.min(self.uses) / self.uses / 2
    }

    /// Its numbers as a weapon, if it is one.
    pub fn weapon(&self) -> Option<&Weapon> {
        if let Purpose::Weapon(weapon) = &self.purpose { Some(weapon) } else { None }
    }
}

/// What an item is for.
#[derive(Clone, Debug)]
pub enum Purpose {
    Weapon(Weapon),
    /// Heals a friend.
    Staff {
        heals: i32,
    },
    /// Heals whoever drinks it.
    Potion {
        heals: i32,
    },
    /// Promotes whoever uses it.
    Seal,
}

/// A weapon's numbers.
#[derive(Clone, Debug)]
pub struct Weapon {
    pub might: i32,
    pub weight: i32,
    pub hit: i32,
    pub critical: i32,
    /// Def is no help against it.
    pub magic: bool,
    /// The classes against which its damage triples.
    pub effective: Vec<Id>,
}
