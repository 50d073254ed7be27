//! Two bots that take no care, to show that a chapter asks for some.

use crate::campaign::{Command, Game, Pos, Reach, Team, Unit, UnitAction, reach::Flood};

/// The lord's turn, if she has yet to act.
pub fn rush(game: &Game) -> Option<Command> {
    let lord = game.battle().waiting().find(|unit| unit.is_lord())?;
    let reach = game.reach(lord);
    let mut goals = game.goal_tiles();
    if goals.is_empty() {
        goals.extend(game.battle().team(Team::Enemy).map(|foe| foe.pos));
    }
    let way = Flood::new(game.map(), &goals, i32::MAX, game.footing(lord));
    let farthest = reach.stops().iter().copied().min_by_key(|&tile| way.cost(tile).unwrap_or(i32::MAX))?;
    let (to, action) = match game.check_action(lord, farthest, UnitAction::Next) {
        Ok(()) => (farthest, UnitAction::Next),
        Err(_) => game.best_attack(lord, reach.stops()).unwrap_or((farthest, UnitAction::Wait)),
    };
    Some(Command::Act { unit: lord.id, to, action })
}

/// The turn of whoever is nearest a foe. Healers heal, and with no foe left to go at, all make for the goal.
pub fn charge(game: &Game) -> Option<Command> {
    let battle = game.battle();
    let gap = |unit: &&Unit| battle.team(Team::Enemy).map(|foe| foe.pos.distance(unit.pos)).min();
    let unit = battle.waiting().min_by_key(gap)?;
    let reach = game.reach(unit);
    let home = reach.stops().iter().find(|&&at| game.check_action(unit, at, UnitAction::Next).is_ok());
    let home = home.map(|&at| (at, UnitAction::Next));
    let onwards = || game.close_in(unit, &reach, |_| true).or_else(|| follow(game, unit, &reach));
    let (to, action) = (home.filter(|_| unit.is_lord()))
        .or_else(|| attack_nearest(game, unit, &reach))
        .or_else(|| game.best_heal(unit, &reach))
        .or(home)
        .unwrap_or_else(|| (onwards().unwrap_or(unit.pos), UnitAction::Wait));
    Some(Command::Act { unit: unit.id, to, action })
}

fn attack_nearest(game: &Game, unit: &Unit, reach: &Reach) -> Option<(Pos, UnitAction)> {
    let attacks = game.attacks(unit, reach.stops());
    let (_, nearest) = attacks.iter().min_by_key(|(_, foe)| foe.pos.distance(unit.pos))?;
    game.best_attack_on(nearest, &attacks)
}

/// Towards the goal, or else the lord. The castle is left free for her.
fn follow(game: &Game, unit: &Unit, reach: &Reach) -> Option<Pos> {
    let goals = game.goal_tiles();
    if unit.is_lord() || !game.chapter().exits.is_empty() {
        return game.march(unit, reach, &goals);
    }
    let lord = game.battle().units.iter().find(|unit| unit.is_lord())?;
    reach.stops().iter().copied().filter(|at| !goals.contains(at)).min_by_key(|at| at.distance(lord.pos))
}
