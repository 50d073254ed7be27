//! Reads a chapter, and checks that its parts agree with its map.

use toml_fields::{Field, MAX_ENTRIES};

use super::{
    Assets, TITLE_LETTERS,
    cast::{self, FIGHTER_KEYS},
    fields::CampaignField,
    map::{Drawing, written},
    tables::names,
};
use crate::campaign::{
    Campaign, Chapter, Goal, Id, Line, Pos, Stat, Team, Terrain, Trigger, Unit,
    battle::MAX_GOLD,
    reach::Flood,
    story::{Shop, Talk, Village},
};

/// The most units of one team that a chapter may list.
const MAX_UNITS: usize = 60;
const MAX_TURN: i32 = 99;
/// The most wares that a shop's panel can be asked to show.
const MAX_STOCK: usize = 20;
const TEAMS: [(&str, Team); 3] = [("players", Team::Player), ("enemies", Team::Enemy), ("allies", Team::Ally)];
const KEYS: [&str; 11] =
    ["title", "hold_out", "map", "start", "players", "enemies", "allies", "village", "shop", "talk", "scene"];

pub fn read(top: Field, id: Id, campaign: &mut Campaign, assets: &Assets) -> Option<Chapter> {
    top.table(&KEYS)?;
    let title = top.need("title").and_then(|title| title.words(TITLE_LETTERS, assets)).unwrap_or_default();
    let goal =
        top.get("hold_out").map_or(Goal::Castle, |turns| Goal::HoldOut(turns.number(1..=MAX_TURN).unwrap_or(1) as u32));
    let drawing = Drawing::read(top.need("map")?)?;
    let mut reader = Reader { campaign, assets, drawing, taken: Vec::new(), arrivals: Vec::new() };
    let starts = reader.starts(top).unwrap_or_default();
    for (key, team) in TEAMS {
        top.each(key, MAX_UNITS).into_iter().for_each(|row| _ = reader.unit(row, team));
    }
    let villages = reader.buildings(top, Terrain::Village, Reader::village);
    let shops = reader.buildings(top, Terrain::Shop, Reader::shop);
    let talks = top.each("talk", MAX_ENTRIES).into_iter().filter_map(|row| reader.talk(row)).collect();
    let scenes = top.each("scene", MAX_ENTRIES).into_iter().filter_map(|row| reader.scene(row)).collect();
    if goal == Goal::Castle && reader.drawing.sound {
        reader.survey_castle(top, &starts);
    }
    Some(Chapter {
        id,
        title,
        goal,
        map: reader.drawing.map,
        starts,
        arrivals: reader.arrivals,
        villages,
        shops,
        talks,
        scenes,
    })
}

struct Reader<'a> {
    campaign: &'a mut Campaign,
    assets: &'a Assets<'a>,
    drawing: Drawing<'a>,
    /// The tiles on which somebody starts.
    taken: Vec<Pos>,
    arrivals: Vec<(u32, Unit)>,
}

