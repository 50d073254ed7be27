//! A run between its fights: the map, rewards, camps and forges. This is what is saved.

use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};
use spell::Spell;

use super::{
    Fight, Kit, Map, Node, Rank, Worn,
    book::{self, Act, LEVELS, Slot},
};
use crate::{Dice, round::Fighter};

/// Points for each round by which a fight beats its par.
const POINTS_PER_SPARE_ROUND: u32 = 5;
/// The most choices that a stop offers.
const MOST_OFFERS: usize = 3;
/// No run comes near this much health, or this score or count of rounds, so a save that does is damaged.
const ABSURD_HEALTH: i32 = 1000;
const ABSURD_COUNT: u32 = 1_000_000;

/// Something that the hero can take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    /// A new item for its slot, or the one already there at a higher level.
    Item(Worn),
    /// This spell rests for less time.
    Study(Spell),
    /// This much more health, now and at most.
    Vigour(u8),
    /// Full health.
    Sleep,
}

/// Where a choice is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    Reward,
    Chest,
    Camp,
    Forge,
}

/// What the run is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    /// [`Run::travel`].
    Map,
    /// [`Run::fight`], then [`Run::finish`]. The seed is kept so that a resumed fight is the same fight.
    Fight {
        seed: u64,
    },
    /// [`Run::take`].
    Choice {
        site: Site,
        offers: Vec<Offer>,
    },
    Won,
    Lost,
}

/// One attempt at the quest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// Counted from 0.
    pub act: usize,
    pub map: Map,
    pub stop: Stop,
    pub health: i32,
    pub max_health: i32,
    pub kit: Kit,
    pub score: u32,
    pub foes_beaten: u32,
    /// Rounds played in finished fights.
    pub rounds: u32,
    dice: Dice,
}

impl Run {
    /// A run at the start of the first act's map.
    pub fn new(seed: u64) -> Run {
        let (path, mut dice) = (book::path(), Dice::seed_from_u64(seed));
        Run {
            act: 0,
            map: Map::new(&path.acts[0], &mut dice),
            stop: Stop::Map,
            health: path.numbers.hero_health,
            max_health: path.numbers.hero_health,
            kit: Kit::default(),
            score: 0,
            foes_beaten: 0,
            rounds: 0,
            dice,
        }
    }

