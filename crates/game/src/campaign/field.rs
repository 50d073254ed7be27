//! A game being played, and the loop that runs it: decide, commit, save, show, and look again.

use art::tunes::Cue;
use rules::campaign::{Battle, Command, Game, Grid, Pos, Refusal, Stage, Team, Unit, UnitId};
use serde_json::json;
use ui::input::Key;

use super::{
    camera::{Camera, MAP_WINDOW},
    draw, list,
    menus::Page,
    playback::Playback,
    report,
    saves::{Preferences, SaveSlot, Saved},
    steps::{Plan, Step},
};
use crate::campaign::Context;

/// Seconds that a short message stays.
const TOAST_SECONDS: f32 = 1.8;
/// How much faster fast animations are.
const FAST: f32 = 3.0;

pub struct Field {
    pub game: Game,
    /// The battle as far as the player has seen it. It lags behind the game while events are shown.
    pub shown: Battle,
    pub playback: Playback,
    /// What the player is in the middle of, the latest last. With none, the cursor roams the map.
    pub steps: Vec<Step>,
    /// The turn that the steps are putting together.
    pub plan: Option<Plan>,
    pub cursor: Pos,
    pub camera: Camera,
    pub preferences: Preferences,
    /// What the enemy could hit, as of the last time that the player had control.
    pub threat: Grid<bool>,
    /// How often the weapon panel has been asked for the next weapon.
    pub weapon_turns: usize,
    /// A short message, and its seconds left.
    pub toast: Option<(String, f32)>,
    /// The pause menu opens once the present move has been shown.
    pub pause_wanted: bool,
    pub enemy_frozen: bool,
    pub quit: bool,
    slot: SaveSlot,
    /// There is something to save once the story has been told.
    unsaved: bool,
    reported_mode: &'static str,
}

impl Field {
    /// Call [`Field::settle`] or [`Field::commit`] next.
    pub fn new(game: Game, preferences: Preferences, slot: SaveSlot) -> Field {
        let mut field = Field {
            shown: game.battle().clone(),
            playback: Playback::default(),
            steps: Vec::new(),
            plan: None,
            cursor: Pos::default(),
            camera: Camera::default(),
            preferences,
            threat: game.threat(),
            weapon_turns: 0,
            toast: None,
            pause_wanted: false,
            enemy_frozen: false,
            quit: false,
            slot,
            unsaved: true,
            reported_mode: "",
            game,
        };
        field.look_at_lord();
        field
    }

    pub fn update(&mut self, cx: &mut Context) {
        let dt = cx.input.dt as f32;
        let pace = if self.preferences.fast_animations { FAST } else { 1.0 };
        self.toast = self.toast.take().map(|(text, left)| (text, left - dt)).filter(|&(_, left)| left > 0.0);

        let at_rest = self.steps.is_empty() && self.playback.speech().is_none();
        for key in list::keys(cx, if at_rest { Key::Escape } else { Key::Backspace }) {
            self.press(key, cx);
        }
        self.read_card(cx);
        if self.playback.is_busy() {
            self.play_back(dt * pace, cx);
        } else if self.steps.is_empty() && self.shown.phase != Team::Player {
            self.move_computer(cx);
        } else {
            self.pass_time(dt, pace, cx);
        }

        self.camera.follow(self.cursor, self.game.map(), draw::map_window(self), dt * pace);
        let mode = report::mode(self);
        if std::mem::replace(&mut self.reported_mode, mode) != mode {
            cx.emit("mode", json!({ "name": mode }));
        }
    }

    fn press(&mut self, key: Key, cx: &mut Context) {
        match key {
            Key::F1 | Key::F2 | Key::F3 | Key::F4 | Key::F5 | Key::Q => self.switch_view(key, cx),
            Key::One if cx.debug => {
                self.enemy_frozen = !self.enemy_frozen;
                self.say(if self.enemy_frozen { "The enemy is frozen" } else { "The enemy is free" });
            }
            _ if self.playback.is_busy() => self.hurry(key, cx),
            _ if self.steps.is_empty() && self.shown.phase != Team::Player && key != Key::Escape => {}
            _ => self.steer(key, cx),
        }
    }

    /// Does what one of the keys for panels and ranges does.
    pub fn switch_view(&mut self, key: Key, cx: &mut Context) {
        let preferences = &mut self.preferences;
        match key {
            Key::F1 => preferences.terrain_panel ^= true,
            Key::F2 => preferences.unit_sheet ^= true,
            Key::F3 => preferences.weapon_panel ^= true,
            Key::F4 => preferences.range_tiles ^= true,
            Key::F5 => preferences.threat_range ^= true,
            _ => return self.weapon_turns += usize::from(preferences.weapon_panel),
        }
        if !self.unsaved {
            self.save(cx);
        }
    }

