//! Every menu on the field: its rows, and what picking one does.

use art::tunes::Cue;
use rules::campaign::{Action, Choice, Command, Id, Options, Purpose, Refusal, Team, Unit};
use serde_json::json;
use spell::Spell;
use ui::input::Key;
use words::Named;

use super::{
    draw::item_icon,
    field::Field,
    list::{self, Row},
    steps::{Plan, Step},
};
use crate::campaign::Context;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Actions,
    /// The weapons or staves that reach the target.
    Tools,
    Forecast,
    Spells,
    Bag,
    /// What to do with one item.
    Item,
    Shop,
    Pause,
    Panels,
    Rules,
    AskRestart,
    Defeat,
}

impl Page {
    /// Whether it is the pause menu or one that opens from it.
    pub fn is_pause(self) -> bool {
        matches!(self, Page::Pause | Page::Panels | Page::Rules | Page::AskRestart)
    }
}

#[derive(Clone, Copy)]
pub enum Pick {
    Open(Page),
    Back,
    Play(Command),
    /// Commits the plan with this action.
    Act(Action),
    Aim(Choice),
    Weapon(usize),
    Spell(Option<Spell>),
    Item(usize),
    Equip(usize),
    Discard(usize),
    Buy(Id),
    /// Does what this key does to the view.
    View(Key),
    FastAnimations,
    Rules(Options),
    Quit,
}

impl Field {
    /// The menu that is open, if one is.
    pub fn page(&self) -> Option<Page> {
        if let Some(&Step::Menu { page, .. }) = self.steps.last() { Some(page) } else { None }
    }

    pub fn open(&mut self, page: Page, cx: &mut Context) {
        cx.input.table.spend_all();
        let spell = self.plan.and_then(|plan| plan.spell).filter(|_| page == Page::Spells);
        self.steps.push(Step::Menu { page, marked: spell.map_or(0, Spell::index) });
    }

    pub fn mark(&mut self, row: usize) {
        if let Some(Step::Menu { marked, .. }) = self.steps.last_mut() {
            *marked = row;
        }
    }

    /// A menu's rows. There is always at least one.
    pub fn rows(&self, page: Page) -> Vec<Row<Pick>> {
        let (preferences, back) = (self.preferences, Row::new(Pick::Back, "Back"));
        let view = |key, label, on| Row::new(Pick::View(key), label).switch(on);
        let restart = |pick| Row::new(pick, "Restart chapter").note("Play this chapter again from its beginning.");
        let quit = Row::new(Pick::Quit, "Quit").note("Leave for the campaign's menu.");
        match page {
            Page::Pause => vec![
                Row::new(Pick::Back, "Resume"),
                Row::new(Pick::Play(Command::EndPhase), "End phase")
                    .note("Those who have not acted will wait.")
                    .unless((self.shown.phase != Team::Player).then_some(Refusal::NotNow)),
                view(Key::F5, "Threat range", preferences.threat_range).note("Stripe every tile that a foe can hit."),
                self.rewind_row(),
                Row::new(Pick::FastAnimations, "Fast animations").switch(preferences.fast_animations),
                Row::new(Pick::Open(Page::Panels), "Panels").note("Choose what is shown beside the map."),
                Row::new(Pick::Open(Page::Rules), "Rules").note("Classic or casual, with spells or without."),
                restart(Pick::Open(Page::AskRestart)),
                quit,
            ],
            Page::Panels => vec![
                view(Key::F1, "Terrain panel", preferences.terrain_panel),
                view(Key::F2, "Unit sheet", preferences.unit_sheet),
                view(Key::F3, "Weapon panel", preferences.weapon_panel),
                view(Key::F4, "Range tiles", preferences.range_tiles),
                Row::new(Pick::View(Key::Q), "Next weapon")
                    .unless((!preferences.weapon_panel).then_some(Refusal::NotNow)),
                back,
            ],
            Page::Rules => list::rule_rows(self.game.options(), Pick::Rules).into_iter().chain([back]).collect(),
            Page::AskRestart => {
                vec![Row::new(Pick::Back, "No, play on"), Row::new(Pick::Play(Command::Restart), "Yes, restart")]
            }
            Page::Defeat => {
                let rewind = Some(self.rewind_row()).filter(|row| row.refusal.is_none());
                rewind.into_iter().chain([restart(Pick::Play(Command::Restart)), quit]).collect()
            }
            _ => self.planned().map_or(vec![back], |(unit, plan)| self.unit_rows(page, unit, plan)),
        }
    }

    fn rewind_row(&self) -> Row<Pick> {
        let label = self.game.rewind_turn().map_or("Rewind".to_owned(), |turn| format!("Rewind to turn {turn}"));
        Row::new(Pick::Play(Command::Rewind), label)
            .detail(format!("{} left", self.game.rewinds()))
            .note("Go back to the start of a turn, and try again.")
            .unless(self.game.check(Command::Rewind).err())
    }

