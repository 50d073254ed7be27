//! The heroes, foes, items, odds and path in `cards/quest-*.toml`, embedded in the program.
//!
//! A `&Hero`, `&Foe` or `&Item` is written and read as its id, so a save that names an unknown one fails to parse. The same
//! ids name their art and their words.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use spell::{Element, Spell};
use strum::{IntoStaticStr, VariantArray};

/// How many levels an item has.
pub const LEVELS: usize = 3;

/// Someone to play as.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub id: String,
    /// Their hits and their healing, as percentages of the card's.
    pub damage: i32,
    pub heal: i32,
    /// What they begin each fight with.
    pub armour: i32,
    /// Rounds added to each rest.
    pub rest: i32,
}

/// How fights are tilted. The default tilts nothing.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Odds {
    /// Percentages of the foe's health, damage, healing and fury, and of the points for beating it.
    pub health: i32,
    pub power: i32,
    pub heal: i32,
    pub fury: i32,
    pub points: i32,
    /// The percentage of their health with which the heroes begin the run.
    pub hero_health: i32,
    /// Rounds added to each of the hero's rests.
    pub rest: i32,
}

impl Default for Odds {
    fn default() -> Odds {
        Odds { health: 100, power: 100, heal: 100, fury: 100, points: 100, hero_health: 100, rest: 0 }
    }
}

impl Odds {
    /// Both at once.
    pub(super) fn and(self, other: Odds) -> Odds {
        Odds {
            health: self.health * other.health / 100,
            power: self.power * other.power / 100,
            heal: self.heal * other.heal / 100,
            fury: self.fury * other.fury / 100,
            points: self.points * other.points / 100,
            hero_health: self.hero_health * other.hero_health / 100,
            rest: self.rest + other.rest,
        }
    }
}

/// All of `cards/quest-odds.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AllOdds {
    pub(super) gentle: Odds,
    pub(super) hard: Odds,
    pub(super) two: Odds,
    pub(super) elite: Odds,
    /// What each rank adds to those before it.
    #[serde(rename = "rank")]
    pub ranks: Vec<Odds>,
}

/// A foe or a boss.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    pub id: String,
    pub health: i32,
    #[serde(rename = "phase")]
    pub(super) phases: Vec<Phase>,
}

impl Foe {
    /// The element that it starts a fight in.
    pub fn nature(&self) -> Element {
        self.phases[0].nature
    }

    pub fn phase_count(&self) -> usize {
        self.phases.len()
    }
}

/// How a foe fights for part of its health.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Phase {
    /// It begins at this percentage of health. The first phase has none.
    pub below: Option<i32>,
    pub nature: Element,
    /// Its nature follows the element of each spell that it announces.
    #[serde(default)]
    pub shifts: bool,
    /// Its damage, as a percentage of the card's.
    pub power: i32,
    /// The percentage that its damage gains each time that the pattern comes round.
    pub fury: i32,
    pub pattern: Vec<PatternStep>,
}

/// A spell's key and perhaps an element, as in `"bolt fire"`.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Move {
    pub spell: Spell,
    pub element: Option<Element>,
}

impl From<Move> for String {
    fn from(Move { spell, element }: Move) -> String {
        element.map_or_else(|| spell.key().to_owned(), |element| format!("{} {}", spell.key(), element.id()))
    }
}

impl TryFrom<String> for Move {
    type Error = String;

    fn try_from(text: String) -> Result<Move, String> {
        let (name, element) = text.split_once(' ').map_or((&*text, None), |(name, rest)| (name, Some(rest.trim())));
        let spell = Spell::ALL.into_iter().find(|spell| spell.key().eq_ignore_ascii_case(name));
        let element = element.map(|word| {
            let found = Element::ALL.into_iter().find(|element| element.id().eq_ignore_ascii_case(word));
            found.ok_or_else(|| format!("\"{word}\" is not an element: write fire, water, earth or air"))
        });
        Ok(Move {
            spell: spell.ok_or_else(|| format!("\"{name}\" is not the key of a spell in cards/spells.toml"))?,
            element: element.transpose()?,
        })
    }
}

/// One round of a pattern: moves set apart by `|`, of which the dice pick one. `None` is `"rest"`.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct PatternStep(pub Vec<Option<Move>>);

impl TryFrom<String> for PatternStep {
    type Error = String;

    fn try_from(text: String) -> Result<PatternStep, String> {
        let parse = |word: &str| (!word.eq_ignore_ascii_case("rest")).then(|| word.to_owned().try_into()).transpose();
        text.split('|').map(str::trim).map(parse).collect::<Result<_, _>>().map(PatternStep)
    }
}

