//! Players for `simulate duel` and for the demonstration.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use spell::{Shield, Spell};
use strum::{IntoStaticStr, VariantArray};

use super::{Duel, affordable};
use crate::{
    Dice,
    round::{self, Fighter},
};

/// The least and most seconds that a bot takes to show a card: 1.6 on average, like a practised player.
pub(crate) const REACTION_SECONDS: std::ops::Range<f64> = 1.0..2.2;

/// A way of choosing cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Bot {
    /// Any card that it can pay for.
    Random,
    /// Bolt, every time.
    Spam,
    /// The card that does best on average against whatever the foe can pay for.
    Sensible,
}

impl Bot {
    pub const ALL: [Bot; Bot::VARIANTS.len()] = *Bot::VARIANTS.as_array().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Plays a whole run against the clock, and returns its score.
    pub fn play(self, seed: u64) -> u32 {
        let (mut duel, mut dice) = (Duel::new(seed), Dice::seed_from_u64(!seed));
        while !duel.is_over() {
            let spell = match self {
                Bot::Random => affordable(&duel.fighters[0]).choose(&mut dice).copied(),
                Bot::Spam => Some(Spell::BOLT),
                Bot::Sensible => sensible_spell(duel.fighters),
            };
            let in_time = dice.random_range(REACTION_SECONDS) < duel.round_seconds();
            duel.play(spell.filter(|_| in_time)).expect("a bot can pay for its card");
        }
        duel.score
    }
}

/// The sensible bot's card, from what the screen shows of the hero and the foe.
pub fn sensible_spell(fighters: [Fighter; 2]) -> Option<Spell> {
    let replies = affordable(&fighters[1]);
    affordable(&fighters[0]).into_iter().max_by_key(|spell| {
        let outcome = |reply: &Spell| {
            let mut after = fighters;
            round::resolve(&mut after, [Some(spell.effect()), Some(reply.effect())]);
            worth(after)
        };
        replies.iter().map(outcome).sum::<i32>()
    })
}

/// How good a position is for the hero, in points of health.
fn worth([hero, foe]: [Fighter; 2]) -> i32 {
    // The foe's hardest hit: with no more than this, the next round can be the last.
    let danger = Spell::METEOR.effect().damage;
    let strength = |fighter: Fighter| {
        let shield = fighter.shield.map_or(0, |shield| if shield == Shield::Strong { 20 } else { 10 });
        fighter.health + fighter.armour + shield + fighter.mana / 4
    };
    match (hero.has_fallen(), foe.has_fallen()) {
        (true, _) => -1000,
        (false, foe_fell) => {
            let exposed = if hero.health + hero.armour <= danger { 60 } else { 0 };
            strength(hero) - exposed - if foe_fell { -20 } else { strength(foe) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sense_far_outscores_chance_and_habit() {
        let [random, spam, sensible] = Bot::ALL.map(|bot| (0..60).map(|seed| bot.play(seed)).sum::<u32>() / 60);
        assert!(random <= 3 && spam <= 3 && sensible >= 9, "{random}, {spam}, {sensible}");
    }
}
