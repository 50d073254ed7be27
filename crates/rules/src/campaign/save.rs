//! The state of a game as it is stored.
//!
//! A folder can be edited between two sittings, so a save is checked against the campaign before play trusts it.

use std::{collections::HashSet, fmt};

use serde::{Deserialize, Serialize};

use super::{
    BAG_SLOTS, Battle, Campaign, Chapter, EXPERIENCE_PER_LEVEL, Id, MAX_MANA, Stage, Stat, Team, Unit, UnitId,
    battle::MAX_GOLD, tables::MAX_STAT,
};
use crate::Dice;

/// The player's choice of rules. The default is the classic game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Fallen units return for the next chapter. The lord's fall still loses.
    pub casual: bool,
    /// A card can be cast on a fight.
    pub spells: bool,
}

/// All of a game but its campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub(super) options: Options,
    pub(super) chapter: Id,
    /// The company and its gold as the chapter began, for a restart.
    pub(super) company: Vec<Unit>,
    pub(super) gold: i32,
    pub(super) battle: Battle,
    /// The starts of the last two turns, for a rewind.
    pub(super) turn_starts: Vec<Battle>,
    pub(super) rewinds: u32,
    pub(super) dice: Dice,
}

/// Why a save cannot be played with a campaign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch(String);

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "the saved game does not fit this campaign: {}", self.0)
    }
}

impl std::error::Error for Mismatch {}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Mismatch> {
    if holds { Ok(()) } else { Err(Mismatch(otherwise())) }
}

impl Save {
    /// Checks all that play takes for granted, and returns the chapter's place in the campaign.
    pub(super) fn fit(&self, campaign: &Campaign) -> Result<usize, Mismatch> {
        let page = campaign.chapters.iter().position(|chapter| chapter.id == self.chapter);
        let page = page.ok_or_else(|| Mismatch(format!("there is no chapter \"{}\"", self.chapter)))?;
        let chapter = &campaign.chapters[page];
        self.company.iter().try_for_each(|unit| fit_unit(unit, campaign))?;
        let whole =
            !self.company.is_empty() && self.company.iter().all(|unit| unit.team == Team::Player && unit.hp > 0);
        require(whole && (0..=MAX_GOLD).contains(&self.gold), || "its company is damaged".to_owned())?;
        let lord = &self.company[0];
        for later in &campaign.chapters[page..] {
            let cost = campaign.class(lord.class).cost(later.map[later.starts[0]]);
            let stands = cost.is_some_and(|cost| cost <= lord.stats[Stat::Mov]);
            require(stands, || format!("its lord cannot stand at the start of \"{}\"", later.id))?;
        }
        self.turn_starts.iter().chain([&self.battle]).try_for_each(|battle| fit_battle(battle, campaign, chapter))?;
        Ok(page)
    }
}

fn fit_battle(battle: &Battle, campaign: &Campaign, chapter: &Chapter) -> Result<(), Mismatch> {
    battle.units.iter().chain(&battle.fallen).try_for_each(|unit| fit_unit(unit, campaign))?;
    let (mut ids, mut tiles) = (HashSet::new(), HashSet::new());
    for unit in &battle.units {
        let name = campaign.name(unit);
        let terrain = chapter.map.get(unit.pos).ok_or_else(|| Mismatch(format!("{name} is off the map")))?;
        let stands = campaign.class(unit.class).cost(terrain).is_some();
        require(stands, || format!("{name} is on a {} tile", terrain.id()))?;
        let alone = ids.insert(unit.id) && tiles.insert(unit.pos);
        require(alone && unit.hp > 0 && unit.id.0 < battle.next_id, || format!("{name} is damaged"))?;
    }
    let led = battle.stage == Stage::Lost || battle.unit(UnitId::LORD).is_some_and(|lord| lord.team == Team::Player);
    let can_move = battle.stage != Stage::Playing || battle.waiting().next().is_some();
    let shopping = battle.shopper.is_none_or(|id| battle.waiting().any(|unit| unit.id == id));
    let purse = (0..=MAX_GOLD).contains(&battle.gold) && (0..=MAX_MANA).contains(&battle.mana);
    require(led && can_move && shopping && purse, || "its battle is damaged".to_owned())
}

fn fit_unit(unit: &Unit, campaign: &Campaign) -> Result<(), Mismatch> {
    require(campaign.classes.get(unit.class).is_some(), || format!("there is no class \"{}\"", unit.class))?;
    if let Some(who) = unit.who {
        require(campaign.cast.get(who).is_some(), || format!("there is no character \"{who}\""))?;
    }
    for item in &unit.bag {
        require(campaign.items.get(item.id).is_some(), || format!("there is no item \"{}\"", item.id))?;
    }
    let sound = unit.stats.0.iter().chain([&unit.level]).all(|number| (0..=MAX_STAT).contains(number))
        && (0..=unit.stats[Stat::Hp]).contains(&unit.hp)
        && (0..EXPERIENCE_PER_LEVEL).contains(&unit.experience)
        && unit.bag.len() <= BAG_SLOTS
        && unit.bag.iter().all(|item| item.uses > 0);
    require(sound, || format!("{} is damaged", campaign.name(unit)))
}
