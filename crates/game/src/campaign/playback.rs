//! Shows the rules' events one after another. The game has already moved on and been saved, so skipping loses nothing.

use std::collections::VecDeque;

use art::campaign::BLOW;
use rules::campaign::{Blow, Event, Line, Pos, Prospect, Team, Unit, UnitId};
use spell::Spell;
use ui::input::Key;

use super::{draw, field::Field, report, steps::WALKING_SPEED};
use crate::campaign::Context;

/// Letters of dialogue that appear in a second.
pub const LETTERS_PER_SECOND: f32 = 70.0;
/// Seconds that the view is given to find a unit before it walks.
pub const LOOK_SECONDS: f32 = 0.25;
/// Points by which a health bar drains in a second.
const DRAIN_PER_SECOND: f32 = 36.0;

/// The event on screen.
pub struct Show {
    pub event: Event,
    pub seconds: f32,
    length: f32,
    /// Whether [`Field::shown`] has taken it in yet.
    pub applied: bool,
}

impl Show {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.seconds < self.length { self.seconds / self.length } else { 1.0 }
    }

    /// Whether it stays until the player goes on.
    fn waits(&self) -> bool {
        matches!(self.event, Event::Dialogue { .. } | Event::LevelUp { .. })
    }

    /// The progress at which it comes true.
    fn lands_at(&self) -> f32 {
        match self.event {
            Event::Struck(_) => BLOW,
            Event::Walked { .. } | Event::Fell { .. } | Event::FightEnded => 1.0,
            _ => 0.0,
        }
    }
}

/// One side of the fight on screen.
pub struct Fighter {
    /// As it came to the fight.
    pub unit: Unit,
    pub prospect: Prospect,
    /// What its bar shows, which trails behind its health.
    pub hp: f32,
    pub spell: Option<Spell>,
}

#[derive(Default)]
pub struct Playback {
    pub show: Option<Show>,
    /// The company's side first.
    pub fighters: Option<[Fighter; 2]>,
    waiting: VecDeque<Event>,
}

impl Playback {
    /// Adds events, with dialogue cut into one event for each boxful.
    pub fn queue(&mut self, events: Vec<Event>) {
        for event in events {
            let Event::Dialogue { trigger, lines } = event else {
                self.waiting.push_back(event);
                continue;
            };
            let pages = lines.iter().flat_map(draw::pages);
            self.waiting.extend(pages.map(|line| Event::Dialogue { trigger, lines: vec![line] }));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.show.is_some()
    }

    pub fn event(&self) -> Option<&Event> {
        self.show.as_ref().map(|show| &show.event)
    }

    /// What is being said.
    pub fn speech(&self) -> Option<&Line> {
        if let Event::Dialogue { lines, .. } = self.event()? { lines.first() } else { None }
    }
}

impl Field {
    /// Lets `dt` seconds of the show pass.
    pub fn play_back(&mut self, dt: f32, cx: &mut Context) {
        for fighter in self.playback.fighters.iter_mut().flatten() {
            let hp = self.shown.unit(fighter.unit.id).map_or(0, |unit| unit.hp) as f32;
            fighter.hp += (hp - fighter.hp).clamp(-DRAIN_PER_SECOND * dt, DRAIN_PER_SECOND * dt);
        }
        if let Some(show) = &mut self.playback.show {
            show.seconds += dt;
        }
        while let Some(mut show) = self.playback.show.take().or_else(|| self.next_show()) {
            self.land(&mut show, cx);
            if let Event::Walked { path, .. } = &show.event {
                self.cursor = path[(show.progress() * (path.len() - 1) as f32) as usize];
            }
            if show.progress() < 1.0 || show.waits() {
                self.playback.show = Some(show);
                return;
            }
        }
        self.settle(cx);
    }

    /// Confirm goes on, or skips a fight. Back skips a whole conversation. Escape also asks for the pause menu.
    pub fn hurry(&mut self, key: Key, cx: &mut Context) {
        let Some(show) = &mut self.playback.show else { return };
        if !matches!(key, Key::Enter | Key::Backspace | Key::Escape) {
            return;
        }
        if key == Key::Enter && show.waits() && show.progress() < 1.0 {
            show.seconds = show.length;
            return;
        }
        let talking = self.playback.speech().is_some();
        self.pause_wanted |= key == Key::Escape && !talking;
        while let Some(mut show) = self.playback.show.take().or_else(|| self.next_show()) {
            show.seconds = show.length;
            let cues = cx.out.cues.len();
            self.land(&mut show, cx);
            // The blows of a skipped fight would all sound at once.
            cx.out.cues.truncate(cues);
            let talk_goes_on = talking && matches!(self.playback.waiting.front(), Some(Event::Dialogue { .. }));
            if self.playback.fighters.is_none() && (key == Key::Enter || !talk_goes_on) {
                break;
            }
        }
        self.play_back(0.0, cx);
    }

