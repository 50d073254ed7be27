//! One fight: takes the card in the ring to the rules, and hands what they resolve to the round loop.

use art::{arena::Figure, tunes::Cue};
use rules::{
    quest::{Cast, Fight, Intent, Rank, Refusal, Round, book::Act},
    round::Fighter,
};
use serde::Serialize;
use spell::{Element, Spell};
use ui::{
    Color,
    input::Input,
    palette::{GOLD, ORANGE, RED},
};
use words::t;

use super::looks;
use crate::{
    events::FightEvent,
    fight::{Aim, Banner, Cards, Clock, Contest, Exchange, Phase, Refused, Rounds, Stage},
    output::Output,
    players::Player,
};

/// Seconds for which a banner holds up the fight.
const BANNER_SECONDS: f64 = 1.4;
/// Seconds in which a round is acted out.
const EXCHANGE_SECONDS: f64 = 1.2;

pub struct Battle {
    pub fight: Fight,
    /// The fight as the player should know it: it lags while a round is acted out.
    pub known: Fight,
    pub last: Option<Round>,
    pub aim: Aim,
    pub refused: Option<Refused<Cast>>,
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
    pub fn begin(fight: Fight, act: &Act, player: &Player, input: &mut Input, out: &mut Output) -> (Battle, Rounds) {
        input.table.spend_all();
        out.emit(FightEvent::Fight { foe: fight.foe, rank: fight.rank });
        let name = looks::foe_name(fight.foe);
        let opening = match fight.rank {
            Rank::Teacher => banner(looks::act_name(act), GOLD[3]),
            Rank::Common => banner(t!("quest-meet-common", name = name), GOLD[3]),
            Rank::Elite => banner(t!("quest-meet-elite", name = name), ORANGE[3]),
            Rank::Boss => banner(t!("quest-meet-boss", name = name), RED[3]),
        };
        let stage = Stage::new(looks::backdrop(act), [Figure::Hero, looks::figure(fight.foe)]);
        let full_clock = Clock::new(player.pace.stretch(act.seconds).filter(|_| fight.rank != Rank::Teacher));
        let battle = Battle { known: fight.clone(), fight, last: None, aim: Aim::default(), refused: None, full_clock };
        (battle, Rounds::new(stage, full_clock, opening).played_by(0, player))
    }

    fn play(&mut self, cast: Option<Cast>, out: &mut Output) -> Result<Exchange, Refusal> {
        self.aim = Aim::default();
        let round @ Round { casts, reports, after, .. } = self.fight.play(cast)?;
        let (spells, elements) = (casts.map(|cast| Some(cast?.spell)), casts.map(|cast| Some(cast?.element)));
        let exchange = Exchange { spells, elements, reports, after, seconds: EXCHANGE_SECONDS };
        exchange.announce(out);
        (self.last, self.refused) = (Some(round), None);
        Ok(exchange)
    }

    pub fn state(&self, clock: Clock) -> BattleState {
        let (&Fight { fighters: [hero, foe], nature, intent, phase, .. }, card) = (&self.fight, self.aim.cast());
        let resting = Spell::ALL.into_iter().filter(|&spell| self.fight.resting(spell) > 0).collect();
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
        out.emit(FightEvent::Round { seconds, number: None, intent: Some(self.fight.intent) });
        self.full_clock
    }

    fn take_cards(&mut self, input: &mut Input, out: &mut Output) -> Cards {
        let Some(cast @ Cast { spell, element }) = self.aim.advance(input) else { return Cards::Nothing };
        input.table.take_newest();
        self.play(Some(cast), out).map(Cards::Played).unwrap_or_else(|reason| {
            let event = FightEvent::Refused { by: None, spell, element: Some(element), reason };
            self.refused = Refused::announce(cast, event, input, out);
            Cards::Refused
        })
    }

    fn time_out(&mut self, out: &mut Output) -> Exchange {
        out.emit(FightEvent::Timeout { by: None });
        self.play(None, out).expect("doing nothing is never refused")
    }

    fn after_exchange(&mut self, stage: &mut Stage, out: &mut Output) -> Phase {
        let new_phase = self.fight.phase > self.known.phase;
        self.known = self.fight.clone();
        if new_phase {
            out.emit(FightEvent::BossPhase { phase: self.fight.phase + 1 });
            stage.enraged = true;
        }
        let (cue, words, color) = match self.fight.fighters.map(|fighter| fighter.has_fallen()) {
            [true, _] => (Cue::Defeat, t!("quest-fall"), RED[3]),
            [_, true] => (Cue::Victory, t!("quest-victory"), GOLD[3]),
            _ if self.last.is_some_and(|round| round.revived) => (Cue::Reward, t!("quest-revived"), ORANGE[4]),
            _ if new_phase => (Cue::Hit, t!("quest-rage", name = looks::foe_name(self.fight.foe)), RED[3]),
            _ => return Phase::Round,
        };
        out.buzz(cue);
        Phase::Banner(banner(words, color))
    }

    fn is_over(&self) -> bool {
        self.fight.is_over()
    }
}

fn banner(words: String, color: Color) -> Banner {
    Banner { words, color, seconds: BANNER_SECONDS }
}
