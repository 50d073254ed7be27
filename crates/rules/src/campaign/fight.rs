//! One fight. The same code resolves it with dice and forecasts it without.

use spell::Spell;

use super::{
    Blow, Campaign, Event, Forecast, ForecastSide, Item, Map, Pos, Skill, Stat, Strike, Terrain, Unit, UnitId,
    fight_effect::{FightEffect, Guard},
};

/// What a critical, and an effective weapon, multiply damage by.
pub(super) const TRIPLE: i32 = 3;

/// A unit as it comes to a fight.
#[derive(Clone, Copy)]
pub(super) struct Combatant<'a> {
    pub unit: &'a Unit,
    pub at: Pos,
    /// The slot that it fights with.
    pub slot: usize,
    pub spell: Option<Spell>,
}

impl Combatant<'_> {
    /// The unit where it stands, with what it has in hand.
    pub fn of(unit: &Unit) -> Combatant<'_> {
        Combatant { unit, at: unit.pos, slot: 0, spell: None }
    }

    /// The same, with any shield that it bears.
    pub fn shielded(unit: &Unit) -> Combatant<'_> {
        Combatant { spell: unit.shield, ..Combatant::of(unit) }
    }
}

/// What the dice are asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Roll {
    Hit,
    Critical,
}

#[derive(Clone, Copy)]
struct Side {
    id: UnitId,
    hp: i32,
    max_hp: i32,
    speed: i32,
    /// Its weapon, if that reaches.
    weapon: Option<Item>,
    effect: FightEffect,
    odds: ForecastSide,
}

impl Side {
    fn new(campaign: &Campaign, map: &Map, own: Combatant, foe: Combatant) -> Side {
        let (stats, effect) = (own.unit.stats, own.spell.map(FightEffect::of).unwrap_or_default());
        let held = campaign.usable(own.unit, own.slot).and_then(|item| Some((item, item.weapon()?)));
        let mut side = Side {
            id: own.unit.id,
            hp: own.unit.hp,
            max_hp: stats[Stat::Hp],
            speed: stats[Stat::Spd] - held.map_or(0, |(_, weapon)| weapon.weight),
            weapon: None,
            effect,
            odds: ForecastSide { hp: own.unit.hp, ..ForecastSide::default() },
        };
        let Some((_, weapon)) = held.filter(|(item, _)| item.range.contains(&own.at.distance(foe.at))) else {
            return side;
        };
        side.weapon = Some(own.unit.bag[own.slot]);
        let odds = &mut side.odds;

        let dodge = foe.unit.stats[Stat::Spd] + campaign.ground(map[foe.at]).avoid;
        odds.hit = if effect.sure { 100 } else { (weapon.hit + stats[Stat::Skl] - dodge).clamp(0, 100) };

        let defence = if weapon.magic { 0 } else { foe.unit.stats[Stat::Def] };
        let damage = (stats[Stat::Str] + weapon.might - defence).max(0);
        odds.effective = damage > 0 && weapon.effective.contains(&foe.unit.class);
        let armour = foe.spell.map_or(0, |spell| FightEffect::of(spell).armour);
        odds.damage = (damage * if odds.effective { TRIPLE } else { 1 } + effect.damage - armour).max(0);

        let has = |combatant: Combatant, skill| campaign.class(combatant.unit.class).skill == Some(skill);
        let ambush =
            if map[own.at] == Terrain::Forest && has(own, Skill::Woodcraft) { Skill::WOODCRAFT_CRITICAL } else { 0 };
        let critical = (stats[Stat::Skl] + stats[Stat::Lck]) / 2 + weapon.critical + ambush;
        odds.critical = if has(foe, Skill::Bulwark) { 0 } else { critical.min(100) };
        side
    }

    fn heal(&mut self, amount: i32, tell: &mut impl FnMut(Event)) {
        let amount = amount.min(self.max_hp - self.hp);
        if amount > 0 {
            self.hp += amount;
            tell(Event::Healed { unit: self.id, by: self.id, amount });
        }
    }

    fn hurt(&mut self, amount: i32, tell: &mut impl FnMut(Event)) {
        if amount > 0 {
            self.hp = (self.hp - amount).max(0);
            tell(Event::Hurt { unit: self.id, amount });
        }
    }

