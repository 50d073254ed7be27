//! What a screen asks while the player makes up their mind. `at` is the tile on which the unit would stand.
//!
//! Menus are made by trying actions against the check that commands meet, so they never offer one that is refused.

use spell::Spell;

use super::{
    ActionKind, Forecast, Game, Grid, Id, MAX_SIDE, Pos, Refusal, Team, Unit, UnitAction, UnitId,
    fight::{Combatant, Fight},
    tables::MAX_RANGE,
};

const _: () = assert!(MAX_SIDE < u128::BITS as usize, "a row of the map must fit in a number");

impl Game {
    /// The tiles that `unit` could hit from any of `from`, with any weapon in its bag: the red tiles.
    pub fn attack_range(&self, unit: &Unit, from: &[Pos]) -> Grid<bool> {
        let mut marks = self.map().like(false);
        self.each_in_range(unit, from, |tile| marks[tile] = true);
        marks
    }

    /// Every tile that some enemy could hit in its next phase, as things stand.
    pub fn threat(&self) -> Grid<bool> {
        let mut marks = self.map().like(false);
        for enemy in self.battle().team(Team::Enemy) {
            // Its friends' tiles count, since they may move out of its way.
            self.each_in_range(enemy, &self.reach(enemy).flood.tiles, |tile| marks[tile] = true);
        }
        marks
    }

    /// Calls `mark` once for each tile of an attack range.
    ///
    /// A fast unit with long weapons has a hundred thousand pairs of a tile and a step, so each row of the map is a
    /// number with a bit for each column, and a step moves a whole row at once.
    pub(super) fn each_in_range(&self, unit: &Unit, from: &[Pos], mut mark: impl FnMut(Pos)) {
        let (map, ranges) = (self.map(), self.campaign().ranges(unit));
        let (Some(top), Some(bottom)) = (from.iter().map(|at| at.y).min(), from.iter().map(|at| at.y).max()) else {
            return;
        };
        let mut stands = vec![0_u128; (bottom - top + 1) as usize];
        from.iter().for_each(|at| stands[(at.y - top) as usize] |= 1 << at.x);
        let farthest = ranges.iter().map(|range| *range.end()).max().unwrap_or(0);
        let is_range: [bool; MAX_RANGE as usize + 1] =
            std::array::from_fn(|steps| ranges.iter().any(|range| range.contains(&(steps as i32))));
        for y in (top - farthest).max(0)..=(bottom + farthest).min(map.height() - 1) {
            let mut hit = 0;
            for stand_y in (y - farthest).max(top)..=(y + farthest).min(bottom) {
                let (row, down) = (stands[(stand_y - top) as usize], (y - stand_y).abs());
                for across in (0..=farthest - down).filter(|across| is_range[(across + down) as usize]) {
                    hit |= row << across | row >> across;
                }
            }
            hit &= (1 << map.width()) - 1;
            while hit != 0 {
                mark(Pos::new(hit.trailing_zeros() as i32, y));
                hit &= hit - 1;
            }
        }
    }

    /// The action menu.
    pub fn choices(&self, unit: &Unit, at: Pos) -> Vec<ActionKind> {
        let applies = |&choice: &ActionKind| match choice {
            ActionKind::Next => self.check_action(unit, at, UnitAction::Next).is_ok(),
            ActionKind::Visit => self.check_action(unit, at, UnitAction::Visit).is_ok(),
            ActionKind::Armory => self.shop(at).is_some(),
            ActionKind::Talk | ActionKind::Attack | ActionKind::Target => !self.targets(unit, at, choice).is_empty(),
            ActionKind::Item | ActionKind::Wait => true,
        };
        ActionKind::ALL.into_iter().filter(applies).collect()
    }

    /// Whom `unit` can `Talk` to, `Attack`, `Target` with a staff, or pass an `Item` to, in reading order.
    pub fn targets(&self, unit: &Unit, at: Pos, choice: ActionKind) -> Vec<UnitId> {
        let fits = |other: &&Unit| match choice {
            ActionKind::Talk => self.check_action(unit, at, UnitAction::Talk { target: other.id }).is_ok(),
            _ => !self.tools(unit, at, choice, other.id).is_empty(),
        };
        let mut targets: Vec<&Unit> =
            self.battle().units.iter().filter(|other| other.pos.distance(at) <= MAX_RANGE).filter(fits).collect();
        targets.sort_by_key(|other| (other.pos.y, other.pos.x));
        targets.into_iter().map(|other| other.id).collect()
    }

    /// The slots of the weapons (`Attack`), staves (`Target`) or items to pass (`Item`) that serve for `target`.
    pub fn tools(&self, unit: &Unit, at: Pos, choice: ActionKind, target: UnitId) -> Vec<usize> {
        let action = |slot| match choice {
            ActionKind::Attack => Some(UnitAction::Attack { target, slot, spell: None }),
            ActionKind::Target => Some(UnitAction::Heal { target, slot }),
            ActionKind::Item => Some(UnitAction::Pass { target, slot }),
            _ => None,
        };
        let serves = |&slot: &usize| action(slot).is_some_and(|action| self.check_action(unit, at, action).is_ok());
        (0..unit.bag.len()).filter(serves).collect()
    }

    /// What the shop at `at` offers `unit`: potions, and whatever its class can wield.
    pub fn wares(&self, unit: &Unit, at: Pos) -> Vec<Id> {
        let stock = self.shop(at).unwrap_or_default().iter().copied();
        stock.filter(|&item| self.campaign().can_use(unit, self.campaign().item(item))).collect()
    }

    /// Whether there is a shop at `at` to which the company can sell.
    pub fn shop_buys(&self, at: Pos) -> bool {
        self.chapter().shops.iter().any(|shop| shop.at == at && shop.buys)
    }

    fn shop(&self, at: Pos) -> Option<&[Id]> {
        self.chapter().shops.iter().find(|shop| shop.at == at).map(|shop| shop.stock.as_slice())
    }

    /// How an attack would go, or why it or its spell would be refused.
    pub fn forecast(
        &self,
        unit: &Unit,
        at: Pos,
        target: UnitId,
        slot: usize,
        spell: Option<Spell>,
    ) -> Result<Forecast, Refusal> {
        self.check_action(unit, at, UnitAction::Attack { target, slot, spell })?;
        let target = self.battle().unit(target).ok_or(Refusal::BadTarget)?;
        Ok(self.fight(Combatant { unit, at, slot, spell }, Combatant::of(target)).forecast())
    }

    pub(super) fn fight(&self, attacker: Combatant, defender: Combatant) -> Fight {
        Fight::new(self.campaign(), self.map(), attacker, defender)
    }
}
