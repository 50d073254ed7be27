//! The one place where a battle changes: each event is applied to it.

use super::{Battle, EXPERIENCE_PER_LEVEL, Event, Role, Stage, Team, Unit, UnitId, battle::MAX_GOLD};

impl Battle {
    /// Makes an event true. Events must come in the order in which the game gave them.
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Reset(ref battle) => self.clone_from(battle),
            Event::Dialogue { trigger, .. } => self.told.extend(trigger),
            Event::PhaseBegan { team, turn } => {
                self.stage = Stage::Playing;
                self.phase = team;
                self.turn = turn;
                self.shopper = None;
                self.units.iter_mut().for_each(|unit| unit.acted = false);
                self.barriers.retain(|&(_, until)| turn < until);
            }
            Event::Walked { unit, ref path } => self.subject(unit).pos = path[path.len() - 1],
            Event::Acted { unit } => {
                self.subject(unit).acted = true;
                self.shopper = None;
            }
            Event::Arrived(ref unit) => {
                self.next_id = unit.id.0.saturating_add(1);
                self.units.push(unit.clone());
            }
            Event::Benched(ref unit) => {
                self.next_id = unit.id.0.saturating_add(1);
                self.benched.push(unit.clone());
            }
            Event::Recruited { unit } => self.subject(unit).join_company(),
            Event::Visited { village } => self.visited.push(village),
            Event::Raided { unit, at, loot } => {
                self.visited.push(at);
                self.raided.push(at);
                let raider = self.subject(unit);
                raider.drops = loot.or(raider.drops);
            }
            Event::Roused { unit } => self.subject(unit).role = Role::Stalk,
            Event::Escaped { unit } => self.escaped.extend(self.units.extract_if(.., |other| other.id == unit)),
            Event::Found { unit, item } => self.subject(unit).bag.push(item),
            Event::Sold { unit, slot, price } => {
                self.subject(unit).bag.remove(slot);
                self.gold = (self.gold + price).min(MAX_GOLD);
                self.shopper = Some(unit);
            }
            Event::Promoted { unit, gains } => {
                self.subject(unit).promoted = true;
                self.subject(unit).gain(gains);
            }
            Event::Gold(amount) => self.gold = (self.gold + amount).min(MAX_GOLD),
            Event::Mana(amount) => self.mana += amount,
            Event::Bought { unit, item, price } => {
                self.subject(unit).bag.push(item);
                self.gold -= price;
                self.shopper = Some(unit);
            }
            Event::Equipped { unit, slot } => self.subject(unit).bag[..=slot].rotate_right(1),
            Event::Discarded { unit, slot } | Event::Broke { unit, slot, .. } => {
                _ = self.subject(unit).bag.remove(slot)
            }
            Event::Passed { unit, slot, target } => {
                let item = self.subject(unit).bag.remove(slot);
                self.subject(target).bag.push(item);
            }
            Event::FightBegan { .. } | Event::FightEnded => {}
            Event::Cast { mana, .. } => self.mana -= mana,
            Event::CastOnMap { spell, .. } => self.mana -= spell.effect().mana,
            Event::Shielded { unit, spell } => self.subject(unit).shield = spell,
            Event::Barred { at, until } => self.barriers.push((at, until)),
            Event::Pushed { unit, to } => self.subject(unit).pos = to,
            Event::Struck(strike) => self.wound(strike.target, strike.damage),
            Event::Hurt { unit, amount } => self.wound(unit, amount),
            Event::Healed { unit, amount, .. } => self.subject(unit).hp += amount,
            Event::Worn { unit, slot } => self.subject(unit).bag[slot].uses -= 1,
            Event::Fell { unit } => {
                let gone = self.units.extract_if(.., |other| other.id == unit);
                self.fallen.extend(gone.filter(|unit| unit.team == Team::Player));
            }
            Event::Experience { unit, amount } => self.subject(unit).experience += amount,
            Event::LevelUp { unit, gains } => {
                let unit = self.subject(unit);
                unit.level += 1;
                unit.experience -= EXPERIENCE_PER_LEVEL;
                unit.gain(gains);
            }
            Event::Won => self.stage = Stage::Won,
            Event::Lost => self.stage = Stage::Lost,
            Event::Finished => self.stage = Stage::Finished,
        }
    }

    fn wound(&mut self, unit: UnitId, amount: i32) {
        let unit = self.subject(unit);
        unit.hp = (unit.hp - amount).max(0);
    }

    fn subject(&mut self, id: UnitId) -> &mut Unit {
        self.units.iter_mut().find(|unit| unit.id == id).expect("events name only units on the field")
    }
}
