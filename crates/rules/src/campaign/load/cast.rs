//! Reads the cast, the company, and lines of dialogue.

use toml_fields::{Field, MAX_ENTRIES};

use super::{
    Assets, MAIN_FILE,
    fields::{CampaignField, STORY},
    tables::{self, names},
    warnings,
};
use crate::campaign::{
    BAG_SLOTS, Campaign, Id, Line, PictureUse, Pos, Role, Stat, Stats, Team, Unit, UnitId, Words,
    story::{Character, Condition},
    tables::MAX_STAT,
};

/// Those who can speak without being in the cast.
const EXTRAS: [&str; 4] = ["villager", "elder", "merchant", "soldier"];
const NARRATOR: &str = "narrator";
/// The longest line that fits the dialogue box.
pub const LINE_LETTERS: usize = 160;
const MAX_COMPANY: usize = 30;
/// The keys that describe a fighter, whether in the cast or on a map.
pub const FIGHTER_KEYS: [&str; 4] = ["class", "level", "stats", "items"];

/// The side quest was won, or it was not.
pub const CONDITIONS: [&str; 2] = ["after", "without"];

pub fn read(top: Field, campaign: &mut Campaign, assets: &Assets) -> Option<()> {
    for row in top.need("cast").map(Field::entries).unwrap_or_default() {
        character(row, campaign, assets);
    }
    let company = top.need("company")?;
    let members = company.list(MAX_COMPANY);
    if members.is_empty() {
        company.note("\"company\" is empty: name at least the lord");
    }
    campaign.company = members.into_iter().filter_map(|member| enlist(member, campaign)).collect();
    Some(())
}

fn character(row: Field, campaign: &mut Campaign, assets: &Assets) -> Option<()> {
    let id = row.id(row.key)?;
    row.table(&[&["name", "portrait", "growth", "farewell"][..], &FIGHTER_KEYS].concat())?;
    let portrait = match row.get("portrait") {
        Some(portrait) => portrait.picture(PictureUse::Portrait, assets.portraits, campaign),
        None => own_portrait(id, assets),
    };
    let fights = FIGHTER_KEYS.iter().any(|key| row.get(key).is_some());
    let unit = fights.then(|| fighter(row, campaign)).flatten().map(|unit| Unit { who: Some(id), ..unit });
    let name = tables::name(row, id, assets);
    if let Some(unit) = &unit {
        warnings::unarmed(MAIN_FILE, row, unit, &name, campaign);
    }
    let growth = tables::growth(row, unit.as_ref().map(|unit| campaign.class(unit.class).growth).unwrap_or_default());
    let farewell = row.get("farewell").and_then(|farewell| farewell.words(LINE_LETTERS, assets));
    campaign.cast.put(id, Character { name, portrait, unit, growth, farewell, joins: false });
    Some(())
}

fn own_portrait(id: Id, assets: &Assets) -> Option<Id> {
    assets.portraits.contains(&&*id).then_some(id)
}

/// A nameless unit of the player's, not yet on any tile, with the average stats of its class and level.
///
/// With a mistake in its class it is given another, so that each use of it is not a mistake too.
pub fn fighter(row: Field, campaign: &Campaign) -> Option<Unit> {
    let item = |field: Field| field.one_of("item", names(&campaign.items)).map(|id| campaign.fresh(id));
    let bag = row.each("items", BAG_SLOTS).into_iter().filter_map(item).collect();
    let level = row.number_or("level", 1..=MAX_STAT, 1);
    let id = row.need("class").and_then(|class| class.one_of("class", names(&campaign.classes)));
    let (id, bag) = id.map(|id| (id, bag)).or_else(|| Some((Id::new("flier")?, Vec::new())))?;
    let class = campaign.class(id);
    let most = |stat: Stat| *stat.limits().end();
    let average = Stat::ALL.map(|stat| (class.base[stat] + class.growth[stat] * (level - 1) / 100).min(most(stat)));
    let stats = tables::stats(row, Stats(average));
    Some(Unit {
        id: UnitId::LORD,
        who: None,
        class: id,
        team: Team::Player,
        pos: Pos::default(),
        level,
        experience: 0,
        hp: stats[Stat::Hp],
        stats,
        bag,
        acted: false,
        holds: false,
        boss: false,
        shield: None,
        role: Role::Hunt,
        flees: false,
        drops: None,
        promoted: false,
        resting: false,
    })
}

