//! Whether a command is allowed. Whatever passes here, `execute` carries out without looking again.

use super::{
    BAG_SLOTS, Command, Game, Pos, Purpose, Refusal, Role, Site, Stage, Team, Unit, UnitAction, UnitId,
    fight_effect::FightEffect, story::Talk,
};

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Game {
    /// Whether [`Game::play`] would accept the command.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let battle = self.battle();
        match command {
            Command::Begin => require(battle.stage == Stage::Ready, Refusal::NotNow),
            Command::Choose { member } => self.check_choice(member),
            Command::Decline => require(battle.stage == Stage::Ready && self.chapter().optional, Refusal::NotNow),
            Command::EndPhase => require(battle.stage == Stage::Playing, Refusal::NotNow),
            Command::Proceed => require(battle.stage == Stage::Won, Refusal::NotNow),
            Command::Cast { spell, at } => self.cast_effects(spell, at).map(drop),
            Command::Restart => Ok(()),
            Command::Rewind => require(self.rewind_turn().is_some(), Refusal::NoRewind),
            Command::Equip { unit, slot } | Command::Discard { unit, slot } => {
                require(slot < self.actor(unit)?.bag.len(), Refusal::BadItem)
            }
            Command::Act { unit, to, action } => {
                let unit = self.actor(unit)?;
                let stays_in_shop = to == unit.pos
                    && matches!(action, UnitAction::Buy { .. } | UnitAction::Sell { .. } | UnitAction::Wait);
                require(battle.shopper.is_none() || stays_in_shop, Refusal::StillShopping)?;
                require(to == unit.pos || self.reach(unit).can_stop(to), Refusal::OutOfReach)?;
                self.check_action(unit, to, action)
            }
        }
    }

    fn actor(&self, id: UnitId) -> Result<&Unit, Refusal> {
        let battle = self.battle();
        require(battle.stage == Stage::Playing, Refusal::NotNow)?;
        require(battle.shopper.is_none_or(|shopper| shopper == id), Refusal::StillShopping)?;
        battle.waiting().find(|unit| unit.id == id).ok_or(Refusal::NotItsTurn)
    }

    /// Whether `unit` could do this if it stood on `at`.
    pub(super) fn check_action(&self, unit: &Unit, at: Pos, action: UnitAction) -> Result<(), Refusal> {
        let (campaign, battle) = (self.campaign(), self.battle());
        let other = |id| battle.unit(id).filter(|other| other.id != unit.id).ok_or(Refusal::BadTarget);
        let tool = |slot| campaign.usable(unit, slot).ok_or(Refusal::BadItem);
        let ours = unit.team == Team::Player;
        match action {
            UnitAction::Wait => Ok(()),
            UnitAction::Next => self.check_next(unit, at),
            UnitAction::Visit => {
                require((ours || unit.role == Role::Raid) && self.open_site(at).is_some(), Refusal::NotHere)
            }
            UnitAction::Talk { target } => {
                let target = other(target)?;
                require(self.talk(unit, target).is_some(), Refusal::BadTarget)?;
                require(at.distance(target.pos) == 1, Refusal::OutOfReach)
            }
            UnitAction::Buy { item } => {
                require(ours && self.wares(unit, at).contains(&item), Refusal::NotHere)?;
                require(unit.bag.len() < BAG_SLOTS, Refusal::BagFull)?;
                require(campaign.item(item).price <= battle.gold, Refusal::NoGold)
            }
            UnitAction::Sell { slot } => {
                require(ours && self.shop_buys(at), Refusal::NotHere)?;
                require(slot < unit.bag.len(), Refusal::BadItem)
            }
            UnitAction::Attack { target, slot, spell } => {
                let (target, item) = (other(target)?, tool(slot)?);
                require(target.team.opposes(unit.team), Refusal::BadTarget)?;
                require(item.weapon().is_some(), Refusal::BadItem)?;
                require(item.range.contains(&at.distance(target.pos)), Refusal::OutOfReach)?;
                let Some(spell) = spell else { return Ok(()) };
                require(ours, Refusal::NoSpells)?;
                self.afford(spell)?;
                require(FightEffect::of(spell).blood < unit.hp, Refusal::TooWeak)
            }
            UnitAction::Heal { target, slot } => {
                let (target, item) = (other(target)?, tool(slot)?);
                require(!target.team.opposes(unit.team), Refusal::BadTarget)?;
                require(matches!(item.purpose, Purpose::Staff { .. }), Refusal::BadItem)?;
                require(item.range.contains(&at.distance(target.pos)), Refusal::OutOfReach)?;
                require(target.wounds() > 0, Refusal::NotHurt)
            }
            UnitAction::Use { slot } if matches!(tool(slot)?.purpose, Purpose::Seal) => {
                let promotion = campaign.class(unit.class).promotion.as_ref().filter(|_| !unit.promoted);
                let level = promotion.ok_or(Refusal::NoPromotion)?.level;
                require(unit.level >= level, Refusal::PromotionLevel(level))
            }
            UnitAction::Use { slot } => {
                require(matches!(tool(slot)?.purpose, Purpose::Potion { .. }), Refusal::BadItem)?;
                require(unit.wounds() > 0, Refusal::NotHurt)
            }
            UnitAction::Pass { target, slot } => {
                let target = other(target)?;
                require(target.team == unit.team, Refusal::BadTarget)?;
                require(slot < unit.bag.len(), Refusal::BadItem)?;
                require(at.distance(target.pos) == 1, Refusal::OutOfReach)?;
                require(target.bag.len() < BAG_SLOTS, Refusal::BagFull)
            }
        }
    }

    pub(super) fn open_sites(&self) -> impl Iterator<Item = &Site> {
        self.chapter().sites.iter().filter(|site| !self.battle().visited.contains(&site.at))
    }

    /// The village or chest on a tile, if nobody has been to it yet.
    pub fn open_site(&self, at: Pos) -> Option<&Site> {
        self.open_sites().find(|site| site.at == at)
    }

    /// The talk by which `unit` would win `target` over.
    pub(super) fn talk(&self, unit: &Unit, target: &Unit) -> Option<&Talk> {
        let talk = self.chapter().talks.iter().find(|talk| Some(talk.by) == unit.who && Some(talk.to) == target.who);
        talk.filter(|_| unit.team == Team::Player && target.team == Team::Enemy)
    }
}
