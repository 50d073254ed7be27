//! What each action and card does while the player has control. The game itself is only read: a change is a [`Request`].

mod casting;
mod clicks;
mod heroes;
mod picking;

use art::tunes::Cue;
use rules::campaign::{ActionKind, Command, Game, Pos, Refusal, Stage, Team, Unit, UnitAction};
use spell::Spell;
use ui::{
    Choice, Menu,
    input::{Action, Input},
    menu::CardUse,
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
use crate::screen::{
    Output,
    events::{CampaignEvent, Page},
};

/// Borrowed for one action.
pub struct Controls<'a> {
    pub game: &'a Game,
    pub preferences: Preferences,
    /// The map is on screen, and the cursor is the player's to move.
    pub is_pointing: bool,
    pub prompts: &'a mut Prompts,
    pub viewport: &'a mut Viewport,
    pub toast: &'a mut Toast,
    pub input: &'a Input,
    pub out: &'a mut Output,
}

impl<'a> Controls<'a> {
    /// What the player asks for in this frame. An open menu takes its share first, and turns each way of picking into Confirm.
    pub fn actions(&mut self) -> Vec<Action> {
        let (input, is_choosing) = (self.input, self.prompts.is_choosing());
        // On the map a hero's card leads that hero, and elsewhere it moves the mark.
        let mut actions = match self.prompts.stack.last_mut() {
            Some(Prompt::Menu(_, menu)) => menu.interpret(input, &mut self.out.response),
            _ if is_choosing => input.menu_actions(),
            _ => input.actions.clone(),
        };
        actions.extend(input.click.and_then(|point| self.follow_click(point)));
        actions
    }

    pub fn act(&mut self, action: Action) -> Option<Request> {
        let battle = self.game.battle();
        let (playing, ours) = (battle.stage == Stage::Playing, battle.phase == Team::Player);
        match (action, self.prompts.top()) {
            (Action::Pause, _)
                if playing && !self.is_paused() && !matches!(self.prompts.top(), Some(Prompt::WholeMap)) =>
            {
                self.open(Page::Pause)
            }
            (_, None) if !ours => {}
            (_, Some(&Prompt::Blow(_, seconds_left))) => return self.act_in_blow(action, seconds_left),
            (Action::Confirm | Action::WholeMap, Some(Prompt::WholeMap)) => return self.back(),
            (Action::WholeMap, _) if playing => self.prompts.stack.push(Prompt::WholeMap),
            (Action::Cast, None) if self.game.options().spells => self.open(Page::MapSpells),
            (Action::Back | Action::Pause, _) if playing || self.is_paused() => return self.back(),
            (Action::Back | Action::Pause, _) if battle.stage == Stage::Ready => {
                self.out.response.turn_page();
                self.prompts.stack.pop();
                return self.prompts.stack.is_empty().then_some(Request::Quit);
            }
            (Action::EndPhase, _) if playing && ours => return Some(Request::Play(Command::EndPhase)),
            (_, Some(Prompt::Menu(..))) => return self.act_in_menu(action),
            (_, Some(Prompt::Lead(_))) => return self.act_in_lead(action),
            (_, Some(Prompt::Cast(..))) => return self.act_in_cast(action),
            (Action::Confirm, Some(Prompt::Follow(_))) => return self.choose(Pick::Ask(Request::Follow), None),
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
            (Action::Next, Some(Prompt::Target(_))) => self.next_target(1),
            (_, Some(Prompt::Target(_))) => self.target_towards(action.heading()?),
            (_, Some(Prompt::Walk(..) | Prompt::Follow(_) | Prompt::WholeMap)) => {}
            (Action::Next, _) => self.next_unit(),
            _ => self.move_cursor(action.heading()?),
        }
        None
    }

