//! The state of a game as it is stored.
//!
//! A folder can be edited between two sittings, so a save is checked against the campaign before play trusts it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    BAG_SLOTS, Battle, Campaign, Chapter, EXPERIENCE_PER_LEVEL, Id, MAX_MANA, MAX_SIDE, Pos, Role, Stage, Stat, Team,
    Terrain, Unit, UnitId, battle::MAX_GOLD, tables::MAX_STAT,
};
use crate::{Dice, Difficulty};

/// Enough to forgive a slip or two, but not to try every fight until it goes well.
pub(super) const REWINDS_PER_CHAPTER: u32 = 3;
/// Far more turns, and more units, than any chapter sees. A save that has more is damaged.
const MOST_TURNS: u32 = 99_999;
const MOST_UNITS: u16 = 9_999;
/// More than a company or a battle can have at one time. Each costs time in every frame.
const MOST_AT_ONCE: usize = 600;

/// The player's choice of rules. The default is the classic game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleOptions {
    /// Fallen units return for the next chapter. The lord's fall still loses.
    pub casual: bool,
    /// A card can be cast on a fight or on the map.
    pub spells: bool,
}

/// All of a game but its campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub(super) options: RuleOptions,
    #[serde(default)]
    pub(super) difficulty: Difficulty,
    /// The side quests that have been won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) quests_won: Vec<Id>,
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
pub enum Mismatch {
    NoChapter(Id),
    NoClass(Id),
    NoCharacter(Id),
    NoItem(Id),
    /// The unit of this name.
    OffTheMap(String),
    CannotStand(String, Terrain),
    /// In this chapter.
    LordCannotStart(Id),
    DamagedUnit(String),
    DamagedCompany,
    DamagedBattle,
    DamagedRewinds,
}

fn require(holds: bool, otherwise: impl FnOnce() -> Mismatch) -> Result<(), Mismatch> {
    if holds { Ok(()) } else { Err(otherwise()) }
}

impl Save {
    pub fn turn(&self) -> u32 {
        self.battle.turn
    }

    /// Checks all that play takes for granted, and returns the chapter's place in the campaign. What is kept only for
    /// a rewind, a restart or the next chapter is dropped if it no longer fits.
    pub(super) fn fit(&mut self, campaign: &Campaign) -> Result<usize, Mismatch> {
        let current = campaign.chapters.iter().enumerate();
        let former = current.clone().filter_map(|(index, chapter)| Some((index, chapter.former.as_deref()?)));
        let named = current.chain(former).find(|(_, chapter)| chapter.id == self.chapter);
        let (chapter_index, chapter) = named.ok_or(Mismatch::NoChapter(self.chapter))?;
        self.quests_won.retain(|&quest| campaign.chapters.iter().any(|chapter| chapter.id == quest));
        let others = self.company.split_off(self.company.len().min(1));
        self.company.iter_mut().for_each(|lord| forget_lost_items(lord, campaign));
        self.company.extend(still_known(others, campaign));
        self.battle.fallen = still_known(std::mem::take(&mut self.battle.fallen), campaign);
        self.battle.escaped = still_known(std::mem::take(&mut self.battle.escaped), campaign);
        self.battle.benched = still_known(std::mem::take(&mut self.battle.benched), campaign);
        self.battle.raided.retain(|&village| chapter.map.get(village).is_some());
        self.battle.visited.retain(|&village| chapter.map.get(village).is_some());
        self.turn_starts.drain(..self.turn_starts.len().saturating_sub(2));
        self.turn_starts.retain(|start| fit_battle(start, campaign, chapter).is_ok());

        require(self.rewinds <= REWINDS_PER_CHAPTER, || Mismatch::DamagedRewinds)?;
        self.company.iter().try_for_each(|unit| fit_unit(unit, campaign))?;
        let whole = (1..=MOST_AT_ONCE).contains(&self.company.len())
            && self.company.iter().all(|unit| unit.team == Team::Player && unit.hp > 0)
            && !self.company[0].resting;
        require(whole && (0..=MAX_GOLD).contains(&self.gold), || Mismatch::DamagedCompany)?;
        let lord = &self.company[0];
        for later in [chapter].into_iter().chain(&campaign.chapters[chapter_index + 1..]) {
            let cost = campaign.class(lord.class).cost(later.map[later.starts[0]]);
            let stands = cost.is_some_and(|cost| cost <= lord.stats[Stat::Mov]);
            require(stands, || Mismatch::LordCannotStart(later.id))?;
        }
        fit_battle(&self.battle, campaign, chapter)?;
        Ok(chapter_index)
    }
}

