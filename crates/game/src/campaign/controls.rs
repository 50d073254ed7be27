//! What each action and card does while the player has control. The game itself is only read: a change is a [`Request`].

use art::tunes::Cue;
use rules::campaign::{ActionKind, Command, Game, Pos, Refusal, Stage, Team, Unit, UnitAction};
use spell::Spell;
use ui::{
    Choice, Menu,
    input::{Action, Input},
};

use super::{
    briefing, menus,
    playback::WALKING_SPEED,
    prompts::{Pick, Plan, Prompt, Prompts, Request},
    report::Toast,
    saves::Preferences,
    viewport::Viewport,
    wording,
};
use crate::{
    events::{CampaignEvent, Page},
    output::Output,
};

/// Borrowed for one action.
pub struct Controls<'a> {
    pub game: &'a Game,
    pub preferences: Preferences,
    pub prompts: &'a mut Prompts,
    pub viewport: &'a mut Viewport,
    pub toast: &'a mut Toast,
    pub input: &'a mut Input,
    pub out: &'a mut Output,
}

impl<'a> Controls<'a> {
    pub fn act(&mut self, action: Action) -> Option<Request> {
        let battle = self.game.battle();
        let (playing, ours) = (battle.stage == Stage::Playing, battle.phase == Team::Player);
        let paused = matches!(self.prompts.page(), Some(Page::Pause | Page::Panels | Page::Rules | Page::AskRestart));
        match (action, self.prompts.top()) {
            (Action::Pause, _) if playing && !paused => self.open(Page::Pause),
            (_, None) if !ours => {}
            (Action::Back | Action::Pause, _) if playing => return self.back(),
            (Action::Back | Action::Pause, _) if battle.stage == Stage::Ready => {
                self.input.table.spend_all();
                self.prompts.stack.pop();
                return self.prompts.stack.is_empty().then_some(Request::Quit);
            }
            (Action::EndPhase, _) if playing && ours => return Some(Request::Play(Command::EndPhase)),
            (_, Some(Prompt::Menu(..))) => return self.act_in_menu(action),
            (Action::Confirm, None) => self.choose_unit(),
            (Action::Confirm, Some(&Prompt::Inspect(unit, _))) => {
                self.prompts.stack.pop();
                if battle.unit_at(self.viewport.cursor).is_some_and(|other| other.id != unit) {
                    self.choose_unit();
                }
            }
            (Action::Confirm, Some(Prompt::Move(_))) => self.choose_tile(),
            (Action::Confirm, Some(Prompt::Walk(..))) => self.end_walk(),
            (Action::Confirm, Some(Prompt::Target(_))) => return self.choose_target(),
            (Action::Right | Action::Down | Action::Next, Some(Prompt::Target(_))) => self.next_target(1),
            (Action::Left | Action::Up, Some(Prompt::Target(_))) => self.next_target(-1),
            (_, Some(Prompt::Walk(..) | Prompt::Target(_))) => {}
            (Action::Next, _) => self.next_unit(),
            _ => self.move_cursor(action.heading()?),
        }
        None
    }

    /// A shown card picks the choice that bears its sign. At the forecast it is the spell itself.
    pub fn read_card(&mut self) -> Option<Request> {
        self.input.table.newest()?;
        let Prompt::Menu(page, menu) = self.prompts.stack.last_mut()? else { return None };
        if *page != Page::Forecast {
            return if menu.read_card(self.input) { self.choose_marked() } else { None };
        }
        let spell = self.input.chosen_sign(Spell::ALL.len())?;
        menu.mark(0);
        let Choice { value, refusal, .. } = self.choices(Page::Spells).swap_remove(spell);
        self.choose(value, refusal)
    }

    /// While the party is chosen, a hero's card calls them up or sends them to rest.
    pub fn read_party_card(&mut self) -> Option<Request> {
        let Prompt::Menu(Page::Party, menu) = self.prompts.stack.last_mut()? else { return None };
        let member = briefing::member_shown(self.game, self.input)?;
        menu.mark(member);
        self.choose(Pick::Ask(Request::PlayQuietly(Command::Choose { member })), None)
    }

    /// Lets a walk go on for `dt` seconds.
    pub fn pass_time(&mut self, dt: f32) {
        if let Some(Prompt::Walk(path, walked)) = self.prompts.stack.last_mut() {
            *walked += dt * WALKING_SPEED;
            if *walked >= (path.len() - 1) as f32 {
                self.end_walk();
            }
        }
    }

    /// Gives the player control: back in the shop, or with the cursor on the nearest unit that has yet to act.
    pub fn hand_over(&mut self) {
        let (battle, cursor) = (self.game.battle(), self.viewport.cursor);
        if let Some(shopper) = battle.shopper.and_then(|id| battle.unit(id)) {
            (self.viewport.cursor, self.prompts.plan) = (shopper.pos, Some(Plan::new(shopper)));
            return self.open(Page::Shop);
        }
        let fresh_turn = battle.team(Team::Player).all(|unit| !unit.acted);
        let next = battle.waiting().min_by_key(|unit| if fresh_turn { 0 } else { unit.pos.distance(cursor) });
        self.viewport.cursor = next.map_or(cursor, |unit| unit.pos);
    }