/// Where an item is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Slot {
    Wand,
    Robe,
    Charm,
}

impl Slot {
    /// Every slot.
    pub const ALL: [Slot; Slot::VARIANTS.len()] = *Slot::VARIANTS.as_array().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// The rule that an item bends. The items' words say how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Perk {
    Plain,
    Burn,
    Spring,
    Roots,
    Pierce,
    Frenzy,
    Ambush,
    Plating,
    Overflow,
    Thorns,
    Flow,
    Bulwark,
    Thrift,
    Haste,
    Revive,
    Variety,
    Drain,
    Rhythm,
}

/// A piece of equipment.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: String,
    pub slot: Slot,
    pub perk: Perk,
    pub(super) amounts: [i32; LEVELS],
}

/// The numbers that belong to no one foe or item.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Numbers {
    pub hero_health: i32,
    /// Rounds that a two-shape spell rests, and that it rests once studied.
    pub rest_rounds: i32,
    pub study_rounds: i32,
    /// Most health gained as a reward, and by training in a camp.
    pub vigour: i32,
    pub training: i32,
    /// The health with which one of two heroes rises, after a fight that the other won.
    pub second_wind: i32,
}

/// What a place on the map can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Fight,
    Elite,
    Camp,
    Forge,
    Chest,
}

/// A third of the run.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Act {
    pub id: String,
    /// A round's time at the normal pace.
    pub seconds: f64,
    pub(super) foes: Vec<&'static Foe>,
    /// The foe of an opening fight that gives the lessons.
    pub(super) teacher: Option<&'static Foe>,
    /// A run meets one of them.
    pub(super) bosses: Vec<&'static Foe>,
    /// The percentage of their damage that foes do in the first column and in the last. It climbs evenly.
    pub(super) power: [i32; 2],
    pub(super) columns: Vec<Vec<Kind>>,
}

/// Advice for one round of the first fight.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    pub card: Move,
}

/// All of `cards/quest-path.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Path {
    pub numbers: Numbers,
    #[serde(rename = "act")]
    pub acts: Vec<Act>,
    #[serde(rename = "lesson")]
    pub lessons: Vec<Lesson>,
}

#[derive(Deserialize)]
struct List<T> {
    #[serde(alias = "hero", alias = "foe", alias = "item")]
    entries: Vec<T>,
}

/// Every hero. The first is the one that a new player begins with.
pub fn heroes() -> &'static [Hero] {
    static HEROES: LazyLock<List<Hero>> = LazyLock::new(|| {
        toml_fields::embedded("cards/quest-heroes.toml", include_str!("../../../../cards/quest-heroes.toml"))
    });
    &HEROES.entries
}

/// The difficulties and the ranks.
pub fn odds() -> &'static AllOdds {
    static ODDS: LazyLock<AllOdds> = LazyLock::new(|| {
        toml_fields::embedded("cards/quest-odds.toml", include_str!("../../../../cards/quest-odds.toml"))
    });
    &ODDS
}

/// Every foe and boss.
pub fn foes() -> &'static [Foe] {
    static FOES: LazyLock<List<Foe>> = LazyLock::new(|| {
        toml_fields::embedded("cards/quest-foes.toml", include_str!("../../../../cards/quest-foes.toml"))
    });
    &FOES.entries
}

/// Every item.
pub fn items() -> &'static [Item] {
    static ITEMS: LazyLock<List<Item>> = LazyLock::new(|| {
        toml_fields::embedded("cards/quest-items.toml", include_str!("../../../../cards/quest-items.toml"))
    });
    &ITEMS.entries
}

/// The acts, the lessons and the numbers.
pub fn path() -> &'static Path {
    static PATH: LazyLock<Path> = LazyLock::new(|| {
        toml_fields::embedded("cards/quest-path.toml", include_str!("../../../../cards/quest-path.toml"))
    });
    &PATH
}

macro_rules! written_as_its_id {
    ($entry:ty, $all:ident, $word:literal) => {
        impl Serialize for $entry {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_str(&self.id)
            }
        }

        impl<'de> Deserialize<'de> for &'static $entry {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let id = String::deserialize(from)?;
                let found = $all().iter().find(|entry| entry.id == id);
                found.ok_or_else(|| D::Error::custom(format!("there is no {} \"{id}\"", $word)))
            }
        }
    };
}

written_as_its_id!(Hero, heroes, "hero");
written_as_its_id!(Foe, foes, "foe");
written_as_its_id!(Item, items, "item");
