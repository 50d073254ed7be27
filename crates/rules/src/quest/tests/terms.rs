//! Heroes, difficulties, ranks, and the climb from act to act.

use spell::Spell;

use super::*;
use crate::Difficulty;

/// A fight with `foe` in a column of an act's map.
fn meeting(terms: Terms, act: usize, column: usize, foe: &'static book::Foe) -> Fight {
    let mut run = Run::new(1, terms, false);
    run.act = act;
    run.map = Map::new(run.current_act(), false, &mut rand::SeedableRng::seed_from_u64(1));
    run.map.trail = vec![0; column];
    run.map.columns[column] = vec![Node::Fight { foe, rank: Rank::Common }];
    run.travel(0);
    run.fight().unwrap()
}

fn against_the_wolf(terms: Terms) -> Fight {
    meeting(terms, 0, 0, book::foes().iter().find(|foe| foe.id == "wolf").unwrap())
}

fn rest_of_haven(mut fight: Fight) -> i32 {
    fight.play(&[card("haven")]).unwrap();
    fight.hands[0].resting(Spell::HAVEN)
}

#[test]
fn each_hero_has_rules_of_their_own() {
    let rules = book::heroes().iter().map(|hero| {
        let fight = against_the_wolf(Terms { hero, ..Terms::default() });
        let leech = fight.effect(0, card("leech water").unwrap());
        [leech.damage, leech.heal, fight.heroes[0].armour, rest_of_haven(fight)]
    });
    assert_eq!(rules.collect::<Vec<_>>(), [[30, 30, 0, 6], [37, 22, 0, 6], [24, 24, 30, 5]]);
}

#[test]
fn each_rank_adds_one_rule_to_those_before() {
    let rules = (0..=book::odds().ranks.len()).map(|rank| {
        let fight = against_the_wolf(Terms { rank, ..Terms::default() });
        let mut later = fight.clone();
        later.heroes[0].health = 900;
        later.heroes[0].max_health = 900;
        (0..5).for_each(|_| assert!(later.play(&[None]).is_ok()));
        let (foe, hit) = (fight.foe, fight.opponent.intent.unwrap().effect.damage);
        [hit, foe.health, later.opponent.fury(), -fight.heroes[0].max_health, rest_of_haven(fight)]
    });
    let rules: Vec<_> = rules.collect();
    for (rank, pair) in rules.windows(2).enumerate() {
        let harder: Vec<usize> = (0..5).filter(|&rule| pair[1][rule] != pair[0][rule]).collect();
        assert!(harder == [rank] && pair[1][rank] > pair[0][rank], "{pair:?}");
    }
    assert_eq!(rules.len(), 6);
}

#[test]
fn the_lessons_are_the_same_fight_on_hard_and_hurt_less_on_gentle() {
    let fights = Difficulty::ALL.map(|difficulty| {
        let mut run = Run::new(1, Terms { difficulty, ..Terms::default() }, true);
        run.travel(0);
        let mut fight = run.fight().unwrap();
        fight.play(&[None]).unwrap();
        (fight.foe.health, fight.opponent.intent.unwrap().effect.damage)
    });
    assert!(fights[0].0 == 220 && fights[0].1 < 21 && fights[1..] == [(220, 21); 2], "{fights:?}");
}

/// The damage of the first hit that a foe announces, as that of a Bolt.
fn first_bolt(mut fight: Fight) -> i32 {
    loop {
        match fight.opponent.intent.filter(|intent| intent.effect.damage > 0) {
            Some(Intent { cast, effect }) => return effect.damage * 30 / cast.spell.effect().damage,
            None => assert!(fight.play(&[None]).is_ok()),
        }
    }
}

#[test]
fn no_column_s_hardest_bolt_is_a_quarter_above_the_one_before() {
    let mut hardest = Vec::new();
    for (number, act) in book::path().acts.iter().enumerate() {
        let first = usize::from(act.teacher.is_some());
        for column in first..=first + act.columns.len() {
            let foes = if column < first + act.columns.len() { &act.foes } else { &act.bosses };
            hardest.extend(foes.iter().map(|foe| first_bolt(meeting(Terms::default(), number, column, foe))).max());
        }
    }
    assert!(hardest.is_sorted_by(|before, after| 4 * after <= 5 * before), "{hardest:?}");
}
