//! The one round loop: a banner, a round against the clock, its exchange on the stage, and round again.

use std::rc::Rc;

use rules::round::Fighter;
use strum::IntoStaticStr;
use ui::{Canvas, Color, input::Input};

use super::{Clock, Exchange, Stage, hud};
use crate::{
    players::{Player, Portrait},
    screen::{Output, Phrase},
};

/// What differs between the games that are played in rounds.
pub trait Contest {
    /// Reports a new round, and returns its clock.
    fn open_round(&mut self, out: &mut Output) -> Clock;

    /// Looks at the table, on each frame of a round.
    fn take_cards(&mut self, input: &Input, out: &mut Output) -> Cards;

    /// The clock of a further part of the round, when one runs out.
    fn go_on(&mut self, _: &mut Output) -> Option<Clock> {
        None
    }

    /// Plays the round with whatever was cast in time.
    fn time_out(&mut self, out: &mut Output) -> Exchange;

    /// What follows once a round has been acted out.
    fn after_exchange(&mut self, stage: &mut Stage, out: &mut Output) -> Phase;

    /// Whether a banner that ends now has no round after it.
    fn is_over(&self) -> bool;
}

/// What the cards on the table came to in one frame.
pub enum Cards {
    /// The clock runs on.
    Nothing,
    /// A card was dealt with, and the round goes on. The clock misses this frame.
    Refused,
    /// The round goes on against this clock.
    NewClock(Clock),
    Played(Exchange),
}

/// Large words that hold up play.
pub struct Banner {
    pub words: String,
    pub color: Color,
    pub seconds: f64,
}

#[derive(IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Banner(Banner),
    Round,
    Exchange,
    #[strum(serialize = "game_over")]
    Over,
}

impl Phase {
    /// Its word in a screen's state.
    pub fn id(&self) -> &'static str {
        self.into()
    }
}

pub struct Rounds {
    phase: Phase,
    clock: Clock,
    stage: Stage,
    portraits: [Option<Rc<Portrait>>; 2],
    /// The banner that is showing has been read aloud.
    is_banner_said: bool,
}

impl Rounds {
    /// `clock` shows, full, until the first round opens.
    pub fn new(stage: Stage, clock: Clock, opening: Banner) -> Rounds {
        Rounds { phase: Phase::Banner(opening), clock, stage, portraits: [None, None], is_banner_said: false }
    }

    /// Shows a player's drawing beside the health of one side.
    pub fn played_by(mut self, side: usize, player: &Player) -> Rounds {
        self.portraits[side].clone_from(&player.portrait);
        self
    }

    /// Moves on by one frame.
    pub fn update(&mut self, contest: &mut impl Contest, input: &Input, out: &mut Output) {
        let was_said = std::mem::replace(&mut self.is_banner_said, matches!(self.phase, Phase::Banner(_)));
        if let Phase::Banner(banner) = &self.phase
            && !was_said
        {
            out.news.push(Phrase::shown(&banner.words));
        }
        let had_landed = self.stage.impact().is_some();
        let stage_free = self.stage.advance(input.dt);
        out.effects.extend(self.stage.impact().filter(|_| !had_landed));
        self.phase = match &mut self.phase {
            Phase::Banner(banner) if banner.seconds > input.dt => {
                banner.seconds -= input.dt;
                return;
            }
            Phase::Banner(_) if contest.is_over() => Phase::Over,
            Phase::Banner(_) => Phase::Round,
            Phase::Round => return self.run_round(contest, input, out),
            Phase::Exchange if stage_free => contest.after_exchange(&mut self.stage, out),
            Phase::Exchange | Phase::Over => return,
        };
        if matches!(self.phase, Phase::Round) {
            self.clock = contest.open_round(out);
        }
    }

    fn run_round(&mut self, contest: &mut impl Contest, input: &Input, out: &mut Output) {
        let cards = match contest.take_cards(input, out) {
            Cards::Nothing if self.clock.run(input, out) => match contest.go_on(out) {
                Some(clock) => Cards::NewClock(clock),
                None => Cards::Played(contest.time_out(out)),
            },
            cards => cards,
        };
        match cards {
            Cards::Played(exchange) => {
                self.stage.perform(exchange);
                self.phase = Phase::Exchange;
            }
            Cards::NewClock(clock) => self.clock = clock,
            Cards::Nothing | Cards::Refused => {}
        }
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Paints the whole canvas with the stage, the fighters' panels and any banner.
    pub fn draw(&self, canvas: &mut Canvas, fighters: [Fighter; 2], seconds: f32) {
        self.stage.draw(canvas, fighters, seconds);
        for (side, fighter) in self.stage.shown(fighters).iter().enumerate() {
            let (name, portrait) = match self.stage.stand_in_of(side) {
                Some(stand_in) => (stand_in.name(), &stand_in.portrait),
                None => (hud::name(self.stage.figure(side)), &self.portraits[side]),
            };
            hud::fighter(canvas, side, &name, portrait.as_deref(), fighter);
        }
        if let Phase::Banner(Banner { words, color, .. }) = &self.phase
            && !words.is_empty()
        {
            hud::banner(canvas, words, *color);
        }
    }
}
