//! The `trials.toml` of a pack, which has the format of `cards/trials.toml` and needs no solutions.

use std::cell::RefCell;

use spell::{Element, Spell};
use toml_fields::{Field, Mistakes, quoted};

use super::{Design, FoeMove, MOST_CARDS, Move};

pub const FILE: &str = "trials.toml";
pub const MOST_TRIALS: usize = 100;
const VERSION: i32 = 1;
/// The solver's own solution is used, and nobody is taught, so the last two are passed over.
const KEYS: [&str; 11] =
    ["id", "foe", "place", "foe_health", "nature", "health", "mana", "moves", "cards", "solution", "lesson"];

/// One trial of a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: String,
    /// One of the game's figures, or else a picture's file.
    pub foe: String,
    pub place: String,
    pub design: Design,
}

/// Each trial that could be read, with its line. The first of `places` is the usual one.
pub fn read(text: &str, figures: &[&str], places: &[&str], mistakes: &RefCell<Mistakes>) -> Vec<(usize, Entry)> {
    let trials = toml_fields::read(FILE, text, mistakes, |top| {
        if let Some(version) = top.get("version").filter(|version| version.number(1..=i32::MAX) > Some(VERSION)) {
            return version.fail("a newer Spellbox made this pack: update this one");
        }
        let trials = top.table(&["version", "trial"])?.each("trial", MOST_TRIALS);
        if trials.is_empty() {
            top.note("there is no trial: begin each with a line that says [[trial]]");
        }
        let read = |(trial, number): (Field, usize)| {
            Some((trial.line(), entry(trial.table(&KEYS)?, number, figures, places)?))
        };
        Some(trials.into_iter().zip(1..).filter_map(read).collect())
    });
    trials.unwrap_or_default()
}

fn entry(trial: Field, number: usize, figures: &[&str], places: &[&str]) -> Option<Entry> {
    let usual = Design::default();
    let foe = trial.need("foe").and_then(|foe| match foe.text()?.trim() {
        file if file.contains('.') => Some(file),
        _ => one_of(foe, "foe", figures).map(|index| figures[index]),
    });
    let place = trial.get("place").map_or(Some(0), |place| one_of(place, "place", places));
    let foe_health = trial.need("foe_health").and_then(|health| health.number(Design::FOE_HEALTH));
    let nature = trial.get("nature").map(|nature| one_of(nature, "element", &Element::ALL.map(Element::id)));
    let (health, mana) = (
        trial.number_or("health", Design::hero_health(), usual.health),
        trial.number_or("mana", Design::hero_mana(), usual.mana),
    );
    let rest_or_move = |field: Field| {
        if field.loose_text().eq_ignore_ascii_case("rest") { Some(None) } else { a_move(field).map(Some) }
    };
    let moves: Vec<_> = trial.each("moves", MOST_CARDS).into_iter().map(rest_or_move).collect();
    let cards = trial.need("cards")?;
    let spells: Vec<_> = cards.list(Design::MOST_HERO_CARDS).into_iter().map(a_move).collect();
    if spells.is_empty() {
        return cards.fail("\"cards\" is empty: give the hero a spell, such as \"bolt\"");
    }
    let design = Design {
        foe_health: foe_health?,
        nature: nature.map_or(Some(None), |index| Some(Some(Element::ALL[index?])))?,
        health,
        mana,
        moves: moves.into_iter().map(|read| read.map(FoeMove)).collect::<Option<_>>()?,
        cards: spells.into_iter().collect::<Option<_>>()?,
    };
    let id = trial.get("id").map_or_else(|| number.to_string(), Field::loose_text);
    Some(Entry { id, foe: foe?.to_owned(), place: places[place?].to_owned(), design })
}

fn one_of(field: Field, kind: &str, known: &[&str]) -> Option<usize> {
    named(field, kind, &field.loose_text(), known)
}

fn named(field: Field, kind: &str, name: &str, known: &[&str]) -> Option<usize> {
    let place = known.iter().position(|known| known.eq_ignore_ascii_case(name));
    place.or_else(|| field.unknown(kind, name, known.iter().copied()))
}

fn a_move(field: Field) -> Option<Move> {
    let text = field.loose_text();
    let (spell, element) = text.split_once(' ').map_or((&*text, None), |(spell, rest)| (spell, Some(rest.trim())));
    let spell = Spell::ALL[named(field, "spell", spell, &Spell::ALL.map(Spell::key))?];
    let element = match element {
        Some(name) => Some(Element::ALL[named(field, "element", name, &Element::ALL.map(Element::id))?]),
        None => None,
    };
    Some(Move { spell, element })
}

/// The file that holds these trials. Their ids and files must have short, plain names.
pub fn write(entries: &[Entry]) -> String {
    let list = |names: Vec<String>| names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ");
    let trial = |Entry { id, foe, place, design }: &Entry| {
        let Design { foe_health, nature, health, mana, moves, cards } = design;
        let [id, foe, place] = [id, foe, place].map(|name| quoted(name));
        let nature = nature.map_or(String::new(), |nature| format!("nature = \"{}\"\n", nature.id()));
        let moves = list(moves.iter().map(|&it| it.into()).collect());
        let cards = list(cards.iter().map(|&it| it.into()).collect());
        format!(
            "\n[[trial]]\nid = {id}\nfoe = {foe}\nplace = {place}\nfoe_health = {foe_health}\n{nature}\
             health = {health}\nmana = {mana}\nmoves = [{moves}]\ncards = [{cards}]\n"
        )
    };
    format!("version = {VERSION}\n{}", entries.iter().map(trial).collect::<String>())
}
