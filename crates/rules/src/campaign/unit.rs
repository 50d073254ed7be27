//! A unit on the field and what it carries.

use serde::{Deserialize, Serialize};
use spell::Spell;

use super::{Id, Pos, Stat, Stats};

/// How many items a unit can carry.
pub const BAG_SLOTS: usize = 4;
/// The experience that makes a level.
pub const EXPERIENCE_PER_LEVEL: i32 = 100;

/// What a computer's unit is about. In every role but `Hunt`, it picks the blow that does most harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Marches on the lord, and strikes her if it can, or else the weakest.
    #[default]
    Hunt,
    /// Marches on whoever is nearest.
    Stalk,
    /// Stays until it is hurt or can strike somebody. Then it stalks, and so do those who wait near it.
    Wait,
    /// Keeps near this tile, and goes back to it.
    Guard(Pos),
    /// Makes for villages and chests, to rob them. With none left, it stalks.
    Raid,
}

/// Whose side a unit is on, and whose phase it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Team {
    Player,
    Enemy,
    Ally,
}

impl Team {
    /// Whether the two fight each other. Allies are the player's friends.
    #[inline]
    pub fn opposes(self, other: Team) -> bool {
        (self == Team::Enemy) != (other == Team::Enemy)
    }
}

/// Names a unit for the length of a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnitId(pub u16);

impl UnitId {
    /// The company's leader.
    pub const LORD: UnitId = UnitId(0);
}

/// A thing in a bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    /// See [`Campaign::item`](super::Campaign::item).
    pub id: Id,
    /// Uses left.
    pub uses: i32,
}

/// One fighter. [`Campaign::name`](super::Campaign::name) and its neighbours give what is not stored here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    /// Which of the cast it is, unless it is a nameless soldier.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<Id>,
    pub class: Id,
    pub team: Team,
    pub pos: Pos,
    pub level: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub experience: i32,
    /// Health now. Its most is `stats[Stat::Hp]`.
    pub hp: i32,
    pub stats: Stats,
    /// The first item is the one in hand.
    pub bag: Vec<Item>,
    /// It has had its turn in this phase.
    #[serde(default, skip_serializing_if = "is_default")]
    pub acted: bool,
    /// It never leaves its tile.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holds: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub boss: bool,
    /// The card that will meet the next attack on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shield: Option<Spell>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub role: Role,
    /// At half health it goes to be healed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flees: bool,
    /// The item that the company gains when it falls.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drops: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub promoted: bool,
    /// It is of the company, but sits this chapter out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub resting: bool,
}

impl Unit {
    /// Takes the player's side, and drops all that was the computer's way of playing it.
    pub(super) fn join_company(&mut self) {
        (self.team, self.role, self.drops) = (Team::Player, Role::Hunt, None);
        (self.holds, self.boss, self.flees) = (false, false, false);
    }

    /// Whether the game is lost with it.
    pub fn is_lord(&self) -> bool {
        self.id == UnitId::LORD
    }

    /// Whether it is down to half its health.
    pub fn is_badly_hurt(&self) -> bool {
        self.hp <= self.wounds()
    }

    pub(super) fn gain(&mut self, gains: Stats) {
        self.hp += gains[Stat::Hp];
        Stat::ALL.into_iter().for_each(|stat| self.stats[stat] += gains[stat]);
    }

    /// The health that it lacks.
    pub fn wounds(&self) -> i32 {
        self.stats[Stat::Hp] - self.hp
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
