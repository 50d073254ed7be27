use pathfinding::prelude::dijkstra_all;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::*;
use crate::Dice;

#[test]
fn each_class_has_its_own_move_and_costs() {
    use Terrain::*;
    // Mov, then forest, desert, mountain, river, sea, peak and fort. 0 is impassable.
    let table = [
        ("lord", [7, 2, 2, 4, 5, 0, 0, 2]),
        ("thief", [7, 2, 2, 4, 5, 0, 0, 2]),
        ("mercenary", [7, 2, 2, 4, 0, 0, 0, 2]),
        ("cavalier", [9, 3, 4, 0, 0, 0, 0, 2]),
        ("paladin", [10, 3, 3, 6, 0, 0, 0, 2]),
        ("knight", [5, 2, 2, 0, 0, 0, 0, 2]),
        ("flier", [8, 1, 1, 1, 1, 1, 1, 1]),
        ("archer", [5, 3, 3, 0, 0, 0, 0, 2]),
        ("hunter", [6, 3, 2, 3, 0, 0, 0, 2]),
        ("fighter", [6, 2, 2, 3, 0, 0, 0, 2]),
        ("pirate", [6, 2, 2, 4, 2, 2, 0, 2]),
        ("healer", [5, 2, 2, 0, 0, 0, 0, 2]),
    ];
    let campaign = built_in();
    for (name, row) in table {
        let class = campaign.class(id(name));
        let costs = [Forest, Desert, Mountain, River, Sea, Peak, Fort].map(|terrain| class.cost(terrain).unwrap_or(0));
        assert_eq!((class.base[Stat::Mov], &costs[..]), (row[0], &row[1..]), "{name}");
        assert_eq!((class.cost(Wall), class.cost(Gate)), (None, class.cost(Fort)), "{name}");
        assert!(
            [Plain, Road, Bridge, Village, Shop, Castle, Floor].iter().all(|&terrain| class.cost(terrain) == Some(1))
        );
    }
    assert!(Terrain::LEGEND.iter().enumerate().all(|(place, row)| row.0 as usize == place));
}

#[test]
fn the_whole_move_is_spent_by_the_terrain_s_costs() {
    let game = scene("..........\n##########\n", "");
    let reach = game.reach(unit(&game, 0));
    assert_eq!(picture(&game, |tile| reach.can_stop(tile))[0], "########..");
    let game = scene(".t^.......", "");
    assert_eq!(picture(&game, |tile| game.reach(unit(&game, 0)).can_stop(tile)), ["####......"]);
}

#[test]
fn friends_are_passed_and_enemies_are_not() {
    let rest = "players = [{ who = 'friend', at = [2, 1] }]\nallies = [{ class = 'knight', at = [3, 1] }]
                enemies = [{ class = 'knight', at = [5, 1] }]";
    let mut game = scene(".......", rest);
    let reach = game.reach(unit(&game, 0));
    assert_eq!(picture(&game, |tile| reach.can_stop(tile)), ["#..#..."]);
    assert_eq!(picture(&game, |tile| reach.can_pass(tile)), ["####..."]);
    for column in [2, 5, 6, 99] {
        assert_eq!(act(&mut game, 0, at(column, 1), UnitAction::Wait), Err(Refusal::OutOfReach));
    }
}

#[test]
fn the_walk_takes_the_cheapest_path_and_not_the_shortest() {
    let mut game = scene(".^.\n...", "players = [{ who = 'friend', at = [1, 2] }]");
    let path = vec![at(1, 1), at(1, 2), at(2, 2), at(3, 2), at(3, 1)];
    assert_eq!(
        act(&mut game, 0, at(3, 1), UnitAction::Wait).unwrap(),
        [Event::Walked { unit: LORD, path }, Event::Acted { unit: LORD }]
    );
    assert_eq!(act(&mut game, 0, at(3, 1), UnitAction::Wait), Err(Refusal::NotItsTurn));
}

