//! Two heroes, and how they cover for each other.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use spell::{Element, Shield, Spell};

use super::*;
use crate::Dice;

/// A fight in which an earth foe, whose one move is `step`, aims at the left hero.
fn pair(health: [i32; 2], step: &str) -> Fight {
    let foe = dummy(&format!("{{ nature = 'earth', power = 100, fury = 0, pattern = ['{step}'] }}"));
    let heroes = health.map(|health| Fighter { health, ..Fighter::fresh(100) });
    let mut fight = Fight::new(heroes.map(|hero| (hero, hand(Kit::default()))), foe);
    fight.target = 0;
    fight
}

/// The health of the left hero, the right hero and the foe after a round.
fn after(health: [i32; 2], step: &str, cards: [&str; 2]) -> [i32; 3] {
    let mut fight = pair(health, step);
    fight.play(&cards.map(|text| if text.is_empty() { None } else { card(text) })).unwrap();
    [fight.heroes[0].health, fight.heroes[1].health, fight.foe.health]
}

#[test]
fn the_foe_hits_only_its_target_and_a_partner_s_shield_covers_them() {
    assert_eq!(after([100, 100], "bolt", ["bolt", "bolt"]), [70, 100, 140]);
    assert_eq!(after([100, 100], "bolt", ["bolt", "ward"]), [100, 100, 170]);
    assert_eq!(after([100, 100], "bolt", ["", "mirror"]), [100, 100, 170]);
}

#[test]
fn a_strong_hit_strikes_both_and_each_meets_it_with_their_own_card() {
    assert_eq!(after([100, 100], "meteor", ["ward", "bastion"]), [40, 100, 200]);
    assert_eq!(after([100, 100], "gambit", ["ward", "ward air"]), [55, 77, 185]);
}

#[test]
fn a_shield_that_is_not_needed_stays_with_its_caster() {
    for (step, left) in [("bolt", "ward"), ("rest", "bolt")] {
        let round = pair([100, 100], step).forecast(&[card(left), card("ward")]).unwrap();
        assert_eq!(
            (round.covered, [0, 1].map(|side| round.heroes()[side].shield)),
            (false, [None, Some(Shield::Normal)])
        );
    }
}

#[test]
fn healing_goes_to_whoever_has_less_and_raises_the_fallen() {
    assert_eq!(after([50, 20], "rest", ["mend", "mend"]), [50, 80, 200]);
    assert_eq!(after([20, 50], "bolt", ["bolt", "mend"]), [20, 50, 170]);
    assert_eq!(after([50, 20], "rest", ["leech", ""]), [80, 20, 170]);
    assert_eq!(after([50, 0], "rest", ["mend", ""]), [50, 30, 200]);
    assert!(pair([50, 0], "rest").check(1, card("bolt").unwrap()).is_err());
}

#[test]
fn the_first_hit_knocks_down_a_shield_for_the_second() {
    assert_eq!(after([100, 100], "bastion", ["bolt", "meteor"]), [100, 100, 140]);
}

#[test]
fn heroes_who_fall_in_a_fight_that_is_won_rise_again() {
    let ends = [([0, 40], 0), ([0, 0], 0)].map(|(health, foe)| {
        let mut run = Run::new(1, Terms { partner: Some(&book::heroes()[1]), ..Terms::default() }, true);
        run.travel(0);
        let mut fight = run.fight().unwrap();
        fight.heroes[0].health = health[0];
        fight.heroes[1].health = health[1];
        fight.foe.health = foe;
        run.finish(&fight);
        (run.healths().collect::<Vec<_>>(), run.stop == Stop::Lost, run.is_valid())
    });
    assert_eq!(ends, [(vec![25, 40], false, true), (vec![25, 25], false, true)]);
}

#[test]
fn whatever_is_cast_the_foe_pays_once_aims_at_the_standing_and_keeps_to_the_forecast() {
    for seed in 0..200 {
        let dice = &mut Dice::seed_from_u64(seed);
        let mut fight = pair([100, 60], "bolt|mirror|meteor|leech|rest");
        while !fight.is_over() && fight.rounds < 50 {
            assert!(!fight.heroes[fight.target].has_fallen());
            let casts = [0, 1].map(|side| {
                let cast = Cast { spell: *Spell::ALL.choose(dice)?, element: *Element::ALL.choose(dice)? };
                (dice.random_bool(0.9) && fight.check(side, cast).is_ok()).then_some(cast)
            });
            let mana = fight.foe.mana - fight.opponent.intent.map_or(0, |intent| intent.effect.mana);
            assert_eq!(fight.forecast(&casts), fight.play(&casts));
            assert_eq!(fight.foe.mana, (mana + 25).min(100));
            assert!(fight.heroes.iter().all(|hero| (0..=100).contains(&hero.health) && hero.mana >= 0));
        }
    }
}
