//! Shows the rules' events one after another. The game has already moved on and been saved, so skipping loses nothing.

use std::collections::VecDeque;

use art::campaign::BLOW;
use rules::campaign::{Battle, Blow, Campaign, Event, ForecastSide, Game, Line, Pos, Team, Unit, UnitId};
use spell::Spell;
use ui::Font;

use super::{report, viewport::Viewport};
use crate::screen::Output;

/// Tiles that a unit walks in a second.
pub const WALKING_SPEED: f32 = 11.0;
/// The width of the words in a box of dialogue, and their rows.
pub const SPEECH_WIDTH: i32 = 374;
const SPEECH_ROWS: usize = 4;
/// Letters of dialogue that appear in a second.
pub const LETTERS_PER_SECOND: f32 = 70.0;
/// Seconds that the view is given to find a unit before it walks.
pub const LOOK_SECONDS: f32 = 0.25;
/// Points by which a health bar drains in a second.
const DRAIN_PER_SECOND: f32 = 36.0;

/// The most boxes of dialogue that one frame skips. Each is laid out and reported, so a long scene takes several frames.
const SKIPPED_PER_FRAME: usize = 40;

/// The event on screen.
pub struct Animation {
    pub event: Event,
    pub seconds: f32,
    length: f32,
    /// Whether the battle on screen has taken it in yet.
    applied: bool,
}

impl Animation {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.seconds < self.length { self.seconds / self.length } else { 1.0 }
    }

    /// Whether it stays until the player goes on.
    fn waits(&self) -> bool {
        matches!(self.event, Event::Dialogue { .. } | Event::LevelUp { .. } | Event::Promoted { .. })
    }

    /// The progress at which it comes true.
    fn lands_at(&self) -> f32 {
        match self.event {
            Event::Struck(_) => BLOW,
            Event::Walked { .. } | Event::Fell { .. } | Event::Escaped { .. } | Event::FightEnded => 1.0,
            _ => 0.0,
        }
    }
}

/// One side of the fight on screen.
pub struct Fighter {
    /// As it came to the fight.
    pub unit: Unit,
    pub odds: ForecastSide,
    /// What its bar shows, which trails behind its health.
    pub hp: f32,
    pub spell: Option<Spell>,
}

pub struct Playback {
    shown: Battle,
    current: Option<Animation>,
    fighters: Option<[Fighter; 2]>,
    waiting: VecDeque<Event>,
    following: bool,
    /// The player has skipped a conversation, and some of it is left.
    skipping_talk: bool,
}

impl Playback {
    pub fn new(battle: Battle) -> Playback {
        Playback {
            shown: battle,
            current: None,
            fighters: None,
            waiting: VecDeque::new(),
            following: false,
            skipping_talk: false,
        }
    }

    /// The battle as far as the player has seen it.
    pub fn shown(&self) -> &Battle {
        &self.shown
    }

    pub fn current(&self) -> Option<&Animation> {
        self.current.as_ref()
    }

