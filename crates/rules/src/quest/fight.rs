//! A fight of one hero or two. Elements and equipment change each side's effect, and the shared round resolves them.
//!
//! The foe aims at one hero, and they meet in an ordinary round, called a pass. A partner then has a pass of their own,
//! against a foe that has already cast. So the first hit can knock down a shield for the second. A strong hit strikes
//! in both passes, or two decks of shields would leave nothing to fear.

use arrayvec::ArrayVec;
use rand::RngExt;
use spell::{Effect, Shield, duel_numbers};

use super::{
    Cast, Hand, Opponent, Rank, Refusal, Round,
    book::{self, Lesson},
};
use crate::round::{self, Fighter};

/// One value for each hero, from the left.
pub type PerHero<T> = ArrayVec<T, 2>;

/// A whole round that has been played, or forecast.
#[derive(Clone, Debug, PartialEq)]
pub struct FightRound {
    pub passes: PerHero<Round>,
    /// The hero whose pass came first.
    pub target: usize,
    /// The partner's shield went up in front of the target.
    pub covered: bool,
    /// Healing that each hero was given by the other, before any blow landed.
    pub gifts: [i32; 2],
    /// As the last pass left it.
    pub foe: Fighter,
}

impl FightRound {
    pub fn heroes(&self) -> PerHero<Fighter> {
        self.passes.iter().map(|pass| pass.after[0]).collect()
    }
}

/// A fight in progress.
#[derive(Clone, Debug)]
pub struct Fight {
    pub heroes: PerHero<Fighter>,
    pub hands: PerHero<Hand>,
    pub foe: Fighter,
    pub opponent: Opponent,
    /// The hero at whom the foe aims. It is never a fallen one.
    pub target: usize,
    /// Rounds played.
    pub rounds: u32,
}

impl Fight {
    pub(super) fn new(party: impl IntoIterator<Item = (Fighter, Hand)>, (opponent, foe): (Opponent, Fighter)) -> Fight {
        let (heroes, hands) = party.into_iter().unzip();
        let mut fight = Fight { heroes, hands, foe, opponent, target: 0, rounds: 0 };
        fight.take_aim();
        fight
    }

    pub fn is_for_two(&self) -> bool {
        self.heroes.len() == 2
    }

    /// Whether the foe has fallen, or every hero has.
    pub fn is_over(&self) -> bool {
        self.foe.has_fallen() || self.heroes.iter().all(Fighter::has_fallen)
    }

    /// Whether the foe has fallen, even if the heroes fell with it.
    pub fn is_won(&self) -> bool {
        self.foe.has_fallen()
    }

