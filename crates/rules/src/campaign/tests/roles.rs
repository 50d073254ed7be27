//! Foes with a part to play.

use super::*;

/// One that the hero cannot beat in a phase, and that cannot beat her.
fn foe(column: i32, rest: &str) -> String {
    let stats = "stats = { hp = 60, str = 3, skl = 0, spd = 7, def = 9, mov = 3 }";
    format!("{{ class = 'knight', at = [{column}, 1], items = ['blade'], {stats}, {rest} }}")
}

fn enemies(foes: &[String]) -> String {
    format!("enemies = [{}]", foes.join(","))
}

#[test]
fn those_who_wait_stir_together_when_one_can_strike() {
    let mut game = scene(&".".repeat(16), &enemies(&[7, 10, 16].map(|column| foe(column, "role = 'wait'"))));
    pass_turn(&mut game);
    assert_eq!([1, 2, 3].map(|id| unit(&game, id).pos.x + 1), [7, 10, 16]);
    act(&mut game, 0, at(3, 1), UnitAction::Wait).unwrap();
    pass_turn(&mut game);
    assert_eq!([1, 2, 3].map(|id| unit(&game, id).pos.x + 1), [4, 7, 16]);
}

#[test]
fn a_guard_strikes_only_from_near_its_post_and_goes_back_to_it() {
    let mut game = scene(&".".repeat(12), &enemies(&[foe(12, "role = 'guard'")]));
    act(&mut game, 0, at(8, 1), UnitAction::Wait).unwrap();
    assert_eq!((blows(&pass_turn(&mut game))[0].0, unit(&game, 1).pos), (1, at(9, 1)));
    assert_eq!(picture(&game, |tile| game.threat()[tile]), [".......#####"]);
    act(&mut game, 0, at(7, 1), UnitAction::Wait).unwrap();
    assert_eq!((blows(&pass_turn(&mut game)), unit(&game, 1).pos), (vec![], at(12, 1)));
}

#[test]
fn one_that_flees_heals_in_a_fort_and_comes_back() {
    let mut game = scene(".....F", &format!("forts_heal = 5\n{}", enemies(&[foe(4, "flees = true")])));
    edit(&mut game, 1).hp = 24;
    let mut trail = Vec::new();
    for _ in 0..3 {
        pass_turn(&mut game);
        trail.push((unit(&game, 1).pos.x + 1, unit(&game, 1).hp));
    }
    assert_eq!(trail, [(6, 24), (6, 29), (3, 34)]);

    let mut cornered = scene(".....F", &enemies(&[foe(4, "flees = true")]));
    edit(&mut cornered, 1).hp = 24;
    assert_eq!(blows(&pass_turn(&mut cornered))[0].0, 1, "this fort does not heal");
}

#[test]
fn a_raider_passes_up_a_fight_to_rob_a_village_and_drops_what_it_took() {
    let village = "[[village]]\nat = [6, 1]\nitem = 'glass'\n[[scene]]\nwhen = 'raid'\nlines = ['narrator: Fire!']";
    let mut game = scene(".....V", &format!("{}\n{village}", enemies(&[foe(3, "role = 'raid'")])));
    let events = pass_turn(&mut game);
    assert_eq!((blows(&events), words(&events), &game.battle().raided), (vec![], vec!["Fire!"], &vec![at(6, 1)]));
    assert!(game.open_site(at(6, 1)).is_none());
    pass_turn(&mut game);
    edit(&mut game, 1).hp = 1;
    act(&mut game, 0, at(2, 1), attack(1)).unwrap();
    assert_eq!(unit(&game, 0).bag[2].id, id("glass"));
}

#[test]
fn a_role_prefers_a_blow_that_does_damage_where_a_hunter_strikes_the_lord_regardless() {
    for (role, struck) in [("hunt", 0), ("stalk", 1)] {
        let friend = "players = [{ who = 'friend', at = [3, 1] }]";
        let mut game = scene("...", &format!("{friend}\n{}", enemies(&[foe(2, &format!("role = '{role}'"))])));
        edit(&mut game, 0).stats[Stat::Def] = 20;
        game.play(Command::EndPhase).unwrap();
        assert_eq!(game.announced_blow().unwrap().defender, UnitId(struck), "{role}");
    }
}
