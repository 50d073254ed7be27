//! The parts that a chapter can give its foes and allies, in place of hunting the lord.

use super::{Game, Pos, Purpose, Reach, Role, Team, Terrain, Unit, UnitAction, UnitId};

/// How far a guard goes from its post.
pub const GUARD_TILES: i32 = 3;
/// How far the call carries when one of those who wait is roused.
const ROUSING_TILES: i32 = 3;

impl Unit {
    /// Whether its role lets it step on `tile`.
    #[inline]
    pub(super) fn may_roam(&self, tile: Pos) -> bool {
        let Role::Guard(post) = self.role else { return true };
        tile.distance(post) <= GUARD_TILES.max(self.pos.distance(post))
    }

    /// Whether it comes without being approached.
    pub(super) fn is_on_the_move(&self) -> bool {
        !self.holds && !matches!(self.role, Role::Wait | Role::Guard(_))
    }
}

impl Game {
    /// Those of `team` who stop waiting as its phase begins.
    pub(super) fn roused(&self, team: Team) -> Vec<UnitId> {
        let waiting = self.battle().team(team).filter(|unit| unit.role == Role::Wait);
        let disturbed = |unit: &&Unit| unit.wounds() > 0 || !self.attacks(unit, self.reach(unit).stops()).is_empty();
        let alarms: Vec<Pos> = waiting.clone().filter(disturbed).map(|unit| unit.pos).collect();
        let hears = |unit: &&Unit| alarms.iter().any(|alarm| alarm.distance(unit.pos) <= ROUSING_TILES);
        waiting.filter(hears).map(|unit| unit.id).collect()
    }

    /// The turn of one that flees: to a fort that heals or to a healer, drinking any potion. With none of those, it
    /// fights on.
    pub(super) fn flight(&self, unit: &Unit, reach: &Reach) -> Option<(Pos, UnitAction)> {
        if !unit.flees || !unit.is_badly_hurt() {
            return None;
        }
        let battle = self.battle();
        let forts = self.map().find(Terrain::Fort).filter(|_| self.chapter().forts_heal > 0);
        let healers = battle.team(unit.team).filter(|other| other.id != unit.id && self.staves(other).next().is_some());
        let mut refuges: Vec<Pos> = forts.chain(healers.flat_map(|healer| healer.pos.neighbours())).collect();
        refuges.retain(|&tile| unit.may_roam(tile) && battle.unit_at(tile).is_none_or(|other| other.id == unit.id));
        let is_potion =
            |&slot: &usize| matches!(self.campaign().item(unit.bag[slot].id).purpose, Purpose::Potion { .. });
        let drink = (0..unit.bag.len()).find(is_potion).map(|slot| UnitAction::Use { slot });
        let drink = drink.filter(|&drink| self.check_action(unit, unit.pos, drink).is_ok());
        match (self.march(unit, reach, &refuges), drink) {
            (refuge, Some(drink)) => Some((refuge.unwrap_or(unit.pos), drink)),
            // At bay, it strikes whoever has followed it.
            (Some(to), None) if to == unit.pos => self.best_attack(unit, &[to]).or(Some((to, UnitAction::Wait))),
            (refuge, None) => Some((refuge?, UnitAction::Wait)),
        }
    }

    /// The turn of a raider with something left to rob. It fights only those beside its way.
    pub(super) fn raid(&self, unit: &Unit, reach: &Reach) -> Option<(Pos, UnitAction)> {
        if unit.role != Role::Raid {
            return None;
        }
        let sites: Vec<Pos> = self.open_sites().map(|site| site.at).collect();
        if let Some(&at) = reach.stops().iter().find(|at| sites.contains(at)) {
            return Some((at, UnitAction::Visit));
        }
        let to = self.march(unit, reach, &sites)?;
        self.best_attack(unit, &[to]).or(Some((to, UnitAction::Wait)))
    }
}
