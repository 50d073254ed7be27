//! What each card does when it is cast on the map, and the shield raised against a foe's blow.
//!
//! No dice are rolled, so what [`Game::cast_effects`] shows beforehand is just what happens.

use spell::{Shape, Spell};

use super::{
    Command, Event, Forecast, Game, Pos, Refusal, Stage, Team, Unit, UnitAction, UnitId, check::require,
    fight::Combatant,
};

/// How far from one of the company a card can be cast, so that no foe is worn down from across the map.
pub const CAST_TILES: i32 = 4;

/// What a card does on the map. The caster is whichever of the company stands nearest.
#[derive(Clone, Copy, Debug, Default)]
pub struct MapEffect {
    /// To a foe, whatever its Def.
    pub damage: i32,
    /// To a friend.
    pub heal: i32,
    /// It also touches the four tiles alongside, and so can be cast on an empty one.
    pub spreads: bool,
    /// A foe that does not hold its tile is driven a step away from the caster.
    pub pushes: bool,
    /// The caster regains what the foe loses.
    pub steals: bool,
    /// Health that the caster gives up.
    pub blood: i32,
    /// A friend bears the card until next attacked, and has its [`FightEffect`](super::FightEffect) in that fight.
    pub shields: bool,
    /// On an empty tile, it bars the way to foes for this many of their phases.
    pub barrier: u32,
}

impl MapEffect {
    pub fn of(spell: Spell) -> MapEffect {
        use Shape::{Circle, Rectangle, Triangle};
        let none = MapEffect::default();
        match (spell.big, spell.small) {
            (Triangle, None) => MapEffect { damage: 5, ..none },
            (Triangle, Some(Triangle)) => MapEffect { damage: 8, spreads: true, ..none },
            (Triangle, Some(Rectangle)) => MapEffect { damage: 3, pushes: true, ..none },
            (Triangle, Some(Circle)) => MapEffect { damage: 4, steals: true, ..none },
            (Circle, Some(Triangle)) => MapEffect { damage: 8, blood: 5, ..none },
            (Circle, None) => MapEffect { heal: 10, ..none },
            (Circle, Some(Circle)) => MapEffect { heal: 15, spreads: true, ..none },
            (Rectangle, None) => MapEffect { shields: true, barrier: 1, ..none },
            (Rectangle, Some(Rectangle)) => MapEffect { shields: true, barrier: 3, ..none },
            (Rectangle, Some(_)) | (Circle, Some(Rectangle)) => MapEffect { shields: true, ..none },
        }
    }
}

/// The attack that a foe is about to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnnouncedBlow {
    pub attacker: UnitId,
    /// Where it will strike from.
    pub from: Pos,
    pub defender: UnitId,
    /// With any shield that the defender bears.
    pub forecast: Forecast,
    /// The cards that can be cast on the defender now. There are none against a blow that could do no harm.
    pub shields: Vec<Spell>,
}

impl Game {
    /// The attack that [`Game::computer_command`] is about to make for the enemy, if it is one. Foes cannot see
    /// shields, so raising one leaves that command as it was.
    pub fn announced_blow(&self) -> Option<AnnouncedBlow> {
        let battle = self.battle();
        let command = self.computer_command().filter(|_| battle.phase == Team::Enemy)?;
        let Command::Act { unit, to, action: UnitAction::Attack { target, slot, .. } } = command else { return None };
        let (attacker, defender) = (battle.unit(unit)?, battle.unit(target)?);
        let attacker = Combatant { unit: attacker, at: to, slot, spell: None };
        let forecast = self.fight(attacker, Combatant::shielded(defender)).forecast();
        let open = defender.shield.is_none() && forecast.attacker.damage * forecast.attacker.hit > 0;
        let raisable = |&spell: &Spell| open && MapEffect::of(spell).shields && self.afford(spell).is_ok();
        let shields = Spell::ALL.into_iter().filter(raisable).collect();
        Some(AnnouncedBlow { attacker: unit, from: to, defender: target, forecast, shields })
    }

    /// The tiles on which `spell` can be cast now, in reading order.
    pub fn cast_targets(&self, spell: Spell) -> Vec<Pos> {
        let near = self.battle().units.iter().flat_map(|unit| unit.pos.ring(0..=CAST_TILES));
        let mut tiles: Vec<Pos> = near.collect();
        tiles.sort_by_key(|tile| (tile.y, tile.x));
        tiles.dedup();
        tiles.retain(|&tile| self.cast_effects(spell, tile).is_ok());
        tiles
    }

