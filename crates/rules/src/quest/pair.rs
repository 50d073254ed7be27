//! A fight for two heroes, who cover for each other.
//!
//! The foe aims at one of them. A round is two ordinary ones, called passes: that hero against the foe's spell, then
//! the other against a foe that has already cast. So the first hit can knock down a shield for the second. A strong hit
//! strikes in both passes, or two decks of shields would leave nothing to fear.

use rand::RngExt;
use spell::{Effect, Shield, duel_numbers};

use super::{Cast, Hand, Opponent, Refusal, Round};
use crate::round::Fighter;

/// A round for two that has been played, or forecast. Each pair is the left hero, then the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PairRound {
    pub passes: [Round; 2],
    /// The hero whose pass came first.
    pub target: usize,
    /// The other hero's shield went up in front of the target.
    pub covered: bool,
    /// Healing that each was given by the other, before any blow landed.
    pub gifts: [i32; 2],
}

impl PairRound {
    pub fn heroes(&self) -> [Fighter; 2] {
        self.passes.map(|pass| pass.after[0])
    }

    pub fn foe(&self) -> Fighter {
        self.passes[1 - self.target].after[1]
    }
}

/// A fight for two in progress. Each pair is the left hero, then the right.
#[derive(Clone, Debug)]
pub struct PairFight {
    pub heroes: [Fighter; 2],
    pub hands: [Hand; 2],
    pub foe: Fighter,
    pub opponent: Opponent,
    /// The hero at whom the foe aims. It is never a fallen one.
    pub target: usize,
    /// Rounds played.
    pub rounds: u32,
}

impl PairFight {
    pub(super) fn new(heroes: [Fighter; 2], hands: [Hand; 2], (opponent, foe): (Opponent, Fighter)) -> PairFight {
        let mut fight = PairFight { heroes, hands, foe, opponent, target: 0, rounds: 0 };
        fight.take_aim();
        fight
    }

    /// Whether the foe has fallen, or both heroes have.
    pub fn is_over(&self) -> bool {
        self.foe.has_fallen() || self.heroes.iter().all(Fighter::has_fallen)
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
            return Err(Refusal::Cost(crate::round::Refusal::Health));
        }
        self.hands[side].check(cast, &self.heroes[side], self.opponent.nature)
    }

    /// What this round would come to with these cards.
    pub fn forecast(&self, casts: [Option<Cast>; 2]) -> Result<PairRound, Refusal> {
        let checked = |side: usize| casts[side].map(|cast| self.check(side, cast)).transpose();
        let mut effects = [checked(0)?, checked(1)?];
        let (target, helper) = (self.target, 1 - self.target);
        let mut heroes = self.heroes;
        let gifts = give_healing(&mut heroes, &mut effects);
        let covered = self.cover(&mut heroes[target], &mut effects);

        let theirs = (self.opponent.intent.map(|intent| intent.cast), self.opponent.effect_against(casts[target]));
        let pass = |side: usize, foe, (cast, effect)| {
            Round::resolved(&self.hands[side], [heroes[side], foe], [casts[side], cast], [effects[side], effect])
        };
        let first = pass(target, self.foe, theirs);
        let sweep = self.opponent.effect_against(casts[helper]).filter(|_| self.threatens(helper));
        let sweep = sweep.map(|Effect { damage, strong, .. }| Effect { damage, strong, ..Effect::default() });
        let mut second = pass(helper, first.after[1], (None, sweep));
        // The foe has had this round's mana in the first pass.
        let gained = duel_numbers().mana_per_round.min(duel_numbers().max_mana - first.after[1].mana);
        second.after[1].mana = (second.after[1].mana - gained).max(0);
        let passes = if target == 0 { [first, second] } else { [second, first] };
        Ok(PairRound { passes, target, covered, gifts })
    }

    /// Plays both cards: the forecast comes true. If either is refused, nothing changes.
    pub fn play(&mut self, casts: [Option<Cast>; 2]) -> Result<PairRound, Refusal> {
        let round = self.forecast(casts)?;
        (self.heroes, self.foe, self.rounds) = (round.heroes(), round.foe(), self.rounds + 1);
        self.hands.iter_mut().zip(&round.passes).for_each(|(hand, pass)| hand.remember(pass));
        if !self.is_over() {
            self.opponent.move_on(&mut self.foe);
            self.take_aim();
        }
        Ok(round)
    }

    /// Moves the helper's shield in front of the target, if a hit is coming at them alone and they have none as good.
    fn cover(&self, target: &mut Fighter, effects: &mut [Option<Effect>; 2]) -> bool {
        let own = effects[self.target].and_then(|effect| effect.shield);
        // A new shield takes the place of any standing one but a strong one.
        let own = if target.shield == Some(Shield::Strong) { target.shield } else { own.or(target.shield) };
        let threatened = self.threatens(self.target) && !self.threatens(1 - self.target);
        let helper = effects[1 - self.target].as_mut();
        let Some(helper) = helper.filter(|helper| threatened && worth(helper.shield) > worth(own)) else {
            return false;
        };
        target.shield = helper.shield.take();
        effects[self.target].iter_mut().for_each(|effect| effect.shield = None);
        true
    }

    fn take_aim(&mut self) {
        let side = self.opponent.dice.random_range(0..2_u8).into();
        self.target = if self.heroes.map(|hero| hero.has_fallen())[side] { 1 - side } else { side };
    }
}

/// Sends each card's healing to the other hero, if they have less health than its caster. Stolen health stays.
fn give_healing(heroes: &mut [Fighter; 2], effects: &mut [Option<Effect>; 2]) -> [i32; 2] {
    let before = heroes.map(|hero| hero.health);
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
