//! The balance targets.

use super::*;

const RUNS: u64 = 200;

fn outcomes(bot: &Bot, batch: u64) -> Vec<Outcome> {
    (0..RUNS).map(|run| bot.play(batch << 32 | run)).collect()
}

fn win_share(outcomes: &[Outcome]) -> f64 {
    outcomes.iter().filter(|outcome| outcome.run.stop == Stop::Won).count() as f64 / outcomes.len() as f64
}

#[test]
fn chance_and_habit_almost_never_win() {
    let rotation = best_rotation(1, || {});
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
        assert!((0.65..0.87).contains(&win_share(&outcomes)), "won {}", win_share(&outcomes));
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
