//! The steps by which the player puts a unit's turn together. They form a stack, so Back undoes each in turn.

use art::tunes::Cue;
use rules::campaign::{Action, Choice, Command, Forecast, Pos, Reach, Refusal, Stage, Team, Unit, UnitId};
use serde_json::json;
use spell::Spell;
use ui::input::Key;

use super::{
    field::Field,
    list::Row,
    menus::{Page, Pick},
};
use crate::campaign::Context;

/// Tiles that a unit walks in a second.
pub const WALKING_SPEED: f32 = 11.0;
/// Seconds that a chapter's title stays if it is left alone.
const TITLE_SECONDS: f32 = 4.0;

/// What has been chosen so far for one unit's turn.
#[derive(Clone, Copy)]
pub struct Plan {
    pub unit: UnitId,
    pub to: Pos,
    /// The kind of action that `target` and `slot` are for.
    pub choice: Choice,
    pub target: UnitId,
    pub slot: usize,
    pub spell: Option<Spell>,
}

impl Plan {
    pub fn new(unit: &Unit) -> Plan {
        Plan { unit: unit.id, to: unit.pos, choice: Choice::Wait, target: unit.id, slot: 0, spell: None }
    }

    /// The command that walks and then does `action`.
    pub fn command(self, action: Action) -> Command {
        Command::Act { unit: self.unit, to: self.to, action }
    }

    pub fn attack(self, spell: Option<Spell>) -> Command {
        self.command(Action::Attack { target: self.target, slot: self.slot, spell })
    }
}

pub enum Step {
    ChapterTitle {
        seconds: f32,
    },
    /// Looking at the range of a unit that cannot be moved.
    Inspect {
        unit: UnitId,
        reach: Reach,
    },
    Move {
        reach: Reach,
    },
    Walk {
        path: Vec<Pos>,
        tiles_walked: f32,
    },
    Target {
        targets: Vec<UnitId>,
        marked: usize,
    },
    Menu {
        page: Page,
        marked: usize,
    },
    Victory,
    End,
}

fn heading(key: Key) -> Option<(i32, i32)> {
    [(Key::Left, (-1, 0)), (Key::Right, (1, 0)), (Key::Up, (0, -1)), (Key::Down, (0, 1))]
        .into_iter()
        .find_map(|(arrow, heading)| (arrow == key).then_some(heading))
}

impl Field {
    /// Acts on a key while the player has control.
    pub fn steer(&mut self, key: Key, cx: &mut Context) {
        let playing = self.shown.stage == Stage::Playing;
        let paused = self.page().is_some_and(Page::is_pause);
        match (key, self.steps.last()) {
            (Key::Enter | Key::Backspace | Key::Escape, Some(Step::End)) => self.quit = true,
            (Key::Enter, Some(Step::ChapterTitle { .. })) => self.commit(Command::Begin, cx),
            (Key::Enter, Some(Step::Victory)) => self.commit(Command::Proceed, cx),
            (Key::Escape, _) if playing && !paused => self.open(Page::Pause, cx),
            (Key::Backspace | Key::Escape, _) if playing || paused => self.back(cx),
            (Key::Zero, _) if playing && self.shown.phase == Team::Player => self.commit(Command::EndPhase, cx),
            (_, Some(&Step::Menu { page, marked })) => self.steer_menu(page, marked, key, cx),
            (Key::Enter, None) => self.choose_unit(cx),
            (Key::Enter, Some(Step::Inspect { .. })) => {
                let again = matches!(self.steps.pop(), Some(Step::Inspect { unit, .. })
                    if self.unit_at_cursor().is_none_or(|other| other.id == unit));
                if !again {
                    self.choose_unit(cx);
                }
            }
            (Key::Enter, Some(Step::Move { .. })) => self.choose_tile(cx),
            (Key::Enter, Some(Step::Walk { .. })) => self.end_walk(cx),
            (Key::Enter, Some(Step::Target { .. })) => self.choose_target(cx),
            (Key::Tab, None | Some(Step::Inspect { .. } | Step::Move { .. })) => self.next_unit(cx),
            (_, None | Some(Step::Inspect { .. } | Step::Move { .. })) => self.move_cursor(key, cx),
            (_, Some(Step::Target { .. })) => self.next_target(key),
            _ => {}
        }
    }

