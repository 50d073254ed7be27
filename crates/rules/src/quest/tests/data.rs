//! The data files hold together.

use std::collections::HashSet;

use spell::{Spell, duel_numbers};

use super::*;

#[test]
fn every_foe_is_on_the_path_once_and_only_bosses_have_phases() {
    let mut ids = Vec::new();
    for act in &book::path().acts {
        assert!(act.foes.len() >= 6 && act.bosses.len() >= 2, "{}", act.id);
        assert!(act.bosses.iter().all(|boss| boss.phases.len() >= 2));
        assert!(act.foes.iter().all(|foe| foe.phases.len() == 1));
        ids.extend(act.foes.iter().chain(&act.teacher).chain(&act.bosses).map(|foe| &foe.id));
    }
    assert_eq!((ids.len(), ids.iter().collect::<HashSet<_>>().len()), (book::foes().len(), 25));
}

#[test]
fn phases_come_in_order_and_every_pattern_can_be_paid_for() {
    for foe in book::foes() {
        let starts: Vec<i32> = foe.phases.iter().map(|phase| phase.below.unwrap_or(100)).collect();
        assert!(starts[0] == 100 && starts.is_sorted_by(|a, b| a > b), "{}: {starts:?}", foe.id);
        for phase in &foe.phases {
            assert!(!phase.pattern.is_empty(), "{} has no pattern", foe.id);
            let mut mana = duel_numbers().starting_mana;
            for step in phase.pattern.iter().cycle().take(50) {
                mana -= step.0.iter().flatten().map(|chosen| chosen.spell.effect().mana).max().unwrap_or(0);
                assert!(mana >= 0, "{} cannot pay for {step:?}", foe.id);
                mana = (mana + duel_numbers().mana_per_round).min(duel_numbers().max_mana);
            }
        }
    }
}

#[test]
fn each_item_has_its_own_id() {
    let items = book::items();
    assert_eq!(items.iter().map(|item| &item.id).collect::<HashSet<_>>().len(), 18);
}

#[test]
fn a_mistyped_move_is_named() {
    let parse = |text: &str| book::PatternStep::try_from(text.to_owned());
    assert!(parse("bolt|blot").unwrap_err().contains("\"blot\" is not the key of a spell"));
    assert!(parse("bolt ice").unwrap_err().contains("\"ice\" is not an element"));
    assert_eq!(parse("Rest | BOLT").unwrap().0, [None, Some(Move { spell: Spell::BOLT, element: None })]);
}

#[test]
fn following_the_lessons_wins_the_first_fight_on_the_last_of_them() {
    let mut run = first_run(1);
    run.travel(0);
    let mut fight = run.fight().unwrap();
    for _ in &book::path().lessons {
        assert!(!fight.is_over());
        let Move { spell, element } = fight.lesson().expect("each lesson's card can be cast").card;
        let upright = spell::Element::Fire;
        let hurt = fight.heroes[0].health < fight.heroes[0].max_health;
        assert!(spell != Spell::MEND || hurt, "there is nothing to mend");
        fight.play(&[Some(Cast { spell, element: element.unwrap_or(upright) })]).unwrap();
    }
    assert_eq!([fight.heroes[0], fight.foe].map(|fighter| fighter.has_fallen()), [false, true]);
}
