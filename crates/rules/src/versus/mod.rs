//! Versus: two players with Duel's spells, best of three bouts. Side 0 is on the left.

pub mod bots;
mod knock_out;

use serde::{Deserialize, Serialize};
use spell::{Spell, duel_numbers};
use strum::VariantArray;

use super::round::{self, Fighter, Refusal, Report};
pub use knock_out::KnockOut;

/// Bouts that win the match.
pub const BOUTS_TO_WIN: u32 = 2;
/// Seconds that the box counts once both cards are down.
pub const COUNT_SECONDS: f64 = 3.0;
/// Seconds in which a hidden card must then show, at every pace: enough to turn it over, too little to look at the
/// other one and fetch an answer.
pub const REVEAL_SECONDS: f64 = 1.4;
/// The first round in which both lose health.
pub const SUDDEN_DEATH_ROUND: u32 = 10;
/// Health lost in that round. Each later round takes this much more, so that no healing keeps up.
const DRAIN_STEP: i32 = 10;

/// Extra health, so that a small child can face a big one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Handicap {
    #[default]
    None,
    Small,
    Medium,
    Large,
}

impl Handicap {
    pub const ALL: [Handicap; Handicap::VARIANTS.len()] = *Handicap::VARIANTS.as_array().unwrap();

    pub fn health(self) -> i32 {
        [0, 30, 60, 120][self as usize]
    }
}

/// How a bout ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This side won it.
    Won(usize),
    /// Both fell, so it is played again.
    DoubleFall,
}

/// A round that has been played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    pub spells: [Option<Spell>; 2],
    pub reports: [Report; 2],
    pub after: [Fighter; 2],
    pub verdict: Option<Verdict>,
}

/// The parts of a round, each with a clock of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Choosing,
    Counting,
    Revealing,
}

/// A match in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub fighters: [Fighter; 2],
    pub wins: [u32; 2],
    /// The bout's round, counted from 1.
    pub round: u32,
    /// Which sides have a card lying face down or under a blank.
    pub covered: [bool; 2],
    pub stage: Stage,
    handicaps: [Handicap; 2],
    locked: [Option<Spell>; 2],
}

impl Default for Match {
    fn default() -> Match {
        Match::new(Default::default())
    }
}

impl Match {
    pub fn new(handicaps: [Handicap; 2]) -> Match {
        let fighters = handicaps.map(|handicap| Fighter::fresh(duel_numbers().hero_health + handicap.health()));
        Match {
            fighters,
            wins: [0; 2],
            round: 1,
            covered: [false; 2],
            stage: Stage::Choosing,
            handicaps,
            locked: [None; 2],
        }
    }

    /// Which sides have a card locked in. The cards themselves stay hidden until the round is played.
    pub fn locked(&self) -> [bool; 2] {
        self.locked.map(|spell| spell.is_some())
    }

    /// Whether a card that a side shows now would count. From the count on, only a hidden one does.
    pub fn may_lock(&self, side: usize) -> bool {
        self.locked[side].is_none() && (self.stage == Stage::Choosing || self.covered[side])
    }

    /// Says whether a side has a hidden card down. From the count on, there is no taking one back.
    pub fn cover(&mut self, side: usize, covered: bool) {
        if self.stage == Stage::Choosing {
            self.covered[side] = covered;
        }
    }

    /// Whether there is no card left to wait for.
    pub fn is_ready(&self) -> bool {
        !(0..2).any(|side| self.may_lock(side))
    }

    /// Moves on to the next stage if both cards are down, or `time_up` ends this one, and returns its seconds. If time
    /// is up and there is none, the round is played.
    pub fn next_stage(&mut self, time_up: bool) -> Option<f64> {
        let down = |side: usize| self.covered[side] || self.locked[side].is_some();
        let hidden = (0..2).any(|side| self.covered[side] && self.locked[side].is_none());
        let (stage, seconds) = match self.stage {
            Stage::Choosing if hidden && (time_up || down(0) && down(1)) => (Stage::Counting, COUNT_SECONDS),
            Stage::Counting if time_up => (Stage::Revealing, REVEAL_SECONDS),
            _ => return None,
        };
        self.stage = stage;
        Some(seconds)
    }

    /// Locks in a side's card, if it may.
    pub fn lock(&mut self, side: usize, spell: Spell) -> Result<(), Refusal> {
        if self.may_lock(side) {
            self.fighters[side].check(&spell.effect())?;
            self.locked[side] = Some(spell);
        }
        Ok(())
    }

    /// Health that both will lose at the end of this round.
    pub fn drain(&self) -> i32 {
        DRAIN_STEP * (self.round + 1).saturating_sub(SUDDEN_DEATH_ROUND) as i32
    }

