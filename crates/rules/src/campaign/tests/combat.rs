//! The hero is 18 HP, 5 Str, 7 Spd and 7 Def, with a blade of might 5.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use spell::Spell;

use super::*;
use crate::Dice;

/// The hero beside a foe of 30 HP that deals 6 to her and takes 6 from her.
fn duel(speed: i32, class: &str, items: &str) -> Game {
    let stats = format!("{{ hp = 30, str = 8, skl = 0, spd = {speed}, def = 4 }}");
    scene("...", &format!("enemies = [{{ class = '{class}', at = [2, 1], stats = {stats}, items = [{items}] }}]"))
}

fn fight(game: &mut Game) -> Vec<Event> {
    act(game, 0, at(1, 1), attack(1)).unwrap()
}

fn forecast(game: &Game) -> Forecast {
    game.forecast(unit(game, 0), unit(game, 0).pos, UnitId(1), 0, None).unwrap()
}

#[test]
fn an_even_fight_is_one_blow_each() {
    let (mut game, foe) = (duel(7, "thief", "'blade'"), UnitId(1));
    let side =
        |hp| ForecastSide { hp, hp_after: hp - 6, strikes: 1, damage: 6, hit: 100, critical: 0, effective: false };
    let hit = |by, target| Event::Struck(Strike { by, target, blow: Blow::Hit, damage: 6, shielded: false });
    let expected = [
        Event::FightBegan {
            attacker: LORD,
            defender: foe,
            forecast: Forecast { attacker: side(18), defender: side(30) },
        },
        hit(LORD, foe),
        Event::Worn { unit: LORD, slot: 0 },
        hit(foe, LORD),
        Event::Worn { unit: foe, slot: 0 },
        Event::FightEnded,
        Event::Acted { unit: LORD },
        Event::PhaseBegan { team: Team::Enemy, turn: 1 },
    ];
    assert_eq!(fight(&mut game), expected);
    assert_eq!((unit(&game, 0).hp, unit(&game, 1).hp, unit(&game, 0).bag[0].uses), (12, 24, 8));
}

#[test]
fn the_higher_attack_speed_strikes_once_more() {
    assert_eq!(blows(&fight(&mut duel(6, "thief", "'blade'"))), [(0, 6), (1, 6), (0, 6)]);
    assert_eq!(blows(&fight(&mut duel(8, "thief", "'blade'"))), [(0, 6), (1, 6), (1, 6)]);
    // An iron sword weighs 2.
    let weighed = forecast(&duel(8, "thief", "'iron_sword'"));
    assert_eq!((weighed.attacker.strikes, weighed.defender.strikes), (2, 1));
}

#[test]
fn only_a_weapon_in_hand_that_reaches_strikes_back() {
    for (class, items) in [("archer", "'iron_bow'"), ("thief", ""), ("thief", "'potion', 'blade'")] {
        assert_eq!(blows(&fight(&mut duel(20, class, items))), [(0, 6)], "{items}");
    }
}

#[test]
fn a_broken_weapon_strikes_no_more() {
    let mut game = duel(8, "thief", "'glass', 'blade'");
    assert_eq!(forecast(&game).defender.strikes, 1);
    let events = fight(&mut game);
    assert_eq!(blows(&events), [(0, 6), (1, 6)]);
    assert!(events.contains(&Event::Broke { unit: UnitId(1), slot: 0, item: Item { id: id("glass"), uses: 0 } }));
    assert_eq!(unit(&game, 1).bag, [Item { id: id("blade"), uses: 9 }]);
}

#[test]
fn the_numbers_follow_the_formulas_on_the_tile_where_each_stands_now() {
    let rest = "players = [{ class = 'lord', at = [1, 2], items = ['rapier'] }]
                enemies = [{ class = 'cavalier', at = [3, 2], items = ['iron_lance'] }]";
    let game = scene("...\n.Gt", rest);
    let Forecast { attacker, defender } = game.forecast(unit(&game, 1), at(2, 2), UnitId(2), 0, None).unwrap();
    let numbers = |side: ForecastSide| (side.hit, side.damage, side.critical, side.effective);
    assert_eq!(numbers(attacker), (100 + 3 - (6 + 15), (5 + 5 - 6) * 3, (3 + 7) / 2 + 10, true));
    assert_eq!(numbers(defender), (80 + 2 - (7 + 30), 5 + 8 - 7, 1, false));
}

