//! A campaign as its author wrote it: tables, cast and chapters. Nothing here changes during play.
//!
//! Look-ups by id panic on an unknown id. Loading and resuming both check every id, so play never meets one.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use std::collections::BTreeMap;

use super::{
    Class, Ground, Id, Item, ItemKind, Map, Mistakes, OwnPicture, PictureUse, Pos, Purpose, Recordings, Stats, Team,
    Terrain, Unit, Words, id::Table,
};
use crate::Difficulty;

/// Everything that a game is played from.
#[derive(Clone, Debug, Default)]
pub struct Campaign {
    pub title: Words,
    /// A checksum of the texts that it was read from, which tells two campaigns of one title apart.
    pub fingerprint: u32,
    /// At least one, side quests among them.
    pub chapters: Vec<Chapter>,
    /// What is allowed, but can hardly be meant.
    pub warnings: Mistakes,
    /// They stand in for the built-in pictures of the same ids.
    pub pictures: BTreeMap<(PictureUse, Id), OwnPicture>,
    pub recordings: Recordings,
    /// Whether [`CARDS_FILE`](super::CARDS_FILE) gives the number of every hero who has a card.
    pub cards_are_fixed: bool,
    /// Whose each hero card is. A number stays taken when its hero has left the cast.
    pub(super) card_numbers: BTreeMap<u8, Id>,
    pub(super) gold: i32,
    /// Who sets out, the lord first.
    pub(super) company: Vec<Unit>,
    pub(super) ending: Vec<Line>,
    pub(super) cast: Table<Character>,
    pub(super) classes: Table<Class>,
    pub(super) items: Table<ItemKind>,
    pub(super) grounds: [Ground; 16],
}

/// Somebody with a name.
#[derive(Clone, Debug)]
pub(super) struct Character {
    pub name: Words,
    pub portrait: Option<Id>,
    /// How they first take the field, unless they only speak.
    pub unit: Option<Unit>,
    pub growth: Stats,
    /// Said on falling.
    pub farewell: Option<Words>,
    /// They can be in the company, so they speak only while they are there to do it.
    pub joins: bool,
}

/// How a chapter is won. It is lost if the lord falls, or the ally whom it [protects](Chapter::protects).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The lord reaches the castle and chooses Next.
    Castle,
    /// This many turns are over.
    HoldOut(u32),
    /// No boss is left, nor still to come.
    Boss,
    /// No foe is left, nor still to come.
    Rout,
    /// The company leaves by the exits, the lord last.
    Escape,
}

/// One map and all that happens on it.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub id: Id,
    pub title: Words,
    pub goal: Goal,
    /// The ally whose fall loses the chapter.
    pub protects: Option<Id>,
    /// The tiles by which the company escapes.
    pub exits: Vec<Pos>,
    /// It is a side quest, which can be declined.
    pub optional: bool,
    /// What the player is told of it when it is offered.
    pub offer: Option<Words>,
    /// The health that a fort gives back as its holder's phase begins.
    pub forts_heal: i32,
    pub map: Map,
    pub sites: Vec<Site>,
    pub(super) mana_per_turn: i32,
    /// The most of the company who may go.
    pub(super) party: usize,
    /// The changes to each foe's stats, for each of [`Difficulty::ALL`].
    pub(super) foe_changes: [Stats; 3],
    /// Where the company stands at first, the lord's tile first.
    pub(super) starts: Vec<Pos>,
    /// Everyone else.
    pub(super) arrivals: Vec<Arrival>,
    pub(super) shops: Vec<Shop>,
    pub(super) talks: Vec<Talk>,
    pub(super) scenes: Vec<(Trigger, Vec<Line>)>,
    /// The chapter that this one replaced, which a game saved in it still plays.
    pub(super) former: Option<Box<Chapter>>,
}

