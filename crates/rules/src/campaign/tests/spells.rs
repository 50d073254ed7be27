//! Cards cast on the map, and shields raised in the enemy's phase.

use spell::Spell;

use super::*;

/// Each strikes the hero once for 3, and never misses.
fn foes(places: &[(i32, i32)]) -> String {
    let foe = |(x, y): &(i32, i32)| {
        format!("{{ class = 'thief', at = [{x}, {y}], items = ['blade'], stats = {{ str = 5, skl = 0, spd = 1 }} }}")
    };
    format!("enemies = [{}]", places.iter().map(foe).collect::<Vec<_>>().join(","))
}

fn cast(game: &mut Game, spell: Spell, at: Pos) -> Result<Vec<Event>, Refusal> {
    game.play(Command::Cast { spell, at })
}

#[test]
fn each_card_does_its_own_thing_on_the_map_and_costs_no_turn() {
    for (spell, column, health, foe_column) in [
        (Spell::BOLT, 3, [6, 11, 16], 3),
        (Spell::METEOR, 3, [6, 8, 8], 3),
        (Spell::CHARGE, 3, [6, 13, 16], 4),
        (Spell::LEECH, 3, [10, 12, 16], 3),
        (Spell::GAMBIT, 3, [1, 8, 16], 3),
        (Spell::MEND, 1, [16, 16, 16], 3),
        (Spell::RENEWAL, 2, [18, 16, 16], 3),
    ] {
        let mut game = scene("....\n....", &foes(&[(3, 1), (3, 2)]));
        edit(&mut game, 0).hp = 6;
        let told = game.cast_effects(spell, at(column, 1)).unwrap();
        assert_eq!(cast(&mut game, spell, at(column, 1)).unwrap()[1..], told);
        assert_eq!(
            ([0, 1, 2].map(|id| unit(&game, id).hp), unit(&game, 1).pos),
            (health, at(foe_column, 1)),
            "{spell}"
        );
        assert_eq!((game.battle().mana, unit(&game, 0).acted), (50 - spell.effect().mana, false));
    }
}

#[test]
fn a_card_needs_spells_on_mana_and_a_fit_target_near_the_company() {
    let mut game = scene("......", &foes(&[(5, 1), (6, 1)]));
    assert_eq!(game.cast_targets(Spell::BOLT), [at(5, 1)]);
    assert_eq!(cast(&mut game, Spell::BOLT, at(6, 1)), Err(Refusal::OutOfReach));
    assert_eq!(cast(&mut game, Spell::BOLT, at(1, 1)), Err(Refusal::BadTarget));
    assert_eq!(cast(&mut game, Spell::MEND, at(1, 1)), Err(Refusal::NotHurt));
    assert_eq!(cast(&mut game, Spell::WARD, at(5, 1)), Err(Refusal::BadTarget));
    edit(&mut game, 0).hp = 5;
    edit(&mut game, 1).hp = 2;
    assert_eq!(cast(&mut game, Spell::GAMBIT, at(5, 1)), Err(Refusal::TooWeak));
    assert!(cast(&mut game, Spell::BOLT, at(5, 1)).unwrap().contains(&Event::Fell { unit: UnitId(1) }));
    assert_eq!(cast(&mut game, Spell::METEOR, at(5, 1)), Err(Refusal::NoMana));
    game.set_options(RuleOptions::default());
    assert_eq!(cast(&mut game, Spell::MEND, at(1, 1)), Err(Refusal::NoSpells));
}

#[test]
fn a_ward_on_an_empty_tile_bars_it_to_foes_for_one_phase() {
    let mut game = scene("....", &foes(&[(4, 1)]));
    cast(&mut game, Spell::WARD, at(2, 1)).unwrap();
    assert!(game.reach(unit(&game, 0)).can_stop(at(3, 1)) && !game.threat()[at(1, 1)]);
    assert_eq!(blows(&pass_turn(&mut game)), []);
    assert_eq!(blows(&pass_turn(&mut game))[0], (1, 3));
}

#[test]
fn a_shield_meets_the_announced_blow_as_forecast_and_no_later_one() {
    for (spell, left) in
        [(Spell::WARD, 10), (Spell::BASTION, 10), (Spell::MIRROR, 9), (Spell::HAVEN, 15), (Spell::PLATE, 10)]
    {
        let mut game = scene("...\n...", &foes(&[(2, 1), (3, 2)]));
        edit(&mut game, 0).hp = 10;
        game.play(Command::EndPhase).unwrap();
        let command = game.computer_command().unwrap();
        assert!(game.announced_blow().unwrap().shields.contains(&spell));
        assert_eq!(cast(&mut game, Spell::MEND, at(1, 1)), Err(Refusal::NotNow));
        cast(&mut game, spell, at(1, 1)).unwrap();
        let blow = game.announced_blow().unwrap();
        assert_eq!(
            (game.computer_command(), blow.forecast.defender.hp_after, blow.shields),
            (Some(command), left, vec![])
        );
        game.play(command).unwrap();
        assert_eq!(unit(&game, 0).hp, left, "{spell}");
        pass_turn(&mut game);
        assert_eq!(unit(&game, 0).hp, left - 3, "{spell}");
    }
}

#[test]
fn with_spells_off_no_shield_is_offered() {
    let mut game = scene("..", &foes(&[(2, 1)]));
    game.set_options(RuleOptions::default());
    game.play(Command::EndPhase).unwrap();
    assert_eq!(game.announced_blow().unwrap().shields, []);
}
