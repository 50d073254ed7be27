//! Reads the rows of the terrain, class and item tables.

use std::ops::RangeInclusive;

use toml_fields::{Field, MAX_ENTRIES};

use super::{Assets, NAME_LETTERS, fields::CampaignField};
use crate::campaign::{
    Campaign, Class, EXPERIENCE_PER_LEVEL, Ground, Id, ItemKind, PictureUse, Promotion, Purpose, Skill, Stat, Stats,
    Terrain, Weapon, Words,
    battle::MAX_GOLD,
    id::Table,
    tables::{MAX_MOV, MAX_RANGE, MAX_STAT},
};

type ReadRow = fn(Field, &mut Campaign, &Assets) -> Option<()>;

/// Each table refers only to those before it.
pub const FILES: [(&str, ReadRow); 3] = [("terrain.toml", ground), ("classes.toml", class), ("items.toml", item)];

const FAMILIES: [&str; 8] = ["sword", "lance", "bow", "axe", "tome", "staff", "potion", "seal"];
/// The dearest tile. With the largest map, a path's cost still fits a flood's 16 bits.
const MAX_COST: i32 = 6;

/// The ids on a table, as names to choose from.
pub fn names<T>(table: &Table<T>) -> impl Iterator<Item = &str> + Clone {
    table.ids().map(|id| &**id)
}

/// The row's `name`, or else its id with a capital.
pub fn name(row: Field, id: Id, assets: &Assets) -> Words {
    let from_id = || {
        let mut letters = id.chars().map(|letter| if letter == '_' { ' ' } else { letter });
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        Words::new(capital.chain(letters).take(NAME_LETTERS).collect(), None)
    };
    row.get("name").and_then(|name| name.words(NAME_LETTERS, assets)).unwrap_or_else(from_id)
}

/// `base` with the changes in the row's `stats`.
pub fn stats(row: Field, base: Stats) -> Stats {
    overlay(row.get("stats"), base, Stat::limits)
}

/// `base` with the changes in the row's `growth`.
pub fn growth(row: Field, base: Stats) -> Stats {
    overlay(row.get("growth"), base, |_| 0..=100)
}

/// What a difficulty adds to each stat of a foe, or takes from it.
pub fn changes(table: Field) -> Stats {
    overlay(Some(table), Stats::default(), |_| -MAX_STAT..=MAX_STAT)
}

fn overlay(table: Option<Field>, base: Stats, limits: fn(Stat) -> RangeInclusive<i32>) -> Stats {
    let Some(table) = table.and_then(|table| table.table(&Stat::ALL.map(Stat::id))) else { return base };
    Stats(Stat::ALL.map(|stat| table.number_or(stat.id(), limits(stat), base[stat])))
}

fn terrain(entry: Field) -> Option<Terrain> {
    let id = entry.among("terrain", entry.key, Terrain::LEGEND.iter().map(|row| row.1))?;
    Terrain::LEGEND.iter().find(|row| row.1 == &*id).map(|row| row.0)
}

/// In a file, 0 is impassable.
fn cost(field: Field) -> Option<i32> {
    field.number(0..=MAX_COST).filter(|&cost| cost > 0)
}

fn ground(row: Field, campaign: &mut Campaign, assets: &Assets) -> Option<()> {
    let terrain = terrain(row)?;
    row.table(&["name", "cost", "avoid"])?;
    let (name, avoid) = (name(row, row.id(row.key)?, assets), row.number_or("avoid", 0..=100, 0));
    campaign.grounds[terrain as usize] = Ground { name, avoid, cost: row.need("cost").and_then(cost) };
    Some(())
}

