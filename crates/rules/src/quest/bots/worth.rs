//! How a bot weighs a forecast, in tenths of a point of the foe's health.

use spell::{Shield, Spell};

use crate::{
    quest::{Cast, Round},
    round::Fighter,
};

/// Cards that outdo a plain one for the same mana. A bot spends one only to gain `KEEPING_WORTH`.
const KEPT_BACK: [Spell; 4] = [Spell::MIRROR, Spell::HAVEN, Spell::CHARGE, Spell::LEECH];
const KEEPING_WORTH: i32 = 130;
/// Below this much health and armour, one heavy blow can end the run.
const SAFE_HEALTH: i32 = 85;
/// The cost of a fall that is not the end: an item undid it, or a partner stands.
const FALL_COST: i32 = 1000;

/// What it is worth not to cast a card.
pub fn kept_back(cast: Cast) -> i32 {
    if KEPT_BACK.contains(&cast.spell) { KEEPING_WORTH } else { 0 }
}

/// How good a round's end is for the heroes, who have one of `passes` each.
pub fn worth(passes: &[Round], foe: Fighter, fury: i32) -> i32 {
    if foe.has_fallen() {
        return i32::MAX / 2 + passes.iter().map(|pass| pass.after[0].health).sum::<i32>();
    }
    if passes.iter().all(|pass| pass.after[0].has_fallen()) {
        return i32::MIN / 2;
    }
    // The angrier the foe, the less time there is for anything but the attack.
    let threat = (foe.health + foe.armour + shield(foe)) * (100 + fury * 3 / 10) / 10;
    passes.iter().map(standing).sum::<i32>() - threat
}

fn standing(pass: &Round) -> i32 {
    let hero = pass.after[0];
    let danger = 25 * (SAFE_HEALTH - hero.health - hero.armour).max(0);
    let strength = 14 * hero.health + 16 * hero.armour + 10 * shield(hero) + 6 * hero.mana;
    strength - danger - if pass.revived || hero.has_fallen() { FALL_COST } else { 0 }
}

fn shield(fighter: Fighter) -> i32 {
    fighter.shield.map_or(0, |shield| if shield == Shield::Strong { 40 } else { 20 })
}
