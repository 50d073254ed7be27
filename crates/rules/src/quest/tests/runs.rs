//! The map, and what happens between fights.

use rand::SeedableRng;

use super::{book::Slot, *};
use crate::{Dice, properties::absurd_copies, quest::bots::skilled_cast};

/// Ends the run's fight with the hero and the foe on this much health.
fn end_fight(run: &mut Run, health: [i32; 2]) {
    let mut fight = run.fight().unwrap();
    [fight.heroes[0].health, fight.foe.health] = health;
    run.finish(&fight);
}

#[test]
fn every_place_can_be_reached_and_left_and_the_path_branches() {
    for (seed, act) in (0..30).zip(book::path().acts.iter().cycle()) {
        let map = Map::new(act, true, &mut Dice::seed_from_u64(seed));
        assert!(map.is_valid() && map.columns.iter().filter(|column| column.len() > 1).count() >= 4);
        let mut reached = vec![None];
        for (column, nodes) in map.columns.iter().enumerate() {
            assert!(reached.iter().all(|&from| map.ways(column, from).next().is_some()));
            let leads_to = |lane: &usize| reached.iter().any(|&from| map.ways(column, from).any(|way| way == *lane));
            reached = (0..nodes.len()).filter(leads_to).map(Some).collect();
            assert_eq!(reached.len(), nodes.len());
        }
    }
}

#[test]
fn no_foe_is_on_a_run_s_maps_twice_and_every_one_turns_up() {
    let mut met = std::collections::HashSet::new();
    for seed in 0..30 {
        let dice = &mut Dice::seed_from_u64(seed);
        let nodes = book::path().acts.iter().flat_map(|act| Map::new(act, true, dice).columns.concat());
        let mut ids: Vec<&str> =
            nodes.filter_map(|node| if let Node::Fight { foe, .. } = node { Some(&*foe.id) } else { None }).collect();
        ids.sort_unstable();
        assert!(ids.is_sorted_by(|a, b| a < b), "{ids:?}");
        met.extend(ids);
    }
    assert_eq!(met.len(), book::foes().len());
}

#[test]
fn no_absurd_number_or_list_passes_for_a_valid_run() {
    let run = arrived_at(Node::Chest);
    assert!(run.is_valid());
    let mut stored = serde_json::json!(run);
    stored["stop"]["choice"]["offers"].as_array_mut().unwrap().truncate(1);
    for damaged in absurd_copies(&stored) {
        assert!(!serde_json::from_value::<Run>(damaged.clone()).is_ok_and(|run| run.is_valid()), "{damaged}");
    }
}

#[test]
fn a_forecast_comes_true_and_a_resumed_fight_is_the_same_fight() {
    let mut run = first_run(5);
    while !matches!(run.stop, Stop::Won | Stop::Lost) {
        if let (Some(mut fight), Some(mut resumed)) = (run.fight(), run.fight()) {
            while !fight.is_over() {
                let cast = skilled_cast(&fight);
                assert_eq!(
                    [fight.forecast(&[cast]), fight.forecast(&[cast])],
                    [fight.play(&[cast]), resumed.play(&[cast])]
                );
            }
            run.finish(&fight);
        }
        run.take(0);
        run.travel(run.map.ahead().first().map_or(0, |way| way.0));
    }
    assert!(run.foes_beaten > 4);
}

#[test]
fn a_fall_loses_and_a_retry_costs_the_score() {
    let mut run = first_run(1);
    run.score = 500;
    run.travel(0);
    end_fight(&mut run, [0, 1]);
    assert_eq!((&run.stop, run.score), (&Stop::Lost, 500));
    run.retry();
    assert_eq!((run.fight().unwrap().heroes[0].health, run.score), (100, 0));
}

/// A hurt hero with a wand of level 2, who has just come to `node`.
fn arrived_at(node: Node) -> Run {
    let mut run = first_run(1);
    run.health = 40;
    run.map.columns[0] = vec![node];
    run.kit.wear(Worn { level: 2, ..item("twig") });
    run.travel(0);
    run
}

#[test]
fn a_camp_heals_or_trains_and_a_forge_raises_a_level() {
    let taken = |node, index| {
        let mut run = arrived_at(node);
        run.take(index);
        (run.health, run.max_health, run.kit.in_slot(Slot::Wand).unwrap().level, run.kit.studied.len())
    };
    assert_eq!([0, 1, 2].map(|index| taken(Node::Camp, index)), [(100, 100, 2, 0), (55, 115, 2, 0), (40, 100, 2, 1)]);
    assert_eq!([0, 1].map(|index| taken(Node::Forge, index)), [(40, 100, 3, 0), (50, 110, 2, 0)]);
}

#[test]
fn a_new_item_keeps_the_level_of_the_one_that_it_replaces() {
    let mut run = arrived_at(Node::Chest);
    run.take(2);
    let wand = run.kit.in_slot(Slot::Wand).unwrap();
    assert!(wand.item.id != "twig" && wand.level == 2 && run.kit.worn.len() == 1, "{:?}", run.kit);
}
