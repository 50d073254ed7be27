//! A fight, as a script's `state` step prints it.

use rules::{
    quest::{Cast, Intent, Opponent, Refusal},
    round::Fighter,
};
use serde::Serialize;
use spell::{Element, Spell};

use super::battle::{Battle, SIDES};
use crate::{fight::Clock, screen::events::Caster};

#[derive(Serialize)]
pub struct BattleState {
    #[serde(flatten)]
    party: PartyState,
    foe: Fighter,
    nature: Element,
    intent: Option<Intent>,
    boss_phase: usize,
    #[serde(flatten)]
    clock: Clock,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PartyState {
    Alone { hero: Fighter, card: Option<Cast>, ring: f32, forecast: Forecast, resting: Vec<Spell> },
    Two { heroes: Vec<Fighter>, target: Caster, cards: Vec<Option<Cast>>, ready: Vec<Option<Cast>> },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Forecast {
    After { hero: Fighter, foe: Fighter },
    Refused { refused: Refusal },
}

impl BattleState {
    pub fn of(battle: &Battle, clock: Clock) -> BattleState {
        let Battle { fight, seats, .. } = battle;
        let cards: Vec<Option<Cast>> = seats.iter().map(|seat| seat.aim.cast()).collect();
        let party = if fight.is_for_two() {
            let (heroes, ready) = (fight.heroes.to_vec(), battle.ready().to_vec());
            PartyState::Two { heroes, target: SIDES[fight.target], cards, ready }
        } else {
            let resting = Spell::ALL.into_iter().filter(|&spell| fight.hands[0].resting(spell) > 0).collect();
            let forecast = match fight.forecast(&cards) {
                Ok(round) => Forecast::After { hero: round.heroes()[0], foe: round.foe },
                Err(refused) => Forecast::Refused { refused },
            };
            PartyState::Alone { hero: fight.heroes[0], card: cards[0], ring: seats[0].aim.share(), forecast, resting }
        };
        let Opponent { nature, intent, phase, .. } = fight.opponent;
        BattleState { party, foe: fight.foe, nature, intent, boss_phase: phase + 1, clock }
    }
}