impl Reader<'_> {
    fn starts(&mut self, top: Field) -> Option<Vec<Pos>> {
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

    fn cost(&self, unit: &Unit, pos: Pos) -> Option<i32> {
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

    fn unit(&mut self, row: Field, team: Team) -> Option<()> {
        let orders: &[&str] = if team == Team::Player { &[] } else { &["holds", "boss"] };
        row.table(&[&["who", "at", "turn"], orders, &FIGHTER_KEYS].concat())?;
        let pos = row.need("at").and_then(|at| self.drawing.place(at));
        let turn = row.number_or("turn", 1..=MAX_TURN, 1) as u32;
        let [holds, boss] = ["holds", "boss"].map(|key| row.get(key).and_then(Field::flag).unwrap_or(false));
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
        self.arrivals.push((
            turn,
            Unit { team, pos: pos.unwrap_or_default(), holds, boss: boss && team == Team::Enemy, ..unit },
        ));
        Some(())
    }

    fn character(&mut self, who: Field, team: Team) -> Option<Unit> {
        let unit =
            if team == Team::Player { cast::enlist(who, self.campaign) } else { cast::newcomer(who, self.campaign) }?;
        if self.arrivals.iter().any(|(_, other)| other.who == unit.who) {
            return who.fail(format!("{} is in this chapter twice", self.campaign.name(&unit)));
        }
        Some(unit)
    }

    /// The villages or the shops: one entry for each such tile, and no others.
    fn buildings<T>(&mut self, top: Field, terrain: Terrain, read: fn(&mut Self, Field, Pos) -> Option<T>) -> Vec<T> {
        let kind = terrain.id();
        let mut bare: Vec<Pos> = self.drawing.map.find(terrain).collect();
        let (mut buildings, mut all_placed) = (Vec::new(), true);
        for row in top.each(kind, MAX_ENTRIES) {
            let at = row.need("at").and_then(|field| {
                let at = self.drawing.place(field)?;
                match self.drawing.map[at] {
                    found if found == terrain && bare.contains(&at) => Some(at),
                    found if found == terrain => {
                        field.fail(format!("the {kind} at {} is described twice", written(at)))
                    }
                    _ if !self.drawing.sound => None,
                    found => {
                        let nearest = bare.iter().min_by_key(|tile| tile.distance(at));
                        let hint =
                            nearest.map(|&tile| format!(": did you mean {}?", written(tile))).unwrap_or_default();
                        field.fail(format!("{} is a {} tile, not a {kind}{hint}", written(at), found.id()))
                    }
                }
            });
            all_placed &= at.is_some();
            bare.retain(|&tile| Some(tile) != at);
            buildings.extend(read(self, row, at.unwrap_or_default()));
        }
        for at in bare.into_iter().filter(|_| all_placed && self.drawing.sound) {
            self.drawing.note(at.y, format!("the {kind} at {0} needs a [[{kind}]] with at = {0}", written(at)));
        }
        buildings
    }

    fn village(&mut self, row: Field, at: Pos) -> Option<Village> {
        row.table(&["at", "gold", "recruit", "lines"])?;
        let recruit =
            row.get("recruit").and_then(|who| self.character(who, Team::Player)).map(|unit| Unit { pos: at, ..unit });
        let gold = row.number_or("gold", 0..=MAX_GOLD, 0);
        Some(Village { at, gold, recruit, lines: cast::lines(row.get("lines"), self.campaign, self.assets) })
    }

    fn shop(&mut self, row: Field, at: Pos) -> Option<Shop> {
        row.table(&["at", "stock"])?;
        let stock = row.need("stock")?.list(MAX_STOCK).into_iter();
        Some(Shop { at, stock: stock.filter_map(|item| item.one_of("item", names(&self.campaign.items))).collect() })
    }

    fn talk(&mut self, row: Field) -> Option<Talk> {
        row.table(&["by", "to", "lines"])?;
        let lines = cast::lines(row.get("lines"), self.campaign, self.assets);
        let [by, to] = ["by", "to"].map(|key| row.need(key)?.one_of("character", names(&self.campaign.cast)));
        let (by, to) = (by?, to?);
        if !self.campaign.cast.get(by)?.joins {
            row.need("by")?.note(format!("\"{by}\" is not in the company by now, and so cannot talk anybody round"));
        }
        if !self.arrivals.iter().any(|(_, unit)| unit.who == Some(to) && unit.team == Team::Enemy) {
            row.need("to")?.note(format!("\"{to}\" is not among this chapter's enemies"));
        }
        cast::mark_joined(to, self.campaign);
        Some(Talk { by, to, lines })
    }

    fn scene(&self, row: Field) -> Option<(Trigger, Vec<Line>)> {
        row.table(&["when", "lines"])?;
        let lines = cast::lines(row.need("lines"), self.campaign, self.assets);
        let when = row.need("when")?;
        let text = when.text()?.trim();
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let word = when.among(
            "moment",
            word,
            ["start", "victory", "hurt", "kill", "level", "turn", "fight", "fall"].into_iter(),
        )?;
        let who = || when.among("character", rest, names(&self.campaign.cast));
        let trigger =
            match &*word {
                "turn" => {
                    let turn = rest.trim().parse().ok().filter(|turn| (1..=MAX_TURN as u32).contains(turn));
                    Trigger::Turn(turn.or_else(|| {
                        when.fail(format!("\"turn\" needs a number from 1 to {MAX_TURN}, as in \"turn 2\""))
                    })?)
                }
                "fight" => Trigger::Fight(who()?),
                "fall" => Trigger::Fall(who()?),
                _ if !rest.is_empty() => return when.fail(format!("nothing may follow \"{word}\"")),
                "start" => Trigger::Start,
                "victory" => Trigger::Victory,
                "hurt" => Trigger::Hurt,
                "kill" => Trigger::Kill,
                _ => Trigger::Level,
            };
        Some((trigger, lines))
    }

    fn survey_castle(&self, top: Field, starts: &[Pos]) -> Option<()> {
        let map = &self.drawing.map;
        let Some(castle) = map.find(Terrain::Castle).next() else {
            return top.need("map")?.fail("the map has no castle (C): add one, or set hold_out to a number of turns");
        };
        let (lord, start) = (self.campaign.company.first()?, *starts.first()?);
        let walk = Flood::new(map, &[start], i32::MAX, |tile| self.cost(lord, tile));
        if !walk.tiles.iter().any(|&tile| map[tile] == Terrain::Castle) {
            let (name, from) = (self.campaign.name(lord), written(start));
            self.drawing
                .note(castle.y, format!("the castle at {} cannot be reached by {name} from {from}", written(castle)));
        }
        Some(())
    }
}