    fn land(&mut self, show: &mut Show, cx: &mut Context) {
        if !show.applied && show.progress() >= show.lands_at() {
            show.applied = true;
            self.apply(&show.event, cx);
        }
    }

    /// Makes an event true on screen, and reports it.
    pub fn apply(&mut self, event: &Event, cx: &mut Context) {
        report::announce(self, event, cx);
        self.shown.apply(event);
        match *event {
            Event::Reset(_) => {
                self.threat = self.game.threat();
                self.look_at_lord();
            }
            Event::FightBegan { attacker, defender, forecast } => {
                let fighter = |id, prospect: Prospect| {
                    Some(Fighter { unit: self.shown.unit(id)?.clone(), prospect, hp: prospect.hp as f32, spell: None })
                };
                let pair = fighter(attacker, forecast.attacker).zip(fighter(defender, forecast.defender));
                self.playback.fighters = pair.map(|(a, b)| if a.unit.team == Team::Enemy { [b, a] } else { [a, b] });
            }
            Event::Cast { spell, .. } => self.playback.fighters.iter_mut().for_each(|[own, _]| own.spell = Some(spell)),
            Event::FightEnded => self.playback.fighters = None,
            _ => {}
        }
    }

    fn next_show(&mut self) -> Option<Show> {
        let event = self.playback.waiting.pop_front()?;
        self.cursor = self.scene_of(&event).unwrap_or(self.cursor);
        Some(Show { length: self.length_of(&event), event, seconds: 0.0, applied: false })
    }

    /// The tile to look at during an event.
    fn scene_of(&self, event: &Event) -> Option<Pos> {
        let tile = |id: UnitId| self.shown.unit(id).map(|unit| unit.pos);
        match *event {
            Event::Dialogue { ref lines, .. } => self.speaker(lines.first()?).map(|unit| unit.pos),
            Event::Arrived(ref unit) => Some(unit.pos),
            Event::PhaseBegan { team: Team::Player, .. } => tile(UnitId::LORD),
            Event::FightBegan { defender: unit, .. }
            | Event::Recruited { unit }
            | Event::Healed { unit, .. }
            | Event::Fell { unit }
            | Event::Experience { unit, .. } => tile(unit),
            _ => None,
        }
    }

    /// The unit that says a line, if it is on the field.
    pub fn speaker(&self, line: &Line) -> Option<&Unit> {
        let named = |unit: &&Unit| unit.who.is_some() && Some(self.game.campaign().name(unit)) == line.name.as_deref();
        self.shown.units.iter().find(named)
    }

    /// Seconds that an event takes to show.
    fn length_of(&self, event: &Event) -> f32 {
        match event {
            Event::Dialogue { lines, .. } => {
                lines.iter().map(|line| line.text.chars().count()).sum::<usize>() as f32 / LETTERS_PER_SECOND
            }
            // The player has already watched this walk.
            Event::Walked { .. } if self.shown.phase == Team::Player => 0.0,
            Event::Walked { path, .. } => LOOK_SECONDS + (path.len() - 1) as f32 / WALKING_SPEED,
            Event::Arrived(unit) if unit.team != Team::Player => 0.5,
            Event::Struck(strike) if strike.blow == Blow::Critical => 1.3,
            Event::FightEnded if self.shown.units.iter().all(|unit| unit.hp > 0) => 0.35,
            Event::Fell { .. } => 0.45,
            Event::Hurt { .. } | Event::Healed { .. } => 0.7,
            Event::FightBegan { .. } | Event::Struck(_) | Event::FightEnded => 0.9,
            Event::PhaseBegan { .. } | Event::Cast { .. } | Event::Experience { .. } => 1.1,
            Event::Arrived(_) | Event::Recruited { .. } | Event::Gold(_) | Event::LevelUp { .. } => 1.4,
            Event::Passed { .. } | Event::Broke { .. } => 1.0,
            Event::Won | Event::Lost => 1.8,
            _ => 0.0,
        }
    }
}