    /// Meets a hit with its shield: the damage that gets through, and the damage sent back.
    fn parry(&mut self, damage: i32) -> (i32, i32) {
        let guard = self.effect.guard;
        if guard != Guard::StopAll {
            self.effect.guard = Guard::None;
        }
        match guard {
            Guard::None => (damage, 0),
            Guard::HalveFirst => (damage / 2, 0),
            Guard::ReflectFirst => (damage / 2, damage - damage / 2),
            Guard::StopFirst | Guard::StopAll => (0, 0),
        }
    }

    fn strike(&mut self, foe: &mut Side, roll: &mut impl FnMut(Roll, i32) -> bool, tell: &mut impl FnMut(Event)) {
        let Some(mut item) = self.weapon else { return };
        let miss = Strike { by: self.id, target: foe.id, blow: Blow::Miss, damage: 0, shielded: false };
        if !roll(Roll::Hit, self.odds.hit) {
            return tell(Event::Struck(miss));
        }
        let (blow, factor) =
            if roll(Roll::Critical, self.odds.critical) { (Blow::Critical, TRIPLE) } else { (Blow::Hit, 1) };
        let shielded = foe.effect.guard != Guard::None;
        let (damage, reflected) = foe.parry(self.odds.damage * factor);
        let taken = damage.min(foe.hp);
        foe.hp -= taken;
        tell(Event::Struck(Strike { blow, damage, shielded, ..miss }));
        if self.effect.steal {
            self.heal(taken, tell);
        }
        self.hurt(reflected, tell);
        item.uses -= 1;
        tell(Event::Worn { unit: self.id, slot: 0 });
        self.weapon = Some(item).filter(|item| item.uses > 0);
        if self.weapon.is_none() {
            tell(Event::Broke { unit: self.id, slot: 0, item });
        }
    }
}

/// Two sides, the attacker first, and the order in which they strike.
#[derive(Clone, Copy)]
pub(super) struct Fight {
    sides: [Side; 2],
    order: [Option<usize>; 3],
}

impl Fight {
    pub fn new(campaign: &Campaign, map: &Map, attacker: Combatant, defender: Combatant) -> Fight {
        let mut sides = [Side::new(campaign, map, attacker, defender), Side::new(campaign, map, defender, attacker)];
        let cornered = sides[1].hp * 2 <= sides[1].max_hp;
        let first = usize::from(cornered && campaign.class(defender.unit.class).skill == Some(Skill::QuickDraw));
        let faster = (sides[0].speed != sides[1].speed).then_some(usize::from(sides[1].speed > sides[0].speed));
        for (index, side) in sides.iter_mut().enumerate() {
            let chances = 1 + i32::from(faster == Some(index));
            side.odds.strikes = side.weapon.map_or(0, |item| chances.min(item.uses));
        }
        Fight { sides, order: [Some(first), Some(1 - first), faster] }
    }

    /// Plays it out, and returns the health left to each. `roll` is given a chance in percent. Events take each weapon
    /// to be in hand.
    pub fn run(mut self, mut roll: impl FnMut(Roll, i32) -> bool, mut tell: impl FnMut(Event)) -> [i32; 2] {
        let [attacker, defender] = &mut self.sides;
        attacker.hurt(attacker.effect.blood, &mut tell);
        attacker.heal(attacker.effect.heal, &mut tell);
        defender.heal(defender.effect.heal, &mut tell);
        for turn in self.order {
            match turn {
                _ if attacker.hp == 0 || defender.hp == 0 => break,
                Some(0) => attacker.strike(defender, &mut roll, &mut tell),
                Some(_) => defender.strike(attacker, &mut roll, &mut tell),
                None => {}
            }
        }
        [attacker.hp, defender.hp]
    }

    pub fn forecast(&self) -> Forecast {
        let left = self.run(|roll, chance| roll == Roll::Hit && chance > 0, drop);
        let [attacker, defender] = [0, 1].map(|side| ForecastSide { hp_after: left[side], ..self.sides[side].odds });
        Forecast { attacker, defender }
    }
}
