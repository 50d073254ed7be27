//! The state of the chapter being played.

use serde::{Deserialize, Serialize};

use super::{Pos, Team, Trigger, Unit, UnitId};

/// The most mana that the company can hold.
pub const MAX_MANA: i32 = 100;
/// The most gold that the company can hold: six digits.
pub(super) const MAX_GOLD: i32 = 999_999;

/// How far along a chapter is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Ready,
    Playing,
    Won,
    Lost,
    /// The last chapter is won and the ending told.
    Finished,
}

/// All that changes during a chapter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    pub stage: Stage,
    /// Counted from 1.
    pub turn: u32,
    pub phase: Team,
    /// Everyone on the field.
    pub units: Vec<Unit>,
    /// Those of the company who have fallen in this chapter.
    pub fallen: Vec<Unit>,
    /// Those who have left by an exit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub escaped: Vec<Unit>,
    /// Those who found no free tile, and wait for the next chapter.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub benched: Vec<Unit>,
    pub gold: i32,
    pub mana: i32,
    /// Villages that are now shut, and chests that are empty.
    pub visited: Vec<Pos>,
    /// Those of them that raiders got to first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub raided: Vec<Pos>,
    /// The unit that has bought or sold something and not yet left the shop.
    pub shopper: Option<UnitId>,
    /// The tiles that foes cannot enter, each with the turn at whose start it opens again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub barriers: Vec<(Pos, u32)>,
    pub(super) told: Vec<Trigger>,
    pub(super) next_id: u16,
}

impl Battle {
    /// The unit with this id, unless it has fallen.
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.id == id)
    }

    /// The unit on a tile.
    pub fn unit_at(&self, pos: Pos) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.pos == pos)
    }

    /// The units of one team.
    pub fn team(&self, team: Team) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(move |unit| unit.team == team)
    }

    /// Those on the field, and those of the company who have left it or never came onto it.
    pub(super) fn everybody(&self) -> impl Iterator<Item = &Unit> {
        self.units.iter().chain(&self.fallen).chain(&self.escaped).chain(&self.benched)
    }

    /// The units that have yet to act in this phase.
    pub fn waiting(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.team(self.phase).filter(|unit| !unit.acted)
    }

    /// Whether a spell bars this tile to foes.
    pub fn is_barred(&self, tile: Pos) -> bool {
        self.barriers.iter().any(|&(at, _)| at == tile)
    }
}
