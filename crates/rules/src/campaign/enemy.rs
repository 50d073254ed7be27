//! How enemies and allies choose their commands.
//!
//! Enemies hunt the lord. Allies do the same the other way round: they go for a boss if they can, and march on the
//! nearest enemy. A [`Role`] changes that.

use pathfinding::prelude::astar;

use super::{
    ActionKind, Command, Game, Pos, Purpose, Reach, Role, Stage, Team, Unit, UnitAction, UnitId,
    fight::Combatant,
    reach::{Flood, Occupant},
    tables::MAX_RANGE,
};

impl Game {
    /// The next enemy's or ally's turn. There is none in the player's phase.
    pub fn computer_command(&self) -> Option<Command> {
        let battle = self.battle();
        if battle.stage != Stage::Playing || battle.phase == Team::Player {
            return None;
        }
        // The front goes first and makes room for those behind.
        let lord = battle.unit(UnitId::LORD)?;
        let unit = battle.waiting().min_by_key(|unit| unit.pos.distance(lord.pos))?;
        let reach = self.reach(unit);
        let deed = (self.flight(unit, &reach))
            .or_else(|| self.raid(unit, &reach))
            .or_else(|| self.best_attack(unit, reach.stops()))
            .or_else(|| self.best_heal(unit, &reach));
        let (to, action) = deed.unwrap_or_else(|| (self.advance(unit, &reach).unwrap_or(unit.pos), UnitAction::Wait));
        Some(Command::Act { unit: unit.id, to, action })
    }

