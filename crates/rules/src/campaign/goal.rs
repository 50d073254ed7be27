//! How a chapter is won and lost.

use super::{Game, Goal, Pos, Refusal, Team, Terrain, Unit, UnitId, check::require, reach::Flood};

impl Game {
    /// The tiles to make for: the castles or the exits, if the goal has any.
    pub fn goal_tiles(&self) -> Vec<Pos> {
        match self.chapter().goal {
            Goal::Castle => self.map().find(Terrain::Castle).collect(),
            _ => self.chapter().exits.clone(),
        }
    }

    /// Whether the chapter is lost with this unit.
    pub fn is_vital(&self, unit: &Unit) -> bool {
        unit.is_lord() || (unit.who.is_some() && unit.who == self.chapter().protects)
    }

    /// Whether `unit` could choose Next on `at`.
    pub(super) fn check_next(&self, unit: &Unit, at: Pos) -> Result<(), Refusal> {
        let chapter = self.chapter();
        if chapter.goal == Goal::Castle {
            return require(unit.is_lord() && self.map().get(at) == Some(Terrain::Castle), Refusal::NotHere);
        }
        require(unit.team == Team::Player && chapter.exits.contains(&at), Refusal::NotHere)?;
        // She does not wait for one who has no way out, or the chapter could never end.
        let can_follow = |other: &Unit| {
            let walk = Flood::new(self.map(), &[other.pos], i32::MAX, self.footing(other));
            chapter.exits.iter().any(|&exit| walk.cost(exit).is_some())
        };
        let mut others = self.battle().team(Team::Player).filter(|other| !other.is_lord());
        require(!unit.is_lord() || !others.any(can_follow), Refusal::LordLeavesLast)
    }

    pub(super) fn is_lost(&self) -> bool {
        let battle = self.battle();
        let gone = |ward| battle.units.iter().all(|unit| unit.who != Some(ward));
        battle.unit(UnitId::LORD).is_none() || self.chapter().protects.is_some_and(gone)
    }

    /// Whether the goal was to beat some foes, and they are beaten.
    pub(super) fn foes_are_beaten(&self) -> bool {
        let (battle, goal) = (self.battle(), self.chapter().goal);
        let counts = |unit: &Unit| unit.team == Team::Enemy && (unit.boss || goal == Goal::Rout);
        matches!(goal, Goal::Boss | Goal::Rout)
            && !battle.units.iter().any(counts)
            && !self.arrivals().any(|arrival| arrival.turn > battle.turn && counts(&arrival.unit))
    }
}
