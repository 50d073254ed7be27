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
            let before = attempt.clone();
            if !attempt.is_over() && attempt.play(Cast { spell: Spell::ALL[spell], element: Element::ALL[element] }).is_err() {
                prop_assert_eq!((attempt.fighters, attempt.cards), (before.fighters, before.cards));
            }
        }
        prop_assert!(!attempt.is_won() || attempt.cards >= attempt.trial.fewest_cards());
    }
}

fn designs() -> impl Strategy<Value = Design> {
    let element = || prop::option::of(prop::sample::select(&Element::ALL));
    let a_move =
        move || (0..12_usize, element()).prop_map(|(spell, element)| Move { spell: Spell::ALL[spell], element });
    let moves = prop::collection::vec(prop::option::weighted(0.9, a_move()).prop_map(FoeMove), 0..=6);
    (1..=180, element(), 1..=100, 0..=100, moves, prop::collection::vec(a_move(), 1..=4)).prop_map(
        |(foe_health, nature, health, mana, moves, cards)| Design { foe_health, nature, health, mana, moves, cards },
    )
}

fn read_pack(text: &str) -> (Vec<pack::Entry>, String) {
    let (mistakes, figures) = (Default::default(), all().iter().map(|trial| &*trial.foe).collect::<Vec<_>>());
    let entries = pack::read(text, &figures, &["arena", "caves"], &mistakes);
    (entries.into_iter().map(|(_, entry)| entry).collect(), mistakes.into_inner().to_string())
}

#[test]
fn the_built_in_trials_are_a_pack_and_keep_their_stars_as_one() {
    let (entries, mistakes) = read_pack(include_str!("../../../../cards/trials.toml"));
    assert_eq!((entries.len(), &*mistakes), (all().len(), ""));
    for (entry, trial) in entries.iter().zip(all()) {
        assert!(matches!(entry.design.solve(), Verdict::Beatable(win) if win.len() == trial.fewest_cards()));
    }
}

#[test]
fn a_pack_s_slips_are_forgiven_and_its_mistakes_are_named() {
    let clean = "[[trial]]\nfoe = \"slime\"\nfoe_health = 60\nmoves = [\"rest\", \"bolt water\"]\ncards = [\"bolt\"]\n";
    let typed =
        "[[trial]]\nFoe = “Slime”\nfoe-health = \"60\"\nmoves = [\"Rest\", \"Bolt  Water\"]\ncards = \"BOLT\"\n";
    assert_eq!(read_pack(typed), read_pack(clean));
    for (old, new, cause) in [
        ("slime", "slim", "trials.toml:2: unknown foe \"slim\": did you mean \"slime\"?"),
        ("60", "1000", "trials.toml:3: \"foe_health\" must be a whole number from 1 to 999"),
        ("water", "ice", "trials.toml:4: unknown element \"ice\""),
        ("[\"bolt\"]", "[]", "trials.toml:5: \"cards\" is empty"),
        ("[[trial]]", "version = 2\n[[trial]]", "a newer Spellbox"),
        (clean, "", "there is no trial"),
    ] {
        let (entries, mistakes) = read_pack(&clean.replace(old, new));
        assert!(entries.is_empty() && mistakes.contains(cause), "{mistakes}");
    }
}

#[test]
fn a_foe_that_is_short_of_mana_rests_and_then_goes_on() {
    let moves = [Spell::METEOR, Spell::RENEWAL].map(|spell| FoeMove(Some(Move { spell, element: None })));
    let trial = Design { moves: moves.into(), ..Design::default() }.trial(&[]);
    let casts = [0, 1, 2, 3, 4].map(|round| trial.foe_cast(round).map_or("rest", |cast| cast.spell.key()));
    assert_eq!(casts, ["meteor", "rest", "renewal", "rest", "meteor"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_solver_agrees_with_a_search_that_drops_nothing_and_its_solution_wins(design in designs()) {
        let length = |verdict: &Verdict| if let Verdict::Beatable(win) = verdict { Some(win.len()) } else { None };
        let (verdict, plain) = (design.solve(), design.trial(&[]).search(|options| options, |one, other| one == other));
        prop_assert_ne!(&verdict, &Verdict::TooTangled);
        prop_assert!(plain == Verdict::TooTangled || length(&plain) == length(&verdict));
        if let Verdict::Beatable(solution) = verdict {
            let mut attempt = design.trial(&solution).begin();
            while let Some(cast) = attempt.next_of_solution() {
                prop_assert!(!attempt.is_over() && attempt.play(cast).is_ok());
            }
            prop_assert!(attempt.is_won());
        }
    }

    #[test]
    fn a_pack_reads_back_as_it_was_written(design in designs()) {
        let entry = pack::Entry { id: "1".to_owned(), foe: "1.png".to_owned(), place: "caves".to_owned(), design };
        prop_assert!(entry.design.is_within_limits());
        prop_assert_eq!(read_pack(&pack::write(std::slice::from_ref(&entry))), (vec![entry], String::new()));
    }
}
