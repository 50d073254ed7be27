//! Players for `simulate versus`. They choose cards alike, from whatever they can see, and differ in when they show one.

use std::ops::Range;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use spell::{Spell, duel_numbers};
use strum::IntoStaticStr;

use super::{Match, REVEAL_SECONDS, Stage};
use crate::{
    Dice,
    duel::{affordable, bots::REACTION_SECONDS},
    round::{self, Fighter},
};

/// Seconds to put down or turn over a card that is already in the hand.
const TURN_SECONDS: Range<f64> = 0.3..0.8;
const TICK_SECONDS: f64 = 0.05;
/// A hidden card is any of this many that do best on average, so that it cannot be guessed.
const SHORTLIST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Bot {
    /// Hides a card, and turns it over after the count.
    FaceDown,
    /// Shows a card as soon as the round opens.
    Rush,
    /// Waits to the end of the clock for a card to answer. Failing that, it hides one, and after the count swaps it for
    /// the answer whenever there is time.
    Peek,
}

/// What one bot has in mind for one round. Times are seconds into a stage.
struct Plan {
    bot: Bot,
    blind_card: Option<Spell>,
    /// The time that it takes to find a card, and to turn one over.
    finding: f64,
    turning: f64,
}

impl Plan {
    /// Acts at `now`, with the other side's card in view since the given time, if it is.
    fn act(&self, game: &mut Match, side: usize, now: f64, seen: Option<(Spell, f64)>) {
        let answer = seen.filter(|&(_, since)| now >= since + self.finding).map(|(spell, _)| spell);
        let last_moment = duel_numbers().first_round_seconds - 2.0 * TICK_SECONDS;
        let shows = match (self.bot, game.stage) {
            (Bot::Rush, _) => now >= self.turning,
            (Bot::Peek, Stage::Choosing) => answer.is_some(),
            (Bot::Peek, Stage::Revealing) => answer.is_some() || now >= REVEAL_SECONDS - 2.0 * TICK_SECONDS,
            (Bot::FaceDown, Stage::Revealing) => now >= self.turning,
            _ => false,
        };
        game.cover(side, now >= if self.bot == Bot::Peek { last_moment } else { self.finding });
        if shows && game.may_lock(side) {
            let card = answer.map_or(self.blind_card, |theirs| ranked(game.fighters, side, &[theirs]).first().copied());
            card.into_iter().for_each(|card| game.lock(side, card).expect("a bot can pay for its card"));
        }
    }
}

impl Bot {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Its wins in two matches with the same luck, one from each seat, so that luck cancels.
    pub fn wins_from_both_seats(self, other: Bot, seed: u64) -> u32 {
        u32::from(winner([self, other], seed) == 0) + u32::from(winner([other, self], seed) == 1)
    }
}

fn winner(bots: [Bot; 2], seed: u64) -> usize {
    let (mut game, dice) = (Match::default(), &mut Dice::seed_from_u64(seed));
    loop {
        let plans = [0, 1].map(|side| {
            let cards = ranked(game.fighters, side, &affordable(&game.fighters[1 - side]));
            let blind_card = cards[..SHORTLIST.min(cards.len())].choose(dice).copied();
            Plan {
                bot: bots[side],
                blind_card,
                finding: dice.random_range(REACTION_SECONDS),
                turning: dice.random_range(TURN_SECONDS),
            }
        });
        show_cards(&mut game, &plans);
        let verdict = game.play().verdict;
        if let Some(side) = game.winner() {
            return side;
        } else if verdict.is_some() {
            game.next_bout();
        }
    }
}

/// Runs a round's stages against their clocks, up to the moment when it is played.
fn show_cards(game: &mut Match, plans: &[Plan; 2]) {
    let (mut now, mut seconds) = (0.0, duel_numbers().first_round_seconds);
    let mut seen: [Option<(Spell, f64)>; 2] = [None; 2];
    while !game.is_ready() {
        now += TICK_SECONDS;
        (0..2).for_each(|side| plans[side].act(game, side, now, seen[1 - side]));
        seen = [0, 1].map(|side| seen[side].or(game.locked[side].map(|spell| (spell, now))));
        match game.next_stage(now >= seconds) {
            Some(next) => {
                (seen, now, seconds) = (seen.map(|seen| seen.map(|(spell, since)| (spell, since - now))), 0.0, next)
            }
            None if now >= seconds => return,
            None => {}
        }
    }
}

/// The cards that a side can pay for, best first, by the lead that each gives on average against `replies`.
fn ranked(fighters: [Fighter; 2], side: usize, replies: &[Spell]) -> Vec<Spell> {
    let strength =
        |fighter: Fighter| if fighter.has_fallen() { -500 } else { fighter.health + fighter.armour + fighter.mana / 2 };
    let lead = |own: Spell, reply: &Spell| {
        let mut after = [fighters[side], fighters[1 - side]];
        round::resolve(&mut after, [Some(own.effect()), Some(reply.effect())]);
        strength(after[0]) - strength(after[1])
    };
    let mut cards = affordable(&fighters[side]);
    cards.sort_by_cached_key(|&own| -replies.iter().map(|reply| lead(own, reply)).sum::<i32>());
    cards
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_rushing_nor_peeking_beats_a_hidden_card_though_peeking_beats_rushing() {
        let percent = |bot: Bot, other| (0..50).map(|seed| bot.wins_from_both_seats(other, seed)).sum::<u32>();
        assert!(percent(Bot::Rush, Bot::FaceDown) <= 55 && percent(Bot::Peek, Bot::FaceDown) <= 55);
        assert!(percent(Bot::Peek, Bot::Rush) > 80);
    }
}
