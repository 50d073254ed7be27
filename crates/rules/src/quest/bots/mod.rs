//! Players for `simulate quest`. They can reach only what a [`Fight`] makes public, which is what the screen shows.

mod search;
#[cfg(test)]
mod tests;

use rand::{SeedableRng, seq::IndexedRandom};

pub use search::{SEARCH_STAGES, best_rotation};

use super::{Cast, Fight, Node, Offer, Rank, Round, Run, Stop, book::Foe};
use crate::{Dice, round::Fighter};
use spell::{Element, Shield, Spell};

/// A fight that has lasted this many rounds is a stalemate, and counts as lost.
const MOST_ROUNDS: u32 = 100;
/// Cards that outdo a plain one for the same mana. The skilled bot spends one only to gain `KEEPING_WORTH`.
const KEPT_BACK: [Spell; 4] = [Spell::MIRROR, Spell::HAVEN, Spell::CHARGE, Spell::LEECH];
const KEEPING_WORTH: i32 = 130;
/// Below this much health and armour, one heavy blow can end the run.
const SAFE_HEALTH: i32 = 85;

/// A way of choosing cards.
#[derive(Clone, Debug, PartialEq)]
pub enum Bot {
    /// Any card that can be cast, turned any way, and any choice between fights.
    Random,
    /// These cards in turn, passing over any that is refused. Between fights it chooses as the skilled bot does.
    Spam(Vec<Cast>),
    /// The card with the best forecast. It knows no pattern, and looks no further than this round.
    Skilled,
}

/// How a bot's run went.
pub struct Outcome {
    pub run: Run,
    /// How often each spell was cast, in the deck's order.
    pub casts: [u32; 12],
    /// The foe that ended the run, with the share of its health that it had lost.
    pub fell_to: Option<(&'static Foe, f64)>,
}

impl Bot {
    /// The bot's name in a report.
    pub fn id(&self) -> &'static str {
        match self {
            Bot::Random => "random",
            Bot::Spam(_) => "spam",
            Bot::Skilled => "skilled",
        }
    }

    /// Plays a whole run. A bot never runs out of time.
    pub fn play(&self, seed: u64) -> Outcome {
        let mut outcome = Outcome { run: Run::new(seed), casts: [0; 12], fell_to: None };
        let dice = &mut Dice::seed_from_u64(!seed);
        loop {
            let run = &mut outcome.run;
            match &run.stop {
                Stop::Map => {
                    let ways = run.map.ahead();
                    let way = self.pick(ways.iter().map(|&(_, node)| appeal_of_node(run, node)), dice);
                    run.travel(ways[way].0);
                }
                Stop::Choice { offers, .. } => {
                    run.take(self.pick(offers.iter().map(|&offer| appeal_of_offer(run, offer)), dice));
                }
                Stop::Fight { .. } => self.fight(&mut outcome, dice),
                Stop::Won | Stop::Lost => return outcome,
            }
        }
    }

    fn fight(&self, outcome: &mut Outcome, dice: &mut Dice) {
        let mut fight = outcome.run.fight().expect("the run has come to a fight");
        let mut next = 0;
        while !fight.is_over() && fight.rounds < MOST_ROUNDS {
            let allowed = |cast: &Cast| fight.forecast(Some(*cast)).is_ok();
            let cast = match self {
                Bot::Random => every_cast().filter(allowed).collect::<Vec<_>>().choose(dice).copied(),
                Bot::Spam(cards) => {
                    let place = (next..next + cards.len()).find(|place| allowed(&cards[place % cards.len()]));
                    next = place.map_or(next, |place| place + 1);
                    place.map(|place| cards[place % cards.len()])
                }
                Bot::Skilled => skilled_cast(&fight),
            };
            if let Some(cast) = cast {
                outcome.casts[cast.spell.index()] += 1;
            }
            fight.play(cast).expect("a bot's card is allowed");
        }
        outcome.run.finish(&fight);
        if outcome.run.stop == Stop::Lost {
            let foe = fight.fighters[1];
            outcome.fell_to = Some((fight.foe, 1.0 - f64::from(foe.health) / f64::from(foe.max_health)));
        }
    }

    /// The place of a most appealing choice.
    fn pick(&self, appeals: impl Iterator<Item = i32>, dice: &mut Dice) -> usize {
        let appeals: Vec<i32> = appeals.map(|appeal| if *self == Bot::Random { 0 } else { appeal }).collect();
        let best: Vec<usize> = (0..appeals.len()).filter(|&at| Some(&appeals[at]) == appeals.iter().max()).collect();
        *best.choose(dice).expect("there is always a choice")
    }
}

/// All 48 ways to show a card.
fn every_cast() -> impl Iterator<Item = Cast> {
    Spell::ALL.into_iter().flat_map(|spell| Element::ALL.map(|element| Cast { spell, element }))
}

fn is_hurt(run: &Run) -> bool {
    3 * run.health < 2 * run.max_health
}

fn appeal_of_node(run: &Run, node: Node) -> i32 {
    match node {
        Node::Camp if is_hurt(run) => 2,
        Node::Fight { rank: Rank::Elite, .. } if is_hurt(run) => -1,
        Node::Forge => 1,
        _ => 0,
    }
}

fn appeal_of_offer(run: &Run, offer: Offer) -> i32 {
    match offer {
        Offer::Sleep if is_hurt(run) => 2,
        Offer::Sleep => -1,
        Offer::Item(new) => match run.kit.in_slot(new.item.slot) {
            None => 2,
            Some(old) if new.level > old.level => 1,
            Some(_) => -1,
        },
        Offer::Study(_) | Offer::Vigour(_) => 0,
    }
}

/// The card whose forecast leaves the hero best placed.
pub fn skilled_cast(fight: &Fight) -> Option<Cast> {
    let forecasts = every_cast().filter_map(|cast| Some((cast, fight.forecast(Some(cast)).ok()?)));
    let kept_back = |cast: Cast| if KEPT_BACK.contains(&cast.spell) { KEEPING_WORTH } else { 0 };
    forecasts.max_by_key(|(cast, round)| worth(round, fight.fury()) - kept_back(*cast)).map(|(cast, _)| cast)
}

/// How good a round's end is for the hero, in tenths of a point of the foe's health.
fn worth(round: &Round, fury: i32) -> i32 {
    let [hero, foe] = round.after;
    match (hero.has_fallen(), foe.has_fallen()) {
        (true, _) => return i32::MIN / 2,
        (false, true) => return i32::MAX / 2 + hero.health,
        (false, false) => {}
    }
    let shield = |fighter: Fighter| fighter.shield.map_or(0, |shield| if shield == Shield::Strong { 40 } else { 20 });
    let danger = 25 * (SAFE_HEALTH - hero.health - hero.armour).max(0) + if round.revived { 1000 } else { 0 };
    let strength = 14 * hero.health + 16 * hero.armour + 10 * shield(hero) + 6 * hero.mana;
    // The angrier the foe, the less time there is for anything but the attack.
    let threat = (foe.health + foe.armour + shield(foe)) * (100 + fury * 3 / 10) / 10;
    strength - danger - threat
}