#[test]
fn the_dice_keep_the_forecast_s_odds_and_only_hits_wear_a_weapon() {
    let mut start = duel(30, "thief", "");
    edit(&mut start, 0).bag[0] = Item { id: id("iron_sword"), uses: 9 };
    edit(&mut start, 0).stats[Stat::Lck] = 40;
    assert_eq!((forecast(&start).attacker.hit, forecast(&start).attacker.critical), (65, 20));
    let damage: Vec<i32> = (0..4000)
        .map(|seed| {
            let mut game = start.reseeded(seed);
            let damage = blows(&fight(&mut game))[0].1;
            assert_eq!(unit(&game, 0).bag[0].uses, if damage > 0 { 8 } else { 9 });
            damage
        })
        .collect();
    for (amount, expected) in [(0, 1400), (6, 2080), (18, 520)] {
        let count = damage.iter().filter(|&&dealt| dealt == amount).count();
        assert!(count.abs_diff(expected) < 100, "{count} blows of {amount}");
    }
}

#[test]
fn a_kill_ends_the_fight_and_a_hundred_experience_is_a_level() {
    let mut start = duel(1, "thief", "'blade'");
    edit(&mut start, 1).hp = 6;
    edit(&mut start, 0).experience = 90;
    let mut risen = Stats::default();
    for seed in 0..1000 {
        let mut game = start.reseeded(seed);
        let events = fight(&mut game);
        assert_eq!(blows(&events), [(0, 6)]);
        assert!(events.contains(&Event::Fell { unit: UnitId(1) }));
        let hero = unit(&game, 0);
        assert_eq!((hero.level, hero.experience, hero.wounds()), (2, 24, 0));
        Stat::ALL.into_iter().for_each(|stat| risen[stat] += hero.stats[stat] - unit(&start, 0).stats[stat]);
    }
    for (count, percent) in risen.0.into_iter().zip([90, 50, 40, 50, 70, 20, 0]) {
        assert!((count - percent * 10).abs() < 50, "{risen:?}");
    }
}

#[test]
fn each_innate_skill_does_what_it_says() {
    let mut game = duel(7, "mercenary", "'blade'");
    assert_eq!(blows(&fight(&mut game.clone())), [(0, 6), (1, 6)]);
    edit(&mut game, 1).hp = 15;
    assert_eq!(blows(&fight(&mut game)), [(1, 6), (0, 6)], "quick draw");

    for (class, critical) in [("thief", 20), ("knight", 0)] {
        let mut game = duel(7, class, "");
        edit(&mut game, 0).stats[Stat::Lck] = 40;
        assert_eq!(forecast(&game).attacker.critical, critical, "bulwark");
    }

    let rest = "players = [{ class = 'hunter', at = [2, 1], items = ['iron_bow'] }, { who = 'rogue', at = [3, 1] },
                           { class = 'healer', at = [7, 1] }]
                enemies = [{ class = 'healer', at = [4, 1], stats = { hp = 1 } }]";
    let mut game = scene(".....t.", rest);
    let critical = |tile| game.forecast(unit(&game, 1), tile, UnitId(4), 0, None).unwrap().attacker.critical;
    assert_eq!(critical(at(6, 1)) - critical(at(2, 1)), 25, "woodcraft");
    act(&mut game, 2, at(3, 1), attack(4)).unwrap();
    assert_eq!(game.battle().gold, 1150, "pickpocket");
    edit(&mut game, 3).hp = 1;
    pass_turn(&mut game);
    assert_eq!(unit(&game, 3).hp, 4, "grace");
}

#[test]
fn each_card_changes_the_fight_in_its_own_way() {
    // With no card the hero, at 13 of 40 HP, strikes once and is struck twice: she ends on 1 and the foe on 24.
    let expected = [
        (Spell::BOLT, 1, 20),
        (Spell::WARD, 7, 24),
        (Spell::MEND, 11, 24),
        (Spell::METEOR, 1, 15),
        (Spell::BASTION, 13, 24),
        (Spell::RENEWAL, 28, 24),
        (Spell::MIRROR, 4, 21),
        (Spell::HAVEN, 10, 24),
        (Spell::CHARGE, 4, 22),
        (Spell::LEECH, 8, 23),
        (Spell::PLATE, 11, 24),
        (Spell::GAMBIT, 0, 18),
    ];
    for (spell, hero, foe) in expected {
        let mut game = duel(8, "thief", "'blade'");
        edit(&mut game, 0).hp = 13;
        edit(&mut game, 0).stats[Stat::Hp] = 40;
        let told = game.forecast(unit(&game, 0), at(1, 1), UnitId(1), 0, Some(spell)).unwrap();
        assert_eq!((told.attacker.hp_after, told.defender.hp_after), (hero, foe), "{spell}");
        act(&mut game, 0, at(1, 1), UnitAction::Attack { target: UnitId(1), slot: 0, spell: Some(spell) }).unwrap();
        assert_eq!((game.battle().unit(LORD).map_or(0, |unit| unit.hp), unit(&game, 1).hp), (hero, foe), "{spell}");
        assert_eq!(game.battle().mana, 50 - spell.effect().mana);
    }
}