    fn move_computer(&mut self, cx: &mut Context) {
        let frozen = self.enemy_frozen && self.shown.phase == Team::Enemy;
        let command = self.game.computer_command().filter(|_| !frozen);
        self.commit(command.unwrap_or(Command::EndPhase), cx);
    }

    /// Plays a command and begins to show what came of it.
    pub fn commit(&mut self, command: Command, cx: &mut Context) {
        let events = match self.game.play(command) {
            Ok(events) => events,
            Err(refusal) => return self.refuse(refusal, cx),
        };
        // These roll no dice and only tell the story, which should be told again if the power fails in the middle.
        self.unsaved = matches!(command, Command::Begin | Command::Proceed);
        if !self.unsaved {
            self.save(cx);
        }
        self.steps.clear();
        self.plan = None;
        self.playback.queue(events);
        self.play_back(0.0, cx);
    }

    /// Plays a command that has nothing to show and leaves the unit's turn open.
    pub fn commit_quietly(&mut self, command: Command, cx: &mut Context) {
        match self.game.play(command) {
            Ok(events) => events.iter().for_each(|event| self.apply(event, cx)),
            Err(refusal) => return self.refuse(refusal, cx),
        }
        self.save(cx);
    }

    pub fn save(&mut self, cx: &mut Context) {
        self.slot.save(&cx.saves, Saved { game: self.game.save().clone(), preferences: self.preferences });
        self.unsaved = false;
    }

    /// Decides what comes next, once there is nothing left to show.
    pub fn settle(&mut self, cx: &mut Context) {
        if self.unsaved {
            self.save(cx);
        }
        self.shown.clone_from(self.game.battle());
        match self.shown.stage {
            Stage::Ready => {
                cx.emit("chapter", json!({ "number": self.game.chapter_number(), "title": self.game.chapter().title }));
                self.steps.push(Step::ChapterTitle { seconds: 0.0 });
            }
            Stage::Won => self.steps.push(Step::Victory),
            Stage::Lost => self.open(Page::Defeat, cx),
            Stage::Finished => self.steps.push(Step::End),
            Stage::Playing if self.shown.phase == Team::Player => self.hand_over(cx),
            Stage::Playing => {}
        }
        if std::mem::take(&mut self.pause_wanted) && self.shown.stage == Stage::Playing {
            self.open(Page::Pause, cx);
        }
    }

    /// Gives the player control, with the cursor on the nearest unit that has yet to act.
    fn hand_over(&mut self, cx: &mut Context) {
        self.threat = self.game.threat();
        if let Some(shopper) = self.shown.shopper.and_then(|id| self.shown.unit(id)) {
            (self.cursor, self.plan) = (shopper.pos, Some(Plan::new(shopper)));
            return self.open(Page::Shop, cx);
        }
        let fresh_turn = self.shown.team(Team::Player).all(|unit| !unit.acted);
        let next = self.shown.waiting().min_by_key(|unit| if fresh_turn { 0 } else { unit.pos.distance(self.cursor) });
        self.cursor = next.map_or(self.cursor, |unit| unit.pos);
    }

    /// Cuts to the lord, as when the whole battle is new.
    pub fn look_at_lord(&mut self) {
        self.cursor = self.shown.unit(UnitId::LORD).map_or(Pos::default(), |lord| lord.pos);
        self.camera.follow(self.cursor, self.game.map(), MAP_WINDOW, 0.0);
        self.camera.arrive();
    }

    /// The unit whose turn is being put together, and the plan for it.
    pub fn planned(&self) -> Option<(&Unit, Plan)> {
        let plan = self.plan?;
        Some((self.shown.unit(plan.unit)?, plan))
    }

    /// Where a unit is drawn: a walk is shown before it is committed.
    pub fn tile_of(&self, unit: &Unit) -> Pos {
        self.plan.filter(|plan| plan.unit == unit.id).map_or(unit.pos, |plan| plan.to)
    }

    pub fn unit_at_cursor(&self) -> Option<&Unit> {
        self.shown.units.iter().find(|unit| self.tile_of(unit) == self.cursor)
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.toast = Some((text.into(), TOAST_SECONDS));
    }

    pub fn refuse(&mut self, refusal: Refusal, cx: &mut Context) {
        cx.buzz(Cue::Refusal);
        cx.emit("refused", json!({ "reason": refusal.to_string() }));
        self.say(refusal.to_string());
    }
}
