//! A game in play, as it is seen. Drawing and the state read this, and can change nothing.

use rules::campaign::{Battle, Campaign, Event, Forecast, Game, Grid, HERO_NUMBERS, Pos, Stage, Team, Unit};
use sound::Tune;
use ui::input::Input;

use super::{
    playback::Playback,
    prompts::{Pick, Plan, Prompt, Prompts},
    saves::Preferences,
    viewport::Viewport,
};
use crate::screen::events::{Mode, Page};

pub struct Scene<'a> {
    pub game: &'a Game,
    pub campaign: &'a Campaign,
    /// As far as the player has seen it, which lags behind the game's while events are shown.
    pub battle: &'a Battle,
    pub preferences: Preferences,
    pub prompts: &'a Prompts,
    pub playback: &'a Playback,
    pub viewport: &'a Viewport,
    pub toast: Option<&'a str>,
    pub threat: &'a Grid<bool>,
    pub title_seconds: f32,
    pub enemy_frozen: bool,
}

impl<'a> Scene<'a> {
    pub fn mode(&self) -> Mode {
        match (self.playback.event(), self.prompts.top(), self.battle.stage) {
            (Some(Event::Dialogue { .. }), ..) => Mode::Dialogue,
            (Some(Event::LevelUp { .. } | Event::Promoted { .. }), ..) => Mode::LevelUp,
            (Some(Event::PhaseBegan { .. }), ..) => Mode::Banner,
            (Some(_), ..) if self.playback.fighters().is_some() => Mode::Battle,
            (Some(_), ..) => Mode::Animation,
            (_, Some(Prompt::Inspect(..)), _) => Mode::Inspect,
            (_, Some(Prompt::Move(_)), _) => Mode::Move,
            (_, Some(Prompt::Walk(..)), _) => Mode::Walk,
            (_, Some(Prompt::Target(_)), _) => Mode::Target,
            (_, Some(Prompt::Lead(_)), _) => Mode::Hero,
            (_, Some(Prompt::Follow(_)), _) => Mode::Follow,
            (_, Some(Prompt::Cast(..)), _) => Mode::Cast,
            (_, Some(Prompt::Blow(..)), _) => Mode::Blow,
            (_, Some(Prompt::WholeMap), _) => Mode::WholeMap,
            (_, Some(&Prompt::Menu(page, _)), _) => Mode::Menu(page),
            (.., Stage::Ready) => Mode::ChapterTitle,
            (.., Stage::Won) => Mode::Victory,
            (.., Stage::Finished) => Mode::End,
            _ if self.battle.phase == Team::Player => Mode::Map,
            _ => Mode::Animation,
        }
    }

    pub fn is_between_turns(&self) -> bool {
        let is_fresh = self.battle.phase == Team::Player && self.battle.team(Team::Player).all(|unit| !unit.acted);
        !self.playback.is_busy() && (self.battle.stage != Stage::Playing || is_fresh)
    }

    /// The id of what the first turn teaches at the moment, to a player with cards.
    pub fn lesson(&self, input: &Input) -> Option<&'static str> {
        let is_first_turn = self.game.chapter_number() == 1 && self.battle.turn == 1 && self.is_between_turns();
        let has_cards = input.controller.can_show_cards() && input.sight.is_some();
        let heroes_down = input.emblems.on_table().filter(|shown| HERO_NUMBERS.contains(&shown.number)).count();
        match self.mode() {
            _ if !(is_first_turn && has_cards) => None,
            Mode::Hero if self.forecast().is_some() => None,
            Mode::Hero if self.is_aimed() => Some("hero-lesson.tap"),
            Mode::Map | Mode::Hero if heroes_down > 1 => Some("hero-lesson.one"),
            Mode::Hero => Some("hero-lesson.slide"),
            Mode::Map => Some("hero-lesson"),
            _ => None,
        }
    }

    /// Whether the cursor has left the unit whose turn is being put together.
    pub fn is_aimed(&self) -> bool {
        self.planned().is_some_and(|(unit, _)| unit.pos != self.viewport.cursor)
    }

    pub fn tune(&self) -> Tune {
        match (self.playback.fighters(), self.battle.stage) {
            (Some(fighters), _) if fighters.iter().any(|fighter| fighter.unit.boss) => Tune::Boss,
            (Some(_), _) => Tune::Battle,
            (None, Stage::Won | Stage::Finished) => Tune::Victory,
            (None, Stage::Lost) => Tune::Defeat,
            (None, Stage::Ready | Stage::Playing) => Tune::Map,
        }
    }

    /// The unit whose turn is being put together, and the plan for it.
    pub fn planned(&self) -> Option<(&'a Unit, Plan)> {
        self.prompts.planned(self.battle)
    }

    /// The name of the ally whom the company was to protect, if they have fallen.
    pub fn lost_ward(&self) -> Option<&'a str> {
        let ward =
            self.game.chapter().protects.filter(|&who| self.battle.units.iter().all(|unit| unit.who != Some(who)));
        ward.map(|who| self.campaign.name_of(who))
    }

    /// Where a unit is drawn: a walk is shown before it is committed.
    pub fn tile_of(&self, unit: &Unit) -> Pos {
        self.prompts.plan.filter(|plan| plan.unit == unit.id).map_or(unit.pos, |plan| plan.to)
    }

    /// The fight that is being weighed up, with the weapon or spell that is marked. A spell that would be refused is
    /// left out.
    pub fn forecast(&self) -> Option<(Plan, Forecast)> {
        let (unit, mut plan) = self.planned()?;
        match self.prompts.top()? {
            Prompt::Lead(lead) if lead.is_attack() => {}
            Prompt::Menu(page, menu) => match menu.marked().value {
                Pick::Weapon(slot) => plan.slot = slot,
                Pick::Spell(spell) => plan.spell = spell.filter(|_| menu.marked().refusal.is_none()),
                _ if *page == Page::Forecast => {}
                _ => return None,
            },
            _ => return None,
        }
        Some((plan, self.game.forecast(unit, plan.to, plan.target, plan.slot, plan.spell).ok()?))
    }
}