    /// A shown card is the spell itself, anywhere but in a menu that takes cards.
    pub fn read_card(&mut self) -> Option<Request> {
        let shown = self.out.response.waiting_card(self.input)?;
        let battle = self.game.battle();
        match self.prompts.stack.last_mut() {
            Some(Prompt::Menu(Page::Forecast, menu)) => menu.mark(0),
            Some(Prompt::Menu(..)) => return None,
            // A shield that is held ready in the enemy's phase waits for the next blow.
            None if battle.phase != Team::Player || battle.stage != Stage::Playing => return None,
            _ => {}
        }
        self.out.response.use_card(self.input).filter(|_| !self.input.camera_is_waking())?;
        match self.prompts.top() {
            Some(Prompt::Menu(..)) => return self.add_spell_to_attack(shown.spell),
            Some(Prompt::Lead(lead)) if lead.is_attack() => return self.add_spell_to_attack(shown.spell),
            Some(Prompt::Blow(..)) => return self.raise_shield(shown.spell),
            None | Some(Prompt::Lead(_) | Prompt::Cast(..)) if self.game.options().spells => {
                self.begin_cast(shown.spell)
            }
            _ => {}
        }
        None
    }

    /// While the party is chosen, a hero's card calls them up or sends them to rest.
    pub fn read_party_card(&mut self) -> Option<Request> {
        let Prompt::Menu(Page::Party, menu) = self.prompts.stack.last_mut()? else { return None };
        let member = briefing::member_shown(self.game, self.input, self.out)?;
        menu.mark(member);
        self.choose(Pick::Ask(Request::PlayQuietly(Command::Choose { member })), None)
    }

    /// Lets `dt` seconds pass. A walk goes `haste` times as fast, and the warning of a blow `blow_haste` times.
    pub fn pass_time(&mut self, dt: f32, haste: f32, blow_haste: f32) -> Option<Request> {
        match self.prompts.stack.last_mut()? {
            Prompt::Walk(path, walked) => {
                *walked += dt * haste * WALKING_SPEED;
                if *walked >= (path.len() - 1) as f32 {
                    self.end_walk();
                }
            }
            Prompt::Lead(lead) => lead.still_seconds += dt,
            Prompt::Blow(_, seconds_left) => {
                *seconds_left -= dt * blow_haste;
                return (*seconds_left <= 0.0).then_some(Request::GoOn);
            }
            _ => {}
        }
        None
    }

    /// Cards and the button skip steps and are asked questions. Keys are not, so that a sequence of them never changes.
    fn by_card(&self) -> bool {
        self.input.controller.can_show_cards() || self.input.tapped || self.input.actions.contains(&Action::StepOut)
    }

    fn is_paused(&self) -> bool {
        use Page::{AskEndPhase, AskRestart, AskRewind, Panels, Pause, Rules};
        matches!(self.prompts.page(), Some(Pause | Panels | Rules | AskRestart | AskEndPhase | AskRewind))
    }

    /// Forgets every answer so far.
    fn drop_plan(&mut self) {
        self.viewport.cursor = self.planned().map_or(self.viewport.cursor, |(unit, _)| unit.pos);
        *self.prompts = Prompts::default();
    }

    /// Gives the player control: back in the shop, or with the cursor on the nearest unit that has yet to act.
    pub fn hand_over(&mut self) {
        self.out.response.turn_page();
        self.out.response.stops_pushing = true;
        let (battle, cursor) = (self.game.battle(), self.viewport.cursor);
        if let Some(shopper) = battle.shopper.and_then(|id| battle.unit(id)) {
            self.viewport.cursor = shopper.pos;
            self.prompts.plan = Some(Plan::new(shopper));
            return self.open(Page::Shop);
        }
        let fresh_turn = battle.team(Team::Player).all(|unit| !unit.acted);
        let next = battle.waiting().min_by_key(|unit| if fresh_turn { 0 } else { unit.pos.distance(cursor) });
        self.viewport.cursor = next.map_or(cursor, |unit| unit.pos);
    }