/// The unit of the character whom `field` names, who must not be in the company already.
pub fn newcomer(field: Field, campaign: &Campaign) -> Option<Unit> {
    let id = field.one_of("character", names(&campaign.cast))?;
    let character = campaign.cast.get(id)?;
    if character.joins {
        return field.fail(format!("\"{id}\" may be in the company already, and so cannot come in again"));
    }
    character
        .unit
        .clone()
        .or_else(|| field.fail(format!("\"{id}\" cannot take the field: give them a class in the cast")))
}

/// The same, for one who joins the company here.
pub fn enlist(field: Field, campaign: &mut Campaign) -> Option<Unit> {
    let unit = newcomer(field, campaign)?;
    mark_joined(unit.who?, campaign);
    Some(unit)
}

pub fn mark_joined(id: Id, campaign: &mut Campaign) {
    if let Some(character) = campaign.cast.get(id) {
        campaign.cast.put(id, Character { joins: true, ..character.clone() });
    }
}

/// A list of `"speaker: words"`, which may be left out.
pub fn lines(list: Option<Field>, campaign: &Campaign, assets: &Assets) -> Vec<Line> {
    list.into_iter().flat_map(|list| list.list(MAX_ENTRIES)).filter_map(|field| line(field, campaign, assets)).collect()
}

fn line(field: Field, campaign: &Campaign, assets: &Assets) -> Option<Line> {
    let Some((speaker, words)) = field.text()?.split_once([':', '：']) else {
        return field.fail("a line must start with who says it, as in \"narrator: Night fell.\"");
    };
    let text = field.fit_words(words, LINE_LETTERS, assets);
    let (speaker, condition) =
        match speaker.trim().strip_suffix([')', '）']).and_then(|rest| rest.split_once(['(', '（'])) {
            Some((speaker, aside)) => {
                let (word, quest) = aside.trim().split_once(' ').unwrap_or((aside, ""));
                let word = field.among("condition", word, CONDITIONS.into_iter())?;
                (speaker, Some(condition(field, &word, quest, campaign)?))
            }
            None => (speaker, None),
        };
    let in_cast = Id::new(speaker).filter(|&id| campaign.cast.get(id).is_some());
    let id = in_cast.or_else(|| {
        field.among("speaker", speaker, EXTRAS.into_iter().chain([NARRATOR]).chain(names(&campaign.cast)))
    })?;
    let (name, portrait) = match campaign.cast.get(id) {
        Some(character) => (Some(character.name.clone()), character.portrait),
        None if &*id == NARRATOR => (None, None),
        None => {
            let text = format!("{STORY}extra-{id}");
            ((assets.text)(&text).map(|name| Words::new(name, Some(&text))), own_portrait(id, assets))
        }
    };
    Some(Line { name, portrait, text: text?, who: Some(id), condition })
}

/// `word` is one of [`CONDITIONS`].
pub fn condition(field: Field, word: &str, quest: &str, campaign: &Campaign) -> Option<Condition> {
    let mut quests = campaign.chapters.iter().filter(|chapter| chapter.optional).map(|chapter| &*chapter.id).peekable();
    if quests.peek().is_none() {
        return field.fail(format!("\"{word}\" names an earlier chapter that has optional = true, and there is none"));
    }
    Some(Condition { quest: field.among("side quest", quest, quests)?, won: word == CONDITIONS[0] })
}
