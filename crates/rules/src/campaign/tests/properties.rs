//! What must hold on any map, with any units.

use proptest::{prelude::*, sample::select};
use spell::Spell;

use super::*;

const SIZE: [usize; 2] = [8, 5];

/// A begun chapter of any terrain, with the hero at its top left and up to six others, each of any class and side.
fn any_game() -> impl Strategy<Value = Game> {
    let terrain = prop::collection::vec(select(&b"....t:^r~#F"[..]), SIZE[0] * SIZE[1]);
    let kits = &[
        ("thief", "glass"),
        ("knight", "javelin"),
        ("flier", "iron_lance"),
        ("hunter", "crossbow"),
        ("pirate", "hammer"),
        ("mercenary", "steel_sword"),
    ];
    let side = select(&["enemies", "enemies", "players", "allies"]);
    let others = prop::collection::btree_map(1..SIZE[0] * SIZE[1], (side, select(kits), 1..12), 1..7);
    (terrain, others, any::<u64>()).prop_map(|(mut terrain, others, seed)| {
        others.keys().chain([&0]).for_each(|&tile| terrain[tile] = b'.');
        let map: Vec<_> = terrain.chunks(SIZE[0]).map(String::from_utf8_lossy).collect();
        let lists = ["enemies", "players", "allies"].map(|list| {
            let units =
                others.iter().filter(|(_, (side, ..))| *side == list).map(|(tile, (_, (class, item), level))| {
                    let at = [tile % SIZE[0] + 1, tile / SIZE[0] + 1];
                    format!("{{ class = '{class}', level = {level}, items = ['{item}'], at = {at:?} }},")
                });
            format!("{list} = [{}]\n", units.collect::<String>())
        });
        scene(&map.join("\n"), &lists.concat()).reseeded(seed)
    })
}

/// Every attack that the company could make now.
fn attacks(game: &Game) -> Vec<(&Unit, Pos, UnitId, usize)> {
    let mut attacks = Vec::new();
    for unit in game.battle().waiting() {
        for &to in game.reach(unit).stops() {
            for target in game.targets(unit, to, ActionKind::Attack) {
                let slots = game.tools(unit, to, ActionKind::Attack, target);
                attacks.extend(slots.into_iter().map(|slot| (unit, to, target, slot)));
            }
        }
    }
    attacks
}

proptest! {
    #![proptest_config(crate::properties::cases(96))]

    #[test]
    fn a_unit_reaches_just_the_tiles_that_its_mov_pays_for_by_the_cheapest_path(game in any_game()) {
        for unit in &game.battle().units {
            let foe_on = |tile| game.battle().unit_at(tile).is_some_and(|other| other.team.opposes(unit.team));
            let cost = |tile| game.campaign().class(unit.class).cost(game.map().get(tile)?).filter(|_| !foe_on(tile));
            let steps = |from: &Pos| from.neighbours().into_iter().filter_map(|to| Some((to, cost(to)?)));
            let (cheapest, reach) = (pathfinding::prelude::dijkstra_all(&unit.pos, steps), game.reach(unit));
            for tile in game.map().tiles().filter(|&tile| tile != unit.pos) {
                let least = cheapest.get(&tile).map(|way| way.1).filter(|&least| least <= unit.stats[Stat::Mov]);
                let path = reach.path(tile);
                let paid = path.split_first().map(|(_, onwards)| onwards.iter().filter_map(|&tile| cost(tile)).sum());
                prop_assert_eq!(paid, least, "{:?}", tile);
                prop_assert!(path.windows(2).all(|step| step[0].distance(step[1]) == 1));
                prop_assert_eq!(reach.can_stop(tile), least.is_some() && game.battle().unit_at(tile).is_none());
            }
        }
    }

    #[test]
    fn a_fight_with_no_miss_and_no_critical_ends_as_forecast(
        game in any_game(),
        spell in prop::option::of(select(&Spell::ALL)),
    ) {
        for (unit, to, target, slot) in attacks(&game) {
            let Ok(forecast) = game.forecast(unit, to, target, slot, spell) else { continue };
            let mut game = game.clone();
            let events = act(&mut game, unit.id.0, to, UnitAction::Attack { target, slot, spell }).unwrap();
            let fight = events.iter().take_while(|event| **event != Event::FightEnded);
            if fight.clone().all(|event| !matches!(event, Event::Struck(strike) if strike.blow != Blow::Hit)) {
                let mut hp = [unit.hp, forecast.defender.hp];
                for event in fight {
                    match *event {
                        Event::Struck(strike) => hp[usize::from(strike.target == target)] -= strike.damage,
                        Event::Hurt { unit, amount } => hp[usize::from(unit == target)] -= amount,
                        Event::Healed { unit, amount, .. } => hp[usize::from(unit == target)] += amount,
                        _ => {}
                    }
                }
                prop_assert_eq!(hp.map(|hp| hp.max(0)), [forecast.attacker.hp_after, forecast.defender.hp_after]);
            }
        }
    }

    #[test]
    fn the_first_foe_to_attack_strikes_a_tile_that_was_shown_as_threatened(mut game in any_game()) {
        let (threat, before) = (game.threat(), game.battle().clone());
        // A later foe may come through a gap that a fall has opened.
        let first = pass_turn(&mut game).into_iter().find_map(|event| match event {
            Event::FightBegan { attacker, defender, .. } => before.unit(attacker).zip(before.unit(defender)),
            Event::PhaseBegan { team: Team::Ally, .. } => before.unit(LORD).zip(before.unit(LORD)),
            _ => None,
        });
        if let Some((_, victim)) = first.filter(|(attacker, _)| attacker.team == Team::Enemy) {
            prop_assert!(threat[victim.pos]);
        }
    }

    #[test]
    fn the_computer_s_turns_leave_a_sound_battle_that_a_rewind_undoes(mut game in any_game()) {
        let start = game.battle().clone();
        pass_turn(&mut game);
        let battle = game.battle();
        for unit in &battle.units {
            prop_assert_eq!(battle.unit_at(unit.pos), Some(unit), "two share a tile");
            prop_assert!(game.campaign().class(unit.class).cost(game.map()[unit.pos]).is_some());
            prop_assert!((1..=unit.stats[Stat::Hp]).contains(&unit.hp) && unit.bag.iter().all(|item| item.uses > 0));
        }
        prop_assert_eq!(battle.stage == Stage::Lost, battle.unit(LORD).is_none());
        game.play(Command::Rewind).unwrap();
        prop_assert_eq!(game.battle(), &start);
    }
}