    /// The company's side first.
    pub fn fighters(&self) -> Option<&[Fighter; 2]> {
        self.fighters.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    pub fn event(&self) -> Option<&Event> {
        self.current().map(|animation| &animation.event)
    }

    /// Whether what is on screen stays until the player goes on.
    pub fn is_waiting(&self) -> bool {
        self.current().is_some_and(Animation::waits)
    }

    /// The seconds that these events take to show, up to the next phase.
    pub fn length_of_move(&self, events: &[Event]) -> f32 {
        let own = events.iter().take_while(|event| !matches!(event, Event::PhaseBegan { .. }));
        own.filter(|event| !matches!(event, Event::Dialogue { .. })).map(|event| self.length_of(event)).sum()
    }

    /// What is being said.
    pub fn speech(&self) -> Option<&Line> {
        if let Event::Dialogue { lines, .. } = self.event()? { lines.first() } else { None }
    }

    /// The unit that says a line, if it is on the map.
    pub fn speaker(&self, line: &Line, campaign: &Campaign) -> Option<&Unit> {
        self.shown.units.iter().find(|unit| unit.who.is_some() && Some(campaign.name(unit)) == line.name.as_deref())
    }

    /// Whether the company is walking after the lord.
    pub fn is_following(&self) -> bool {
        self.following && self.is_busy() && self.shown.phase == Team::Player
    }

    /// Adds the events of walks that the player has not yet watched.
    pub fn queue_following(&mut self, events: Vec<Event>) {
        self.queue(events);
        self.following = true;
    }

    /// Adds events, with dialogue cut into one event for each line.
    pub fn queue(&mut self, events: Vec<Event>) {
        self.following = false;
        for event in events {
            match event {
                Event::Dialogue { trigger, lines } => {
                    self.waiting.extend(lines.into_iter().map(|line| Event::Dialogue { trigger, lines: vec![line] }));
                }
                other => self.waiting.push_back(other),
            }
        }
    }

    /// The next event, with a line of dialogue cut down to one boxful. A long scene is too much to lay out all at once.
    fn next_waiting(&mut self) -> Option<Event> {
        let mut event = self.waiting.pop_front()?;
        if let Event::Dialogue { trigger, lines } = &mut event
            && let [line] = &mut lines[..]
        {
            let rows = Font::Body.wrap(&line.text, SPEECH_WIDTH);
            let (boxful, rest) = rows.split_at(rows.len().min(SPEECH_ROWS));
            if !rest.is_empty() {
                line.text.set_out(rest.join("\n"));
                self.waiting.push_front(Event::Dialogue { trigger: *trigger, lines: vec![line.clone()] });
            }
            line.text.set_out(boxful.join("\n"));
        }
        Some(event)
    }

    /// Lets `dt` seconds pass.
    pub fn advance(&mut self, dt: f32, game: &Game, viewport: &mut Viewport, out: &mut Output) {
        if std::mem::take(&mut self.skipping_talk) {
            self.skip_events(true, true, game, viewport, out);
        }
        for fighter in self.fighters.iter_mut().flatten() {
            let hp = self.shown.unit(fighter.unit.id).map_or(0, |unit| unit.hp) as f32;
            fighter.hp += (hp - fighter.hp).clamp(-DRAIN_PER_SECOND * dt, DRAIN_PER_SECOND * dt);
        }
        self.current.iter_mut().for_each(|animation| animation.seconds += dt);
        while let Some(mut animation) = self.take_next(game, viewport) {
            if !animation.applied && animation.progress() >= animation.lands_at() {
                animation.applied = true;
                self.apply(&animation.event, game, viewport, out);
            }
            if let Event::Walked { path, .. } = &animation.event {
                viewport.cursor = path[(animation.progress() * (path.len() - 1) as f32) as usize];
            }
            if animation.progress() < 1.0 || animation.waits() {
                self.current = Some(animation);
                return;
            }
        }
    }

    /// Goes past the present event, or the whole of a fight. What waits to be read is first shown in full, unless the
    /// player has had `enough`, which skips a whole conversation. Call [`Playback::advance`] next.
    pub fn skip(&mut self, enough: bool, game: &Game, viewport: &mut Viewport, out: &mut Output) {
        if let Some(unread) = self.current.as_mut().filter(|it| !enough && it.waits() && it.progress() < 1.0) {
            unread.seconds = unread.length;
            return;
        }
        self.skip_events(enough, self.speech().is_some(), game, viewport, out);
    }

    fn skip_events(&mut self, enough: bool, talking: bool, game: &Game, viewport: &mut Viewport, out: &mut Output) {
        let (cues, effects) = (out.cues.len(), out.effects.len());
        let mut skipped = 0;
        while let Some(animation) = self.take_next(game, viewport) {
            if !animation.applied {
                self.apply(&animation.event, game, viewport, out);
            }
            let talk_goes_on = talking && matches!(self.waiting.front(), Some(Event::Dialogue { .. }));
            if self.fighters.is_none() && !(enough && talk_goes_on) {
                break;
            }
            skipped += 1;
            if talk_goes_on && skipped >= SKIPPED_PER_FRAME {
                self.skipping_talk = true;
                break;
            }
        }
        // The blows of a skipped fight would all sound at once.
        out.cues.truncate(cues);
        out.effects.truncate(effects);
    }

    /// Makes an event true on screen, and reports it.
    pub fn apply(&mut self, event: &Event, game: &Game, viewport: &mut Viewport, out: &mut Output) {
        report::announce(event, game, &self.shown, out);
        self.shown.apply(event);
        match *event {
            Event::Reset(_) => viewport.cut_to_lord(&self.shown, game.map()),
            Event::FightBegan { attacker, defender, forecast } => {
                let fighter = |id, odds: ForecastSide| {
                    let unit = self.shown.unit(id)?.clone();
                    Some(Fighter { spell: unit.shield.filter(|_| id == defender), unit, odds, hp: odds.hp as f32 })
                };
                let pair = fighter(attacker, forecast.attacker).zip(fighter(defender, forecast.defender));
                self.fighters = pair.map(|(a, b)| if a.unit.team == Team::Enemy { [b, a] } else { [a, b] });
            }
            Event::Cast { spell, .. } => self.fighters.iter_mut().for_each(|[own, _]| own.spell = Some(spell)),
            Event::FightEnded => self.fighters = None,
            _ => {}
        }
    }

    /// The event on screen, or else the next one, which the cursor goes to look at.
    fn take_next(&mut self, game: &Game, viewport: &mut Viewport) -> Option<Animation> {
        self.current.take().or_else(|| {
            let event = self.next_waiting()?;
            viewport.cursor = self.tile_of(&event, game.campaign()).unwrap_or(viewport.cursor);
            Some(Animation { length: self.length_of(&event), event, seconds: 0.0, applied: false })
        })
    }

    fn tile_of(&self, event: &Event, campaign: &Campaign) -> Option<Pos> {
        let tile = |id: UnitId| self.shown.unit(id).map(|unit| unit.pos);
        match *event {
            Event::Dialogue { ref lines, .. } => self.speaker(lines.first()?, campaign).map(|unit| unit.pos),
            Event::Arrived(ref unit) => Some(unit.pos),
            Event::CastOnMap { at, .. } => Some(at),
            Event::PhaseBegan { team: Team::Player, .. } => tile(UnitId::LORD),
            Event::FightBegan { defender: unit, .. }
            | Event::Recruited { unit }
            | Event::Healed { unit, .. }
            | Event::Hurt { unit, .. }
            | Event::Fell { unit }
            | Event::Roused { unit }
            | Event::Found { unit, .. }
            | Event::Raided { unit, .. }
            | Event::Experience { unit, .. } => tile(unit),
            _ => None,
        }
    }

    /// Seconds that an event takes to show.
    fn length_of(&self, event: &Event) -> f32 {
        match event {
            Event::Dialogue { lines, .. } => {
                lines.iter().map(|line| line.text.length()).sum::<usize>() as f32 / LETTERS_PER_SECOND
            }
            // The player has already watched this walk.
            Event::Walked { .. } if self.shown.phase == Team::Player && !self.following => 0.0,
            Event::Walked { path, .. } => LOOK_SECONDS + (path.len() - 1) as f32 / WALKING_SPEED,
            Event::Arrived(unit) if unit.team != Team::Player => 0.5,
            Event::Struck(strike) if strike.blow == Blow::Critical => 1.3,
            Event::FightEnded if self.shown.units.iter().all(|unit| unit.hp > 0) => 0.35,
            Event::Fell { .. } | Event::Escaped { .. } | Event::Roused { .. } => 0.45,
            Event::Found { .. } | Event::Raided { .. } | Event::Promoted { .. } => 1.4,
            Event::Hurt { .. } | Event::Healed { .. } => 0.7,
            Event::FightBegan { .. } | Event::Struck(_) | Event::FightEnded => 0.9,
            Event::PhaseBegan { .. } | Event::Cast { .. } | Event::CastOnMap { .. } | Event::Experience { .. } => 1.1,
            Event::Arrived(_) | Event::Recruited { .. } | Event::Gold(_) | Event::LevelUp { .. } => 1.4,
            Event::Passed { .. } | Event::Broke { .. } => 1.0,
            Event::Won | Event::Lost => 1.8,
            _ => 0.0,
        }
    }
}