    /// What casting `spell` on a tile would do, short of anybody's fall, or why it would be refused.
    pub fn cast_effects(&self, spell: Spell, at: Pos) -> Result<Vec<Event>, Refusal> {
        let battle = self.battle();
        require(battle.stage == Stage::Playing, Refusal::NotNow)?;
        require(battle.shopper.is_none(), Refusal::StillShopping)?;
        self.afford(spell)?;
        if battle.phase != Team::Player {
            let defender = battle.unit_at(at).ok_or(Refusal::NotNow)?.id;
            let meets = |blow: AnnouncedBlow| blow.defender == defender && blow.shields.contains(&spell);
            require(self.announced_blow().is_some_and(meets), Refusal::NotNow)?;
            return Ok(vec![Event::Shielded { unit: defender, spell: Some(spell) }]);
        }
        let caster = self.caster(at).ok_or(Refusal::OutOfReach)?;
        match MapEffect::of(spell) {
            effect if effect.shields => self.shield(spell, at).map(|event| vec![event]),
            effect if effect.heal > 0 => self.mend(effect, at),
            effect => self.blast(effect, caster, at),
        }
    }

    /// Whether the company may cast `spell` at all, on the map or in a fight.
    pub(super) fn afford(&self, spell: Spell) -> Result<(), Refusal> {
        require(self.options().spells, Refusal::NoSpells)?;
        require(spell.effect().mana <= self.battle().mana, Refusal::NoMana)
    }

    fn caster(&self, at: Pos) -> Option<&Unit> {
        self.map().get(at)?;
        let nearest = self.battle().team(Team::Player).min_by_key(|unit| (unit.pos.distance(at), -unit.hp))?;
        (nearest.pos.distance(at) <= CAST_TILES).then_some(nearest)
    }

    fn touched(&self, effect: MapEffect, at: Pos) -> impl Iterator<Item = &Unit> {
        self.battle().units.iter().filter(move |unit| unit.pos.distance(at) <= i32::from(effect.spreads))
    }

    fn shield(&self, spell: Spell, at: Pos) -> Result<Event, Refusal> {
        let (battle, phases) = (self.battle(), MapEffect::of(spell).barrier);
        let Some(unit) = battle.unit_at(at) else {
            require(phases > 0 && !battle.is_barred(at), Refusal::BadTarget)?;
            require(battle.team(Team::Enemy).any(|foe| self.footing(foe)(at).is_some()), Refusal::NotHere)?;
            return Ok(Event::Barred { at, until: battle.turn + phases });
        };
        require(unit.team != Team::Enemy && unit.shield.is_none(), Refusal::BadTarget)?;
        Ok(Event::Shielded { unit: unit.id, spell: Some(spell) })
    }

    fn mend(&self, effect: MapEffect, at: Pos) -> Result<Vec<Event>, Refusal> {
        let mut friends: Vec<&Unit> = self.touched(effect, at).filter(|unit| unit.team != Team::Enemy).collect();
        require(!friends.is_empty(), Refusal::BadTarget)?;
        friends.retain(|friend| friend.wounds() > 0);
        require(!friends.is_empty(), Refusal::NotHurt)?;
        Ok(friends.into_iter().map(|friend| Event::mending(friend, effect.heal)).collect())
    }

    fn blast(&self, effect: MapEffect, caster: &Unit, at: Pos) -> Result<Vec<Event>, Refusal> {
        let foes: Vec<&Unit> = self.touched(effect, at).filter(|unit| unit.team == Team::Enemy).collect();
        require(!foes.is_empty(), Refusal::BadTarget)?;
        require(effect.blood < caster.hp, Refusal::TooWeak)?;
        let mut events = Vec::new();
        if effect.blood > 0 {
            events.push(Event::Hurt { unit: caster.id, amount: effect.blood });
        }
        for foe in foes {
            let amount = effect.damage.min(foe.hp);
            events.push(Event::Hurt { unit: foe.id, amount });
            if effect.steals && caster.wounds() > 0 {
                events.push(Event::mending(caster, amount));
            }
            if effect.pushes && amount < foe.hp {
                events.extend(self.step_away(foe, caster.pos).map(|to| Event::Pushed { unit: foe.id, to }));
            }
        }
        Ok(events)
    }

    /// The next tile in the line from `source` through `foe`, if the foe can be driven on to it.
    fn step_away(&self, foe: &Unit, source: Pos) -> Option<Pos> {
        let (across, down) = (foe.pos.x - source.x, foe.pos.y - source.y);
        let step = if across.abs() >= down.abs() { (across.signum(), 0) } else { (0, down.signum()) };
        let to = Pos::new(foe.pos.x + step.0, foe.pos.y + step.1);
        let free = self.battle().unit_at(to).is_none() && !self.battle().is_barred(to);
        self.footing(foe)(to).filter(|_| free && !foe.holds).map(|_| to)
    }
}
