//! Where units stand as they come onto the map, and what becomes of those who find no room.

use std::sync::Arc;

use super::{Battle, Campaign, Event, Game, Pos, RuleOptions, Team, Unit, UnitId, reach::Flood};
use crate::Difficulty;

impl Game {
    /// How `unit` comes into the battle, with a fresh id. With no room, one of the company waits for the next chapter,
    /// and anybody else stays away.
    pub(super) fn entrance(&self, battle: &Battle, unit: &Unit) -> Option<Event> {
        let unit = Unit { id: UnitId(battle.next_id), ..unit.clone() };
        match self.free_tile(battle, &unit) {
            Some(pos) => Some(Event::Arrived(Unit { pos, ..unit })),
            None => (unit.team == Team::Player).then_some(Event::Benched(unit)),
        }
    }

    /// The unit's own tile, or else the nearest free one that it can stand on.
    fn free_tile(&self, battle: &Battle, unit: &Unit) -> Option<Pos> {
        let (map, footing) = (self.map(), self.footing(unit));
        let mut taken = map.like(false);
        battle.units.iter().for_each(|other| taken[other.pos] = true);
        let is_free = |tile: Pos| footing(tile).is_some() && !taken[tile];
        Flood::first_reached(map, unit.pos, &footing, is_free)
            .or_else(|| map.tiles().filter(|&tile| is_free(tile)).min_by_key(|tile| tile.distance(unit.pos)))
    }

    /// For each chapter, who finds no room as it begins, if all have joined and nobody has fallen.
    pub(super) fn crowded_out(campaign: &Arc<Campaign>) -> Vec<Vec<Unit>> {
        let mut game = Game::new(campaign.clone(), RuleOptions::default(), 0);
        game.set_difficulty(Difficulty::Hard);
        let mut benched = vec![game.set_out().benched];
        while !game.is_last_chapter() {
            game.next_chapter(game.company().iter().cloned().chain(game.chapter().recruits()).collect());
            benched.push(game.set_out().benched);
        }
        benched
    }
}
