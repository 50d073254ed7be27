//! Where the careful bot sends each unit when there is nobody to fight.

use crate::campaign::{BAG_SLOTS, Game, Goal, Id, ItemKind, Pos, Purpose, Team, Unit, UnitAction};

/// After this turn it gives up on villages, recruits and shops.
const PATIENCE_TURNS: u32 = 22;
/// A unit with fewer blows or heals left than this wants another weapon or staff.
const FEW_USES: i32 = 20;
/// Gold that is not spent on potions, so that a worn weapon can always be replaced.
const RESERVE_GOLD: i32 = 1200;
/// How far a unit strays for a village or a shop while the enemy is still about.
const DETOUR_TILES: i32 = 9;

pub fn patient(game: &Game) -> bool {
    game.battle().turn <= PATIENCE_TURNS
}

/// Whether one of the company could still talk `enemy` round.
pub fn recruitable(game: &Game, enemy: &Unit) -> bool {
    enemy.who.is_some()
        && patient(game)
        && game.battle().team(Team::Player).any(|unit| game.talk(unit, enemy).is_some())
}

/// Whether any enemy is still on the move.
pub fn hunted(game: &Game) -> bool {
    game.battle().team(Team::Enemy).any(Unit::is_on_the_move)
}

/// What `unit` would buy at `at`.
pub fn purchase(game: &Game, unit: &Unit, at: Pos) -> Option<Id> {
    let campaign = game.campaign();
    let is_potion = |item: &ItemKind| matches!(item.purpose, Purpose::Potion { .. });
    let uses = |potions: bool| -> i32 {
        let fits = |&slot: &usize| {
            campaign
                .usable(unit, slot)
                .is_some_and(|item| is_potion(item) == potions && !matches!(item.purpose, Purpose::Seal))
        };
        (0..unit.bag.len()).filter(fits).map(|slot| unit.bag[slot].uses).sum()
    };
    let wanted = |&id: &Id| match campaign.item(id) {
        item if is_potion(item) => {
            uses(true) == 0 && unit.bag.len() + 1 < BAG_SLOTS && game.battle().gold >= item.price + RESERVE_GOLD
        }
        item => !matches!(item.purpose, Purpose::Seal) && uses(false) < FEW_USES,
    };
    let wares = game.wares(unit, at).into_iter().filter(wanted);
    let affordable = wares.filter(|&item| game.check_action(unit, at, UnitAction::Buy { item }).is_ok());
    affordable.min_by_key(|&id| (is_potion(campaign.item(id)), campaign.item(id).price))
}

/// A talk, a village, a chest or a shop that falls to `unit`.
pub fn errand(game: &Game, unit: &Unit) -> Option<Pos> {
    if !patient(game) {
        return None;
    }
    let battle = game.battle();
    let talks = battle.team(Team::Enemy).filter(|enemy| game.talk(unit, enemy).is_some()).map(|enemy| enemy.pos);
    let runner =
        |at: Pos| battle.team(Team::Player).filter(|unit| !unit.is_lord()).min_by_key(|unit| unit.pos.distance(at));
    let villages = game.open_sites().map(|site| site.at).filter(|&at| runner(at).is_none_or(|own| own.id == unit.id));
    let shops = game.chapter().shops.iter().map(|shop| shop.at).filter(|&at| purchase(game, unit, at).is_some());
    let nearest = talks.chain(villages).chain(shops).min_by_key(|at| at.distance(unit.pos));
    nearest.filter(|at| at.distance(unit.pos) <= DETOUR_TILES || !hunted(game))
}

/// The tiles that `unit` heads for.
pub fn goals(game: &Game, unit: &Unit) -> Vec<Pos> {
    if let Some(at) = errand(game, unit) {
        return vec![at];
    }
    let battle = game.battle();
    let needs_care = |other: &&Unit| other.id != unit.id && other.wounds() > 0;
    let patients: Vec<Pos> = battle.team(Team::Player).filter(needs_care).map(|other| other.pos).collect();
    let places = |wanted: fn(&Unit) -> bool| battle.units.iter().filter(|it| wanted(it)).map(|it| it.pos).collect();
    match game.chapter().goal {
        _ if !patients.is_empty() && game.staves(unit).next().is_some() => patients,
        Goal::Castle | Goal::Escape => game.goal_tiles(),
        Goal::Boss => places(|unit| unit.boss),
        Goal::Rout => places(|unit| unit.team == Team::Enemy),
        Goal::HoldOut(_) => {
            let ward = battle.team(Team::Ally).find(|ally| game.is_vital(ally));
            vec![ward.map_or(game.chapter().starts[0], |ward| ward.pos)]
        }
    }
}
