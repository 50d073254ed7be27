use rand::{SeedableRng, seq::IndexedRandom};

use super::*;
use crate::Dice;

fn knight(column: i32, row: i32) -> String {
    format!("{{ class = 'knight', at = [{column}, {row}], items = ['blade'] }}")
}

/// Where unit `id` stands after each turn, until it strikes or `turns` are over. The flag says whether it struck.
fn trail(game: &mut Game, id: u16, turns: usize) -> (Vec<Pos>, bool) {
    let mut trail = vec![unit(game, id).pos];
    for _ in 0..turns {
        let struck = blows(&pass_turn(game)).iter().any(|blow| blow.0 == id);
        trail.push(unit(game, id).pos);
        if struck {
            return (trail, true);
        }
    }
    (trail, false)
}

fn first_target(game: &mut Game) -> u16 {
    game.play(Command::EndPhase).unwrap();
    match game.computer_command() {
        Some(Command::Act { action: UnitAction::Attack { target, .. }, .. }) => target.0,
        other => panic!("{other:?}"),
    }
}

#[test]
fn it_attacks_the_lord_if_it_can_and_otherwise_the_weakest() {
    let others = "players = [{ class = 'knight', at = [8, 1] }, { class = 'healer', at = [9, 1] }]
                  allies = [{ class = 'fighter', at = [7, 1] }]";
    let game = |column| scene("..........\n..........", &format!("{others}\nenemies = [{}]", knight(column, 2)));
    assert_eq!(first_target(&mut game(5)), 0);
    assert_eq!(first_target(&mut game(7)), 2);
    let mut hurt_ally = game(7);
    edit(&mut hurt_ally, 4).hp = 3;
    assert_eq!(first_target(&mut hurt_ally), 4);
}

#[test]
fn it_walks_round_a_mountain_range() {
    let map = "\
        ....^.....
        ....^.....
        ....^^^^..
        .......^..
        ..........";
    let mut game = scene(map, &format!("enemies = [{}]", knight(6, 1)));
    let (trail, struck) = trail(&mut game, 1, 9);
    // The way round is 18 steps, at 5 a turn.
    assert!(struck && trail.len() == 5, "{trail:?}");
    assert!(trail[1].distance(at(1, 1)) > trail[0].distance(at(1, 1)), "it must first walk away from her");
}

#[test]
fn with_one_bridge_blocked_it_takes_another() {
    let map = "....B.........\n....r.........\n....B.........";
    let mut game =
        scene(map, &format!("players = [{{ class = 'knight', at = [5, 1] }}]\nenemies = [{}]", knight(14, 2)));
    pass_turn(&mut game);
    let open_way_left = unit(&game, 2).pos.distance(at(5, 3));
    assert_eq!(open_way_left, at(14, 2).distance(at(5, 3)) - 5);
}

#[test]
fn with_the_only_bridge_blocked_they_queue_up_and_attack_whoever_holds_it() {
    let rest =
        format!("players = [{{ class = 'knight', at = [5, 1] }}]\nenemies = [{}, {}]", knight(15, 1), knight(16, 1));
    let mut game = scene("....B...........", &rest);
    assert_eq!(trail(&mut game, 2, 3), (vec![at(15, 1), at(10, 1), at(6, 1)], true));
    assert_eq!(trail(&mut game, 3, 2), (vec![at(7, 1); 3], false));
}

#[test]
fn with_no_path_at_all_it_waits_and_so_does_a_boss() {
    let mut game = scene("..~......", &format!("enemies = [{}]", knight(8, 1)));
    assert_eq!(trail(&mut game, 1, 3), (vec![at(8, 1); 4], false));

    let mut game = scene("....", "enemies = [{ class = 'knight', at = [3, 1], items = ['blade'], holds = true }]");
    assert_eq!(trail(&mut game, 1, 1), (vec![at(3, 1); 2], false));
    act(&mut game, 0, at(2, 1), UnitAction::Wait).unwrap();
    assert_eq!(trail(&mut game, 1, 1), (vec![at(3, 1); 2], true));
}

#[test]
fn an_archer_closes_on_a_lord_whom_it_can_shoot_but_never_touch() {
    let mut game = scene(".~..........", "enemies = [{ class = 'archer', at = [12, 1], items = ['iron_bow'] }]");
    assert_eq!(trail(&mut game, 1, 3), (vec![at(12, 1), at(7, 1), at(3, 1)], true));
}

#[test]
fn an_ally_hunts_the_enemy_that_it_can_get_to_and_a_healer_heals() {
    let rest = format!(
        "enemies = [{{ class = 'knight', at = [3, 1] }}, {{ class = 'knight', at = [14, 1] }}]
         allies = [{}, {{ class = 'healer', at = [2, 1], items = ['healing_staff'] }}]",
        knight(5, 1)
    );
    let mut game = scene("...#..........", &rest);
    edit(&mut game, 0).hp = 1;
    assert_eq!(trail(&mut game, 3, 3), (vec![at(5, 1), at(10, 1), at(13, 1)], true));
    assert_eq!(unit(&game, 0).hp, 18);
}

#[test]
fn in_any_maze_it_arrives_if_it_can_and_never_paces() {
    let mut arrivals = 0;
    for seed in 0..200 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut tile = |corner| if corner { '.' } else { *b"......tt^A".choose(&mut dice).unwrap() as char };
        let map: Vec<String> =
            (0..12).map(|y| (0..20).map(|x| tile([(0, 0), (19, 11)].contains(&(x, y)))).collect()).collect();
        let mut game = scene(&map.join("\n"), &format!("enemies = [{}]", knight(20, 12)));
        let enter = |tile: &Pos| {
            game.map().get(*tile).is_some_and(|terrain| matches!(terrain, Terrain::Plain | Terrain::Forest))
        };
        let steps = |from: &Pos| from.neighbours().into_iter().filter(enter);
        let connected = pathfinding::prelude::bfs(&at(20, 12), steps, |&tile| tile == at(1, 1)).is_some();
        let (mut trail, struck) = trail(&mut game, 1, 40);
        assert_eq!(struck, connected, "seed {seed}");
        let turns = trail.len();
        trail.sort();
        trail.dedup();
        assert_eq!(trail.len(), if connected { turns } else { 1 }, "seed {seed}");
        arrivals += u32::from(struck);
    }
    assert!((50..200).contains(&arrivals), "both kinds of maze must occur: {arrivals}");
}
