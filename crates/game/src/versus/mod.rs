//! Versus: two players under one camera. Cards are locked in unseen, and shown only when both are cast.

mod draw;
mod halves;
#[cfg(test)]
mod tests;

use art::{
    arena::{Backdrop, Figure},
    tunes::Cue,
};
use rules::{
    round::Refusal,
    versus::{Match, REPLY_SECONDS, Round, SUDDEN_DEATH_ROUND, Verdict},
};
use serde_json::{Value, json};
use spell::duel_numbers;
use ui::Canvas;

use super::{
    Context, Next, Screen,
    fight::{self, Clock, Exchange, Refused, Stage},
};
use halves::Halves;

/// Each side's name in events.
const SIDES: [&str; 2] = ["left", "right"];
const FIGURES: [Figure; 2] = [Figure::Hero, Figure::Rival];
/// Seconds for which a banner holds up the match.
const BANNER_SECONDS: f64 = 1.8;
/// Seconds in which a round is acted out: time for both players to see both cards.
const EXCHANGE_SECONDS: f64 = 1.4;

#[derive(Clone, Copy)]
enum Banner {
    Ready,
    SuddenDeath,
    Verdict(Verdict),
}

enum Phase {
    Banner { banner: Banner, seconds_left: f64 },
    Round,
    Exchange(Round),
    Over { winner: usize },
}

impl From<Banner> for Phase {
    fn from(banner: Banner) -> Phase {
        Phase::Banner { banner, seconds_left: BANNER_SECONDS }
    }
}

/// One match.
pub struct Versus {
    game: Match,
    phase: Phase,
    clock: Clock,
    stage: Stage,
    halves: Halves,
    refused: [Refused<Refusal>; 2],
    /// No card has been locked in during this bout: the players have gone.
    deserted: bool,
}

impl Versus {
    /// A match whose first bout is about to begin.
    pub fn new(cx: &mut Context) -> Versus {
        Versus {
            game: Match::default(),
            phase: Banner::Ready.into(),
            clock: full_clock(cx),
            stage: Stage::new(Backdrop::Arena, FIGURES),
            halves: Halves::default(),
            refused: Default::default(),
            deserted: true,
        }
    }

    fn open_round(&mut self, cx: &mut Context) {
        (self.phase, self.clock) = (Phase::Round, full_clock(cx));
        cx.emit("round", json!({ "seconds": self.clock.seconds(), "number": self.game.round }));
    }

    fn run_round(&mut self, cx: &mut Context) {
        let before = self.game.locked();
        if cx.input.sight.is_some() {
            (0..2).for_each(|side| self.take_card(side, cx));
        }
        match self.game.locked() {
            [true, true] => self.play(cx),
            locked if locked != before => self.clock = Clock::new(Some(REPLY_SECONDS)),
            _ if self.clock.run(cx) => self.play(cx),
            _ => {}
        }
    }

    fn take_card(&mut self, side: usize, cx: &mut Context) {
        let Some(spell) = self.halves.take(side, &cx.input.table).filter(|_| !self.game.locked()[side]) else { return };
        if let Err(why) = self.game.lock(side, spell) {
            self.refused[side] =
                Refused::announce(why, json!({ "by": SIDES[side], "spell": spell, "reason": why }), cx);
        } else {
            self.deserted = false;
            cx.emit("lock", json!({ "by": SIDES[side] }));
            cx.buzz(Cue::Select);
        }
    }

    fn play(&mut self, cx: &mut Context) {
        let round = self.game.play();
        for (by, spell) in SIDES.into_iter().zip(round.spells) {
            match spell {
                Some(spell) => cx.emit("cast", json!({ "by": by, "spell": spell })),
                None => cx.emit("timeout", json!({ "by": by })),
            }
        }
        cx.buzz(if round.spells.contains(&None) { Cue::Timeout } else { Cue::Cast });
        let Round { spells, reports, after, .. } = round;
        self.stage.perform(Exchange { spells, elements: [None; 2], reports, after }, EXCHANGE_SECONDS);
        (self.phase, self.refused) = (Phase::Exchange(round), Default::default());
    }

    fn end_exchange(&mut self, verdict: Option<Verdict>, cx: &mut Context) {
        let Some(verdict) = verdict else {
            if self.game.round != SUDDEN_DEATH_ROUND {
                return self.open_round(cx);
            }
            cx.emit("sudden_death", json!({}));
            cx.buzz(Cue::Hit);
            self.phase = Banner::SuddenDeath.into();
            return;
        };
        let winner = if let Verdict::Won(side) = verdict { Some(SIDES[side]) } else { None };
        cx.emit("bout_over", json!({ "winner": winner, "wins": self.game.wins }));
        cx.buzz(if winner.is_some() { Cue::Victory } else { Cue::Defeat });
        self.phase = Banner::Verdict(verdict).into();
        if let Some(side) = self.game.winner() {
            cx.emit("game_over", json!({ "winner": winner, "wins": self.game.wins }));
            self.phase = Phase::Over { winner: side };
        }
    }

    fn next_bout(&mut self, cx: &mut Context) {
        self.game.next_bout();
        // A card thrown down too late for the last bout must not open this one.
        cx.input.table.spend_all();
        *self = Versus { game: self.game.clone(), ..Versus::new(cx) };
    }
}

fn full_clock(cx: &Context) -> Clock {
    Clock::new(cx.settings.pace.stretch(duel_numbers().first_round_seconds))
}

impl Screen for Versus {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.cancelled() {
            return Next::Title;
        }
        if fight::wants_restart(cx, self.game.winner().is_some()) {
            cx.emit("restart", json!({ "wins": self.game.wins }));
            return Next::Open(Box::new(Versus::new(cx)));
        }
        let dt = cx.input.dt;
        self.halves.watch(&cx.input.table);
        let stage_free = self.stage.advance(dt);
        match &mut self.phase {
            Phase::Banner { seconds_left, .. } if *seconds_left > dt => *seconds_left -= dt,
            Phase::Banner { banner: Banner::Verdict(_), .. } if self.deserted => return Next::Title,
            Phase::Banner { banner: Banner::Verdict(_), .. } => self.next_bout(cx),
            Phase::Banner { .. } => self.open_round(cx),
            Phase::Round => self.run_round(cx),
            &mut Phase::Exchange(round) if stage_free => self.end_exchange(round.verdict, cx),
            Phase::Exchange(_) | Phase::Over { .. } => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.paint(canvas, cx);
    }

    fn state(&self) -> Value {
        let phase = match self.phase {
            Phase::Banner { .. } => "banner",
            Phase::Round => "round",
            Phase::Exchange(_) => "exchange",
            Phase::Over { .. } => "game_over",
        };
        let [left, right] = self.game.fighters;
        json!({
            "screen": "versus", "phase": phase, "round": self.game.round, "wins": self.game.wins, "left": left,
            "right": right, "locked": self.game.locked(), "winner": self.game.winner().map(|side| SIDES[side]),
            "seconds": self.clock.seconds(), "seconds_left": self.clock.left(),
        })
    }
}
