//! Hero cards and order cards. A hero's card takes up that unit and steers the cursor, and the game works out the rest.

use art::tunes::Cue;
use rules::campaign::{ActionKind, Order, Pos, Team, Unit, UnitAction};
use spell::Spell;
use ui::input::{Action, Handling};
use words::t;

use super::Controls;
use crate::{
    games::campaign::{
        menus,
        prompts::{Lead, Offer, Pick, Plan, Prompt, Prompts, Request},
        wording,
    },
    screen::events::Page,
};

/// Seconds after the leading card has moved in which another's movement is taken for a knock.
const KNOCK_SECONDS: f32 = 0.2;

impl Controls<'_> {
    /// Takes in what was done with the emblem card of this number.
    pub fn handle_emblem(&mut self, card: u8, handling: Handling) {
        let (campaign, battle) = (self.game.campaign(), self.game.battle());
        if battle.shopper.is_some() || self.is_paused() {
            return;
        }
        if let Some(order) = Order::ALL.into_iter().find(|order| order.number() == card) {
            if handling == Handling::Laid {
                self.give(order);
            }
            return;
        }
        let Some((_, hero)) = campaign.heroes().find(|&(number, _)| number == card) else { return };
        let unit = battle.team(Team::Player).find(|unit| unit.who == hero.who);
        let Some(unit) = unit.filter(|unit| !unit.acted) else {
            let why = if unit.is_some() { "hero-has-acted" } else { "hero-is-away" };
            if handling == Handling::Laid {
                self.toast.say(t!(why, name = campaign.name(hero)));
            }
            return;
        };

        let (leads, is_knock) = match self.prompts.lead() {
            Some(lead) => (lead.card == card, lead.still_seconds < KNOCK_SECONDS),
            None => (false, false),
        };
        let in_menu = self.prompts.is_choosing();
        let is_aimed =
            self.prompts.lead().is_some() && self.planned().is_some_and(|(led, _)| led.pos != self.viewport.cursor);
        match handling {
            Handling::Lifted if leads => {
                *self.prompts = Prompts { taken_back: Some((card, self.viewport.cursor)), ..Prompts::default() };
                self.viewport.cursor = unit.pos;
            }
            Handling::Uncovered => {
                let taken_back =
                    self.prompts.taken_back.filter(|&(own, _)| own == card && self.prompts.top().is_none());
                if let Some((_, tile)) = taken_back {
                    self.take_up(card, unit);
                    self.aim(tile);
                }
            }
            // Only a card that is newly laid down can take over a move that is being aimed.
            _ if is_aimed && !leads && handling != Handling::Laid => {}
            Handling::Laid | Handling::Carried
                if in_menu && self.prompts.plan.is_some_and(|plan| plan.unit == unit.id) => {}
            Handling::Laid if leads || !is_knock => self.take_up(card, unit),
            // The leading card can be carried like a mouse, to make room.
            Handling::Carried if !leads && !is_knock => self.take_up(card, unit),
            _ if in_menu => {}
            Handling::Slid(_) | Handling::Pushed(_) if leads => self.steer_hero(handling),
            Handling::Turned(onwards) if leads => self.next_offer(onwards),
            Handling::Slid(_) | Handling::Turned(_) if !is_knock => {
                self.take_up(card, unit);
                self.steer_hero(handling);
            }
            _ => {}
        }
    }

    fn give(&mut self, order: Order) {
        self.drop_plan();
        self.out.buzz(Cue::Select);
        match order {
            Order::Follow => self.propose_following(),
            Order::Hold => {
                self.open(Page::AskEndPhase);
                if let Some(Prompt::Menu(_, menu)) = self.prompts.stack.last_mut() {
                    // The card has said what is wanted, so a tap agrees.
                    menu.mark(1);
                }
            }
        }
    }

    pub(super) fn propose_following(&mut self) {
        self.drop_plan();
        match self.game.follow_the_lord() {
            walks if walks.is_empty() => self.toast.refuse(t!("order-nobody-left"), self.out),
            walks => self.prompts.stack.push(Prompt::Follow(walks)),
        }
    }

    fn take_up(&mut self, card: u8, unit: &Unit) {
        let lead = Lead {
            card,
            reach: self.game.reach(unit),
            offers: Vec::new(),
            marked: 0,
            stopped_at: None,
            still_seconds: f32::MAX,
        };
        *self.prompts = Prompts { stack: vec![Prompt::Lead(lead)], plan: Some(Plan::new(unit)), ..Prompts::default() };
        self.out.buzz(Cue::Select);
        self.aim(unit.pos);
    }

    fn steer_hero(&mut self, handling: Handling) {
        if let Handling::Slid(direction) | Handling::Pushed(direction) = handling {
            self.act_in_lead(direction);
        }
    }

    pub(super) fn act_in_lead(&mut self, action: Action) -> Option<Request> {
        let ((unit, plan), Some(Prompt::Lead(lead))) = (self.planned()?, self.prompts.stack.last_mut()) else {
            return None;
        };
        match (action, lead.offer().pick) {
            (Action::Confirm, Pick::Act(UnitAction::Attack { .. })) => {
                self.out.buzz(Cue::Select);
                return Some(Request::Play(plan.attack(plan.spell)));
            }
            (Action::Confirm, pick) => {
                self.viewport.cursor = plan.to;
                return self.choose(pick, None);
            }
            (Action::Next, _) => self.next_offer(1),
            _ => {
                // The cursor crosses whatever is in the way, but stays in the box that holds all that is in reach.
                let tile = self.tile_towards(action.heading()?);
                let lead = self.prompts.lead_mut()?;
                let ranges = unit.bag.iter().map(|item| *self.game.campaign().item(item.id).range.end());
                let margin = ranges.fold(1, i32::max);
                let within = |part: fn(&Pos) -> i32| {
                    lead.reach.stops().iter().any(|stop| part(stop) <= part(&tile) + margin)
                        && lead.reach.stops().iter().any(|stop| part(stop) >= part(&tile) - margin)
                };
                if within(|tile| tile.x) && within(|tile| tile.y) && self.game.map().get(tile).is_some() {
                    lead.still_seconds = 0.0;
                    self.aim(tile);
                }
            }
        }
        None
    }

    /// Points the hero at a tile, and marks the best thing to do there.
    pub(super) fn aim(&mut self, tile: Pos) {
        let (Some((unit, _)), Some(lead)) = (self.planned(), self.prompts.lead_mut()) else { return };
        let (game, reach) = (self.game, &lead.reach);
        let other = game.battle().unit_at(tile).filter(|other| other.id != unit.id);
        let approaches = other.map(|other| game.approaches(unit, reach, other)).unwrap_or_default();
        let mut offers: Vec<Offer> =
            approaches.into_iter().map(|(to, act)| Offer { to, pick: Pick::Act(act) }).collect();
        if offers.is_empty() {
            let to = reach.stops().iter().copied().min_by_key(|stop| stop.distance(tile)).unwrap_or(unit.pos);
            let of_the_place =
                |kind: &ActionKind| matches!(kind, ActionKind::Next | ActionKind::Visit | ActionKind::Armory);
            let places = game.choices(unit, to).into_iter().filter(|kind| of_the_place(kind) && to == tile);
            let (wait, more) = (Pick::Act(UnitAction::Wait), Pick::Open(Page::Actions));
            // A stray tap must not spend the turn of a hero who has not been moved.
            let rest = if to == unit.pos { [more, wait] } else { [wait, more] };
            offers.extend(places.map(menus::pick_of).chain(rest).map(|pick| Offer { to, pick }));
        }
        let is_errand = !matches!(offers[0].pick, Pick::Act(UnitAction::Wait) | Pick::Open(Page::Actions));
        if is_errand && lead.stopped_at.replace(tile) != Some(tile) {
            // A card against the edge of the view stops at each thing worth doing, and passes it on a second push.
            self.out.response.stops_pushing = true;
        }
        lead.offers = offers;
        lead.marked = 0;
        self.point_at(tile);
        self.next_offer(0);
    }

    fn next_offer(&mut self, onwards: i32) {
        let Prompts { stack, plan: Some(plan), .. } = self.prompts else { return };
        let Some(Prompt::Lead(lead)) = stack.last_mut() else { return };
        lead.marked = (lead.marked as i32 + onwards).rem_euclid(lead.offers.len() as i32) as usize;
        plan.to = lead.offer().to;
        match lead.offer().pick {
            Pick::Act(UnitAction::Attack { target, slot, .. }) => (plan.target, plan.slot) = (target, slot),
            _ => plan.spell = None,
        }
    }

    /// A spell card that is shown while a hero is aimed at a foe changes that fight.
    pub(super) fn add_spell_to_attack(&mut self, spell: Spell) -> Option<Request> {
        let refusal = self.game.check(self.prompts.plan?.attack(Some(spell))).err();
        self.choose(Pick::Spell(Some(spell)), refusal.map(wording::refusal))
    }
}