impl Chapter {
    /// All who can join the company in this chapter.
    pub(super) fn recruits(&self) -> impl Iterator<Item = Unit> {
        let joins = |unit: &&Unit| unit.team == Team::Player || self.talks.iter().any(|talk| Some(talk.to) == unit.who);
        let on_the_map = self.arrivals.iter().map(|arrival| &arrival.unit).filter(joins);
        let in_villages = self.sites.iter().filter_map(|site| site.recruit.as_ref());
        on_the_map.chain(in_villages).cloned().map(|mut unit| {
            unit.join_company();
            unit
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Arrival {
    pub turn: u32,
    pub unit: Unit,
    /// It stays away on any easier difficulty.
    pub difficulty: Difficulty,
    pub condition: Option<Condition>,
}

/// That a side quest was won, or that it was not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Condition {
    pub quest: Id,
    pub won: bool,
}

/// A village or a chest, and what it gives to the first who comes.
#[derive(Clone, Debug)]
pub struct Site {
    pub at: Pos,
    pub chest: bool,
    pub(super) gold: i32,
    pub(super) item: Option<Id>,
    pub(super) recruit: Option<Unit>,
    pub(super) lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub(super) struct Shop {
    pub at: Pos,
    pub stock: Vec<Id>,
    /// The company can sell to it.
    pub buys: bool,
}

/// The enemy `to` joins when `by` talks to them.
#[derive(Clone, Debug)]
pub(super) struct Talk {
    pub by: Id,
    pub to: Id,
    pub lines: Vec<Line>,
}

/// What starts a scene. Each plays once in a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trigger {
    Start,
    Victory,
    /// The player's phase of this turn begins.
    Turn(u32),
    /// This character is about to fight.
    Fight(Id),
    /// This character has fallen.
    Fall(Id),
    /// One of the company is down to half health.
    Hurt,
    /// One of the company has beaten a foe.
    Kill,
    /// One of the company has gained a level.
    Level,
    /// A raider has robbed a village or a chest.
    Raid,
}

/// One thing said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Who speaks. The narrator has no name.
    pub name: Option<Words>,
    pub portrait: Option<Id>,
    pub text: Words,
    pub(super) who: Option<Id>,
    pub(super) condition: Option<Condition>,
}

impl Campaign {
    /// The place in [`Campaign::chapters`] of the one that has this number, counted from 1, or else this file's name.
    pub fn find_chapter(&self, name: &str) -> Option<usize> {
        let mut numbered = (0..self.chapters.len()).filter(|&index| !self.chapters[index].optional);
        let by_number = name.trim().parse::<usize>().ok().and_then(|number| numbered.nth(number.checked_sub(1)?));
        let id = Id::new(name.to_lowercase().trim_end_matches(".toml"));
        by_number.or_else(|| self.chapters.iter().position(|chapter| Some(chapter.id) == id))
    }

    /// A row of the class table.
    pub fn class(&self, id: Id) -> &Class {
        self.classes.get(id).expect("class ids are checked on loading")
    }

    /// A row of the item table.
    pub fn item(&self, id: Id) -> &ItemKind {
        self.items.get(id).expect("item ids are checked on loading")
    }

    /// A row of the terrain table.
    pub fn ground(&self, terrain: Terrain) -> &Ground {
        &self.grounds[terrain as usize]
    }

    pub(super) fn character(&self, unit: &Unit) -> Option<&Character> {
        self.cast.get(unit.who?)
    }

    /// The unit's own name, or else its class's.
    pub fn name(&self, unit: &Unit) -> &str {
        self.character(unit).map_or_else(|| self.class_name(unit), |character| &character.name)
    }

    /// The name of the unit's class, or of what promotion has made it.
    pub fn class_name(&self, unit: &Unit) -> &str {
        let class = self.class(unit.class);
        class.promotion.as_ref().filter(|_| unit.promoted).map_or(&class.name, |promotion| &promotion.name)
    }

    /// The name of one of the cast.
    pub fn name_of(&self, who: Id) -> &str {
        &self.cast.get(who).expect("characters are checked on loading").name
    }

    /// A new one of this item.
    pub(super) fn fresh(&self, id: Id) -> Item {
        Item { id, uses: self.item(id).uses }
    }

    /// The id of the unit's portrait. Nameless soldiers have none.
    pub fn portrait(&self, unit: &Unit) -> Option<Id> {
        self.character(unit)?.portrait
    }

    /// The chance in percent that each stat rises with a level.
    pub fn growth(&self, unit: &Unit) -> Stats {
        self.character(unit).map_or_else(|| self.class(unit.class).growth, |character| character.growth)
    }

    /// Whether the unit's class can use the item. Anyone can use a potion or a seal.
    pub fn can_use(&self, unit: &Unit, item: &ItemKind) -> bool {
        let wields = matches!(item.purpose, Purpose::Potion { .. } | Purpose::Seal)
            || self.class(unit.class).wields.contains(&item.family);
        wields && item.only.is_none_or(|class| class == unit.class)
    }

    /// The item in a slot of the unit's bag, if there is one and the unit can use it.
    pub fn usable(&self, unit: &Unit, slot: usize) -> Option<&ItemKind> {
        Some(self.item(unit.bag.get(slot)?.id)).filter(|item| self.can_use(unit, item))
    }

    /// The weapons in the unit's bag that it can wield, each with its slot.
    pub fn weapons(&self, unit: &Unit) -> impl Iterator<Item = (usize, &ItemKind)> {
        (0..unit.bag.len())
            .filter_map(|slot| Some((slot, self.usable(unit, slot).filter(|item| item.weapon().is_some())?)))
    }

    /// The different ranges of those weapons.
    pub(super) fn ranges(&self, unit: &Unit) -> Vec<RangeInclusive<i32>> {
        let mut ranges: Vec<_> = self.weapons(unit).map(|(_, item)| item.range.clone()).collect();
        ranges.dedup();
        ranges
    }
}