    /// Plays whatever is locked in. After a verdict, [`Match::next_bout`] comes next.
    pub fn play(&mut self) -> Round {
        let spells = std::mem::take(&mut self.locked);
        (self.covered, self.stage) = Default::default();
        let mut reports = round::resolve(&mut self.fighters, spells.map(|spell| spell.map(Spell::effect)));
        // A fall to a spell settles the bout before the drain can take the winner too.
        if !self.fighters.iter().any(Fighter::has_fallen) {
            let drain = self.drain();
            for (fighter, report) in self.fighters.iter_mut().zip(&mut reports) {
                fighter.health = (fighter.health - drain).max(0);
                report.wounded += drain;
            }
        }
        let verdict = match self.fighters.map(|fighter| fighter.has_fallen()) {
            [false, false] => None,
            [true, true] => Some(Verdict::DoubleFall),
            [left_fell, _] => Some(Verdict::Won(left_fell.into())),
        };
        match verdict {
            None => self.round += 1,
            Some(Verdict::Won(side)) => self.wins[side] += 1,
            Some(Verdict::DoubleFall) => {}
        }
        Round { spells, reports, after: self.fighters, verdict }
    }

    /// Stands both players up again, fresh.
    pub fn next_bout(&mut self) {
        *self = Match { wins: self.wins, ..Match::new(self.handicaps) };
    }

    /// The side that has won the match.
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= BOUTS_TO_WIN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(game: &mut Match, spells: [Spell; 2]) -> Option<Verdict> {
        (0..2).for_each(|side| game.lock(side, spells[side]).unwrap());
        game.play().verdict
    }

    #[test]
    fn a_lock_is_final_but_a_refusal_is_not() {
        let mut game = Match::default();
        game.fighters[0].mana = 20;
        assert_eq!((game.lock(0, Spell::METEOR), game.locked()), (Err(Refusal::Mana), [false; 2]));
        assert_eq!([game.lock(0, Spell::BOLT), game.lock(0, Spell::MEND)], [Ok(()); 2]);
        assert_eq!(game.play().spells, [Some(Spell::BOLT), None]);
    }

    #[test]
    fn the_count_starts_when_both_are_down_or_time_is_up_and_then_only_a_hidden_card_counts() {
        let mut game = Match::default();
        game.cover(0, true);
        assert_eq!(game.next_stage(false), None);
        let mut both = game.clone();
        both.lock(1, Spell::BOLT).unwrap();
        assert_eq!(
            [false, false, true, true].map(|up| both.next_stage(up)),
            [Some(COUNT_SECONDS), None, Some(REVEAL_SECONDS), None]
        );

        assert_eq!(game.next_stage(true), Some(COUNT_SECONDS));
        game.cover(1, true);
        (0..2).for_each(|side| game.lock(side, Spell::BOLT).unwrap());
        assert!(game.is_ready());
        assert_eq!(game.play().spells, [Some(Spell::BOLT), None]);
    }

    #[test]
    fn a_handicap_lasts_the_match() {
        let mut game = Match::new([Handicap::None, Handicap::Medium]);
        game.next_bout();
        assert_eq!(game.fighters.map(|fighter| (fighter.health, fighter.max_health)), [(100, 100), (160, 160)]);
    }

    #[test]
    fn a_double_fall_is_replayed_and_two_bouts_win() {
        let mut game = Match::default();
        let bouts = [
            ([Spell::BOLT, Spell::BOLT], Verdict::DoubleFall, [0, 0], None),
            ([Spell::BOLT, Spell::LEECH], Verdict::Won(1), [0, 1], None),
            ([Spell::LEECH, Spell::BOLT], Verdict::Won(0), [1, 1], None),
            ([Spell::BOLT, Spell::LEECH], Verdict::Won(1), [1, 2], Some(1)),
        ];
        for (spells, verdict, wins, winner) in bouts {
            assert_eq!([(); 4].map(|()| play(&mut game, spells)), [None, None, None, Some(verdict)]);
            assert_eq!((game.wins, game.winner()), (wins, winner));
            game.next_bout();
        }
    }

    #[test]
    fn from_round_ten_both_lose_more_each_round_through_any_armour() {
        let mut game = Match::default();
        let mut health = || play(&mut game, [Spell::PLATE, Spell::WARD]).map_or(game.fighters[0].health, |_| 0);
        assert_eq!([(); 13].map(|()| health())[8..], [100, 90, 70, 40, 0]);
    }

    #[test]
    fn the_drain_does_not_undo_a_win_by_a_spell() {
        let mut game = Match { round: 12, ..Match::default() };
        game.fighters.iter_mut().for_each(|fighter| fighter.health = 5);
        game.lock(0, Spell::BOLT).unwrap();
        assert_eq!(game.play().verdict, Some(Verdict::Won(0)));
    }
}