/// Those of `units` whom the campaign still has, with the items that it still has.
fn still_known(mut units: Vec<Unit>, campaign: &Campaign) -> Vec<Unit> {
    let in_cast = |unit: &Unit| unit.who.is_none_or(|who| campaign.cast.get(who).is_some());
    units.retain(|unit| in_cast(unit) && campaign.classes.get(unit.class).is_some());
    units.iter_mut().for_each(|unit| forget_lost_items(unit, campaign));
    units
}

fn forget_lost_items(unit: &mut Unit, campaign: &Campaign) {
    unit.bag.retain(|item| campaign.items.get(item.id).is_some());
}

fn fit_battle(battle: &Battle, campaign: &Campaign, chapter: &Chapter) -> Result<(), Mismatch> {
    require(battle.everybody().count() <= MOST_AT_ONCE, || Mismatch::DamagedBattle)?;
    battle.everybody().try_for_each(|unit| fit_unit(unit, campaign))?;
    let (mut ids, mut tiles) = (HashSet::new(), HashSet::new());
    for unit in &battle.units {
        let name = campaign.name(unit);
        let terrain = chapter.map.get(unit.pos).ok_or_else(|| Mismatch::OffTheMap(name.to_owned()))?;
        let stands = campaign.class(unit.class).cost(terrain).is_some();
        require(stands, || Mismatch::CannotStand(name.to_owned(), terrain))?;
        let alone = ids.insert(unit.id) && tiles.insert(unit.pos);
        require(alone && unit.hp > 0 && unit.id.0 < battle.next_id, || Mismatch::DamagedUnit(name.to_owned()))?;
    }
    let led = battle.stage == Stage::Lost || battle.unit(UnitId::LORD).is_some_and(|lord| lord.team == Team::Player);
    let can_move = battle.stage != Stage::Playing || battle.waiting().next().is_some();
    let shopping = battle.shopper.is_none_or(|id| battle.waiting().any(|unit| unit.id == id));
    let purse = (0..=MAX_GOLD).contains(&battle.gold) && (0..=MAX_MANA).contains(&battle.mana);
    let counted = (1..=MOST_TURNS).contains(&battle.turn) && battle.next_id <= MOST_UNITS;
    let listed = battle.fallen.len() + battle.escaped.len() + battle.benched.len() <= battle.next_id.into()
        && battle.visited.iter().all(|&village| chapter.map.get(village).is_some());
    let barred = |&(at, until): &(Pos, u32)| chapter.map.get(at).is_some() && until <= MOST_TURNS;
    let listed = listed && battle.barriers.len() <= MAX_MANA as usize && battle.barriers.iter().all(barred);
    require(led && can_move && shopping && purse && counted && listed, || Mismatch::DamagedBattle)
}

fn fit_unit(unit: &Unit, campaign: &Campaign) -> Result<(), Mismatch> {
    require(campaign.classes.get(unit.class).is_some(), || Mismatch::NoClass(unit.class))?;
    if let Some(who) = unit.who {
        require(campaign.cast.get(who).is_some(), || Mismatch::NoCharacter(who))?;
    }
    for item in unit.bag.iter().map(|item| item.id).chain(unit.drops) {
        require(campaign.items.get(item).is_some(), || Mismatch::NoItem(item))?;
    }
    let post = if let Role::Guard(post) = unit.role { post } else { unit.pos };
    let is_valid = [unit.pos.x, unit.pos.y, post.x, post.y].iter().all(|place| (0..MAX_SIDE as i32).contains(place))
        && unit.stats.0.iter().chain([&unit.level]).all(|number| (0..=MAX_STAT).contains(number))
        && (0..=unit.stats[Stat::Hp]).contains(&unit.hp)
        && (0..EXPERIENCE_PER_LEVEL).contains(&unit.experience)
        && unit.bag.len() <= BAG_SLOTS
        && unit.bag.iter().all(|item| (1..=MAX_STAT).contains(&item.uses));
    require(is_valid, || Mismatch::DamagedUnit(campaign.name(unit).to_owned()))
}
