use std::collections::HashSet;

use proptest::prelude::*;

use super::*;

#[test]
fn each_solution_wins_and_no_search_finds_a_shorter_one() {
    assert!(all().len() >= 48);
    assert_eq!(all().iter().map(|trial| &trial.id).collect::<HashSet<_>>().len(), all().len());
    for trial in all() {
        let mut attempt = trial.begin();
        while let Some(cast) = attempt.next_of_solution() {
            assert!(!attempt.is_over() && attempt.play(cast).is_ok(), "{}", trial.id);
        }
        assert!(attempt.is_won() && trial.cards.len() <= 4, "{}", trial.id);
        assert_eq!(trial.solve().map(|casts| casts.len()), Some(trial.fewest_cards()), "{}", trial.id);
    }
}

#[test]
fn the_last_twelve_take_six_cards_and_defeat_the_bot_that_the_first_twelve_do_not() {
    for trial in all().iter().rev().take(12) {
        assert!(trial.fewest_cards() >= 6 && trial.solve_greedily().is_none(), "{}", trial.id);
    }
    assert!(all()[..12].iter().all(|trial| trial.solve_greedily().is_some()));
}

#[test]
fn a_foe_can_pay_for_every_move_that_it_shows() {
    for trial in all() {
        let mut fighters = trial.begin().fighters;
        for round in 0..MOST_CARDS {
            let effect = trial.foe_cast(round).map(|cast| cast.spell.effect());
            assert_eq!(fighters[1].check(&effect.unwrap_or_default()), Ok(()), "{}", trial.id);
            round::resolve(&mut fighters, [None, effect]);
        }
    }
}

#[test]
fn stars_fall_by_one_for_each_spare_card_but_a_win_keeps_one() {
    assert_eq!([1, 2, 3, 9].map(|cards| all()[0].stars(cards)), [3, 2, 1, 1]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_play_beats_the_fewest_and_a_refusal_changes_nothing(
        index in 0..all().len(),
        cards in prop::collection::vec((0..12_usize, 0..4_usize), 80),
    ) {
        let mut attempt = all()[index].begin();
        for (spell, element) in cards {
            let before = attempt;
            if !attempt.is_over() && attempt.play(Cast { spell: Spell::ALL[spell], element: Element::ALL[element] }).is_err() {
                prop_assert_eq!((attempt.fighters, attempt.cards), (before.fighters, before.cards));
            }
        }
        prop_assert!(!attempt.is_won() || attempt.cards >= attempt.trial.fewest_cards());
    }
}
