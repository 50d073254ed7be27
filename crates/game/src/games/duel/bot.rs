//! A bot that plays the duel as a person does: it looks at the screen, thinks, and holds up a card.

use rules::duel::bots::sensible_spell;
use spell::Spell;

use super::DuelScreen;
use crate::fight::Phase;

/// Seconds that it thinks before it reaches for a card.
const THINKING_SECONDS: f32 = 0.7;
/// Seconds that a card takes to slide into view, or out again.
const SLIDING_SECONDS: f32 = 0.35;
/// Seconds that a card stays once it has cast.
const LINGERING_SECONDS: f32 = 0.5;

/// A card in the bot's hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RaisedCard {
    pub spell: Spell,
    /// From 0, just below the camera's view, to 1, in the middle of it.
    pub raised: f32,
}

#[derive(Default)]
pub struct Bot {
    hand: Option<RaisedCard>,
    in_round: bool,
    seconds_in_phase: f32,
}

impl Bot {
    /// What it holds after `dt` more seconds of looking at the screen.
    pub fn advance(&mut self, dt: f64, screen: &DuelScreen) -> Option<RaisedCard> {
        let (dt, in_round) = (dt as f32, matches!(screen.rounds.phase(), Phase::Round));
        self.seconds_in_phase = if in_round == self.in_round { self.seconds_in_phase + dt } else { 0.0 };
        self.in_round = in_round;
        let showing =
            if in_round { self.seconds_in_phase > THINKING_SECONDS } else { self.seconds_in_phase < LINGERING_SECONDS };
        match &mut self.hand {
            Some(hand) if showing => hand.raised = (hand.raised + dt / SLIDING_SECONDS).min(1.0),
            Some(hand) => hand.raised -= dt / SLIDING_SECONDS,
            None if showing && in_round => {
                self.hand = sensible_spell(screen.run.duel.fighters).map(|spell| RaisedCard { spell, raised: 0.0 });
            }
            None => {}
        }
        self.hand.take_if(|hand| hand.raised < 0.0);
        self.hand
    }
}
