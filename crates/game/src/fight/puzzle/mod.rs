//! One try at a trial: takes the card in the ring to the rules, and hands what they resolve to the round loop.

mod draw;
pub mod hand;
mod narration;

use std::sync::Arc;

use art::{arena::Backdrop, tunes::Cue};
use rules::{
    quest::{self, Cast, Round},
    round::Fighter,
    trials::{Attempt, Lesson, Refusal, Trial},
};
use sound::Tune;
use ui::{input::Input, palette::GOLD};

use crate::{
    fight::{Aim, Banner, Cards, Clock, Contest, Exchange, Phase, Refused, Rounds, Stage},
    screen::{Output, events::FightEvent},
};

pub use draw::{draw, draw_stars};
pub use narration::narration;

/// Seconds before the first round, while the figures walk on.
pub const READY_SECONDS: f64 = 0.8;
/// Seconds in which a round is acted out.
const EXCHANGE_SECONDS: f64 = 1.2;
/// Seconds for which the stars, or the sign for another try, show.
const RESULT_SECONDS: f64 = 2.2;
/// Lost tries after which the hand shows the way, for one star.
const TRIES_BEFORE_HELP: u32 = 3;
/// It also does after this many cards that were refused or did no good.
const USELESS_CARDS_BEFORE_HELP: u32 = 3;

/// What plays during a trial in this place.
pub fn tune_of(place: Backdrop) -> Tune {
    match place {
        Backdrop::Forest | Backdrop::Title => Tune::Forest,
        Backdrop::Camp | Backdrop::Forge => Tune::Map,
        Backdrop::Caves => Tune::Caves,
        Backdrop::Arena => Tune::Battle,
        Backdrop::Citadel => Tune::Citadel,
        Backdrop::Dawn => Tune::Boss,
    }
}

/// How a player has fared in a trial, over all their tries.
#[derive(Clone, Copy, Default)]
pub struct Struggle {
    lost_tries: u32,
    useless_cards: u32,
    is_unaided: bool,
}

impl Struggle {
    /// One that never brings help.
    pub fn unaided() -> Struggle {
        Struggle { is_unaided: true, ..Struggle::default() }
    }

    pub fn after_a_loss(self) -> Struggle {
        Struggle { lost_tries: self.lost_tries + 1, ..self }
    }

    fn needs_help(self) -> bool {
        !self.is_unaided && (self.lost_tries >= TRIES_BEFORE_HELP || self.useless_cards >= USELESS_CARDS_BEFORE_HELP)
    }
}

pub struct Puzzle {
    pub attempt: Attempt,
    pub last: Option<Round>,
    pub aim: Aim,
    pub refused: Option<Refused<Cast>>,
    pub struggle: Struggle,
    /// Seconds since a card was last in the ring, or the round opened.
    pub waited: f32,
}

impl Puzzle {
    pub fn new(trial: &Arc<Trial>, struggle: Struggle) -> Puzzle {
        Puzzle { attempt: trial.begin(), last: None, aim: Aim::default(), refused: None, struggle, waited: 0.0 }
    }

    /// Moves on by a frame. Returns whether the try's last card has just been cast.
    pub fn advance(&mut self, rounds: &mut Rounds, input: &Input, out: &mut Output) -> bool {
        let was_over = self.attempt.is_over();
        rounds.update(self, input, out);
        self.attempt.is_over() && !was_over
    }

    /// Whether the try has been played out, or is given up by a tap or for help.
    pub fn is_finished(&self, rounds: &Rounds, input: &Input) -> bool {
        let is_stuck = self.must_start_again() && matches!(rounds.phase(), Phase::Round);
        rounds.is_over() || is_stuck || input.confirmed() && self.attempt.cards > 0
    }

    fn is_helped(&self) -> bool {
        self.attempt.trial.lesson.is_none() && self.struggle.needs_help()
    }

    /// Whether help is due, but the hand knows the way only from the start.
    fn must_start_again(&self) -> bool {
        self.struggle.needs_help() && self.lesson().is_none() && !self.attempt.is_over()
    }

    /// Whether a card neither hit the foe, healed, stopped a blow, raised a guard that was down, nor kept to the solution.
    fn was_useless(&self, before: [Fighter; 2], round: &Round) -> bool {
        let ([hero, foe], [hero_after, foe_after]) = (before, round.after);
        let is_blow_stopped = round.reports[1].attack.is_some_and(|attack| !attack.hit());
        // The foe may heal as much as it loses.
        let has_hit = foe_after.health < foe.health || round.reports[0].attack.is_some_and(|attack| attack.hit());
        let has_guarded = hero.shield.is_none() && hero_after.shield.is_some() || hero.armour == 0 && hero_after.armour > 0;
        let did_good = has_hit || hero_after.health > hero.health || is_blow_stopped || has_guarded;
        !did_good && self.attempt.next_of_solution().is_none()
    }

    /// What the hand should act out now.
    pub fn lesson(&self) -> Option<(Lesson, Cast)> {
        self.attempt.trial.lesson.or(self.is_helped().then_some(Lesson::Show)).zip(self.attempt.next_of_solution())
    }

    pub fn stars(&self) -> u8 {
        match self.attempt.is_won() {
            false => 0,
            true if self.is_helped() => 1,
            true => self.attempt.trial.stars(self.attempt.cards),
        }
    }
}

impl Contest for Puzzle {
    fn open_round(&mut self, out: &mut Output) -> Clock {
        self.waited = 0.0;
        out.emit(FightEvent::Round { seconds: None, number: Some(self.attempt.cards as u32 + 1), intent: None });
        Clock::new(None)
    }

    fn take_cards(&mut self, input: &Input, out: &mut Output) -> Cards {
        let aimed = self.aim.advance(input, out);
        self.waited = if self.aim.cast().is_some() { 0.0 } else { self.waited + input.dt as f32 };
        let Some(cast) = aimed else { return Cards::Nothing };
        out.response.use_card(input);
        self.aim = Aim::default();
        // Elements count only against a foe that has a nature.
        let nature = self.attempt.trial.nature;
        let before = self.attempt.fighters;
        match self.attempt.play(cast) {
            Ok(round) => {
                self.struggle.useless_cards += u32::from(self.was_useless(before, &round));
                let mut exchange = Exchange::of(&round, EXCHANGE_SECONDS);
                exchange.elements = exchange.elements.map(|element| nature.and(element));
                exchange.announce(out);
                self.last = Some(round);
                self.refused = None;
                Cards::Played(exchange)
            }
            Err(why) => {
                self.struggle.useless_cards += 1;
                let event = match why {
                    Refusal::Barred => FightEvent::Barred { spell: cast.spell },
                    Refusal::Cost(why) => FightEvent::Refused {
                        by: None,
                        spell: cast.spell,
                        element: nature.and(Some(cast.element)),
                        reason: quest::Refusal::Cost(why),
                    },
                };
                self.refused = Refused::announce(cast, event, input, out);
                Cards::Refused
            }
        }
    }

    fn time_out(&mut self, _: &mut Output) -> Exchange {
        unreachable!("a trial has no clock")
    }

    fn after_exchange(&mut self, _: &mut Stage, out: &mut Output) -> Phase {
        if !self.is_over() {
            return Phase::Round;
        }
        out.buzz(if self.attempt.is_won() { Cue::Victory } else { Cue::Defeat });
        Phase::Banner(Banner { words: String::new(), color: GOLD[3], seconds: RESULT_SECONDS })
    }

    fn is_over(&self) -> bool {
        self.attempt.is_over()
    }
}
