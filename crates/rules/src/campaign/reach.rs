//! Where a unit can walk.

use std::collections::VecDeque;

use super::{Game, Grid, Map, Pos, Stat, Team, Unit};

/// The cheapest cost of each tile from the nearest of some sources.
#[derive(Clone, Debug)]
pub(super) struct Flood {
    costs: Grid<u16>,
    /// Every tile reached, the sources first.
    pub tiles: Vec<Pos>,
}

impl Flood {
    /// Spreads as far as `budget` allows. Bots do this millions of times, so it works on a grid, not a hash map.
    pub fn new(map: &Map, sources: &[Pos], budget: i32, enter: impl Fn(Pos) -> Option<i32>) -> Flood {
        Flood::spread(map, &sources.iter().map(|&source| (source, 0)).collect::<Vec<_>>(), budget, enter)
    }

    /// The same, from sources that each have a cost to begin with.
    pub fn spread(map: &Map, sources: &[(Pos, i32)], budget: i32, enter: impl Fn(Pos) -> Option<i32>) -> Flood {
        Flood::spread_until(map, sources, budget, enter, |_| false)
    }

    /// The first tile that a flood from `source` comes to and that is `wanted`. It spreads no further than that.
    pub fn first_reached(
        map: &Map,
        source: Pos,
        enter: impl Fn(Pos) -> Option<i32>,
        wanted: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        if wanted(source) {
            return Some(source);
        }
        Flood::spread_until(map, &[(source, 0)], i32::MAX, enter, &wanted).tiles.pop().filter(|&last| wanted(last))
    }

    fn spread_until(
        map: &Map,
        sources: &[(Pos, i32)],
        budget: i32,
        enter: impl Fn(Pos) -> Option<i32>,
        is_last: impl Fn(Pos) -> bool,
    ) -> Flood {
        let mut flood = Flood { costs: map.like(u16::MAX), tiles: sources.iter().map(|source| source.0).collect() };
        sources.iter().for_each(|&(source, cost)| flood.costs[source] = cost as u16);
        let mut open = VecDeque::from(flood.tiles.clone());
        while let Some(from) = open.pop_front() {
            let spent = i32::from(flood.costs[from]);
            for to in from.neighbours() {
                let Some(known) = flood.costs.get(to).filter(|&known| i32::from(known) > spent + 1) else { continue };
                let Some(cost) = enter(to).map(|step| spent + step) else { continue };
                if cost <= budget && cost < i32::from(known) {
                    if known == u16::MAX {
                        flood.tiles.push(to);
                        if is_last(to) {
                            return flood;
                        }
                    }
                    flood.costs[to] = cost as u16;
                    open.push_back(to);
                }
            }
        }
        flood
    }

    pub fn cost(&self, tile: Pos) -> Option<i32> {
        self.costs.get(tile).filter(|&cost| cost != u16::MAX).map(i32::from)
    }
}

/// A unit's move range for this turn.
#[derive(Clone, Debug)]
pub struct Reach {
    pub(super) flood: Flood,
    stops: Vec<Pos>,
}

impl Reach {
    /// The tiles on which it can end its walk, its own first.
    pub fn stops(&self) -> &[Pos] {
        &self.stops
    }

    /// Whether it can end its walk on `tile`.
    pub fn can_stop(&self, tile: Pos) -> bool {
        self.stops.contains(&tile)
    }

    /// Whether it can walk through `tile`. This adds the tiles on which friends stand.
    pub fn can_pass(&self, tile: Pos) -> bool {
        self.flood.cost(tile).is_some()
    }

    /// The cheapest way to `tile`, with both ends. It is empty if the unit cannot get there.
    pub fn path(&self, tile: Pos) -> Vec<Pos> {
        // A tile costs the same from every side, so the cheapest way in is from its cheapest neighbour.
        let back = |&tile: &Pos| {
            let cheapest = tile.neighbours().into_iter().min_by_key(|&from| self.flood.cost(from).unwrap_or(i32::MAX));
            cheapest.filter(|_| self.flood.cost(tile) != Some(0))
        };
        let mut path: Vec<Pos> = std::iter::successors(self.can_pass(tile).then_some(tile), back).collect();
        path.reverse();
        path
    }
}

impl Game {
    /// Where `unit` can walk: the blue tiles. Friends can be passed, and foes cannot.
    pub fn reach(&self, unit: &Unit) -> Reach {
        let (occupants, enter) = (self.occupants(unit), self.footing(unit));
        let budget = if unit.holds { 0 } else { unit.stats[Stat::Mov] };
        let flood = Flood::new(self.map(), &[unit.pos], budget, |tile| {
            enter(tile).filter(|_| occupants[tile] != Occupant::Foe && unit.may_roam(tile))
        });
        let stops = flood.tiles.iter().copied().filter(|&tile| occupants[tile] == Occupant::Free).collect();
        Reach { flood, stops }
    }

    /// What each tile costs `unit`, leaving out those that are off the map or that it could never enter.
    pub(super) fn footing(&self, unit: &Unit) -> impl Fn(Pos) -> Option<i32> {
        let (map, class, mov) = (self.map(), self.campaign().class(unit.class), unit.stats[Stat::Mov]);
        move |tile| class.cost(map.get(tile)?).filter(|&cost| cost <= mov)
    }

    /// Who stands on each tile, as `unit` sees it.
    pub(super) fn occupants(&self, unit: &Unit) -> Grid<Occupant> {
        let mut occupants = self.map().like(Occupant::Free);
        if unit.team == Team::Enemy {
            self.battle().barriers.iter().for_each(|&(tile, _)| occupants[tile] = Occupant::Foe);
            occupants[unit.pos] = Occupant::Free;
        }
        for other in self.battle().units.iter().filter(|other| other.id != unit.id) {
            occupants[other.pos] = if other.team.opposes(unit.team) { Occupant::Foe } else { Occupant::Friend };
        }
        occupants
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occupant {
    Free,
    Friend,
    Foe,
}
