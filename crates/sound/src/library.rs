//! Every tune and effect, by name, and their files in `assets/sound`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use spell::Spell;
use strum::VariantArray;

use crate::score::{Instruments, Parts, Score};

/// A file's name and its text.
macro_rules! asset {
    ($name:literal) => {
        ($name, include_str!(concat!("../../../assets/sound/", $name)))
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Tune {
    Title,
    Duel,
    Forest,
    Caves,
    Citadel,
    Boss,
    Map,
    Battle,
    Victory,
    Defeat,
}

impl Tune {
    pub const ALL: [Tune; Tune::VARIANTS.len()] = *Tune::VARIANTS.as_array().unwrap();

    fn file(self) -> (&'static str, &'static str) {
        match self {
            Tune::Title => asset!("tunes/title.toml"),
            Tune::Duel => asset!("tunes/duel.toml"),
            Tune::Forest => asset!("tunes/forest.toml"),
            Tune::Caves => asset!("tunes/caves.toml"),
            Tune::Citadel => asset!("tunes/citadel.toml"),
            Tune::Boss => asset!("tunes/boss.toml"),
            Tune::Map => asset!("tunes/map.toml"),
            Tune::Battle => asset!("tunes/battle.toml"),
            Tune::Victory => asset!("tunes/victory.toml"),
            Tune::Defeat => asset!("tunes/defeat.toml"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    #[serde(skip)]
    Spell(Spell),
    /// The same sound, but softer.
    #[serde(skip)]
    FoeSpell(Spell),
    /// The camera has read a new card.
    Seen,
    /// One note of a filling ring.
    Ring,
    /// It is the player's turn.
    Turn,
    /// One of a round's last seconds.
    Tick,
    Timeout,
    Select,
    Refusal,
    Hit,
    Block,
    Miss,
    Fall,
    Steps,
    Reward,
    Victory,
    Defeat,
}

impl Effect {
    /// Each that has notes of its own.
    pub fn all() -> impl Iterator<Item = Effect> {
        use Effect::*;
        let plain =
            [Seen, Ring, Turn, Tick, Timeout, Select, Refusal, Hit, Block, Miss, Fall, Steps, Reward, Victory, Defeat];
        spell::Spell::ALL.map(Spell).into_iter().chain(plain)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EffectsFile {
    /// By each spell's key.
    spells: BTreeMap<String, Parts>,
    others: BTreeMap<Effect, Parts>,
}

pub struct Library {
    tunes: [Score<'static>; Tune::ALL.len()],
    effects: BTreeMap<Effect, Score<'static>>,
}

impl Library {
    /// Panics, with the file and the cause, at a mistake in the notes.
    pub fn get() -> &'static Library {
        static INSTRUMENTS: LazyLock<Instruments> = LazyLock::new(|| read(asset!("instruments.toml")));
        static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::read(&INSTRUMENTS));
        &LIBRARY
    }

    fn read(instruments: &'static Instruments) -> Library {
        let tune = |tune: Tune| {
            Score::of_tune(&read(tune.file()), instruments).unwrap_or_else(|why| panic!("{}: {why}", tune.file().0))
        };
        let EffectsFile { spells, others } = read(asset!("effects.toml"));
        let effect = |effect: Effect| {
            let parts = if let Effect::Spell(spell) = effect { spells.get(spell.key()) } else { others.get(&effect) };
            let score = parts.ok_or("it is missing".to_owned()).and_then(|parts| Score::of_effect(parts, instruments));
            (effect, score.unwrap_or_else(|why| panic!("effects.toml: {effect:?}: {why}")))
        };
        Library { tunes: Tune::ALL.map(tune), effects: Effect::all().map(effect).collect() }
    }

    pub fn tune(&self, tune: Tune) -> &Score<'static> {
        &self.tunes[tune as usize]
    }

    pub fn effect(&self, effect: Effect) -> &Score<'static> {
        &self.effects[&if let Effect::FoeSpell(spell) = effect { Effect::Spell(spell) } else { effect }]
    }
}

fn read<T: serde::de::DeserializeOwned>((name, text): (&str, &str)) -> T {
    toml_fields::embedded(name, text)
}
