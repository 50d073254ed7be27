//! One bout of Versus: takes both players' cards to the rules, and hands what they resolve to the round loop.

use art::{arena::Figure, tunes::Cue};
use rules::{
    quest,
    round::Refusal,
    versus::{self, Match, Round, SUDDEN_DEATH_ROUND, Verdict},
};
use spell::duel_numbers;
use ui::{
    Color,
    input::Input,
    palette::{GOLD, RED, WHITE},
};
use words::t;

use super::covers::Covers;
use crate::{
    fight::{Banner, Cards, Clock, Contest, Exchange, Halves, Phase, Refused, Stage, hud},
    players::Player,
    screen::{
        Output,
        events::{Caster, FightEvent, Outcome},
    },
};

pub const SIDES: [Caster; 2] = [Caster::Left, Caster::Right];
pub const FIGURES: [Figure; 2] = [Figure::Hero, Figure::Rival];
/// Seconds for which a banner holds up the match.
const BANNER_SECONDS: f64 = 1.8;
/// Seconds in which a round is acted out: time for both players to see both cards.
const EXCHANGE_SECONDS: f64 = 1.4;

#[derive(Default)]
pub struct Bout {
    pub game: Match,
    pub seats: [Player; 2],
    pub covers: Covers,
    /// Which sides are covered in this frame.
    pub hidden: [bool; 2],
    pub halves: Halves,
    pub last: Option<Round>,
    pub refused: [Option<Refused<Refusal>>; 2],
    /// A card has been locked in, so the players have not gone.
    pub attended: bool,
    /// It is the first bout of its match.
    pub is_first: bool,
}

pub fn banner(words: String, color: Color) -> Banner {
    Banner { words, color, seconds: BANNER_SECONDS }
}

impl Bout {
    pub fn clock(&self) -> Clock {
        if self.awaits_players() {
            return Clock::new(None);
        }
        let paces = self.seats.iter().map(|seat| seat.preferences.pace);
        let slower = paces.max().unwrap_or_default();
        Clock::new(slower.stretch(duel_numbers().first_round_seconds))
    }

    /// The first round of a match has no clock, so that it starts only when both have put a card down.
    pub fn awaits_players(&self) -> bool {
        self.is_first && self.last.is_none()
    }

    /// Until the first card of a match, a player's card seats them in the half where it lies.
    pub fn takes_seats(&self) -> bool {
        !self.attended && self.is_first
    }

    fn next_stage(&mut self, time_up: bool, out: &mut Output) -> Option<Clock> {
        let seconds = self.game.next_stage(time_up)?;
        let counting = self.game.stage == versus::Stage::Counting;
        out.emit(if counting { FightEvent::Count } else { FightEvent::Reveal });
        out.buzz(if counting { Cue::Tick } else { Cue::Reward });
        Some(Clock::new(Some(seconds)))
    }

    /// A player who has no card goes by the name of their figure.
    pub fn name(&self, side: usize) -> String {
        if self.seats[side].number.is_some() { self.seats[side].name() } else { hud::name(FIGURES[side]) }
    }

    fn verdict(&self) -> Option<Verdict> {
        self.last?.verdict
    }

    fn take_card(&mut self, side: usize, input: &Input, out: &mut Output) {
        let Some(spell) = self.halves.take(side, &input.table).filter(|_| self.game.may_lock(side)) else { return };
        if let Err(why) = self.game.lock(side, spell) {
            let (by, reason) = (Some(SIDES[side]), quest::Refusal::Cost(why));
            self.refused[side] =
                Refused::announce(why, FightEvent::Refused { by, spell, element: None, reason }, input, out);
        } else {
            self.attended = true;
            out.emit(FightEvent::Lock { by: SIDES[side] });
            out.buzz(Cue::Select);
        }
    }

    fn play(&mut self, out: &mut Output) -> Exchange {
        let round @ Round { spells, reports, after, .. } = self.game.play();
        for (by, spell) in SIDES.into_iter().zip(spells) {
            let cast = spell.map(|spell| FightEvent::Cast { by, spell, element: None });
            out.emit(cast.unwrap_or(FightEvent::Timeout { by: Some(by) }));
        }
        out.buzz(if spells.contains(&None) { Cue::Timeout } else { Cue::Cast });
        self.last = Some(round);
        self.refused = [None; 2];
        Exchange { spells, elements: [None; 2], reports, after, seconds: EXCHANGE_SECONDS }
    }
}

impl Contest for Bout {
    fn open_round(&mut self, out: &mut Output) -> Clock {
        if self.last.is_some() {
            self.covers.sweep();
        }
        out.emit(FightEvent::Round { seconds: self.clock().seconds(), number: Some(self.game.round), intent: None });
        self.clock()
    }

    fn take_cards(&mut self, input: &Input, out: &mut Output) -> Cards {
        if input.sight.is_none() {
            return Cards::Nothing;
        }
        for (side, by) in SIDES.into_iter().enumerate() {
            self.take_card(side, input, out);
            let before = self.game.covered[side];
            self.game.cover(side, self.hidden[side] && self.game.may_lock(side));
            if self.game.covered[side] && !before {
                out.emit(FightEvent::Cover { by });
                out.buzz(Cue::Select);
            }
        }
        if self.game.is_ready() {
            return Cards::Played(self.play(out));
        }
        self.next_stage(false, out).map_or(Cards::Nothing, Cards::NewClock)
    }

    fn go_on(&mut self, out: &mut Output) -> Option<Clock> {
        self.next_stage(true, out)
    }

    fn time_out(&mut self, out: &mut Output) -> Exchange {
        self.play(out)
    }

    fn after_exchange(&mut self, _: &mut Stage, out: &mut Output) -> Phase {
        let (winner, cue, banner) = match self.verdict() {
            None if self.game.round != SUDDEN_DEATH_ROUND => return Phase::Round,
            None => {
                out.emit(FightEvent::SuddenDeath);
                out.buzz(Cue::Hit);
                return Phase::Banner(banner(t!("versus-sudden-death"), RED[3]));
            }
            Some(Verdict::Won(side)) => {
                let words = t!("versus-wins-bout", name = self.name(side));
                (Some(SIDES[side]), Cue::Victory, banner(words, GOLD[3]))
            }
            Some(Verdict::DoubleFall) => (None, Cue::Defeat, banner(t!("versus-both-fall"), WHITE)),
        };
        let outcome = Outcome::Winner { winner, wins: self.game.wins };
        out.emit(FightEvent::BoutOver(outcome));
        out.buzz(cue);
        if self.game.winner().is_none() {
            return Phase::Banner(banner);
        }
        out.emit(FightEvent::GameOver(outcome));
        Phase::Over
    }

    fn is_over(&self) -> bool {
        self.verdict().is_some()
    }
}
