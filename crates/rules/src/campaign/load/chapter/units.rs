//! Who is on a chapter's map, where, and in what role.

use toml_fields::Field;

use super::{MAX_TURN, MAX_UNITS, Reader, flag};
use crate::{
    Difficulty,
    campaign::{
        Id, Pos, Role, Stat, Team, Unit,
        load::{
            cast::{self, CONDITIONS, FIGHTER_KEYS},
            fields::CampaignField,
            map::written,
            tables::names,
            warnings,
        },
        story::Arrival,
    },
};

impl Reader<'_> {
    pub(super) fn starts(&mut self, top: Field) -> Option<Vec<Pos>> {
        let list = top.need("start")?;
        let places = list.list(MAX_UNITS);
        if places.first().is_none_or(|first| first.list(usize::MAX).len() < 2) {
            return list.fail("\"start\" is a list of places, the lord's first, as in [[4, 2], [5, 2]]");
        }
        let mut starts = Vec::new();
        for field in places {
            let Some(pos) = self.drawing.place(field) else { continue };
            if let Some(lord) = self.campaign.company.first() {
                let who = if starts.is_empty() { self.campaign.name(lord) } else { "the company" };
                self.check_footing(field, lord, pos, who);
            }
            self.take(field, pos);
            starts.push(pos);
        }
        Some(starts)
    }

    pub(super) fn cost(&self, unit: &Unit, pos: Pos) -> Option<i32> {
        self.campaign.class(unit.class).cost(self.drawing.map[pos]).filter(|&cost| cost <= unit.stats[Stat::Mov])
    }

    fn check_footing(&self, field: Field, unit: &Unit, pos: Pos, who: &str) {
        if self.cost(unit, pos).is_none() {
            field.note(format!("{who} cannot stand on the {} at {}", self.drawing.map[pos].id(), written(pos)));
        }
    }

    fn take(&mut self, field: Field, pos: Pos) {
        if self.taken.contains(&pos) {
            field.note(format!("two units start at {}", written(pos)));
        }
        self.taken.push(pos);
    }

    pub(super) fn unit(&mut self, row: Field, team: Team) -> Option<()> {
        let orders: &[&str] = match team {
            Team::Player => &[],
            Team::Enemy => &["holds", "boss", "role", "flees", "drops", "difficulty"],
            Team::Ally => &["holds", "boss", "role", "flees"],
        };
        row.table(&[&["who", "at", "turn"], orders, &CONDITIONS, &FIGHTER_KEYS].concat())?;
        let pos = row.need("at").and_then(|at| self.drawing.place(at));
        let turn = row.number_or("turn", 1..=MAX_TURN, 1) as u32;
        let [holds, boss, flees] = ["holds", "boss", "flees"].map(|key| flag(row, key));
        let unit = match row.get("who") {
            Some(who) => {
                for field in FIGHTER_KEYS.into_iter().filter_map(|key| row.get(key)) {
                    field.note(format!("\"{}\" cannot go with \"who\": set it in the cast", field.key));
                }
                self.character(who, team)?
            }
            None => cast::fighter(row, self.campaign)?,
        };
        let name = self.campaign.name(&unit).to_owned();
        if team == Team::Player && unit.who.is_none() {
            warnings::unarmed(self.file, row, &unit, &name, self.campaign);
        }
        // Only the player's units can hand a thing on to somebody who has a use for it.
        for item in unit.bag.iter().map(|item| self.campaign.item(item.id)).filter(|_| team != Team::Player) {
            if !self.campaign.can_use(&unit, item) {
                row.note(format!("{name} cannot use the {}", item.name));
            }
        }
        if let Some(pos) = pos {
            self.check_footing(row, &unit, pos, &name);
            if turn == 1 {
                self.take(row, pos);
            }
        }
        let pos = pos.unwrap_or_default();
        let role = row.get("role").and_then(|field| role(field, pos)).unwrap_or_default();
        if holds && (role != Role::Hunt || flees) {
            row.note(format!("{name} holds its tile, and so can neither have a role nor flee"));
        } else if role == Role::Raid && team == Team::Ally {
            row.note("only an enemy can raid");
        }
        let drops = row.get("drops").and_then(|item| item.one_of("item", names(&self.campaign.items)));
        let mut conditions = CONDITIONS.into_iter().filter_map(|key| row.get(key));
        let condition = conditions.next().and_then(|it| cast::condition(it, it.key, it.text()?, self.campaign));
        conditions.for_each(|second| second.note("\"after\" and \"without\" cannot go together"));
        self.arrivals.push(Arrival {
            turn,
            unit: Unit { team, pos, holds, boss: boss && team == Team::Enemy, role, flees, drops, ..unit },
            difficulty: row.get("difficulty").and_then(difficulty).unwrap_or(Difficulty::Gentle),
            condition,
        });
        Some(())
    }

    pub(super) fn character(&mut self, who: Field, team: Team) -> Option<Unit> {
        let unit =
            if team == Team::Player { cast::enlist(who, self.campaign) } else { cast::newcomer(who, self.campaign) }?;
        if self.arrivals.iter().any(|other| other.unit.who == unit.who) {
            return who.fail(format!("{} is in this chapter twice", self.campaign.name(&unit)));
        }
        Some(unit)
    }

    /// Those of the cast who can be on this map.
    pub(super) fn present(&self) -> Vec<Id> {
        let cast = &self.campaign.cast;
        let company = cast.ids().copied().filter(|&who| cast.get(who).is_some_and(|character| character.joins));
        company.chain(self.arrivals.iter().filter_map(|arrival| arrival.unit.who)).collect()
    }
}

fn role(field: Field, post: Pos) -> Option<Role> {
    let roles = [
        ("hunt", Role::Hunt),
        ("stalk", Role::Stalk),
        ("wait", Role::Wait),
        ("guard", Role::Guard(post)),
        ("raid", Role::Raid),
    ];
    let name = field.one_of("role", roles.iter().map(|role| role.0))?;
    roles.iter().find(|role| role.0 == &*name).map(|role| role.1)
}

fn difficulty(field: Field) -> Option<Difficulty> {
    let name = field.one_of("difficulty", Difficulty::ALL.iter().map(|difficulty| difficulty.id()))?;
    Difficulty::ALL.into_iter().find(|difficulty| difficulty.id() == &*name)
}
