//! The words for what is on a card, which the screens and the printed deck share.

use spell::{Effect, Element, Hint, Shield, Spell};

use crate::t;

/// Something that a player knows by a name.
pub trait Named {
    fn name(self) -> String;
}

impl Named for Spell {
    fn name(self) -> String {
        t!(&format!("spell-{}", self.key()))
    }
}

impl Named for Element {
    fn name(self) -> String {
        t!(&format!("element-{}", self.id()))
    }
}

/// What the player should do about it.
impl Named for Hint {
    fn name(self) -> String {
        t!(&format!("hint-{}", self.id()))
    }
}

/// An effect in one or two phrases, each short enough for a line of a card.
pub fn phrases(effect: Effect) -> Vec<String> {
    let amount = |id: &str, amount: i32| (amount > 0).then(|| t!(id, amount = amount));
    let shield = effect.shield.map(|shield| match shield {
        Shield::Normal => t!("effect-shield"),
        Shield::Reflecting => t!("effect-reflect"),
        Shield::Strong => t!("effect-strong-shield"),
    });
    let phrases = [
        amount(if effect.strong { "effect-strong-hit" } else { "effect-hit" }, effect.damage),
        shield,
        amount(if effect.steal { "effect-steal" } else { "effect-heal" }, effect.heal),
        amount("effect-armour", effect.armour),
        amount("effect-lose", effect.blood),
    ];
    phrases.into_iter().flatten().collect()
}

/// An effect on one line.
pub fn summary(effect: Effect) -> String {
    phrases(effect).join(&t!("list-separator"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spell_has_a_name_and_words_that_fit_a_card() {
        for spell in Spell::ALL {
            assert_eq!(spell.name().to_lowercase(), spell.key());
            assert!((1..=2).contains(&phrases(spell.effect()).len()), "{spell}");
        }
        assert_eq!(summary(Spell::GAMBIT.effect()), "Strong hit 45, Lose 15");
    }
}
