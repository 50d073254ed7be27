//! Versus: two players with Duel's spells, best of three bouts. Side 0 is on the left.

use serde::{Deserialize, Serialize};
use spell::{Spell, duel_numbers};

use super::round::{self, Fighter, Refusal, Report};

/// Bouts that win the match.
pub const BOUTS_TO_WIN: u32 = 2;
/// Seconds that the first lock leaves the other player, at every pace: enough to put down a card that is already
/// chosen, too little to look and then choose.
pub const REPLY_SECONDS: f64 = 1.0;
/// The first round in which both lose health.
pub const SUDDEN_DEATH_ROUND: u32 = 10;
/// Health lost in that round. Each later round takes this much more, so that no healing keeps up.
const DRAIN_STEP: i32 = 10;

/// Extra health, so that a small child can face a big one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Handicap {
    #[default]
    None,
    Small,
    Medium,
    Large,
}

impl Handicap {
    pub const ALL: [Handicap; 4] = [Handicap::None, Handicap::Small, Handicap::Medium, Handicap::Large];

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

/// A match in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub fighters: [Fighter; 2],
    pub wins: [u32; 2],
    /// The bout's round, counted from 1.
    pub round: u32,
    locked: [Option<Spell>; 2],
}

impl Default for Match {
    fn default() -> Match {
        Match { fighters: [Fighter::fresh(duel_numbers().hero_health); 2], wins: [0; 2], round: 1, locked: [None; 2] }
    }
}

impl Match {
    /// Which sides have a card locked in. The cards themselves stay hidden until the round is played.
    pub fn locked(&self) -> [bool; 2] {
        self.locked.map(|spell| spell.is_some())
    }

    /// Locks in a side's card. Once one is locked, later ones change nothing.
    pub fn lock(&mut self, side: usize, spell: Spell) -> Result<(), Refusal> {
        if self.locked[side].is_none() {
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
        let mut reports = round::resolve(&mut self.fighters, spells.map(|spell| spell.map(Spell::effect)));
        // A fall to a spell settles the bout before the drain can take the winner too.
        if !self.fighters.iter().any(Fighter::has_fallen) {
            let drain = self.drain();
            for (fighter, report) in self.fighters.iter_mut().zip(&mut reports) {
                (fighter.health, report.wounded) = ((fighter.health - drain).max(0), report.wounded + drain);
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
        *self = Match { wins: self.wins, ..Match::default() };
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