    /// Every way in which `unit` can attack from one of these tiles, each with its target.
    pub(super) fn attacks<'a>(&'a self, unit: &'a Unit, from: &[Pos]) -> Vec<(Combatant<'a>, &'a Unit)> {
        let mut attacks = Vec::new();
        let farthest_walk = from.iter().map(|tile| tile.distance(unit.pos)).max().unwrap_or(0);
        for (slot, item) in self.campaign().weapons(unit) {
            let is_near = |other: &&Unit| other.pos.distance(unit.pos) <= farthest_walk + item.range.end();
            for foe in self.battle().units.iter().filter(|other| other.team.opposes(unit.team)).filter(is_near) {
                let tiles = from.iter().filter(|tile| item.range.contains(&tile.distance(foe.pos)));
                attacks.extend(tiles.map(|&at| (Combatant { unit, at, slot, spell: None }, foe)));
            }
        }
        attacks
    }

    /// The attack on the target that the unit's role chooses.
    pub(super) fn best_attack(&self, unit: &Unit, from: &[Pos]) -> Option<(Pos, UnitAction)> {
        let attacks = self.attacks(unit, from);
        let (_, target) = if unit.role == Role::Hunt {
            attacks.iter().min_by_key(|(_, foe)| (!(foe.is_lord() || foe.boss), foe.hp, foe.id))?
        } else {
            attacks.iter().min_by_key(|(combatant, foe)| {
                let left = self.fight(*combatant, Combatant::of(foe)).forecast().defender.hp_after;
                (left == foe.hp, left > 0, !self.is_vital(foe), left - foe.hp, foe.id)
            })?
        };
        self.best_attack_on(target, &attacks)
    }

    /// Of the `attacks` on `target`, the one that does it most harm, and then risks least.
    pub(super) fn best_attack_on(&self, target: &Unit, attacks: &[(Combatant, &Unit)]) -> Option<(Pos, UnitAction)> {
        let (combatant, _) = attacks.iter().filter(|(_, foe)| foe.id == target.id).min_by_key(|(combatant, _)| {
            let forecast = self.fight(*combatant, Combatant::of(target)).forecast();
            let [dealt, taken] =
                [forecast.attacker, forecast.defender].map(|side| side.damage * side.strikes * side.hit);
            (taken - 2 * dealt, -self.campaign().ground(self.map()[combatant.at]).avoid)
        })?;
        Some((combatant.at, UnitAction::Attack { target: target.id, slot: combatant.slot, spell: None }))
    }

    /// Every way in which `unit` can use a staff in this turn, each with its patient.
    pub(super) fn heals<'a>(&'a self, unit: &Unit, reach: &Reach) -> Vec<(Pos, UnitAction, &'a Unit)> {
        let mut heals = Vec::new();
        if self.staves(unit).next().is_some() {
            for friend in
                self.battle().units.iter().filter(|other| other.wounds() > 0 && !other.team.opposes(unit.team))
            {
                for &at in reach.stops().iter().filter(|at| at.distance(friend.pos) <= MAX_RANGE) {
                    let slot = self.tools(unit, at, ActionKind::Target, friend.id).first().copied();
                    heals.extend(slot.map(|slot| (at, UnitAction::Heal { target: friend.id, slot }, friend)));
                }
            }
        }
        heals
    }

    /// The slots of the staves that `unit` can use.
    pub(super) fn staves(&self, unit: &Unit) -> impl Iterator<Item = usize> {
        let staff = |&slot: &usize| {
            self.campaign().usable(unit, slot).is_some_and(|item| matches!(item.purpose, Purpose::Staff { .. }))
        };
        (0..unit.bag.len()).filter(staff)
    }

    pub(super) fn best_heal(&self, unit: &Unit, reach: &Reach) -> Option<(Pos, UnitAction)> {
        self.heals(unit, reach).into_iter().min_by_key(|(.., friend)| friend.hp).map(|(at, action, _)| (at, action))
    }

    /// Where `unit` goes when it has nothing to do in this turn.
    fn advance(&self, unit: &Unit, reach: &Reach) -> Option<Pos> {
        match unit.role {
            Role::Wait => None,
            Role::Guard(post) => self.march(unit, reach, &[post]),
            Role::Hunt if unit.team == Team::Enemy => self.close_in(unit, reach, Unit::is_lord),
            _ => self.close_in(unit, reach, |_| true),
        }
    }

    /// Marches to where `unit` could strike the nearest of its quarry. With no weapon, it waits.
    pub(super) fn close_in(&self, unit: &Unit, reach: &Reach, is_quarry: fn(&Unit) -> bool) -> Option<Pos> {
        let ranges = self.campaign().ranges(unit);
        let quarry = self.battle().units.iter().filter(|other| other.team.opposes(unit.team) && is_quarry(other));
        let spots = quarry.flat_map(|foe| ranges.iter().flat_map(|range| foe.pos.ring(range.clone())));
        self.march(unit, reach, &spots.collect::<Vec<_>>())
    }

    /// The farthest free tile along the cheapest path to the nearest of `spots`, if there is a path.
    ///
    /// It goes round foes if there is a way, and otherwise up to them. Either way each move leaves less of the path to
    /// go, so it never paces.
    pub(super) fn march(&self, unit: &Unit, reach: &Reach, spots: &[Pos]) -> Option<Pos> {
        if unit.holds {
            return None;
        }
        let (occupants, footing) = (&self.occupants(unit), &self.footing(unit));
        let spots: Vec<(Pos, i32)> = spots.iter().filter_map(|&tile| Some((tile, footing(tile)?))).collect();

        // The cost left over an empty field guides A* straight there, and shows at once when there is no way at all.
        let empty_field = Flood::spread(self.map(), &spots, i32::MAX, footing);
        let left = |tile: &Pos| Some(empty_field.cost(*tile)? - footing(*tile)?);
        left(&unit.pos)?;
        let search = |round_foes: bool| {
            let enter =
                move |tile| Some((tile, footing(tile).filter(|_| !round_foes || occupants[tile] != Occupant::Foe)?));
            // Without this, a lord with no room around her would cost a search of the whole map.
            spots.iter().find_map(|spot| enter(spot.0))?;
            let steps = |from: &Pos| from.neighbours().into_iter().filter_map(enter);
            astar(&unit.pos, steps, |tile| left(tile).unwrap_or(0), |tile| left(tile) == Some(0))
        };
        let (path, _) = search(true).or_else(|| search(false))?;
        path.into_iter()
            .take_while(|&tile| reach.can_pass(tile))
            .filter(|&tile| occupants[tile] == Occupant::Free)
            .last()
    }
}