    /// Moves on the steps that end by themselves.
    pub fn pass_time(&mut self, dt: f32, pace: f32, cx: &mut Context) {
        match self.steps.last_mut() {
            Some(Step::ChapterTitle { seconds }) if *seconds >= TITLE_SECONDS => self.commit(Command::Begin, cx),
            Some(Step::ChapterTitle { seconds }) => *seconds += dt,
            Some(Step::Walk { path, tiles_walked }) => {
                *tiles_walked += dt * pace * WALKING_SPEED;
                if *tiles_walked >= (path.len() - 1) as f32 {
                    self.end_walk(cx);
                }
            }
            _ => {}
        }
    }

    /// Undoes the latest step.
    pub fn back(&mut self, cx: &mut Context) {
        if self.page() == Some(Page::Shop) && self.shown.shopper.is_some() {
            return self.pick(Pick::Act(Action::Wait), cx);
        }
        if self.page() == Some(Page::Forecast) && self.plan.as_mut().is_some_and(|plan| plan.spell.take().is_some()) {
            return;
        }
        let undone = self.steps.pop();
        cx.input.table.spend_all();
        let Some((&Unit { pos: home, .. }, plan)) = self.planned() else { return };
        match (undone, self.steps.last()) {
            (Some(Step::Move { .. }), _) => (self.cursor, self.plan) = (home, None),
            (_, Some(Step::Move { .. })) => self.plan = Some(Plan { to: home, ..plan }),
            (Some(Step::Target { .. }), _) => self.cursor = plan.to,
            _ => {}
        }
    }

    fn move_cursor(&mut self, key: Key, cx: &mut Context) {
        let Some((across, down)) = heading(key) else { return };
        let tile = Pos::new(self.cursor.x + across, self.cursor.y + down);
        let allowed = match self.steps.last() {
            Some(Step::Move { reach }) => reach.can_pass(tile),
            _ => self.game.map().get(tile).is_some(),
        };
        if allowed {
            self.point_at(tile, cx);
        }
    }

    fn point_at(&mut self, tile: Pos, cx: &mut Context) {
        (self.cursor, self.weapon_turns) = (tile, 0);
        cx.emit("cursor", json!({ "at": tile }));
    }

    fn next_unit(&mut self, cx: &mut Context) {
        let current = self.plan.map(|plan| plan.unit).or(self.unit_at_cursor().map(|unit| unit.id));
        let mut later = self.shown.waiting().skip_while(|unit| Some(unit.id) != current).skip(1);
        let next = later.next().or(self.shown.waiting().next()).map_or(self.cursor, |unit| unit.pos);
        drop(later);
        self.steps.clear();
        self.plan = None;
        self.point_at(next, cx);
    }

    fn choose_unit(&mut self, cx: &mut Context) {
        cx.buzz(Cue::Select);
        let Some(unit) = self.unit_at_cursor() else { return self.open(Page::Pause, cx) };
        let (plan, reach) = (Plan::new(unit), self.game.reach(unit));
        if unit.team == Team::Player && !unit.acted {
            self.plan = Some(plan);
            self.steps.push(Step::Move { reach });
        } else {
            self.steps.push(Step::Inspect { unit: plan.unit, reach });
        }
    }

    fn choose_tile(&mut self, cx: &mut Context) {
        let (Some(Step::Move { reach }), Some(plan)) = (self.steps.last(), &mut self.plan) else { return };
        if !reach.can_stop(self.cursor) {
            return self.refuse(Refusal::NotHere, cx);
        }
        plan.to = self.cursor;
        cx.buzz(Cue::Select);
        self.steps.push(Step::Walk { path: reach.path(self.cursor), tiles_walked: 0.0 });
    }