    pub fn open(&mut self, page: Page) {
        let choices = self.choices(page);
        let mut menu = Menu::new(self.input, choices);
        if page == Page::Spells {
            menu.mark(self.prompts.plan.and_then(|plan| plan.spell).map_or(0, Spell::index));
        } else {
            menu = menu.upright();
        }
        self.prompts.stack.push(Prompt::Menu(page, menu));
    }

    /// Brings the open menu up to date with the game and the plan.
    pub fn refresh(&mut self) {
        let choices = self.prompts.page().map(|page| self.choices(page));
        if let (Some(Prompt::Menu(_, menu)), Some(choices)) = (self.prompts.stack.last_mut(), choices) {
            menu.refresh(choices);
        }
    }

    fn choices(&self, page: Page) -> Vec<Choice<Pick>> {
        let mut choices = menus::choices(page, self.game, self.preferences, self.planned());
        if page == Page::Rules {
            let pick = |difficulty| Pick::Ask(Request::Difficulty(difficulty));
            briefing::add_difficulty(&mut choices, self.game.difficulty(), pick, self.input);
        }
        choices
    }

    fn planned(&self) -> Option<(&'a Unit, Plan)> {
        self.prompts.planned(self.game.battle())
    }

    /// Undoes the latest answer.
    fn back(&mut self) -> Option<Request> {
        match self.prompts.page() {
            Some(Page::Shop) if self.game.battle().shopper.is_some() => return self.pick(Pick::Act(UnitAction::Wait)),
            Some(Page::Forecast) if self.prompts.plan.as_mut()?.spell.take().is_some() => return None,
            _ => self.input.table.spend_all(),
        }
        let undone = self.prompts.stack.pop();
        let (unit, plan) = self.planned()?;
        match (undone, self.prompts.top()) {
            (Some(Prompt::Move(_)), _) => (self.viewport.cursor, self.prompts.plan) = (unit.pos, None),
            (_, Some(Prompt::Move(_))) => self.prompts.plan = Some(Plan { to: unit.pos, ..plan }),
            (Some(Prompt::Target(_)), _) => self.viewport.cursor = plan.to,
            _ => {}
        }
        None
    }

    fn move_cursor(&mut self, (across, down): (i32, i32)) {
        let tile = Pos::new(self.viewport.cursor.x + across, self.viewport.cursor.y + down);
        let allowed = match self.prompts.top() {
            Some(Prompt::Move(reach)) => reach.can_pass(tile),
            _ => self.game.map().get(tile).is_some(),
        };
        if allowed {
            self.point_at(tile);
        }
    }

    fn point_at(&mut self, tile: Pos) {
        (self.viewport.cursor, self.viewport.weapon_turns) = (tile, 0);
        self.out.emit(CampaignEvent::Cursor { at: tile });
    }

    fn next_unit(&mut self) {
        let (battle, cursor) = (self.game.battle(), self.viewport.cursor);
        let current = self.prompts.plan.map(|plan| plan.unit).or(battle.unit_at(cursor).map(|unit| unit.id));
        let later = battle.waiting().skip_while(|unit| Some(unit.id) != current).nth(1);
        *self.prompts = Prompts::default();
        self.point_at(later.or(battle.waiting().next()).map_or(cursor, |unit| unit.pos));
    }

    fn choose_unit(&mut self) {
        self.out.buzz(Cue::Select);
        let Some(unit) = self.game.battle().unit_at(self.viewport.cursor) else { return self.open(Page::Pause) };
        if unit.team == Team::Player && !unit.acted {
            self.prompts.plan = Some(Plan::new(unit));
            self.prompts.stack.push(Prompt::Move(self.game.reach(unit)));
        } else {
            self.prompts.stack.push(Prompt::Inspect(unit.id, self.game.reach(unit)));
        }
    }

    fn choose_tile(&mut self) {
        let Prompts { stack, plan: Some(plan) } = self.prompts else { return };
        let Some(Prompt::Move(reach)) = stack.last() else { return };
        if !reach.can_stop(self.viewport.cursor) {
            return self.toast.refuse(wording::refusal(Refusal::NotHere), self.out);
        }
        plan.to = self.viewport.cursor;
        self.out.buzz(Cue::Select);
        stack.push(Prompt::Walk(reach.path(plan.to), 0.0));
    }

    fn end_walk(&mut self) {
        self.prompts.stack.pop();
        self.open(Page::Actions);
    }

