//! The numbers in `cards/spells.toml`, embedded in the program.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Spell;

/// A shield that stays up until an attack meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shield {
    /// Stops a normal attack.
    Normal,
    /// Stops a normal attack and sends its damage back.
    Reflecting,
    /// Stops any attack, and reflected damage.
    Strong,
}

/// What a spell costs and does. `cards/spells.toml` explains each field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effect {
    pub mana: i32,
    pub damage: i32,
    pub strong: bool,
    pub shield: Option<Shield>,
    pub heal: i32,
    pub steal: bool,
    pub armour: i32,
    pub blood: i32,
}

/// The numbers of the duel that belong to no one spell.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelNumbers {
    pub hero_health: i32,
    pub foe_health: i32,
    pub max_mana: i32,
    pub starting_mana: i32,
    pub mana_per_round: i32,
    pub max_armour: i32,
    pub first_round_seconds: f64,
    pub clock_factor: f64,
}

#[derive(Deserialize)]
pub(super) struct Row {
    id: Spell,
    pub key: String,
    #[serde(flatten)]
    pub effect: Effect,
}

#[derive(Deserialize)]
struct Table {
    duel: DuelNumbers,
    spell: Vec<Row>,
}

static TABLE: LazyLock<Table> =
    LazyLock::new(|| toml_fields::embedded("cards/spells.toml", include_str!("../../../cards/spells.toml")));

/// The numbers of the duel.
pub fn duel_numbers() -> &'static DuelNumbers {
    &TABLE.duel
}

pub(super) fn row(spell: Spell) -> &'static Row {
    TABLE.spell.iter().find(|row| row.id == spell).expect("cards/spells.toml lists every spell")
}