    fn end_walk(&mut self, cx: &mut Context) {
        self.steps.pop();
        self.open(Page::Actions, cx);
    }

    /// Asks whom `choice` is for.
    pub fn aim(&mut self, choice: Choice) {
        let Some((unit, plan)) = self.planned() else { return };
        let targets = self.game.targets(unit, plan.to, choice);
        self.plan = Some(Plan { choice, ..plan });
        self.steps.push(Step::Target { targets, marked: 0 });
        self.mark_target(0);
    }

    fn next_target(&mut self, key: Key) {
        let Some(Step::Target { targets, .. }) = self.steps.last() else { return };
        match key {
            Key::Right | Key::Down | Key::Tab => self.mark_target(1),
            Key::Left | Key::Up => self.mark_target(targets.len() - 1),
            _ => {}
        }
    }

    fn mark_target(&mut self, onwards: usize) {
        let (Some(Step::Target { targets, marked }), Some(plan)) = (self.steps.last_mut(), &mut self.plan) else {
            return;
        };
        *marked = (*marked + onwards) % targets.len();
        plan.target = targets[*marked];
        self.cursor = self.shown.unit(plan.target).map_or(self.cursor, |target| target.pos);
    }

    fn choose_target(&mut self, cx: &mut Context) {
        let Some(Plan { choice, target, slot, .. }) = self.plan else { return };
        cx.buzz(Cue::Select);
        match choice {
            Choice::Talk => self.pick(Pick::Act(Action::Talk { target }), cx),
            Choice::Item => self.pick(Pick::Act(Action::Pass { target, slot }), cx),
            _ => self.open(Page::Tools, cx),
        }
    }

    fn steer_menu(&mut self, page: Page, marked: usize, key: Key, cx: &mut Context) {
        let rows = self.rows(page);
        match (key, rows[marked].pick) {
            (Key::Enter, _) => self.choose_row(&rows[marked], cx),
            (Key::Up | Key::Down, _) => self.mark(super::list::moved(marked, rows.len(), key == Key::Down, cx)),
            // The spells lie in a row.
            (Key::Left | Key::Right, Pick::Spell(_)) => {
                self.mark(super::list::moved(marked, rows.len(), key == Key::Right, cx));
            }
            (Key::Space, _) if page == Page::Forecast && self.game.options().spells => self.open(Page::Spells, cx),
            (Key::Space, Pick::Item(slot)) => self.pick(Pick::Discard(slot), cx),
            (Key::Space, _) if page == Page::Item => {
                self.pick(Pick::Discard(self.plan.map_or(0, |plan| plan.slot)), cx);
            }
            _ => {}
        }
    }

    /// The fight that is being weighed up, with the weapon or spell that is marked. A spell that would be refused is
    /// left out.
    pub fn foreseen(&self) -> Option<(Plan, Forecast)> {
        let ((unit, mut plan), &Step::Menu { page, marked }) = (self.planned()?, self.steps.last()?) else {
            return None;
        };
        match self.rows(page).swap_remove(marked) {
            Row { pick: Pick::Weapon(slot), .. } => plan.slot = slot,
            Row { pick: Pick::Spell(spell), refusal, .. } => plan.spell = spell.filter(|_| refusal.is_none()),
            _ if page == Page::Forecast => {}
            _ => return None,
        }
        Some((plan, self.game.forecast(unit, plan.to, plan.target, plan.slot, plan.spell).ok()?))
    }

    /// A shown card picks the row that bears its sign. At the forecast it is the spell itself.
    pub fn read_card(&mut self, cx: &mut Context) {
        let Some(page) = self.page().filter(|_| cx.input.table.newest().is_some()) else { return };
        let rows = self.rows(if page == Page::Forecast { Page::Spells } else { page });
        if let Some(row) = cx.input.chosen_sign(rows.len()) {
            self.mark(if page == Page::Forecast { 0 } else { row });
            self.choose_row(&rows[row], cx);
        }
    }
}
