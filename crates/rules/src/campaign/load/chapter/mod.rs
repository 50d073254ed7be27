//! Reads a chapter, and checks that its parts agree with its map.

mod goal;
mod places;
mod scenes;
mod units;

use toml_fields::{Field, MAX_ENTRIES};

use super::{
    Assets, TITLE_LETTERS, cast::LINE_LETTERS, fields::CampaignField, map::Drawing, tables, warnings::Staging,
};
use crate::campaign::{Campaign, Chapter, Id, MAX_MANA, Pos, Stats, Team, Terrain, story::Arrival, tables::MAX_STAT};

/// The most units of one team that a chapter may list.
const MAX_UNITS: usize = 60;
const MAX_TURN: i32 = 99;
/// A plain card every other turn.
const USUAL_MANA: i32 = 10;
/// What each difficulty does to a foe's stats, unless the chapter says otherwise.
const USUAL_GENTLE: Stats = Stats([-3, -2, -2, -1, 0, 0, 0]);
const USUAL_HARD: Stats = Stats([3, 1, 2, 0, 0, 0, 0]);
const TEAMS: [(&str, Team); 3] = [("players", Team::Player), ("enemies", Team::Enemy), ("allies", Team::Ally)];
const KEYS: &[&str] = &[
    "title",
    "goal",
    "hold_out",
    "protect",
    "exits",
    "optional",
    "offer",
    "replaces",
    "party",
    "mana",
    "forts_heal",
    "gentle",
    "hard",
    "map",
    "start",
    "players",
    "enemies",
    "allies",
    "village",
    "chest",
    "shop",
    "talk",
    "scene",
];

pub fn read<'f>(
    top: Field<'f>,
    id: Id,
    campaign: &mut Campaign,
    assets: &Assets,
    drawing: impl FnOnce(Field<'f>) -> Option<Drawing<'f>>,
) -> Option<(Chapter, Staging)> {
    top.table(KEYS)?;
    let title = top.need("title").and_then(|title| title.words(TITLE_LETTERS, assets)).unwrap_or_default();
    let drawing = drawing(top.need("map")?)?;
    let mut reader = Reader { file: top.key, campaign, assets, drawing, taken: Vec::new(), arrivals: Vec::new() };
    let starts = reader.starts(top).unwrap_or_default();
    for (key, team) in TEAMS {
        top.each(key, MAX_UNITS).into_iter().for_each(|row| _ = reader.unit(row, team));
    }
    let mut sites = reader.buildings(top, Terrain::Village, Reader::village);
    for row in top.each("chest", MAX_ENTRIES) {
        sites.extend(reader.chest(row, &sites));
    }
    let shops = reader.buildings(top, Terrain::Shop, Reader::shop);
    let talks = top.each("talk", MAX_ENTRIES).into_iter().filter_map(|row| reader.talk(row)).collect();
    let scenes = top.each("scene", MAX_ENTRIES).into_iter().filter_map(|row| Some((row.line(), reader.scene(row)?)));
    let (lines, scenes) = scenes.unzip();
    let (goal, exits) = reader.goal(top, &starts);
    let start_line = top.get("start").map(|start| start.line());
    let staging = Staging { file: top.key.to_owned(), lines, present: reader.present(), start_line };
    let changes = |key, usual| top.get(key).map_or(usual, tables::changes);
    let chapter = Chapter {
        id,
        title,
        goal,
        protects: top.get("protect").and_then(|who| reader.ward(who)),
        exits,
        optional: flag(top, "optional"),
        offer: top.get("offer").and_then(|offer| offer.words(LINE_LETTERS, assets)),
        forts_heal: top.number_or("forts_heal", 0..=MAX_STAT, 0),
        map: reader.drawing.map,
        sites,
        mana_per_turn: top.number_or("mana", 0..=MAX_MANA, USUAL_MANA),
        party: top.number_or("party", 1..=MAX_UNITS as i32, MAX_UNITS as i32) as usize,
        foe_changes: [changes("gentle", USUAL_GENTLE), Stats::default(), changes("hard", USUAL_HARD)],
        starts,
        arrivals: reader.arrivals,
        shops,
        talks,
        scenes,
        former: None,
    };
    Some((chapter, staging))
}

fn flag(row: Field, key: &'static str) -> bool {
    row.get(key).and_then(Field::flag).unwrap_or(false)
}

struct Reader<'a> {
    file: &'a str,
    campaign: &'a mut Campaign,
    assets: &'a Assets<'a>,
    drawing: Drawing<'a>,
    /// The tiles on which somebody starts.
    taken: Vec<Pos>,
    arrivals: Vec<Arrival>,
}
