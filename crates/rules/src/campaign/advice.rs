//! What the game chooses for a player who only points: the tile and the weapon, and the way to follow the lord.

use std::{cmp::Reverse, collections::HashMap};

use super::{
    ActionKind, Command, Game, Pos, Reach, Stat, Team, Terrain, Unit, UnitAction, UnitId, reach::Flood,
    tables::MAX_RANGE,
};

/// One for each side of the lord.
const MOST_GUARDS: usize = 4;

impl Game {
    /// Every way in which `unit` can talk to, attack or heal `other` in this turn, each with the tile to do it from.
    ///
    /// The best is first, then the best with each other weapon, and then the rest.
    pub fn approaches(&self, unit: &Unit, reach: &Reach, other: &Unit) -> Vec<(Pos, UnitAction)> {
        let target = other.id;
        let mut ways = Vec::new();
        for &at in reach.stops().iter().filter(|at| at.distance(other.pos) <= MAX_RANGE) {
            let talk = Some(UnitAction::Talk { target }).filter(|&talk| self.check_action(unit, at, talk).is_ok());
            let tools = |kind| self.tools(unit, at, kind, target).into_iter();
            let attacks = tools(ActionKind::Attack).map(|slot| UnitAction::Attack { target, slot, spell: None });
            let heals = tools(ActionKind::Target).map(|slot| UnitAction::Heal { target, slot });
            ways.extend(talk.into_iter().chain(attacks).chain(heals).map(|action| (at, action)));
        }
        if ways.is_empty() {
            return ways;
        }
        let threat = self.threat();
        ways.sort_by_cached_key(|&(at, action)| {
            let cover = self.campaign().ground(self.map()[at]).avoid;
            (Reverse(self.worth(unit, at, action)), threat[at], Reverse(cover), reach.flood.cost(at))
        });
        let is_new = |index: usize| ways[..index].iter().all(|earlier| earlier.1 != ways[index].1);
        let (first, rest): (Vec<usize>, Vec<usize>) = (0..ways.len()).partition(|&index| is_new(index));
        first.into_iter().chain(rest).map(|index| ways[index]).collect()
    }

    /// Talking comes before all, then living through the fight, then harm done against harm taken, then thrift.
    fn worth(&self, unit: &Unit, at: Pos, action: UnitAction) -> (bool, bool, i32, i32) {
        let UnitAction::Attack { target, slot, .. } = action else { return (true, true, 0, 0) };
        let Ok(forecast) = self.forecast(unit, at, target, slot, None) else { return (false, false, 0, 0) };
        let (own, foe) = (forecast.attacker, forecast.defender);
        let dealt = (foe.hp - foe.hp_after) * own.hit * if foe.hp_after == 0 { 2 } else { 1 };
        let taken = (own.hp - own.hp_after) * foe.hit;
        let item = self.campaign().item(unit.bag[slot].id);
        (false, own.hp_after > 0, 2 * dealt - taken, -item.price / item.uses)
    }

