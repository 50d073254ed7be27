//! A knock-out. The entrants queue up, the first two play, and the winner goes to the back, until one is left.

use std::ops::RangeInclusive;

use rand::{SeedableRng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::Dice;

/// Entrants are known by the numbers of their cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnockOut {
    entrants: Vec<u8>,
    /// The winner of each match so far.
    winners: Vec<u8>,
}

impl KnockOut {
    pub const ENTRANTS: RangeInclusive<usize> = 3..=16;

    /// Draws the order by chance. The entrants must all differ.
    pub fn new(mut entrants: Vec<u8>, seed: u64) -> KnockOut {
        entrants.shuffle(&mut Dice::seed_from_u64(seed));
        KnockOut { entrants, winners: Vec::new() }
    }

    pub fn entrants(&self) -> &[u8] {
        &self.entrants
    }

    /// Those who are still in, in the order in which they play.
    pub fn queue(&self) -> Vec<u8> {
        self.entrants.iter().chain(&self.winners).skip(2 * self.winners.len()).copied().collect()
    }

    pub fn next_match(&self) -> Option<[u8; 2]> {
        self.queue().first_chunk().copied()
    }

    pub fn champion(&self) -> Option<u8> {
        if let [last] = self.queue()[..] { Some(last) } else { None }
    }

    pub fn wins(&self, entrant: u8) -> usize {
        self.winners.iter().filter(|&&winner| winner == entrant).count()
    }

    /// Gives the next match to one of its two sides.
    pub fn record_win(&mut self, side: usize) {
        self.winners.extend(self.next_match().map(|pair| pair[side]));
    }

    /// Whether one that was read from a file can be played on.
    pub fn is_valid(&self) -> bool {
        let is_unique = |(place, entrant): (usize, &u8)| !self.entrants[..place].contains(entrant);
        let mut replayed = KnockOut { entrants: self.entrants.clone(), winners: Vec::new() };
        KnockOut::ENTRANTS.contains(&self.entrants.len())
            && self.entrants.iter().enumerate().all(is_unique)
            && self.winners.iter().all(|winner| {
                let side = replayed.next_match().and_then(|pair| pair.iter().position(|entrant| entrant == winner));
                side.inspect(|&side| replayed.record_win(side)).is_some()
            })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn all_but_the_champion_lose_once_and_nobody_has_two_byes(count in KnockOut::ENTRANTS, seed: u64, sides: u16) {
            let mut knock_out = KnockOut::new((0..count as u8).collect(), seed);
            let mut losers = Vec::new();
            while let Some(pair) = knock_out.next_match() {
                let side = usize::from(sides >> losers.len() & 1);
                prop_assert!(pair[0] != pair[1] && !losers.contains(&pair[0]) && !losers.contains(&pair[1]));
                losers.push(pair[1 - side]);
                knock_out.record_win(side);
                prop_assert!(knock_out.is_valid());
            }
            let champion = knock_out.champion().unwrap();
            prop_assert!(losers.len() == count - 1 && !losers.contains(&champion));
            prop_assert!((count.ilog2()..=count.next_power_of_two().ilog2()).contains(&(knock_out.wins(champion) as u32)));
            knock_out.winners.push(champion);
            prop_assert!(!knock_out.is_valid());
        }
    }
}
