//! One play of a campaign: how it stands, and what carries over between chapters.

use std::sync::Arc;

use rand::SeedableRng;

use super::{
    Battle, Campaign, Chapter, Map, Mismatch, RuleOptions, Save, Stage, Team, Unit, UnitId,
    save::REWINDS_PER_CHAPTER,
    story::{Arrival, Condition},
};
use crate::{Dice, Difficulty};

/// One strong card, or two plain ones.
const STARTING_MANA: i32 = 50;

/// A campaign and a state that is known to fit it.
#[derive(Clone, Debug)]
pub struct Game {
    campaign: Arc<Campaign>,
    /// The place in the campaign of the chapter that `save` names.
    chapter_index: usize,
    /// It names not the chapter in that place, but the one that it replaced.
    in_former: bool,
    pub(super) save: Save,
}

impl Game {
    /// A new game, ready for its first chapter.
    pub fn new(campaign: Arc<Campaign>, options: RuleOptions, seed: u64) -> Game {
        let save = Save {
            options,
            difficulty: Difficulty::default(),
            quests_won: Vec::new(),
            chapter: campaign.chapters[0].id,
            company: campaign.company.clone(),
            gold: campaign.gold,
            battle: empty_battle(campaign.gold),
            turn_starts: Vec::new(),
            rewinds: 0,
            dice: Dice::seed_from_u64(seed),
        };
        let mut game = Game { campaign, chapter_index: 0, in_former: false, save };
        game.suggest_party();
        game.save.battle = game.set_out();
        game
    }

    /// A new game that is ready for the chapter in this place, as if it had passed those before with no fight: all who
    /// could join in them have, and side quests were declined.
    pub fn at_chapter(campaign: Arc<Campaign>, options: RuleOptions, seed: u64, index: usize) -> Game {
        let mut game = Game::new(campaign, options, seed);
        while game.chapter_index < index && !game.is_last_chapter() {
            let mut company = game.company().to_vec();
            for recruit in game.chapter().recruits().filter(|_| !game.chapter().optional) {
                if recruit.who.is_none() || company.iter().all(|unit| unit.who != recruit.who) {
                    company.push(recruit);
                }
            }
            game.next_chapter(company);
        }
        game.save.battle = game.set_out();
        game
    }

    /// Carries on from a save, unless the campaign has changed so that it no longer fits.
    pub fn resume(campaign: Arc<Campaign>, mut save: Save) -> Result<Game, Mismatch> {
        let chapter_index = save.fit(&campaign)?;
        let in_former = campaign.chapters[chapter_index].id != save.chapter;
        Ok(Game { campaign, chapter_index, in_former, save })
    }

    /// The same game at this difficulty, from the start of its chapter.
    pub fn at_difficulty(mut self, difficulty: Difficulty) -> Game {
        self.save.difficulty = difficulty;
        self.save.battle = self.set_out();
        self
    }

    pub fn difficulty(&self) -> Difficulty {
        self.save.difficulty
    }

