//! One fight on screen: runs the clock and the ring, and hands what the rules resolve to the stage.

use art::{arena::Figure, tunes::Cue};
use rules::quest::{Cast, Fight, Rank, Refusal, Round, book::Act};
use serde_json::{Value, json};
use ui::{
    Color,
    palette::{GOLD, ORANGE, RED},
};

use super::{aim::Aim, looks};
use crate::screens::{
    Context,
    fight::{Clock, Exchange, Refused, Stage},
};

/// Seconds for which a banner holds up the fight.
const BANNER_SECONDS: f64 = 1.4;
/// Seconds in which a round is acted out.
const EXCHANGE_SECONDS: f64 = 1.2;

pub enum Phase {
    Banner { words: String, color: Color, seconds_left: f64 },
    Round,
    Exchange(Round),
}

pub struct Battle {
    pub fight: Fight,
    /// The fight as the player should know it: it lags while a round is acted out.
    pub known: Fight,
    pub act: &'static Act,
    pub phase: Phase,
    pub stage: Stage,
    pub clock: Clock,
    pub aim: Aim,
    pub refused: Refused<Cast>,
}

impl Battle {
    pub fn new(fight: Fight, act: &'static Act, cx: &mut Context) -> Battle {
        cx.input.table.spend_all();
        cx.emit("fight", json!({ "foe": fight.foe, "rank": fight.rank }));
        let name = looks::name(fight.foe);
        let phase = match fight.rank {
            Rank::Teacher => banner(&act.name, GOLD[3]),
            Rank::Common => banner(&format!("{name} bars the way!"), GOLD[3]),
            Rank::Elite => banner(&format!("Mighty {name}!"), ORANGE[3]),
            Rank::Boss => banner(&format!("{name} awakes!"), RED[3]),
        };
        Battle {
            stage: Stage::new(looks::backdrop(act), [Figure::Hero, looks::figure(fight.foe)]),
            clock: clock(&fight, act, cx),
            known: fight.clone(),
            aim: Aim::default(),
            refused: Refused::default(),
            fight,
            act,
            phase,
        }
    }

    /// Moves on by a frame. Returns whether the fight is over and has been acted out.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let dt = cx.input.dt;
        let stage_free = self.stage.advance(dt);
        match &mut self.phase {
            Phase::Banner { seconds_left, .. } if *seconds_left > dt => *seconds_left -= dt,
            Phase::Banner { .. } if self.fight.is_over() => return true,
            Phase::Banner { .. } => self.open_round(cx),
            Phase::Round => self.run_round(cx),
            &mut Phase::Exchange(round) if stage_free => self.end_exchange(&round, cx),
            Phase::Exchange(_) => {}
        }
        false
    }

    fn open_round(&mut self, cx: &mut Context) {
        (self.phase, self.clock) = (Phase::Round, clock(&self.fight, self.act, cx));
        cx.emit("round", json!({ "seconds": self.clock.seconds(), "intent": self.fight.intent }));
    }

    fn run_round(&mut self, cx: &mut Context) {
        if let Some(cast) = self.aim.advance(&cx.input) {
            cx.input.table.take_newest();
            if let Err(why) = self.play(Some(cast), cx) {
                let fields = json!({ "spell": cast.spell, "element": cast.element, "reason": why });
                self.refused = Refused::announce(cast, fields, cx);
            }
        } else if self.clock.run(cx) {
            cx.emit("timeout", json!({}));
            self.play(None, cx).expect("doing nothing is never refused");
        }
    }

    fn play(&mut self, cast: Option<Cast>, cx: &mut Context) -> Result<(), Refusal> {
        self.aim = Aim::default();
        let round = self.fight.play(cast)?;
        for (by, cast) in ["hero", "foe"].into_iter().zip(round.casts) {
            if let Some(Cast { spell, element }) = cast {
                cx.emit("cast", json!({ "by": by, "spell": spell, "element": element }));
            }
        }
        cx.buzz(if cast.is_some() { Cue::Cast } else { Cue::Timeout });
        let exchange = Exchange {
            spells: round.casts.map(|cast| cast.map(|cast| cast.spell)),
            elements: round.casts.map(|cast| cast.map(|cast| cast.element)),
            reports: round.reports,
            after: round.after,
        };
        self.stage.perform(exchange, EXCHANGE_SECONDS);
        (self.phase, self.refused) = (Phase::Exchange(round), Refused::default());
        Ok(())
    }

    fn end_exchange(&mut self, round: &Round, cx: &mut Context) {
        let new_phase = self.fight.phase > self.known.phase;
        self.known = self.fight.clone();
        if new_phase {
            cx.emit("boss_phase", json!({ "phase": self.fight.phase + 1 }));
            self.stage.enraged = true;
        }
        let (cue, phase) = match self.fight.fighters.map(|fighter| fighter.has_fallen()) {
            [true, _] => (Cue::Defeat, banner("You fall...", RED[3])),
            [_, true] => (Cue::Victory, banner("Victory!", GOLD[3])),
            _ if round.revived => (Cue::Reward, banner("You rise again!", ORANGE[4])),
            _ if new_phase => (Cue::Hit, banner(&format!("{} rages!", looks::name(self.fight.foe)), RED[3])),
            _ => return self.open_round(cx),
        };
        cx.buzz(cue);
        self.phase = phase;
    }

    pub fn phase_name(&self) -> &'static str {
        match self.phase {
            Phase::Banner { .. } => "banner",
            Phase::Round => "round",
            Phase::Exchange(_) => "exchange",
        }
    }

    pub fn state(&self) -> Value {
        let (fight, card) = (&self.fight, self.aim.cast());
        let resting = spell::Spell::ALL.into_iter().filter(|&spell| fight.resting(spell) > 0);
        let forecast = match fight.forecast(card) {
            Ok(Round { after: [hero, foe], .. }) => json!({ "hero": hero, "foe": foe }),
            Err(why) => json!({ "refused": why }),
        };
        json!({
            "hero": fight.fighters[0], "foe": fight.fighters[1], "nature": fight.nature, "intent": fight.intent,
            "boss_phase": fight.phase + 1, "card": card, "ring": self.aim.share(), "forecast": forecast,
            "resting": resting.collect::<Vec<_>>(), "seconds": self.clock.seconds(), "seconds_left": self.clock.left(),
        })
    }
}

fn banner(words: &str, color: Color) -> Phase {
    Phase::Banner { words: words.to_owned(), color, seconds_left: BANNER_SECONDS }
}

fn clock(fight: &Fight, act: &Act, cx: &Context) -> Clock {
    Clock::new(cx.settings.pace.stretch(act.seconds).filter(|_| fight.rank != Rank::Teacher))
}