    fn unit_rows(&self, page: Page, unit: &Unit, plan: Plan) -> Vec<Row<Pick>> {
        let (game, Plan { to, target, slot, .. }) = (&self.game, plan);
        let item_row = |pick, id| {
            let item = game.campaign().item(id);
            Row { icon: Some(item_icon(item)), ..Row::new(pick, &item.name) }
        };
        let bag_row = |pick, slot: usize| item_row(pick, unit.bag[slot].id).detail(unit.bag[slot].uses);
        let refusal = |action| game.check(plan.command(action)).err();
        match page {
            Page::Tools => {
                let pick = |slot| match plan.choice {
                    Choice::Attack => Pick::Weapon(slot),
                    _ => Pick::Act(Action::Heal { target, slot }),
                };
                game.tools(unit, to, plan.choice, target).into_iter().map(|slot| bag_row(pick(slot), slot)).collect()
            }
            Page::Forecast => {
                let spell = game.options().spells.then(|| Row::new(Pick::Open(Page::Spells), "Spell"));
                [Row::new(Pick::Play(plan.attack(plan.spell)), "Fight")].into_iter().chain(spell).collect()
            }
            Page::Spells => {
                let row = |spell: Option<Spell>| {
                    Row::new(Pick::Spell(spell), spell.map_or("No spell".to_owned(), Spell::name))
                        .unless(game.check(plan.attack(spell)).err())
                };
                Spell::ALL.into_iter().map(Some).chain([None]).map(row).collect()
            }
            Page::Bag if unit.bag.is_empty() => vec![Row::new(Pick::Back, "The bag is empty")],
            Page::Bag => (0..unit.bag.len()).map(|slot| bag_row(Pick::Item(slot), slot)).collect(),
            Page::Item => {
                let drink = Action::Use { slot };
                let potion = matches!(game.campaign().item(unit.bag[slot].id).purpose, Purpose::Potion { .. });
                let friend_near = !game.targets(unit, to, Choice::Item).is_empty();
                let rows = [
                    potion.then(|| Row::new(Pick::Act(drink), "Use").unless(refusal(drink))),
                    Some(Row::new(Pick::Equip(slot), "Take in hand")),
                    friend_near.then(|| Row::new(Pick::Aim(Choice::Item), "Pass")),
                    Some(Row::new(Pick::Discard(slot), "Discard")),
                ];
                rows.into_iter().flatten().collect()
            }
            Page::Shop => {
                let ware = |item| {
                    let price = game.campaign().item(item).price;
                    item_row(Pick::Buy(item), item).detail(price).unless(refusal(Action::Buy { item }))
                };
                game.wares(unit, to).into_iter().map(ware).chain([Row::new(Pick::Act(Action::Wait), "Leave")]).collect()
            }
            _ => game.choices(unit, to).into_iter().map(|choice| Row::new(pick_of(choice), choice.label())).collect(),
        }
    }

    pub fn choose_row(&mut self, row: &Row<Pick>, cx: &mut Context) {
        if let Some(refusal) = row.refusal {
            return self.refuse(refusal, cx);
        }
        cx.buzz(if matches!(row.pick, Pick::Spell(Some(_))) { Cue::Cast } else { Cue::Select });
        self.pick(row.pick, cx);
    }

    pub fn pick(&mut self, pick: Pick, cx: &mut Context) {
        match (pick, self.plan) {
            (Pick::Open(page), _) => self.open(page, cx),
            (Pick::Back, _) => self.back(cx),
            (Pick::Play(command), _) => self.commit(command, cx),
            (Pick::Aim(choice), _) => self.aim(choice),
            (Pick::View(key), _) => self.switch_view(key, cx),
            (Pick::Quit, _) => self.quit = true,
            (Pick::FastAnimations, _) => {
                self.preferences.fast_animations ^= true;
                self.save(cx);
            }
            (Pick::Rules(options), plan) => {
                self.game.set_options(options);
                self.save(cx);
                // A forecast under the pause menu may hold a spell that is no longer allowed.
                self.plan = plan.map(|plan| Plan { spell: None, ..plan });
                self.steps.retain(|step| !matches!(step, Step::Menu { page: Page::Forecast | Page::Spells, .. }));
            }
            (_, None) => {}
            (Pick::Act(action), Some(plan)) => self.commit(plan.command(action), cx),
            (Pick::Weapon(slot), Some(plan)) => {
                self.plan = Some(Plan { slot, spell: None, ..plan });
                self.open(Page::Forecast, cx);
            }
            (Pick::Spell(spell), Some(plan)) => {
                self.plan = Some(Plan { spell, ..plan });
                cx.emit("spell_chosen", json!({ "spell": spell }));
                self.return_to(Page::Forecast);
            }
            (Pick::Item(slot), Some(plan)) => {
                self.plan = Some(Plan { slot, ..plan });
                self.open(Page::Item, cx);
            }
            (Pick::Equip(slot), Some(Plan { unit, .. })) => {
                self.commit_quietly(Command::Equip { unit, slot }, cx);
                self.return_to(Page::Actions);
            }
            (Pick::Discard(slot), Some(Plan { unit, .. })) => {
                self.commit_quietly(Command::Discard { unit, slot }, cx);
                self.return_to(Page::Actions);
            }
            (Pick::Buy(item), Some(plan)) => {
                self.commit_quietly(plan.command(Action::Buy { item }), cx);
                // The walk is now committed, so there is nothing to go back to.
                self.steps.drain(..self.steps.len() - 1);
            }
        }
    }

    /// Closes menus until `page` is on top, with its first row marked.
    fn return_to(&mut self, page: Page) {
        while self.page().is_some_and(|open| open != page) {
            self.steps.pop();
        }
        self.mark(0);
    }
}

fn pick_of(choice: Choice) -> Pick {
    match choice {
        Choice::Next => Pick::Act(Action::Next),
        Choice::Visit => Pick::Act(Action::Visit),
        Choice::Wait => Pick::Act(Action::Wait),
        Choice::Armory => Pick::Open(Page::Shop),
        Choice::Item => Pick::Open(Page::Bag),
        Choice::Talk | Choice::Attack | Choice::Target => Pick::Aim(choice),
    }
}