    fn next_target(&mut self, onwards: i32) {
        let Prompts { stack, plan: Some(plan) } = self.prompts else { return };
        let Some(Prompt::Target(targets)) = stack.last() else { return };
        let marked = targets.iter().position(|&target| target == plan.target).unwrap_or(0) as i32;
        plan.target = targets[(marked + onwards).rem_euclid(targets.len() as i32) as usize];
        self.viewport.cursor = self.game.battle().unit(plan.target).map_or(plan.to, |target| target.pos);
    }

    fn choose_target(&mut self) -> Option<Request> {
        let Plan { kind, target, slot, .. } = self.prompts.plan?;
        let pick = match kind {
            ActionKind::Talk => Pick::Act(UnitAction::Talk { target }),
            ActionKind::Item => Pick::Act(UnitAction::Pass { target, slot }),
            _ => Pick::Open(Page::Weapon),
        };
        self.choose(pick, None)
    }

    fn act_in_menu(&mut self, action: Action) -> Option<Request> {
        let Prompt::Menu(page, menu) = self.prompts.stack.last_mut()? else { return None };
        menu.steer(action, self.input.controller);
        match (action, *page, menu.marked().value) {
            (Action::Confirm, ..) => self.choose_marked(),
            (Action::Alternative, Page::Forecast, _) if self.game.options().spells => {
                self.pick(Pick::Open(Page::Spells))
            }
            (Action::Alternative, Page::Rules, _) => {
                Some(Request::Difficulty(briefing::next_difficulty(self.game.difficulty())))
            }
            (Action::Alternative, _, Pick::Item(slot)) => self.pick(Pick::Discard(slot)),
            (Action::Alternative, Page::Item, _) => self.pick(Pick::Discard(self.prompts.plan?.slot)),
            _ => None,
        }
    }

    fn choose_marked(&mut self) -> Option<Request> {
        let Choice { value, refusal, .. } = self.prompts.menu()?.1.marked();
        self.choose(*value, refusal.clone())
    }

    fn choose(&mut self, pick: Pick, refusal: Option<String>) -> Option<Request> {
        if let Some(reason) = refusal {
            self.toast.refuse(reason, self.out);
            return None;
        }
        self.out.buzz(if matches!(pick, Pick::Spell(Some(_))) { Cue::Cast } else { Cue::Select });
        self.pick(pick)
    }

    fn pick(&mut self, pick: Pick) -> Option<Request> {
        let Prompts { stack, plan } = self.prompts;
        match (pick, plan) {
            (Pick::Ask(request), plan) => {
                if let (Request::Rules(_), Some(plan)) = (request, plan) {
                    // A forecast under the pause menu may hold a spell that is no longer allowed.
                    plan.spell = None;
                    stack.retain(|prompt| !matches!(prompt, Prompt::Menu(Page::Forecast | Page::Spells, _)));
                }
                return Some(request);
            }
            (Pick::Open(page), _) => self.open(page),
            (Pick::Back, _) => return self.back(),
            (_, None) => {}
            (Pick::Act(action), Some(plan)) => return Some(Request::Play(plan.command(action))),
            (Pick::Aim(kind), Some(plan)) => {
                let targets = self.game.targets(self.game.battle().unit(plan.unit)?, plan.to, kind);
                (plan.kind, plan.target) = (kind, *targets.first()?);
                stack.push(Prompt::Target(targets));
                self.next_target(0);
            }
            (Pick::Weapon(slot), Some(plan)) => {
                (plan.slot, plan.spell) = (slot, None);
                self.open(Page::Forecast);
            }
            (Pick::Spell(spell), Some(plan)) => {
                plan.spell = spell;
                self.out.emit(CampaignEvent::SpellChosen { spell });
                self.return_to(Page::Forecast);
            }
            (Pick::Item(slot), Some(plan)) => {
                plan.slot = slot;
                self.open(Page::Item);
            }
            (Pick::Equip(slot), &mut Some(Plan { unit, .. })) => {
                self.return_to(Page::Actions);
                return Some(Request::PlayQuietly(Command::Equip { unit, slot }));
            }
            (Pick::Discard(slot), &mut Some(Plan { unit, .. })) => {
                self.return_to(Page::Actions);
                return Some(Request::PlayQuietly(Command::Discard { unit, slot }));
            }
            (Pick::Sell(slot), Some(plan)) => {
                // This commits the walk too, and leaves only the shop to go back to.
                stack.drain(..stack.len() - 2);
                return Some(Request::PlayQuietly(plan.command(UnitAction::Sell { slot })));
            }
            (Pick::Buy(item), Some(plan)) => {
                // This commits the walk, so there is nothing to go back to.
                stack.drain(..stack.len() - 1);
                return Some(Request::PlayQuietly(plan.command(UnitAction::Buy { item })));
            }
        }
        None
    }

    /// Closes menus until `page` is on top, with its first choice marked.
    fn return_to(&mut self, page: Page) {
        while let Some(Prompt::Menu(open, menu)) = self.prompts.stack.last_mut() {
            if *open == page {
                return menu.mark(0);
            }
            self.prompts.stack.pop();
        }
    }
}
