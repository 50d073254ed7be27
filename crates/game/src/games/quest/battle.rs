//! One fight: takes the card in the ring to the rules, and hands what they resolve to the round loop.

use rules::{
    quest::{Cast, Fight, Intent, Opponent, Rank, Refusal, Round, book::Act},
    round::Fighter,
};
use serde::Serialize;
use spell::{Element, Spell};
use ui::input::Input;

use super::{
    banners::{self, EXCHANGE_SECONDS, RoundResult},
    looks,
};
use crate::{
    fight::{Aim, Cards, Clock, Contest, Exchange, Phase, Refused, Rounds, Stage},
    players::Player,
    screen::{Output, events::FightEvent},
};

pub struct Battle {
    pub fight: Fight,
    /// The fight as the player should know it: it lags while a round is acted out.
    pub known: Fight,
    pub last: Option<Round>,
    pub aim: Aim,
    pub refused: Option<Refused<Cast>>,
    /// The last round ran out with no card in view.
    pub unattended: bool,
    /// There was a card in view in the last frame of the round.
    watched: bool,
    full_clock: Clock,
}

#[derive(Serialize)]
pub struct BattleState {
    hero: Fighter,
    foe: Fighter,
    nature: Element,
    intent: Option<Intent>,
    boss_phase: usize,
    card: Option<Cast>,
    ring: f32,
    forecast: Forecast,
    resting: Vec<Spell>,
    #[serde(flatten)]
    clock: Clock,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Forecast {
    After { hero: Fighter, foe: Fighter },
    Refused { refused: Refusal },
}

impl Battle {
    /// A fight, and the loop that plays it.
    pub fn begin(fight: Fight, act: &Act, player: &Player, out: &mut Output) -> (Battle, Rounds) {
        let opening = banners::opening(&fight.opponent, act, out);
        let stage = Stage::new(looks::backdrop(act), [looks::hero(fight.hand.hero), looks::figure(fight.opponent.foe)]);
        let full_clock =
            Clock::new(player.preferences.pace.stretch(act.seconds).filter(|_| fight.opponent.rank != Rank::Teacher));
        let battle = Battle {
            known: fight.clone(),
            fight,
            last: None,
            aim: Aim::default(),
            refused: None,
            unattended: false,
            watched: false,
            full_clock,
        };
        (battle, Rounds::new(stage, full_clock, opening).played_by(0, player))
    }

    fn play(&mut self, cast: Option<Cast>, out: &mut Output) -> Result<Exchange, Refusal> {
        self.aim = Aim::default();
        let round = self.fight.play(cast)?;
        let exchange = Exchange::of(&round, EXCHANGE_SECONDS);
        exchange.announce(out);
        (self.last, self.refused) = (Some(round), None);
        Ok(exchange)
    }

    pub fn state(&self, clock: Clock) -> BattleState {
        let ([hero, foe], card) = (self.fight.fighters, self.aim.cast());
        let Opponent { nature, intent, phase, .. } = self.fight.opponent;
        let resting = Spell::ALL.into_iter().filter(|&spell| self.fight.hand.resting(spell) > 0).collect();
        let forecast = match self.fight.forecast(card) {
            Ok(Round { after: [hero, foe], .. }) => Forecast::After { hero, foe },
            Err(refused) => Forecast::Refused { refused },
        };
        let (boss_phase, ring) = (phase + 1, self.aim.share());
        BattleState { hero, foe, nature, intent, boss_phase, card, ring, forecast, resting, clock }
    }
}

impl Contest for Battle {
    fn open_round(&mut self, out: &mut Output) -> Clock {
        let seconds = self.full_clock.seconds();
        out.emit(FightEvent::Round { seconds, number: None, intent: Some(self.fight.opponent.intent) });
        self.full_clock
    }

    fn take_cards(&mut self, input: &Input, out: &mut Output) -> Cards {
        self.watched = input.table.in_view().next().is_some();
        let Some(cast @ Cast { spell, element }) = self.aim.advance(input, out) else { return Cards::Nothing };
        out.response.use_card(input);
        self.play(Some(cast), out).map(Cards::Played).unwrap_or_else(|reason| {
            let event = FightEvent::Refused { by: None, spell, element: Some(element), reason };
            self.refused = Refused::announce(cast, event, input, out);
            Cards::Refused
        })
    }

    fn time_out(&mut self, out: &mut Output) -> Exchange {
        out.emit(FightEvent::Timeout { by: None });
        self.unattended = !self.watched;
        self.play(None, out).expect("doing nothing is never refused")
    }

    fn after_exchange(&mut self, stage: &mut Stage, out: &mut Output) -> Phase {
        let new_phase = self.fight.opponent.phase > self.known.opponent.phase;
        self.known = self.fight.clone();
        stage.enraged |= new_phase;
        let [lost, won] = self.fight.fighters.map(|fighter| fighter.has_fallen());
        let revived = self.last.is_some_and(|round| round.revived);
        banners::follow(
            RoundResult { lost, won, revived, new_phase, unattended: self.unattended },
            &self.fight.opponent,
            out,
        )
    }

    fn is_over(&self) -> bool {
        self.fight.is_over()
    }
}