fn class(row: Field, campaign: &mut Campaign, assets: &Assets) -> Option<()> {
    let id = row.id(row.key)?;
    row.table(&["name", "look", "wields", "skill", "stats", "growth", "experience", "costs", "promotion"])?;
    let look = match row.get("look") {
        Some(look) => look.picture(PictureUse::Sprite, assets.looks, campaign),
        None if assets.looks.contains(&&*id) => Some(id),
        None => row.fail(format!("\"look\" is missing: choose a sprite from {}", assets.looks.join(", "))),
    };
    let skill = row.get("skill").and_then(|skill| skill.one_of("skill", Skill::ALL.iter().map(|skill| skill.id())));
    if let Some(stats) = row.need("stats") {
        _ = (stats.need("hp"), stats.need("mov"));
    }
    let mut costs = campaign.grounds.each_ref().map(|ground| ground.cost);
    for entry in row.get("costs").map(Field::entries).unwrap_or_default() {
        if let Some(terrain) = terrain(entry) {
            costs[terrain as usize] = cost(entry);
        }
    }
    let families = row.each("wields", FAMILIES.len()).into_iter();
    let class = Class {
        name: name(row, id, assets),
        look: look.unwrap_or(id),
        wields: families.filter_map(|family| family.one_of("family", FAMILIES.into_iter())).collect(),
        skill: Skill::ALL.into_iter().find(|known| Some(known.id()) == skill.as_deref()),
        promotion: row.get("promotion").and_then(|row| promotion(row, assets)),
        base: stats(row, Stats([1, 0, 0, 0, 0, 0, MAX_MOV])),
        growth: growth(row, Stats::default()),
        experience: row.number_or("experience", 0..=EXPERIENCE_PER_LEVEL, 30),
        costs,
    };
    campaign.classes.put(id, class);
    Some(())
}

fn promotion(row: Field, assets: &Assets) -> Option<Promotion> {
    row.table(&["name", "level", "gains"])?;
    let (level, gains) =
        (row.number_or("level", 1..=MAX_STAT, 1), overlay(row.need("gains"), Stats::default(), |_| 0..=MAX_STAT));
    Some(Promotion { name: row.need("name")?.words(NAME_LETTERS, assets)?, level, gains })
}

fn item(row: Field, campaign: &mut Campaign, assets: &Assets) -> Option<()> {
    let id = row.id(row.key)?;
    let family = row.need("family").and_then(|family| family.one_of("family", FAMILIES.into_iter()));
    let own_keys: &[&str] = match family.as_deref() {
        Some("seal") => &[],
        Some("potion") => &["heals"],
        Some("staff") => &["heals", "range"],
        Some(_) => &["might", "weight", "hit", "critical", "range", "effective"],
        None => &["heals", "might", "weight", "hit", "critical", "range", "effective"],
    };
    row.table(&[&["name", "family", "uses", "price", "only"], own_keys].concat())?;
    let needed = |key, least, most| row.need(key).and_then(|field| field.number(least..=most)).unwrap_or(least);
    let class = |field: Field| field.one_of("class", names(&campaign.classes));
    let purpose = match family.as_deref() {
        None => Purpose::Potion { heals: 0 },
        Some("seal") => Purpose::Seal,
        Some("potion") => Purpose::Potion { heals: needed("heals", 1, MAX_STAT) },
        Some("staff") => Purpose::Staff { heals: needed("heals", 1, MAX_STAT) },
        Some(family) => Purpose::Weapon(Weapon {
            magic: family == "tome",
            might: needed("might", 0, MAX_STAT),
            weight: row.number_or("weight", 0..=MAX_STAT, 0),
            hit: needed("hit", 0, 200),
            critical: row.number_or("critical", 0..=100, 0),
            effective: row.each("effective", MAX_ENTRIES).into_iter().filter_map(class).collect(),
        }),
    };
    let ends: Vec<i32> = row.each("range", 2).into_iter().filter_map(|end| end.number(1..=MAX_RANGE)).collect();
    let item = ItemKind {
        name: name(row, id, assets),
        family: family.unwrap_or(id),
        purpose,
        uses: needed("uses", 1, MAX_STAT),
        price: needed("price", 0, MAX_GOLD),
        range: ends.iter().copied().min().unwrap_or(1)..=ends.iter().copied().max().unwrap_or(1),
        only: row.get("only").and_then(class),
    };
    campaign.items.put(id, item);
    Some(())
}
