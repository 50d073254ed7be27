//! The balance targets.

use super::*;
use crate::{Difficulty, quest::book};

const RUNS: u64 = 200;

fn outcomes(bot: &Bot, batch: u64) -> Vec<Outcome> {
    (0..RUNS).map(|run| bot.play(batch << 32 | run, Terms::default())).collect()
}

fn wins(bot: &Bot, terms: Terms) -> f64 {
    win_share(&(0..RUNS).map(|run| bot.play(run, terms)).collect::<Vec<_>>())
}

fn win_share(outcomes: &[Outcome]) -> f64 {
    outcomes.iter().filter(|outcome| outcome.run.stop == Stop::Won).count() as f64 / outcomes.len() as f64
}

#[test]
fn chance_and_habit_almost_never_win() {
    let rotation = best_rotation(1, Terms::default(), || {});
    let beaten = |bot: &Bot| outcomes(bot, 2).iter().map(|outcome| outcome.run.foes_beaten).sum::<u32>();
    let best_card = every_cast().map(|cast| beaten(&Bot::Spam(vec![cast]))).max().unwrap();
    let spam = Bot::Spam(rotation);
    assert!(beaten(&spam) > best_card.max(beaten(&Bot::Random)), "the search found only {spam:?}");
    assert!(win_share(&outcomes(&spam, 2)) < 0.05);
    assert!(win_share(&outcomes(&Bot::Random, 2)) < 0.02);
}

#[test]
fn skill_mostly_wins_and_needs_every_spell() {
    for batch in 1..=3 {
        let outcomes = outcomes(&Bot::Skilled, batch);
        assert!((0.75..0.95).contains(&win_share(&outcomes)), "won {}", win_share(&outcomes));
        let casts = Spell::ALL.map(|spell| outcomes.iter().map(|outcome| outcome.casts[spell.index()]).sum::<u32>());
        for (spell, count) in Spell::ALL.into_iter().zip(casts) {
            let share = f64::from(count) / f64::from(casts.iter().sum::<u32>());
            assert!((0.025..0.2).contains(&share), "{} has a share of {share}", spell.key());
        }
    }
}

#[test]
fn the_skilled_bot_loses_by_falling_and_wins_in_an_evening_s_number_of_rounds() {
    for Outcome { run, .. } in outcomes(&Bot::Skilled, 4) {
        match run.stop {
            Stop::Won => assert!((90..230).contains(&run.rounds), "{} rounds", run.rounds),
            _ => assert_eq!(run.health, 0, "a stalemate"),
        }
    }
}

#[test]
fn on_gentle_three_cards_that_are_never_turned_win_with_any_hero() {
    for (bot, hero) in [Bot::Novice, Bot::Plain].iter().flat_map(|bot| book::heroes().iter().map(move |it| (bot, it))) {
        let share = wins(bot, Terms { hero, difficulty: Difficulty::Gentle, ..Terms::default() });
        assert!(share >= 0.55, "{bot:?} won {share} as {}", hero.id);
    }
    assert!(wins(&Bot::Novice, Terms::default()) < 0.02, "normal is no harder");
}

#[test]
fn hard_and_the_last_rank_are_harder_and_can_be_won() {
    let (difficulty, rank) = (Difficulty::Hard, book::odds().ranks.len());
    for terms in [Terms { difficulty, ..Terms::default() }, Terms { rank, ..Terms::default() }] {
        let share = wins(&Bot::Skilled, terms);
        assert!((0.15..0.55).contains(&share), "{share} for {terms:?}");
    }
}

#[test]
fn the_other_heroes_and_a_pair_meet_normal_s_target() {
    let others = book::heroes()[1..].iter().map(|hero| Terms { hero, ..Terms::default() });
    let pair = Terms { partner: Some(&book::heroes()[1]), ..Terms::default() };
    for terms in others.chain([pair]) {
        let share = wins(&Bot::Skilled, terms);
        assert!((0.5..0.9).contains(&share), "{share} for {terms:?}");
    }
    assert!(wins(&Bot::Random, pair) < 0.05);
    assert!(wins(&Bot::Novice, Terms { difficulty: Difficulty::Gentle, ..pair }) >= 0.55);
}
