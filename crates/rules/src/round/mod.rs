//! One round between two casters: the core that Duel, Quest and Versus share.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use spell::{Effect, Shield, duel_numbers};

/// One side of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fighter {
    pub health: i32,
    pub max_health: i32,
    pub mana: i32,
    pub armour: i32,
    pub shield: Option<Shield>,
}

/// Why a card cannot be cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    /// It costs more mana than the caster has.
    Mana,
    /// Its sacrifice would kill the caster.
    Health,
}

impl Fighter {
    /// At full health, with the starting mana.
    pub fn fresh(health: i32) -> Fighter {
        Fighter { health, max_health: health, mana: duel_numbers().starting_mana, armour: 0, shield: None }
    }

    pub fn has_fallen(&self) -> bool {
        self.health <= 0
    }

    /// Whether this fighter can pay for `effect`.
    pub fn check(&self, effect: &Effect) -> Result<(), Refusal> {
        if effect.mana > self.mana {
            Err(Refusal::Mana)
        } else if effect.blood > 0 && effect.blood >= self.health {
            Err(Refusal::Health)
        } else {
            Ok(())
        }
    }

    fn pay_and_guard(&mut self, effect: &Effect) {
        self.mana -= effect.mana;
        self.health -= effect.blood;
        self.armour = (self.armour + effect.armour).min(duel_numbers().max_armour);
        if effect.shield.is_some() && self.shield != Some(Shield::Strong) {
            self.shield = effect.shield;
        }
    }
}

/// What became of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// It met no shield.
    Landed,
    /// It broke a shield and landed in full.
    BrokeThrough,
    Stopped,
    /// It was stopped and sent back.
    Reflected,
}

impl Attack {
    fn against(effect: &Effect, shield: Option<Shield>) -> Option<Attack> {
        (effect.damage > 0).then_some(match shield {
            None => Attack::Landed,
            Some(Shield::Strong) => Attack::Stopped,
            Some(_) if effect.strong => Attack::BrokeThrough,
            Some(Shield::Normal) => Attack::Stopped,
            Some(Shield::Reflecting) => Attack::Reflected,
        })
    }

    /// Whether its damage reached the target.
    pub fn hit(self) -> bool {
        matches!(self, Attack::Landed | Attack::BrokeThrough)
    }
}

/// What one side did and suffered in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// The fighter once it had paid and raised its guard, before any attack landed.
    pub guarded: Fighter,
    /// What became of its own attack.
    pub attack: Option<Attack>,
    /// Damage that its armour took.
    pub soaked: i32,
    /// Damage that got through to its health.
    pub wounded: i32,
    /// Healing, before the cap at full health.
    pub healed: i32,
}

/// Resolves both spells together, then gives each side the round's mana. Each cast must have passed
/// [`Fighter::check`]. A forecast is this same function on a copy of the fighters.
pub fn resolve(fighters: &mut [Fighter; 2], casts: [Option<Effect>; 2]) -> [Report; 2] {
    let effects = casts.map(Option::unwrap_or_default);
    fighters.iter_mut().zip(&effects).for_each(|(fighter, effect)| fighter.pay_and_guard(effect));
    let guarded = *fighters;
    let attacks = [0, 1].map(|side| Attack::against(&effects[side], guarded[1 - side].shield));

    [0, 1].map(|side| {
        let (fighter, own, attack) = (&mut fighters[side], effects[side], attacks[side]);
        let incoming = attacks[1 - side];
        let mut damage = if incoming.is_some_and(Attack::hit) { effects[1 - side].damage } else { 0 };
        if attack == Some(Attack::Reflected) {
            if fighter.shield == Some(Shield::Strong) {
                fighter.shield = None;
            } else {
                damage += own.damage;
            }
        }
        if incoming.is_some() {
            fighter.shield = None;
        }
        let soaked = damage.min(fighter.armour);
        let healed = if own.steal && !attack.is_some_and(Attack::hit) { 0 } else { own.heal };
        fighter.armour -= soaked;
        fighter.health = (fighter.health - (damage - soaked) + healed).clamp(0, fighter.max_health);
        fighter.mana = (fighter.mana + duel_numbers().mana_per_round).min(duel_numbers().max_mana);
        Report { guarded: guarded[side], attack, soaked, wounded: damage - soaked, healed }
    })
}