#[test]
fn the_attack_range_is_that_of_every_weapon_in_the_bag_that_can_be_wielded() {
    let rest = "players = [{ class = 'archer', at = [3, 3], items = ['potion', 'blade', 'iron_bow'] },
                           { class = 'knight', at = [5, 5], items = ['blade', 'javelin'] }]";
    let game = scene(&".....\n".repeat(5), rest);
    let range = |id| {
        let marks = game.attack_range(unit(&game, id), &[at(3, 3)]);
        picture(&game, |tile| marks[tile])
    };
    assert_eq!(range(1), ["..#..", ".#.#.", "#...#", ".#.#.", "..#.."]);
    assert_eq!(range(2), ["..#..", ".###.", "##.##", ".###.", "..#.."]);
}

#[test]
fn the_threat_range_joins_every_enemy_s_and_knows_who_holds() {
    let rest = "enemies = [{ class = 'knight', at = [16, 1], items = ['blade'] }, { class = 'healer', at = [7, 1] },
                           { class = 'archer', at = [4, 1], items = ['iron_bow'], holds = true }]";
    let game = scene("................", rest);
    let threat = game.threat();
    assert_eq!(picture(&game, |tile| threat[tile]), [".#...#...#######"]);
}

#[test]
fn on_any_map_the_range_and_the_paths_agree_with_dijkstra() {
    for seed in 0..150 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut tile = |x: usize| if x == 0 { '.' } else { *b"....t:^Ar~F#".choose(&mut dice).unwrap() as char };
        let map: Vec<String> = (0..9).map(|_| (0..9).map(&mut tile).collect()).collect();
        let class = ["lord", "paladin", "knight", "flier", "hunter", "pirate"][seed as usize % 6];
        let (x, y) = (dice.random_range(2..=9), dice.random_range(1..=9));
        let blocker = if map[y - 1].as_bytes()[x - 1] == b'#' { [1, 9] } else { [x, y] };
        let rest = format!(
            "players = [{{ class = '{class}', at = [1, 5] }}]\nenemies = [{{ class = 'flier', at = {blocker:?} }}]"
        );
        let game = scene(&map.join("\n"), &rest);
        let (walker, foe) = (unit(&game, 1), unit(&game, 2).pos);
        let enter = |tile| game.campaign().class(walker.class).cost(game.map().get(tile)?).filter(|_| tile != foe);
        let steps =
            |from: &Pos| from.neighbours().into_iter().filter_map(|to| Some((to, enter(to)?))).collect::<Vec<_>>();
        let cheapest = dijkstra_all(&walker.pos, steps);
        let reach = game.reach(walker);
        for tile in game.map().tiles().filter(|&tile| tile != walker.pos) {
            let cost = cheapest.get(&tile).map(|found| found.1).filter(|&cost| cost <= walker.stats[Stat::Mov]);
            assert_eq!(reach.can_stop(tile), cost.is_some() && tile != at(1, 1), "seed {seed}, {tile:?}");
            let path = reach.path(tile);
            assert_eq!(path.get(1..).map(|steps| steps.iter().map(|&step| enter(step).unwrap()).sum()), cost);
            assert!(path.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
            assert!(path.is_empty() || (path[0], path[path.len() - 1]) == (walker.pos, tile));
        }
    }
}

#[test]
fn an_attack_range_is_every_tile_at_a_weapons_distance_up_to_the_maps_edges() {
    let items = "far = { family = 'sword', might = 1, hit = 1, uses = 1, price = 1, range = [4, 5] }";
    let main = CAMPAIGN.replace("[\"blade\", \"potion\"]", "['blade', 'far']");
    let chapter = format!(
        "title = 'A'\nhold_out = 1\nstart = [[1, 1]]\nmap = '''{}'''",
        format!("{}\n", ".".repeat(100)).repeat(14)
    );
    let files = [("campaign.toml", &*main), ("items.toml", &format!("{ITEMS}{items}")), ("one.toml", &chapter)];
    let game = Game::new(Arc::new(load(&files).unwrap()), RuleOptions::default(), 1);
    let from = [at(1, 1), at(100, 14), at(64, 7), at(66, 8), at(98, 2)];
    let range = game.attack_range(unit(&game, 0), &from);
    let by_distance = |tile: Pos| from.iter().any(|stand| [1, 4, 5].contains(&stand.distance(tile)));
    assert_eq!(picture(&game, |tile| range[tile]), picture(&game, by_distance));
}