    /// Foes who are on the field stay as they are until a restart.
    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.save.difficulty = difficulty;
    }

    /// The same game with other luck.
    pub fn reseeded(&self, seed: u64) -> Game {
        let mut game = self.clone();
        game.save.dice = Dice::seed_from_u64(seed);
        game
    }

    /// The whole state, to be stored.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// What is being played.
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// The chapter being played.
    pub fn chapter(&self) -> &Chapter {
        let chapter = &self.campaign.chapters[self.chapter_index];
        chapter.former.as_deref().filter(|_| self.in_former).unwrap_or(chapter)
    }

    /// Its number, counted from 1. A side quest has the number of the chapter before it.
    pub fn chapter_number(&self) -> usize {
        self.campaign.chapters[..=self.chapter_index].iter().filter(|chapter| !chapter.optional).count()
    }

    /// Its terrain.
    pub fn map(&self) -> &Map {
        &self.chapter().map
    }

    /// How things stand on it.
    pub fn battle(&self) -> &Battle {
        &self.save.battle
    }

    /// The rules that the player chose.
    pub fn options(&self) -> RuleOptions {
        self.save.options
    }

    /// Changes them, which is safe at any time.
    pub fn set_options(&mut self, options: RuleOptions) {
        self.save.options = options;
    }

    /// Rewinds left in this chapter.
    pub fn rewinds(&self) -> u32 {
        self.save.rewinds
    }

    /// The turn to whose start `Rewind` would go: this one, or the one before if nothing has happened yet in this one.
    pub fn rewind_turn(&self) -> Option<u32> {
        let allowed = self.save.rewinds > 0 && matches!(self.battle().stage, Stage::Playing | Stage::Lost);
        self.save.turn_starts.iter().rfind(|&start| allowed && start != self.battle()).map(|start| start.turn)
    }

    pub(super) fn remember_turn(&mut self) {
        let starts = &mut self.save.turn_starts;
        starts.drain(..starts.len().saturating_sub(1));
        starts.push(self.save.battle.clone());
    }

    /// The dice are not wound back, so a second try has fresh luck.
    pub(super) fn spend_rewind(&mut self) -> Battle {
        let save = &mut self.save;
        save.rewinds -= 1;
        while save.turn_starts.pop_if(|start| *start == save.battle).is_some() {}
        save.turn_starts.last().expect("the command was checked").clone()
    }

    pub(super) fn is_last_chapter(&self) -> bool {
        self.chapter_index + 1 == self.campaign.chapters.len()
    }

    pub(super) fn next_chapter(&mut self, company: Vec<Unit>) {
        self.chapter_index += 1;
        self.in_former = false;
        (self.save.chapter, self.save.company, self.save.gold) = (self.chapter().id, company, self.battle().gold);
        self.suggest_party();
    }

    /// Whether the story so far is as `condition` asks.
    pub(super) fn meets(&self, condition: Option<Condition>) -> bool {
        condition.is_none_or(|Condition { quest, won }| self.save.quests_won.contains(&quest) == won)
    }

    /// Those of the chapter's arrivals who come in this game.
    pub(super) fn arrivals(&self) -> impl Iterator<Item = &Arrival> {
        let comes = |it: &&Arrival| it.difficulty as usize <= self.difficulty() as usize && self.meets(it.condition);
        self.chapter().arrivals.iter().filter(comes)
    }

    /// Who arrives on `turn`. Foes are as the difficulty makes them, except those who may yet join the company.
    pub(super) fn due(&self, turn: u32) -> Vec<Unit> {
        let changes = self.chapter().foe_changes[self.difficulty() as usize];
        let mut units: Vec<Unit> = self.arrivals().filter(|it| it.turn == turn).map(|it| it.unit.clone()).collect();
        for unit in &mut units {
            if unit.team == Team::Enemy && !self.campaign.character(unit).is_some_and(|character| character.joins) {
                unit.gain(unit.stats.room_for(changes));
            }
        }
        units
    }

    /// Gives the chapter's rewinds back, and returns its opening position.
    pub(super) fn set_out(&mut self) -> Battle {
        self.save.rewinds = REWINDS_PER_CHAPTER;
        self.save.turn_starts.clear();
        let chapter = self.chapter();
        let company = self.save.company.iter().filter(|unit| !unit.resting).zip(chapter.starts.iter().cycle());
        let mut company = company.map(|(unit, &pos)| Unit { pos, ..unit.clone() });
        let others = self.due(1);
        let mut battle = empty_battle(self.save.gold);
        // Those with a tile of their own go first, so that the rest of the company cannot take it.
        let placed: Vec<Unit> = company.by_ref().take(chapter.starts.len()).chain(others).collect();
        for unit in placed.into_iter().chain(company) {
            if let Some(entrance) = self.entrance(&battle, &unit) {
                battle.apply(&entrance);
            }
        }
        battle
    }
}

fn empty_battle(gold: i32) -> Battle {
    Battle {
        stage: Stage::Ready,
        turn: 1,
        phase: Team::Player,
        units: Vec::new(),
        fallen: Vec::new(),
        escaped: Vec::new(),
        benched: Vec::new(),
        raided: Vec::new(),
        gold,
        mana: STARTING_MANA,
        visited: Vec::new(),
        shopper: None,
        barriers: Vec::new(),
        told: Vec::new(),
        next_id: UnitId::LORD.0,
    }
}