    /// This round's lesson, if this is the first fight and its card can be cast.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        let lesson = book::path().lessons.get(self.rounds as usize).filter(|_| self.opponent.rank == Rank::Teacher)?;
        self.check(0, Cast { spell: lesson.card.spell, element: self.opponent.nature }).is_ok().then_some(lesson)
    }

    /// Whether the foe's spell is a hit at this hero.
    pub fn threatens(&self, side: usize) -> bool {
        let reaches = |effect: Effect| effect.damage > 0 && (effect.strong || side == self.target);
        !self.heroes[side].has_fallen() && self.opponent.intent.is_some_and(|intent| reaches(intent.effect))
    }

    /// What a card costs and does now, in one hero's hands.
    pub fn effect(&self, side: usize, cast: Cast) -> Effect {
        self.hands[side].effect(cast, &self.heroes[side], self.opponent.nature)
    }

    /// The same, if that hero can cast it. Whatever the other casts, the answer stands.
    pub fn check(&self, side: usize, cast: Cast) -> Result<Effect, Refusal> {
        if self.heroes[side].has_fallen() {
            return Err(Refusal::Cost(round::Refusal::Health));
        }
        self.hands[side].check(cast, &self.heroes[side], self.opponent.nature)
    }

    /// What this round would come to with these cards, of which each hero has one or none.
    pub fn forecast(&self, casts: &[Option<Cast>]) -> Result<FightRound, Refusal> {
        let mut effects = [None; 2];
        for (side, cast) in casts.iter().enumerate() {
            effects[side] = cast.map(|cast| self.check(side, cast)).transpose()?;
        }
        let (target, mut heroes) = (self.target, self.heroes.clone());
        let (mut gifts, mut covered) = ([0; 2], false);
        if self.is_for_two() {
            gifts = give_healing(&mut heroes, &mut effects);
            covered = self.cover(&mut heroes[target], &mut effects);
        }
        let pass = |side: usize, foe: Fighter, foe_cast: Option<Cast>, foe_effect: Option<Effect>| {
            resolve(&self.hands[side], [heroes[side], foe], [casts[side], foe_cast], [effects[side], foe_effect])
        };

        let foe_cast = self.opponent.intent.map(|intent| intent.cast);
        let first = pass(target, self.foe, foe_cast, self.opponent.effect_against(casts[target]));
        let mut round =
            FightRound { passes: [first].into_iter().collect(), target, covered, gifts, foe: first.after[1] };
        if self.is_for_two() {
            let partner = 1 - target;
            let sweep = self.opponent.effect_against(casts[partner]).filter(|_| self.threatens(partner));
            let sweep = sweep.map(|Effect { damage, strong, .. }| Effect { damage, strong, ..Effect::default() });
            let mut second = pass(partner, round.foe, None, sweep);
            // The foe has had this round's mana in the first pass.
            let gained = duel_numbers().mana_per_round.min(duel_numbers().max_mana - round.foe.mana);
            second.after[1].mana = (second.after[1].mana - gained).max(0);
            round.foe = second.after[1];
            round.passes.insert(partner, second);
        }
        Ok(round)
    }

    /// Plays the cards: the forecast comes true. If any is refused, nothing changes.
    pub fn play(&mut self, casts: &[Option<Cast>]) -> Result<FightRound, Refusal> {
        let round = self.forecast(casts)?;
        self.heroes = round.heroes();
        self.foe = round.foe;
        self.rounds += 1;
        self.hands.iter_mut().zip(&round.passes).for_each(|(hand, pass)| hand.remember(pass));
        if !self.is_over() {
            self.opponent.move_on(&mut self.foe);
            self.take_aim();
        }
        Ok(round)
    }

    /// Moves the partner's shield in front of the target, if a hit is coming at them alone and they have none as good.
    fn cover(&self, target: &mut Fighter, effects: &mut [Option<Effect>; 2]) -> bool {
        let own = effects[self.target].and_then(|effect| effect.shield);
        // A new shield takes the place of any standing one but a strong one.
        let own = if target.shield == Some(Shield::Strong) { target.shield } else { own.or(target.shield) };
        let threatened = self.threatens(self.target) && !self.threatens(1 - self.target);
        let partner = effects[1 - self.target].as_mut();
        let Some(partner) = partner.filter(|partner| threatened && worth(partner.shield) > worth(own)) else {
            return false;
        };
        target.shield = partner.shield.take();
        effects[self.target].iter_mut().for_each(|effect| effect.shield = None);
        true
    }

    fn take_aim(&mut self) {
        if self.is_for_two() {
            let side: usize = self.opponent.dice.random_range(0..2_u8).into();
            self.target = if self.heroes[side].has_fallen() { 1 - side } else { side };
        }
    }
}

/// One pass: the spells meet, and then the hero's perks act.
fn resolve(hand: &Hand, mut fighters: [Fighter; 2], casts: [Option<Cast>; 2], effects: [Option<Effect>; 2]) -> Round {
    let reports = round::resolve(&mut fighters, effects);
    let mut round = Round { casts, effects, reports, after: fighters, revived: false };
    hand.apply_perks(&mut round);
    round
}

/// Sends each card's healing to the other hero, if they have less health than its caster. Stolen health stays.
fn give_healing(heroes: &mut [Fighter], effects: &mut [Option<Effect>; 2]) -> [i32; 2] {
    let before = [heroes[0].health, heroes[1].health];
    [0, 1].map(|side| {
        let giver = effects[1 - side].as_mut().filter(|effect| !effect.steal && before[side] < before[1 - side]);
        let gift = giver.map_or(0, |effect| std::mem::take(&mut effect.heal));
        heroes[side].health = (before[side] + gift).min(heroes[side].max_health);
        gift
    })
}

fn worth(shield: Option<Shield>) -> u8 {
    match shield {
        None => 0,
        Some(Shield::Normal) => 1,
        Some(Shield::Reflecting) => 2,
        Some(Shield::Strong) => 3,
    }
}