    /// The act that the hero is in.
    pub fn current_act(&self) -> &'static Act {
        &book::path().acts[self.act]
    }

    /// Whether a run that was read from a file can be played on.
    pub fn is_sound(&self) -> bool {
        let has_a_level = |worn: &Worn| (1..=LEVELS).contains(&worn.level);
        let stop_is_sound = || match &self.stop {
            Stop::Map => !self.map.ahead().is_empty(),
            Stop::Fight { .. } | Stop::Lost => matches!(self.map.here(), Some(Node::Fight { .. })),
            Stop::Choice { offers, .. } => {
                self.map.here().is_some()
                    && (1..=MOST_OFFERS).contains(&offers.len())
                    && offers.iter().all(|offer| !matches!(offer, Offer::Item(worn) if !has_a_level(worn)))
            }
            Stop::Won => false,
        };
        self.act < book::path().acts.len()
            && (i32::from(self.stop != Stop::Lost)..=self.max_health).contains(&self.health)
            && self.max_health < ABSURD_HEALTH
            && [self.score, self.foes_beaten, self.rounds].iter().all(|&count| count < ABSURD_COUNT)
            && self.kit.worn.iter().all(has_a_level)
            && self.kit.worn.len() == Slot::ALL.iter().filter_map(|&slot| self.kit.in_slot(slot)).count()
            && self.kit.studied.len() <= Spell::ALL.len()
            && self.map.is_sound()
            && stop_is_sound()
    }

    /// Goes to a lane of the next column. One that is not [`Map::ahead`] is ignored.
    pub fn travel(&mut self, lane: usize) {
        let way = self.map.ahead().into_iter().find(|way| way.0 == lane && self.stop == Stop::Map);
        let Some((_, node)) = way else { return };
        self.map.trail.push(lane);
        let numbers = &book::path().numbers;
        self.stop = match node {
            Node::Fight { .. } => Stop::Fight { seed: self.dice.next_u64() },
            Node::Chest => choice(Site::Chest, self.new_items(false)),
            Node::Camp => {
                let sleep = (self.health < self.max_health).then_some(Offer::Sleep);
                choice(Site::Camp, sleep.into_iter().chain([vigour(numbers.training)]).chain(self.study()))
            }
            Node::Forge => choice(Site::Forge, self.upgrades().into_iter().chain([vigour(numbers.vigour)])),
        };
    }

    /// The fight that the hero has come to, from its first round.
    pub fn fight(&self) -> Option<Fight> {
        let (&Stop::Fight { seed }, Node::Fight { foe, rank }) = (&self.stop, self.map.here()?) else { return None };
        let hero = Fighter { health: self.health, ..Fighter::fresh(self.max_health) };
        Some(Fight::new(hero, self.kit.clone(), foe, rank, seed))
    }

    /// Takes in the end of a fight. Anything but the foe's fall with the hero standing loses the run.
    pub fn finish(&mut self, fight: &Fight) {
        let [hero, foe] = fight.fighters;
        (self.health, self.rounds) = (hero.health, self.rounds + fight.rounds);
        if hero.has_fallen() || !foe.has_fallen() {
            self.stop = Stop::Lost;
            return;
        }
        let (points, par_rounds): (u32, u32) = match fight.rank {
            Rank::Teacher => (50, 0),
            Rank::Common => (100, 12),
            Rank::Elite => (200, 15),
            Rank::Boss => (300, 25),
        };
        self.score += points + POINTS_PER_SPARE_ROUND * par_rounds.saturating_sub(fight.rounds);
        self.foes_beaten += 1;
        if self.map.ahead().is_empty() && self.act + 1 == book::path().acts.len() {
            (self.score, self.stop) = (self.score + self.health.unsigned_abs(), Stop::Won);
            return;
        }
        let rich = matches!(fight.rank, Rank::Elite | Rank::Boss);
        let mut offers = self.new_items(rich);
        offers.truncate(2);
        // Once every slot is full, a second item is less of a prize than a change to a card.
        if self.kit.worn.len() == Slot::ALL.len() {
            let other = if rich { self.upgrades().choose(&mut self.dice).copied() } else { self.study() };
            offers.splice(1.., other);
        }
        offers.push(vigour(book::path().numbers.vigour * if rich { 2 } else { 1 }));
        self.stop = choice(Site::Reward, offers);
    }

    /// After a fall, starts the same fight again at full health. The price is the score, which begins again.
    pub fn retry(&mut self) {
        if self.stop == Stop::Lost {
            (self.health, self.score, self.stop) = (self.max_health, 0, Stop::Fight { seed: self.dice.next_u64() });
        }
    }

    /// Takes one of the offers, by its place. After a boss the next act begins, at full health.
    pub fn take(&mut self, index: usize) {
        let Stop::Choice { offers, .. } = &self.stop else { return };
        match offers.get(index) {
            None => return,
            Some(&Offer::Item(worn)) => self.kit.wear(worn),
            Some(&Offer::Study(spell)) => self.kit.studied.push(spell),
            Some(&Offer::Vigour(more)) => {
                (self.health, self.max_health) = (self.health + i32::from(more), self.max_health + i32::from(more));
            }
            Some(Offer::Sleep) => self.health = self.max_health,
        }
        self.stop = Stop::Map;
        if self.map.ahead().is_empty() {
            match book::path().acts.get(self.act + 1) {
                Some(act) => {
                    (self.act, self.health) = (self.act + 1, self.max_health);
                    self.map = Map::new(act, &mut self.dice);
                }
                None => self.stop = Stop::Won,
            }
        }
    }

    /// An item that is not worn for each slot, empty slots first. It keeps the level of the one that it would replace,
    /// so that changing one's plan wastes no visit to a forge.
    fn new_items(&mut self, forged: bool) -> Vec<Offer> {
        let mut slots = Slot::ALL;
        slots.shuffle(&mut self.dice);
        slots.sort_by_key(|&slot| self.kit.in_slot(slot).is_some());
        let pick = |slot| {
            let old = self.kit.in_slot(slot);
            let fits = |item: &&book::Item| item.slot == slot && old.is_none_or(|old| old.item.id != item.id);
            let items: Vec<_> = book::items().iter().filter(fits).collect();
            let new = Worn { item: items.choose(&mut self.dice)?, level: old.map_or(1, |old| old.level) };
            Some(Offer::Item(new.forged().filter(|_| forged).unwrap_or(new)))
        };
        slots.into_iter().filter_map(pick).collect()
    }

    fn upgrades(&self) -> Vec<Offer> {
        Slot::ALL.into_iter().filter_map(|slot| self.kit.in_slot(slot)?.forged()).map(Offer::Item).collect()
    }

    fn study(&mut self) -> Option<Offer> {
        let helps = |spell: &Spell| self.kit.rest_rounds(*spell) > 1 && !self.kit.studied.contains(spell);
        let spells: Vec<Spell> = Spell::ALL.into_iter().filter(helps).collect();
        spells.choose(&mut self.dice).copied().map(Offer::Study)
    }
}

fn vigour(health: i32) -> Offer {
    Offer::Vigour(health.try_into().unwrap_or(u8::MAX))
}

fn choice(site: Site, offers: impl IntoIterator<Item = Offer>) -> Stop {
    Stop::Choice { site, offers: offers.into_iter().take(MOST_OFFERS).collect() }
}
