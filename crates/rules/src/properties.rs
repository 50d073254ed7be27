//! What holds for any play of the card games, and the tools for such tests.

use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};
use serde_json::Value;
use spell::{Element, Shield, Spell};

use crate::{
    duel::Duel,
    quest::{Cast, Run, Stop},
    round::{Fighter, resolve},
    versus::{BOUTS_TO_WIN, Match, Verdict},
};

/// This many cases, and the same ones on every run.
pub fn cases(count: u32) -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(count) }
}

/// Every copy of a stored value that has one number made huge, or one list made long. Dice may hold any number.
pub fn absurd_copies(stored: &Value) -> Vec<Value> {
    fn within<K: serde_json::value::Index>(stored: &Value, key: K) -> Vec<Value> {
        let put = |part| {
            let mut copy = stored.clone();
            copy[&key] = part;
            copy
        };
        absurd_copies(&stored[&key]).into_iter().map(put).collect()
    }
    match stored {
        Value::Number(_) => [i32::MAX, i32::MIN].map(Value::from).into(),
        Value::Array(list) => {
            let long = list.first().map(|first| Value::Array(vec![first.clone(); 10_000]));
            (0..list.len()).flat_map(|place| within(stored, place)).chain(long).collect()
        }
        Value::Object(map) => map.keys().filter(|key| *key != "dice").flat_map(|key| within(stored, key)).collect(),
        _ => Vec::new(),
    }
}

/// A card, or none in time.
fn card() -> impl Strategy<Value = Option<Spell>> + Clone {
    option::weighted(0.9, select(Spell::ALL.to_vec()))
}

fn fighter() -> impl Strategy<Value = Fighter> {
    let shield = option::of(select(vec![Shield::Normal, Shield::Reflecting, Shield::Strong]));
    (1..=100, 0..=100, 0..=60, shield).prop_map(|(health, mana, armour, shield)| Fighter {
        health,
        max_health: 100,
        mana,
        armour,
        shield,
    })
}

fn in_range(fighter: &Fighter) -> bool {
    (0..=fighter.max_health).contains(&fighter.health)
        && (0..=100).contains(&fighter.mana)
        && (0..=60).contains(&fighter.armour)
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn a_round_favours_no_side_and_its_reports_add_up(before in [fighter(), fighter()], cards in [card(), card()]) {
        let paid = |side: usize| cards[side].map(Spell::effect).filter(|effect| before[side].check(effect).is_ok());
        let (mut after, mut swapped) = (before, [before[1], before[0]]);
        let reports = resolve(&mut after, [paid(0), paid(1)]);
        prop_assert_eq!(resolve(&mut swapped, [paid(1), paid(0)]), [reports[1], reports[0]]);
        prop_assert_eq!(swapped, [after[1], after[0]]);
        for (fighter, report) in after.iter().zip(reports) {
            prop_assert!(in_range(fighter) && fighter.mana >= 25 && !report.guarded.has_fallen());
            prop_assert_eq!(fighter.health, (report.guarded.health - report.wounded + report.healed).clamp(0, 100));
            prop_assert_eq!(fighter.armour, report.guarded.armour - report.soaked);
            prop_assert!(report.wounded == 0 || fighter.armour == 0, "armour goes first");
        }
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_duel_scores_each_fall_and_a_refused_card_leaves_no_trace(seed: u64, cards in vec(card(), 60)) {
        let (mut duel, mut unrefused, mut falls) = (Duel::new(seed), Duel::new(seed), 0);
        for card in cards {
            let seconds = duel.round_seconds();
            let Ok(round) = duel.play(card) else { continue };
            prop_assert_eq!(unrefused.play(card), Ok(round));
            falls += u32::from(round.after[1].has_fallen());
            prop_assert_eq!((duel.score, duel.round_seconds() < seconds), (falls, round.after[1].has_fallen()));
            prop_assert!(duel.fighters.iter().all(in_range));
            if duel.is_over() {
                break;
            }
        }
    }

    #[test]
    fn no_bout_stalls_on_healing(cards in vec(vec(select(vec![Spell::RENEWAL, Spell::HAVEN, Spell::MEND]), 2), 19)) {
        let mut game = Match::default();
        let ended = cards.iter().any(|cards| {
            (0..2).for_each(|side| _ = game.lock(side, cards[side]));
            game.play().verdict.is_some()
        });
        prop_assert!(ended);
    }

    #[test]
    fn a_match_is_the_same_from_either_side(rounds in vec([card(), card()], 80)) {
        let (mut game, mut mirror) = (Match::default(), Match::default());
        for cards in rounds {
            for (side, spell) in (0..2).filter_map(|side| Some((side, cards[side]?))) {
                prop_assert_eq!(game.lock(side, spell), mirror.lock(1 - side, spell));
            }
            let (verdict, mirrored) = (game.play().verdict, mirror.play().verdict);
            let turned = |verdict| if let Verdict::Won(side) = verdict { Verdict::Won(1 - side) } else { verdict };
            prop_assert_eq!(verdict, mirrored.map(turned));
            prop_assert!(game.fighters.iter().all(in_range));
            if let Some(side) = game.winner() {
                prop_assert!(game.wins[side] == BOUTS_TO_WIN && game.wins[1 - side] < BOUTS_TO_WIN);
                prop_assert_eq!(mirror.winner(), Some(1 - side));
                break;
            }
            if verdict.is_some() {
                game.next_bout();
                mirror.next_bout();
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(40))]

    /// Each fight is played for a few rounds and then handed to the hero, so that every act and item is met.
    #[test]
    fn any_way_through_the_quest_keeps_its_forecasts_and_survives_being_saved(
        seed: u64,
        picks in vec(0..4_usize, 30),
        cards in vec((card(), select(Element::ALL.to_vec())), 12),
    ) {
        let mut run = Run::new(seed, crate::quest::Terms::default(), true);
        // Some picks are out of range, or not what the run is waiting for.
        for (pick, step) in picks.into_iter().chain([0, 1, 2]).cycle().zip(0..3000) {
            if run.stop == Stop::Won {
                break;
            }
            prop_assert!(run.is_valid(), "{run:?}");
            prop_assert_eq!(&serde_json::from_value::<Run>(serde_json::json!(run)).unwrap(), &run);
            let Some(mut fight) = run.fight() else {
                if step % 2 == 0 { run.take(pick) } else { run.travel(pick) }
                continue;
            };
            for &(spell, element) in &cards {
                let cast = spell.map(|spell| Cast { spell, element });
                if !fight.is_over() {
                    prop_assert_eq!(fight.forecast(&[cast]), fight.play(&[cast]));
                    prop_assert!([fight.heroes[0], fight.foe].iter().all(in_range), "{:?}", [fight.heroes[0], fight.foe]);
                }
            }
            fight.heroes[0].health = 50;
            fight.foe.health = 0;
            run.finish(&fight);
        }
        prop_assert!(run.stop == Stop::Won && run.act == 2 && run.foes_beaten >= 10, "{run:?}");
    }
}
