//! How items and gold are gained, used and parted with.

use super::Execution;
use crate::campaign::{BAG_SLOTS, Event, Id, Item, Pos, Purpose, Team, Trigger, Unit, UnitId};

impl Execution<'_> {
    pub(super) fn buy(&mut self, unit: UnitId, item: Id) {
        let campaign = self.game.campaign();
        self.emit(Event::Bought { unit, item: campaign.fresh(item), price: campaign.item(item).price });
    }

    pub(super) fn sell(&mut self, unit: UnitId, slot: usize) {
        let item = self.unit(unit).bag[slot];
        self.emit(Event::Sold { unit, slot, price: self.game.campaign().item(item.id).resale(item.uses) });
    }

    pub(super) fn visit(&mut self, unit: UnitId, at: Pos) {
        let site = self.game.open_site(at).expect("the command was checked").clone();
        if self.unit(unit).team != Team::Player {
            self.emit(Event::Raided { unit, at, loot: site.item });
            return self.scene(Trigger::Raid);
        }
        self.emit(Event::Visited { village: at });
        if let Some(recruit) = &site.recruit {
            self.arrive(recruit);
        }
        self.dialogue(None, &site.lines);
        if site.gold > 0 {
            self.emit(Event::Gold(site.gold));
        }
        if let Some(item) = site.item {
            self.give(item, at, Some(unit));
        }
    }

    pub(super) fn take_drop(&mut self, beaten: &Unit, victor: Option<UnitId>) {
        if let Some(item) = beaten.drops {
            self.give(item, beaten.pos, victor);
        }
    }

    /// To the finder, or else to the nearest of the company who has room. If nobody has, it is sold.
    fn give(&mut self, item: Id, at: Pos, finder: Option<UnitId>) {
        let (item, kind) = (self.game.campaign().fresh(item), self.game.campaign().item(item));
        let with_room = self.game.battle().team(Team::Player).filter(|unit| unit.bag.len() < BAG_SLOTS);
        let taker = with_room.min_by_key(|unit| (Some(unit.id) != finder, unit.pos.distance(at)));
        self.emit(taker.map_or(Event::Gold(kind.resale(item.uses)), |unit| Event::Found { unit: unit.id, item }));
    }

    /// Spends one use of a staff, a potion or a seal on `unit`.
    pub(super) fn use_item(&mut self, by: UnitId, slot: usize, unit: UnitId) {
        let (campaign, item, subject) = (self.game.campaign(), self.unit(by).bag[slot], self.unit(unit));
        self.emit(match campaign.item(item.id).purpose {
            Purpose::Staff { heals } | Purpose::Potion { heals } => {
                Event::Healed { unit, by, amount: heals.min(subject.wounds()) }
            }
            _ => {
                let promotion = campaign.class(subject.class).promotion.as_ref().expect("the command was checked");
                Event::Promoted { unit, gains: subject.stats.room_for(promotion.gains) }
            }
        });
        self.emit(Event::Worn { unit: by, slot });
        if item.uses == 1 {
            self.emit(Event::Broke { unit: by, slot, item: Item { uses: 0, ..item } });
        }
    }
}