    pub fn open(&mut self, page: Page) {
        if page == Page::Pause {
            self.prompts.keyless = self.by_card() || !self.input.controller.can_ask_for(Action::WholeMap);
        }
        self.out.response.turn_page();
        let choices = self.choices(page);
        let mut menu = Menu::new(choices);
        menu = match page {
            Page::Spells | Page::MapSpells => {
                menu.mark(self.prompts.plan.and_then(|plan| plan.spell).map_or(0, Spell::index));
                menu.with_card_use(CardUse::Spells)
            }
            Page::Forecast => menu.upright().with_card_use(CardUse::Ignored),
            Page::Defeat => menu.upright().without_exit(),
            _ => menu.upright(),
        };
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
        let mut choices = menus::choices(page, self.game, self.preferences, self.prompts);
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
            None if matches!(self.prompts.top(), Some(Prompt::Lead(_)))
                && self.prompts.plan.as_mut()?.spell.take().is_some() =>
            {
                return None;
            }
            _ => self.out.response.turn_page(),
        }
        let undone = self.prompts.stack.pop();
        let (unit, plan) = self.planned()?;
        match (undone, self.prompts.top()) {
            (Some(Prompt::Move(_) | Prompt::Lead(_)), _) => {
                (self.viewport.cursor, self.prompts.plan) = (unit.pos, None)
            }
            (_, Some(Prompt::Move(_))) => self.prompts.plan = Some(Plan { to: unit.pos, ..plan }),
            (Some(Prompt::Menu(Page::Actions | Page::Shop, _)), Some(Prompt::Lead(_))) => self.aim(plan.to),
            (_, Some(Prompt::Menu(Page::Actions | Page::Item, _))) => self.viewport.cursor = plan.to,
            _ => {}
        }
        None
    }

    fn tile_towards(&self, (across, down): (i32, i32)) -> Pos {
        Pos::new(self.viewport.cursor.x + across, self.viewport.cursor.y + down)
    }

    fn move_cursor(&mut self, heading: (i32, i32)) {
        let tile = self.tile_towards(heading);
        let allowed = match self.prompts.top() {
            Some(Prompt::Move(reach)) => reach.can_pass(tile),
            _ => self.game.map().get(tile).is_some(),
        };
        if allowed {
            self.point_at(tile);
        }
    }

    fn point_at(&mut self, tile: Pos) {
        self.viewport.cursor = tile;
        self.viewport.weapon_turns = 0;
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
        let Prompts { stack, plan: Some(plan), .. } = self.prompts else { return };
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
        let Prompts { stack, plan: Some(plan), .. } = self.prompts else { return };
        let Some(Prompt::Target(targets)) = stack.last() else { return };
        let marked = targets.iter().position(|&target| target == plan.target).unwrap_or(0) as i32;
        plan.target = targets[(marked + onwards).rem_euclid(targets.len() as i32) as usize];
        self.viewport.cursor = self.game.battle().unit(plan.target).map_or(plan.to, |target| target.pos);
    }

    /// Goes to the target that lies most nearly that way, if any does.
    fn target_towards(&mut self, (across, down): (i32, i32)) {
        let Prompts { stack, plan: Some(plan), .. } = self.prompts else { return };
        let (Some(Prompt::Target(targets)), from) = (stack.last(), self.viewport.cursor) else { return };
        let ranked = targets.iter().filter_map(|&id| {
            let to = self.game.battle().unit(id)?.pos;
            let (x, y) = (to.x - from.x, to.y - from.y);
            let (ahead, aside) = (x * across + y * down, (x * down - y * across).abs());
            (ahead > 0).then_some(((ahead + 2 * aside, aside), id))
        });
        plan.target = ranked.min_by_key(|&(rank, _)| rank).map_or(plan.target, |(_, id)| id);
        self.next_target(0);
    }

    fn choose_target(&mut self) -> Option<Request> {
        self.choose(self.target_pick()?, None)
    }

    fn target_pick(&self) -> Option<Pick> {
        let Plan { kind, target, slot, .. } = self.prompts.plan?;
        Some(match kind {
            ActionKind::Talk => Pick::Act(UnitAction::Talk { target }),
            ActionKind::Item => Pick::Act(UnitAction::Pass { target, slot }),
            _ => Pick::Open(Page::Weapon),
        })
    }
}
