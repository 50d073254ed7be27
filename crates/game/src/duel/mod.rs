//! The duel: runs the clock, takes cards to the rules, and hands what they resolve to the stage.

mod draw;
mod performer;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

pub use performer::{Hand, Performer};

use super::{
    Context, Next, Screen,
    fight::{self, Clock, Exchange, Refused, Stage},
};
use crate::app::scores::{Entry, Scores};
use art::{
    arena::{Backdrop, Figure},
    tunes::Cue,
};
use rules::{Pace, duel::Duel, round::Refusal};
use spell::Spell;
use ui::Canvas;

/// The duel's name in the score tables.
pub const GAME: &str = "duel";
/// Seconds before the first round, while the figures walk on.
const READY_SECONDS: f64 = 1.2;
/// The animation between rounds takes at most this many seconds,
const EXCHANGE_SECONDS: f64 = 1.0;
/// and at most this share of a round's time.
const EXCHANGE_SHARE: f64 = 0.25;
/// The foes in the order in which they come, each in its own land. After the last, the first comes again.
const LANDS: [(Backdrop, &[Figure]); 3] = [
    (Backdrop::Forest, &[Figure::Slime, Figure::Toadstool, Figure::Wolf, Figure::Goblin, Figure::Treant]),
    (Backdrop::Caves, &[Figure::Crab, Figure::Wisp, Figure::Skeleton, Figure::Serpent]),
    (Backdrop::Citadel, &[Figure::Imp, Figure::Harpy, Figure::Knight, Figure::Dragon]),
];

enum Phase {
    Ready { seconds_left: f64 },
    Round,
    Exchange { foe_fell: bool },
    Over { best: Vec<Entry> },
}

/// One run of the duel.
pub struct DuelScreen {
    duel: Duel,
    pace: Pace,
    phase: Phase,
    clock: Clock,
    stage: Stage,
    /// The spells of the last round, once there has been one.
    last_spells: Option<[Option<Spell>; 2]>,
    refused: Refused<Refusal>,
    /// This run's number in the score table, once it is there.
    run: Option<u32>,
}

impl DuelScreen {
    pub fn new(cx: &mut Context) -> DuelScreen {
        let (duel, pace, (backdrop, foe)) = (Duel::new(cx.seed()), cx.settings.pace, land_and_foe(0));
        DuelScreen {
            clock: Clock::new(pace.stretch(duel.round_seconds())),
            stage: Stage::new(backdrop, [Figure::Hero, foe]),
            phase: Phase::Ready { seconds_left: READY_SECONDS },
            last_spells: None,
            refused: Refused::default(),
            run: None,
            duel,
            pace,
        }
    }

    fn open_round(&mut self, cx: &mut Context) {
        self.clock = Clock::new(self.pace.stretch(self.duel.round_seconds()));
        self.phase = Phase::Round;
        cx.emit("round", json!({ "seconds": self.clock.seconds() }));
    }

    fn run_round(&mut self, cx: &mut Context) {
        let cast = cx.input.table.take_newest().is_some_and(|shown| self.play(Some(shown.spell), cx));
        if !cast && self.clock.run(cx) {
            cx.emit("timeout", json!({}));
            self.play(None, cx);
        }
    }

    /// Plays the hero's spell, or none if time ran out. Returns whether it was accepted.
    fn play(&mut self, spell: Option<Spell>, cx: &mut Context) -> bool {
        let round = match self.duel.play(spell) {
            Ok(round) => round,
            Err(why) => {
                self.refused = Refused::announce(why, json!({ "spell": spell, "reason": why }), cx);
                return false;
            }
        };
        for (by, spell) in ["hero", "foe"].into_iter().zip(round.spells).filter(|(_, spell)| spell.is_some()) {
            cx.emit("cast", json!({ "by": by, "spell": spell }));
        }
        cx.buzz(if spell.is_some() { Cue::Cast } else { Cue::Timeout });
        let foe_fell = round.after[1].has_fallen();
        if foe_fell {
            cx.emit("foe_down", json!({ "score": self.duel.score }));
        }
        if foe_fell || self.duel.is_over() {
            self.run = Some(Scores::record(&mut cx.store, GAME, self.pace, self.run, self.duel.score));
        }
        let share_of_round = self.pace.stretch(self.duel.round_seconds()).map(|seconds| seconds * EXCHANGE_SHARE);
        let exchange =
            Exchange { spells: round.spells, elements: [None; 2], reports: round.reports, after: round.after };
        self.stage.perform(exchange, share_of_round.unwrap_or(EXCHANGE_SECONDS).min(EXCHANGE_SECONDS));
        (self.phase, self.last_spells, self.refused) =
            (Phase::Exchange { foe_fell }, Some(round.spells), Refused::default());
        true
    }

    fn end_exchange(&mut self, foe_fell: bool, cx: &mut Context) {
        if self.duel.is_over() {
            cx.emit("game_over", json!({ "score": self.duel.score }));
            cx.buzz(Cue::Defeat);
            self.phase = Phase::Over { best: Scores::table(&mut cx.store, GAME, self.pace) };
            return;
        }
        if foe_fell {
            cx.buzz(Cue::Victory);
            let (backdrop, foe) = land_and_foe(self.duel.score);
            self.stage.backdrop = backdrop;
            self.stage.bring_on(foe);
        }
        self.open_round(cx);
    }
}

fn land_and_foe(beaten: u32) -> (Backdrop, Figure) {
    let all = LANDS.iter().flat_map(|&(land, foes)| foes.iter().map(move |&foe| (land, foe)));
    all.cycle().nth(beaten as usize).expect("the foes never run out")
}

impl Screen for DuelScreen {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.cancelled() {
            return Next::Title;
        }
        if fight::wants_restart(cx, matches!(self.phase, Phase::Over { .. })) {
            cx.emit("restart", json!({ "score": self.duel.score }));
            return Next::Open(Box::new(DuelScreen::new(cx)));
        }
        let dt = cx.input.dt;
        let stage_free = self.stage.advance(dt);
        match &mut self.phase {
            Phase::Ready { seconds_left } if *seconds_left > dt => *seconds_left -= dt,
            Phase::Ready { .. } => self.open_round(cx),
            Phase::Round => self.run_round(cx),
            &mut Phase::Exchange { foe_fell } if stage_free => self.end_exchange(foe_fell, cx),
            Phase::Exchange { .. } | Phase::Over { .. } => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.paint(canvas, cx);
    }

    fn state(&self) -> Value {
        let phase = match self.phase {
            Phase::Ready { .. } => "ready",
            Phase::Round => "round",
            Phase::Exchange { .. } => "exchange",
            Phase::Over { .. } => "game_over",
        };
        let [hero, foe] = self.duel.fighters;
        json!({
            "screen": GAME, "phase": phase, "score": self.duel.score, "hero": hero, "foe": foe,
            "pace": self.pace, "seconds": self.clock.seconds(), "seconds_left": self.clock.left(),
        })
    }
}