#[test]
fn a_card_is_refused_without_the_mana_the_health_or_the_option() {
    let mut game = duel(99, "thief", "");
    let cast = |game: &Game, spell| game.forecast(unit(game, 0), at(1, 1), UnitId(1), 0, Some(spell));
    edit(&mut game, 0).bag[0].id = id("iron_sword");
    assert_eq!((forecast(&game).attacker.hit, cast(&game, Spell::METEOR).unwrap().attacker.hit), (0, 100));
    game.save.battle.mana = 49;
    edit(&mut game, 0).hp = 5;
    assert_eq!(cast(&game, Spell::METEOR), Err(Refusal::NoMana));
    assert_eq!(cast(&game, Spell::GAMBIT), Err(Refusal::TooWeak));
    let mana: Vec<i32> = (0..7).map(|_| (pass_turn(&mut game), game.battle().mana).1).collect();
    assert_eq!(mana, [59, 69, 79, 89, 99, 100, 100]);
    game.set_options(RuleOptions::default());
    assert_eq!(cast(&game, Spell::BOLT), Err(Refusal::NoSpells));
}

#[test]
fn any_fight_keeps_to_its_forecast() {
    let mut as_foretold = 0;
    for seed in 0..3000 {
        let mut dice = Dice::seed_from_u64(seed);
        thread_local!(static START: Game = duel(7, "thief", "'blade'"));
        let mut game = START.with(|start| start.reseeded(seed));
        for side in 0..2 {
            let unit = edit(&mut game, side);
            unit.class = id(["lord", "knight", "mercenary", "flier"].choose(&mut dice).unwrap());
            unit.stats = Stats([30, 15, 15, 15, 15, 15, 9].map(|most| dice.random_range(1..=most)));
            unit.hp = dice.random_range(1..=unit.stats[Stat::Hp]);
            let weapon = ["blade", "steel_sword", "rapier", "javelin"].choose(&mut dice).unwrap();
            unit.bag = vec![Item { id: id(weapon), uses: dice.random_range(1..=3) }];
        }
        let spell = Spell::ALL.get(dice.random_range(0..24)).copied();
        let Ok(told) = game.forecast(unit(&game, 0), at(1, 1), UnitId(1), 0, spell) else { continue };
        let mut shown = game.battle().clone();
        let events = act(&mut game, 0, at(1, 1), UnitAction::Attack { target: UnitId(1), slot: 0, spell }).unwrap();
        let (mut plain, mut hits) = (true, [0, 0]);
        for event in events.iter().take_while(|event| **event != Event::FightEnded) {
            if let Event::Struck(strike) = event {
                assert!(shown.units.iter().all(|unit| unit.hp > 0), "seed {seed}: a blow after a fall");
                let side = [told.attacker, told.defender][usize::from(strike.by.0)];
                let whole = side.damage * [0, 1, 3][strike.blow as usize];
                assert!(strike.damage == whole || (strike.shielded && strike.damage < whole), "seed {seed}");
                hits[usize::from(strike.by.0)] += i32::from(strike.blow != Blow::Miss);
                plain &= strike.blow == Blow::Hit;
            }
            shown.apply(event);
            assert!(shown.units.iter().all(|unit| unit.hp >= 0 && unit.wounds() >= 0), "seed {seed}");
        }
        assert!(hits[0] <= told.attacker.strikes && hits[1] <= told.defender.strikes, "seed {seed}");
        if plain {
            assert_eq!(
                [shown.units[0].hp, shown.units[1].hp],
                [told.attacker.hp_after, told.defender.hp_after],
                "seed {seed}"
            );
            as_foretold += 1;
        }
    }
    assert!(as_foretold > 1000);
}
