//! A run between its fights: the map, rewards, camps and forges. This is what is saved.

use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};
use spell::Spell;

use super::{
    Fight, Hand, Kit, Map, Node, Opponent, Rank, Terms, Worn,
    book::{self, Act, Hero, LEVELS, Odds, Slot},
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
    pub terms: Terms,
    /// Counted from 0.
    pub act: usize,
    pub map: Map,
    pub stop: Stop,
    pub health: i32,
    /// In Quest for two. Both heroes have the one `max_health` and the one `kit`.
    pub partner_health: Option<i32>,
    pub max_health: i32,
    pub kit: Kit,
    pub score: u32,
    pub foes_beaten: u32,
    /// Rounds played in finished fights.
    pub rounds: u32,
    dice: Dice,
}

impl Run {
    /// A run at the start of the first act's map, which opens with the `lessons` or with a chest.
    pub fn new(seed: u64, terms: Terms, lessons: bool) -> Run {
        let (path, mut dice) = (book::path(), Dice::seed_from_u64(seed));
        let health = path.numbers.hero_health * terms.odds().hero_health / 100;
        Run {
            terms,
            act: 0,
            map: Map::new(&path.acts[0], lessons, &mut dice),
            stop: Stop::Map,
            health,
            partner_health: terms.partner.map(|_| health),
            max_health: health,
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

    /// Each hero's health, left first.
    pub fn healths(&self) -> impl Iterator<Item = i32> + use<> {
        [self.health].into_iter().chain(self.partner_health)
    }

    /// Rounds for which the first hero's `spell` rests: as things are, and once it is studied.
    pub fn rests(&self, spell: Spell) -> [i32; 2] {
        let mut studied = self.kit.clone();
        studied.studied.push(spell);
        [&self.kit, &studied].map(|kit| kit.rest_rounds(spell, self.terms.longer_rest(self.terms.hero)))
    }

    /// Whether a run that was read from a file can be played on.
    pub fn is_valid(&self) -> bool {
        let has_a_level = |worn: &Worn| (1..=LEVELS).contains(&worn.level);
        let stop_is_valid = || match &self.stop {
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
            && self.terms.rank <= book::odds().ranks.len()
            && self.terms.partner.is_some() == self.partner_health.is_some()
            && self.healths().all(|health| (i32::from(self.stop != Stop::Lost)..=self.max_health).contains(&health))
            && self.max_health < ABSURD_HEALTH
            && [self.score, self.foes_beaten, self.rounds].iter().all(|&count| count < ABSURD_COUNT)
            && self.kit.worn.iter().all(has_a_level)
            && self.kit.worn.len() == Slot::ALL.iter().filter_map(|&slot| self.kit.in_slot(slot)).count()
            && self.kit.studied.len() <= Spell::ALL.len()
            && self.map.is_valid()
            && stop_is_valid()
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
                let sleep = self.healths().any(|health| health < self.max_health).then_some(Offer::Sleep);
                choice(Site::Camp, sleep.into_iter().chain([vigour(numbers.training)]).chain(self.study()))
            }
            Node::Forge => choice(Site::Forge, self.upgrades().into_iter().chain([vigour(numbers.vigour)])),
        };
    }

    /// The fight that the run has come to, from its first round.
    pub fn fight(&self) -> Option<Fight> {
        let party = self.terms.heroes().zip(self.healths()).map(|(hero, health)| self.armed(hero, health));
        Some(Fight::new(party, self.opponent()?))
    }

    fn armed(&self, hero: &'static Hero, health: i32) -> (Fighter, Hand) {
        let fighter = Fighter { health, armour: hero.armour, ..Fighter::fresh(self.max_health) };
        (fighter, Hand::new(hero, self.kit.clone(), self.terms.longer_rest(hero)))
    }

    fn opponent(&self) -> Option<(Opponent, Fighter)> {
        let (&Stop::Fight { seed }, Node::Fight { foe, rank }) = (&self.stop, self.map.here()?) else { return None };
        let ([first, last], columns) = (self.current_act().power, self.map.columns.len().max(2) as i32);
        let power = first + (last - first) * (self.map.trail.len() as i32 - 1) / (columns - 1);
        let odds = self.terms.odds().and(Odds { power, ..Odds::default() });
        let odds = match rank {
            // The lessons are written for its health, and are never made harder.
            Rank::Teacher => Odds { power: odds.power.min(100), ..Odds::default() },
            Rank::Elite => odds.and(book::odds().elite),
            Rank::Common | Rank::Boss => odds,
        };
        Some(Opponent::new(foe, rank, odds, seed))
    }

    /// Takes in the end of a fight. After a win, a hero who has fallen rises.
    pub fn finish(&mut self, fight: &Fight) {
        let second_wind = book::path().numbers.second_wind.min(self.max_health);
        for (health, hero) in [&mut self.health].into_iter().chain(&mut self.partner_health).zip(&fight.heroes) {
            *health = if fight.is_won() && hero.has_fallen() { second_wind } else { hero.health };
        }
        self.conclude(fight.is_won(), fight.opponent.rank, fight.rounds);
    }

    fn conclude(&mut self, won: bool, rank: Rank, rounds: u32) {
        self.rounds += rounds;
        if !won {
            self.stop = Stop::Lost;
            return;
        }
        let (points, par_rounds): (u32, u32) = match rank {
            Rank::Teacher => (50, 0),
            Rank::Common => (100, 12),
            Rank::Elite => (200, 15),
            Rank::Boss => (300, 25),
        };
        let points = points + POINTS_PER_SPARE_ROUND * par_rounds.saturating_sub(rounds);
        self.score += points * self.terms.odds().points.unsigned_abs() / 100;
        self.foes_beaten += 1;
        if self.map.ahead().is_empty() && self.act + 1 == book::path().acts.len() {
            self.score += self.healths().sum::<i32>().unsigned_abs();
            self.stop = Stop::Won;
            return;
        }
        let rich = matches!(rank, Rank::Elite | Rank::Boss);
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
            self.heal(self.max_health);
            self.score = 0;
            self.stop = Stop::Fight { seed: self.dice.next_u64() };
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
                self.max_health += i32::from(more);
                self.heal(more.into());
            }
            Some(Offer::Sleep) => self.heal(self.max_health),
        }
        self.stop = Stop::Map;
        if self.map.ahead().is_empty() {
            match book::path().acts.get(self.act + 1) {
                Some(act) => {
                    self.act += 1;
                    self.map = Map::new(act, false, &mut self.dice);
                    self.heal(self.max_health);
                }
                None => self.stop = Stop::Won,
            }
        }
    }

    fn heal(&mut self, amount: i32) {
        for health in [&mut self.health].into_iter().chain(&mut self.partner_health) {
            *health = (*health + amount).min(self.max_health);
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
        let helps = |spell: &Spell| matches!(self.rests(*spell), [now, then] if then < now);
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
