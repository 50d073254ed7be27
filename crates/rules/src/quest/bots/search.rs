//! Looks for the fixed rotation of cards that gets furthest, so that the `spam` bot is no straw man.

use rand::{SeedableRng, seq::IndexedRandom};

use super::{Bot, every_cast};
use crate::{
    Dice,
    quest::{Cast, Stop, Terms},
};

/// The longest rotation tried, one length in each stage. It is longer than a card's rest.
pub const SEARCH_STAGES: usize = 8;
/// Runs on which each candidate is tried.
const TRIAL_RUNS: u64 = 10;
/// Runs on which the winners of the stages are compared.
const FINAL_RUNS: u64 = 100;
/// What a won run counts for, in foes beaten: more than any lost one.
const WIN_WORTH: f64 = 30.0;

/// The best rotation found. Each length is climbed from the last length's winner and from a random start, so the first
/// stage tries every single card. `stage_done` is called [`SEARCH_STAGES`] times.
pub fn best_rotation(seed: u64, terms: Terms, mut stage_done: impl FnMut()) -> Vec<Cast> {
    let (casts, dice) = (every_cast().collect::<Vec<_>>(), &mut Dice::seed_from_u64(seed));
    let mut any = || *casts.choose(dice).expect("there are cards");
    let best_of = |rotations: Vec<Vec<Cast>>| {
        let rated = rotations.into_iter().map(|rotation| (reach(&rotation, seed, terms, FINAL_RUNS), rotation));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, rotation)| rotation).unwrap_or_default()
    };
    let mut winners: Vec<Vec<Cast>> = Vec::new();
    for length in 1..=SEARCH_STAGES {
        let grown = winners.last().into_iter().flatten().copied().chain([any()]).collect();
        let fresh = (0..length).map(|_| any()).collect();
        winners.push(best_of(vec![climb(grown, seed, terms), climb(fresh, seed, terms)]));
        stage_done();
    }
    best_of(winners)
}

/// Changes one card at a time for as long as any change helps.
fn climb(mut rotation: Vec<Cast>, seed: u64, terms: Terms) -> Vec<Cast> {
    let mut best = reach(&rotation, seed, terms, TRIAL_RUNS);
    loop {
        let before = best;
        for place in 0..rotation.len() {
            for cast in every_cast() {
                let old = std::mem::replace(&mut rotation[place], cast);
                match reach(&rotation, seed, terms, TRIAL_RUNS) {
                    further if further > best => best = further,
                    _ => rotation[place] = old,
                }
            }
        }
        if best <= before {
            return rotation;
        }
    }
}

/// How far a rotation gets over some runs, in foes beaten.
fn reach(rotation: &[Cast], seed: u64, terms: Terms, runs: u64) -> f64 {
    let bot = Bot::Spam(rotation.to_vec());
    let distance = |run| match bot.play(seed.wrapping_add(run), terms) {
        outcome if outcome.run.stop == Stop::Won => WIN_WORTH,
        outcome => f64::from(outcome.run.foes_beaten) + outcome.fell_to.map_or(0.0, |(_, share)| share),
    };
    (0..runs).map(distance).sum()
}