    /// The turns of all but the lord who have yet to act, in order: each walks as near to her as it can without coming
    /// into any foe's reach. One that has nowhere safe to go makes for her side. While a foe can reach her, those who
    /// are armed close round her instead.
    pub fn follow_the_lord(&self) -> Vec<Command> {
        let Some(lord) = self.battle().unit(UnitId::LORD).filter(|_| self.battle().phase == Team::Player) else {
            return Vec::new();
        };
        // Those who are about to move cannot be relied on to stand in a foe's way.
        let mut emptied = self.clone();
        emptied.save.battle.units.retain(|unit| unit.team != Team::Player || unit.acted);
        let threat = emptied.threat();

        let mut followers: Vec<&Unit> = self.battle().waiting().filter(|unit| !unit.is_lord()).collect();
        followers.sort_by_key(|unit| unit.pos.distance(lord.pos));
        let mut game = self.clone();
        // The way to the lord is the same for all who walk alike.
        let mut ways = HashMap::new();
        let mut guards_wanted = if threat[lord.pos] { MOST_GUARDS } else { 0 };
        let walk = |unit: &Unit| {
            let is_guard = guards_wanted > 0 && self.campaign().weapons(unit).next().is_some();
            let footing = self.footing(unit);
            let gait = (unit.class, unit.stats[Stat::Mov]);
            let way = &*ways.entry(gait).or_insert_with(|| Flood::new(self.map(), &[lord.pos], i32::MAX, &footing));
            let left = |tile: Pos| way.cost(tile).map_or(i32::MAX, |cost| cost - footing(tile).unwrap_or(0));
            // The castle is the lord's to stand on.
            let is_castle = |tile: Pos| self.map()[tile] == Terrain::Castle;
            let to_foes = |tile: Pos| self.battle().team(Team::Enemy).map(|foe| foe.pos.distance(tile)).min();
            let reach = game.reach(unit);
            let stops = reach.stops().iter().copied();
            let to = if is_guard {
                stops.min_by_key(|&tile| (is_castle(tile), left(tile), tile.distance(lord.pos), to_foes(tile)))?
            } else {
                stops.min_by_key(|&tile| (threat[tile], is_castle(tile), left(tile), tile.distance(lord.pos)))?
            };
            guards_wanted -= usize::from(is_guard);
            let command = Command::Act { unit: unit.id, to, action: UnitAction::Wait };
            game.play(command).ok().map(|_| command)
        };
        followers.into_iter().filter_map(walk).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::{RuleOptions, Stage, bot::Bot, tests::built_in};

    /// Every position of a few turns in the first chapter at which the player is to move.
    fn positions() -> impl Iterator<Item = Game> {
        let next = |game: &Game| {
            let mut game = game.clone();
            game.play(Bot::Careful.command(&game)?).ok().map(|_| game)
        };
        let games = std::iter::successors(Some(Game::new(built_in(), RuleOptions::default(), 1)), next).take(120);
        games.filter(|game| {
            let battle = game.battle();
            battle.stage == Stage::Playing && battle.phase == Team::Player && battle.shopper.is_none()
        })
    }

    #[test]
    fn every_attack_is_on_offer_and_the_first_is_not_fatal_if_any_is_not() {
        let mut attacks = 0;
        for game in positions() {
            let unit = game.battle().waiting().next().unwrap();
            let reach = game.reach(unit);
            for foe in game.battle().team(Team::Enemy).filter(|foe| game.talk(unit, foe).is_none()) {
                let ways = game.approaches(unit, &reach, foe);
                assert_eq!(ways.len(), game.attacks(unit, reach.stops()).iter().filter(|it| it.1.id == foe.id).count());
                let lives = |&(at, action): &(Pos, UnitAction)| {
                    let UnitAction::Attack { slot, .. } = action else { panic!("{action:?}") };
                    game.forecast(unit, at, foe.id, slot, None).unwrap().attacker.hp_after > 0
                };
                assert_eq!(ways.first().is_some_and(lives), ways.iter().any(lives));
                attacks += ways.len();
            }
        }
        assert!(attacks > 20);
    }

    #[test]
    fn followers_all_act_and_leave_safety_only_to_guard_the_lord() {
        let mut guarded = 0;
        for before in positions() {
            let (mut game, walks) = (before.clone(), before.follow_the_lord());
            assert_eq!(walks.len(), game.battle().waiting().filter(|unit| !unit.is_lord()).count());
            walks.iter().for_each(|&walk| drop(game.play(walk).unwrap()));

            let mut open_field = before.clone();
            open_field.save.battle.units.retain(|unit| unit.team != Team::Player || unit.acted);
            let (could_be_hit, is_hit) = (open_field.threat(), game.threat());
            let lord = before.battle().unit(UnitId::LORD).unwrap().pos;
            if could_be_hit[lord] {
                let is_beside = |tile: &Pos| tile.distance(lord) == 1 && before.map()[*tile] != Terrain::Castle;
                let mut armed = before
                    .battle()
                    .waiting()
                    .filter(|unit| !unit.is_lord() && before.campaign().weapons(unit).next().is_some());
                if before.threat()[lord] && armed.any(|unit| before.reach(unit).stops().iter().any(is_beside)) {
                    assert!(game.battle().team(Team::Player).any(|unit| is_beside(&unit.pos)));
                    guarded += 1;
                }
                continue;
            }
            for unit in before.battle().waiting().filter(|unit| !could_be_hit[unit.pos]) {
                assert!(!is_hit[game.battle().unit(unit.id).unwrap().pos]);
            }
        }
        assert!(guarded > 0);
    }
}
