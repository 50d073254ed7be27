//! What picking a menu's choice does.

use art::tunes::Cue;
use rules::campaign::{Command, Purpose, UnitAction};
use ui::{Choice, input::Action};

use super::Controls;
use crate::{
    games::campaign::{
        briefing,
        prompts::{Pick, Plan, Prompt, Prompts, Request},
    },
    screen::events::{CampaignEvent, Page},
};

impl Controls<'_> {
    pub(super) fn act_in_menu(&mut self, action: Action) -> Option<Request> {
        let Prompt::Menu(page, menu) = self.prompts.stack.last()? else { return None };
        match (action, *page, menu.marked().value) {
            (Action::Confirm, ..) => self.choose_marked(),
            (Action::Alternative, Page::Forecast, _) if self.game.options().spells => {
                self.pick(Pick::Open(Page::Spells))
            }
            (Action::Alternative, Page::Rules, _) => {
                Some(Request::Difficulty(briefing::next_difficulty(self.game.difficulty())))
            }
            (Action::Next, _, Pick::Item(slot)) => self.open_item(slot),
            (Action::Alternative, _, Pick::Item(slot)) => self.pick(Pick::Discard(slot)),
            (Action::Alternative, Page::Item, _) => self.pick(Pick::Discard(self.prompts.plan?.slot)),
            _ => None,
        }
    }

    fn choose_marked(&mut self) -> Option<Request> {
        let Choice { value, refusal, .. } = self.prompts.menu()?.1.marked();
        self.choose(*value, refusal.clone())
    }

    pub(super) fn choose(&mut self, pick: Pick, refusal: Option<String>) -> Option<Request> {
        if let Some(reason) = refusal {
            self.toast.refuse(reason, self.out);
            return None;
        }
        self.out.buzz(if matches!(pick, Pick::Spell(Some(_))) { Cue::Cast } else { Cue::Select });
        let (depth, request) = (self.prompts.stack.len(), self.pick(pick));
        if self.by_card() && self.prompts.stack.len() > depth { self.skip_lone_choice() } else { request }
    }

    /// Answers a prompt that has only one answer, and takes it away so that Back does not stop there.
    fn skip_lone_choice(&mut self) -> Option<Request> {
        let pick = match self.prompts.top()? {
            Prompt::Target(targets) if targets.len() == 1 => self.target_pick()?,
            Prompt::Menu(Page::Weapon | Page::Bag, menu) if menu.choices().len() == 1 => menu.marked().value,
            _ => return None,
        };
        if pick == Pick::Back {
            // An empty bag says so.
            return None;
        }
        self.prompts.stack.pop();
        let request = if let Pick::Item(slot) = pick { self.open_item(slot) } else { self.pick(pick) };
        request.or_else(|| self.skip_lone_choice())
    }

    fn open_item(&mut self, slot: usize) -> Option<Request> {
        self.prompts.plan.as_mut()?.slot = slot;
        self.open(Page::Item);
        None
    }

    pub(super) fn pick(&mut self, pick: Pick) -> Option<Request> {
        let asks_first = self.by_card();
        let Prompts { stack, plan, .. } = self.prompts;
        match (pick, plan) {
            (Pick::Ask(Request::Play(Command::EndPhase)), _) if asks_first => self.open(Page::AskEndPhase),
            (Pick::Ask(Request::Play(Command::Rewind)), _) if asks_first => self.open(Page::AskRewind),
            (Pick::Agree(command), _) => return Some(Request::Play(command)),
            (Pick::Follow, _) => self.propose_following(),
            (Pick::WholeMap, _) => *stack.last_mut()? = Prompt::WholeMap,
            (Pick::Cast(spell), _) => self.begin_cast(spell),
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
                plan.kind = kind;
                plan.target = *targets.first()?;
                stack.push(Prompt::Target(targets));
                self.next_target(0);
            }
            (Pick::Weapon(slot), Some(plan)) => {
                plan.slot = slot;
                plan.spell = None;
                self.open(Page::Forecast);
            }
            (Pick::Spell(spell), Some(plan)) => {
                plan.spell = spell;
                self.out.emit(CampaignEvent::SpellChosen { spell });
                if matches!(stack.last(), Some(Prompt::Menu(..))) {
                    self.return_to(Page::Forecast);
                }
            }
            (Pick::Item(slot), Some(plan)) => {
                let item = self.game.campaign().usable(self.game.battle().unit(plan.unit)?, slot);
                let is_held =
                    item.is_some_and(|item| matches!(item.purpose, Purpose::Weapon(_) | Purpose::Staff { .. }));
                return if is_held { self.pick(Pick::Equip(slot)) } else { self.open_item(slot) };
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
