//! The campaign's events, and the names of its modes. Units go by their names on screen.

use rules::campaign::{Id, Pos, Team};
use serde::Serialize;
use spell::Spell;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum CampaignEvent {
    Mode { name: Mode },
    Cursor { at: Pos },
    Chapter { number: usize, title: String },
    Dialogue { name: Option<String>, text: String },
    Phase { team: Team, turn: u32 },
    UnitMoved { unit: Option<String>, team: Team, from: Pos, to: Pos },
    UnitActed { unit: Option<String>, team: Team },
    Fight { attacker: Option<String>, defender: Option<String> },
    SpellChosen { spell: Option<Spell> },
    Cast { by: Option<String>, spell: Spell },
    CastOnMap { spell: Spell, at: Pos },
    Strike { by: Option<String>, hit: bool, damage: i32 },
    Healed { unit: Option<String>, amount: i32 },
    Fell { unit: Option<String> },
    LevelUp { unit: Option<String> },
    Arrived { unit: String, team: Team },
    Recruited { unit: Option<String> },
    Visited { at: Pos },
    Gold { amount: i32 },
    Bought { unit: Option<String>, item: Id },
    Sold { unit: Option<String>, price: i32 },
    Found { unit: Option<String>, item: Id },
    Promoted { unit: Option<String> },
    Raided { at: Pos },
    Escaped { unit: Option<String> },
    SideQuest { title: String },
    SideQuestWon { title: String },
    Refused { reason: String },
    ChapterWon { chapter: usize },
    GameOver { chapter: usize },
    Finished,
    SaveMismatch { text: String },
}

/// What is on screen during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    ChapterTitle,
    Dialogue,
    Banner,
    Battle,
    LevelUp,
    /// Any other event, or the computer's phase.
    Animation,
    Map,
    Inspect,
    Move,
    Walk,
    Target,
    /// A hero's card leads its unit.
    Hero,
    /// The walks by which the rest would follow the lord are on show.
    Follow,
    /// A spell is being aimed at the map.
    Cast,
    /// A foe's blow is announced.
    Blow,
    WholeMap,
    Victory,
    End,
    #[serde(untagged)]
    Menu(Page),
}

/// A menu that opens during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Page {
    Actions,
    /// The weapons or staves that reach the target.
    Weapon,
    Forecast,
    Spells,
    Bag,
    /// What to do with one item.
    Item,
    Shop,
    Sell,
    /// Whether to take up a side quest.
    Offer,
    /// Who goes.
    Party,
    Pause,
    Panels,
    Rules,
    AskRestart,
    AskEndPhase,
    AskRewind,
    /// The spells that can be cast on the map.
    MapSpells,
    Defeat,
}
