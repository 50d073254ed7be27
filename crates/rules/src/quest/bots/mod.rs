//! Players for `simulate quest`. They can reach only what a [`Fight`] makes public, which is what the screen shows.

mod search;
#[cfg(test)]
mod tests;
mod worth;

use rand::{SeedableRng, seq::IndexedRandom};
use strum::IntoStaticStr;

pub use search::{SEARCH_STAGES, best_rotation};

use super::{Cast, Fight, Node, Offer, PerHero, Rank, Run, Stop, Terms, book::Foe};
use crate::{Dice, round::Fighter};
use spell::{Element, Spell};
use worth::{kept_back, worth};

/// A fight that has lasted this many rounds is a stalemate, and counts as lost.
const MOST_ROUNDS: u32 = 100;
/// In the units of a foe's fury.
const HASTE_PER_ROUND: i32 = 40;

/// A way of choosing cards.
#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Bot {
    /// Any card that can be cast, turned any way, and any choice between fights.
    Random,
    /// These cards in turn, passing over any that is refused. Between fights it chooses as the skilled bot does.
    Spam(Vec<Cast>),
    /// The card with the best forecast. It knows no pattern, and looks no further than this round.
    Skilled,
    /// The best of three cards picked from the deck by chance in each round, never turned. Any choice between fights.
    Novice,
    /// The same, but its three are always Bolt, Ward and Mend.
    Plain,
}

/// How a bot's run went.
pub struct Outcome {
    pub run: Run,
    /// How often each spell was cast, in the deck's order.
    pub casts: [u32; 12],
    /// The foe that ended the run, with the share of its health that it had lost.
    pub fell_to: Option<(&'static Foe, f64)>,
}

impl Outcome {
    fn count(&mut self, cast: Option<Cast>) {
        cast.iter().for_each(|cast| self.casts[cast.spell.index()] += 1);
    }

    fn note_loss(&mut self, foe: &'static Foe, Fighter { health, max_health, .. }: Fighter) {
        self.fell_to = (self.run.stop == Stop::Lost).then(|| (foe, 1.0 - f64::from(health) / f64::from(max_health)));
    }
}

impl Bot {
    /// The bot's name in a report.
    pub fn id(&self) -> &'static str {
        self.into()
    }

    /// Plays a whole run, without the lessons. Two heroes are both played in its way. A bot never runs out of time.
    pub fn play(&self, seed: u64, terms: Terms) -> Outcome {
        let mut outcome = Outcome { run: Run::new(seed, terms, false), casts: [0; 12], fell_to: None };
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

    /// The hero who is aimed at chooses first, and a partner sees that card's forecast.
    fn fight(&self, outcome: &mut Outcome, dice: &mut Dice) {
        let mut fight = outcome.run.fight().expect("the run has come to a fight");
        let mut next = [0; 2];
        while !fight.is_over() && fight.rounds < MOST_ROUNDS {
            let mut casts: PerHero<Option<Cast>> = fight.heroes.iter().map(|_| None).collect();
            let haste = self.haste(fight.rounds);
            for side in [fight.target, 1 - fight.target].into_iter().take(casts.len()) {
                casts[side] = self.choose(|cast| rate(&fight, &casts, side, cast, haste), &mut next[side], dice);
                outcome.count(casts[side]);
            }
            fight.play(&casts).expect("a bot's cards are allowed");
        }
        outcome.run.finish(&fight);
        outcome.note_loss(fight.opponent.foe, fight.foe);
    }

    /// How much keener to attack a long fight has made it. With few cards, caution alone would shield for ever.
    fn haste(&self, rounds: u32) -> i32 {
        if matches!(self, Bot::Novice | Bot::Plain) { HASTE_PER_ROUND * rounds as i32 } else { 0 }
    }

    /// A card for one round. `rate` gives nothing for one that is refused, and `next` is the place in a rotation.
    fn choose(&self, rate: impl Fn(Cast) -> Option<i32>, next: &mut usize, dice: &mut Dice) -> Option<Cast> {
        let allowed = |cast: &Cast| rate(*cast).is_some();
        let upright = |&spell| Cast { spell, element: Element::Fire };
        match self {
            Bot::Random => every_cast().filter(allowed).collect::<Vec<_>>().choose(dice).copied(),
            Bot::Spam(cards) => {
                let place = (*next..*next + cards.len()).find(|place| allowed(&cards[place % cards.len()]))?;
                *next = place + 1;
                Some(cards[place % cards.len()])
            }
            Bot::Skilled => best(every_cast(), rate),
            Bot::Novice => best(Spell::ALL.sample(dice, 3).map(upright), rate),
            Bot::Plain => best([Spell::BOLT, Spell::WARD, Spell::MEND].iter().map(upright), rate),
        }
    }

    /// The place of a most appealing choice.
    fn pick(&self, appeals: impl Iterator<Item = i32>, dice: &mut Dice) -> usize {
        let thinks = matches!(self, Bot::Spam(_) | Bot::Skilled);
        let appeals: Vec<i32> = appeals.map(|appeal| if thinks { appeal } else { 0 }).collect();
        let best: Vec<usize> = (0..appeals.len()).filter(|&at| Some(&appeals[at]) == appeals.iter().max()).collect();
        *best.choose(dice).expect("there is always a choice")
    }
}

/// All 48 ways to show a card.
fn every_cast() -> impl Iterator<Item = Cast> {
    Spell::ALL.into_iter().flat_map(|spell| Element::ALL.map(|element| Cast { spell, element }))
}

fn is_hurt(run: &Run) -> bool {
    run.healths().any(|health| 3 * health < 2 * run.max_health)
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

/// The card whose forecast leaves a lone hero best placed.
pub fn skilled_cast(fight: &Fight) -> Option<Cast> {
    best(every_cast(), |cast| rate(fight, &[None], 0, cast, 0))
}

fn best(casts: impl Iterator<Item = Cast>, rate: impl Fn(Cast) -> Option<i32>) -> Option<Cast> {
    casts.filter_map(|cast| Some((cast, rate(cast)?))).max_by_key(|&(_, rating)| rating).map(|(cast, _)| cast)
}

/// Rates one hero's card, beside whatever a partner has chosen.
fn rate(fight: &Fight, chosen: &[Option<Cast>], side: usize, cast: Cast, haste: i32) -> Option<i32> {
    let mut casts: PerHero<Option<Cast>> = chosen.iter().copied().collect();
    casts[side] = Some(cast);
    let round = fight.forecast(&casts).ok()?;
    Some(worth(&round.passes, round.foe, fight.opponent.fury() + haste) - kept_back(cast))
}
