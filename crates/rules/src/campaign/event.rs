//! What happened. Each event holds all that [`Battle::apply`] needs.

use spell::Spell;

use super::{Battle, Forecast, Id, Item, Line, Pos, Stats, Team, Trigger, Unit, UnitId};

/// One step of a command's outcome.
///
/// A fight is `FightBegan`; a spell's `Cast`, `Healed` or `Hurt`; each `Struck` with the `Hurt`, `Healed`, `Worn` and
/// `Broke` that come of it; and `FightEnded`. Only then come `Fell`, `Experience` and `LevelUp`.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A new chapter, a restart or a rewind has replaced the whole battle.
    Reset(Box<Battle>),
    /// `trigger` names the chapter's scene, if it is one.
    Dialogue {
        trigger: Option<Trigger>,
        lines: Vec<Line>,
    },
    PhaseBegan {
        team: Team,
        turn: u32,
    },
    /// The path holds both ends. A unit that stays put has no such event.
    Walked {
        unit: UnitId,
        path: Vec<Pos>,
    },
    /// The unit's turn is over.
    Acted {
        unit: UnitId,
    },
    /// A reinforcement, or a recruit from a village.
    Arrived(Unit),
    /// One of the company has found no free tile, and waits for the next chapter.
    Benched(Unit),
    /// An enemy has joined the company.
    Recruited {
        unit: UnitId,
    },
    Visited {
        village: Pos,
    },
    /// A raider has robbed a village or a chest, and will drop its `loot`.
    Raided {
        unit: UnitId,
        at: Pos,
        loot: Option<Id>,
    },
    /// A foe that was waiting is on the move.
    Roused {
        unit: UnitId,
    },
    /// One of the company has left by an exit.
    Escaped {
        unit: UnitId,
    },
    /// From a village, a chest or a beaten foe.
    Found {
        unit: UnitId,
        item: Item,
    },
    Sold {
        unit: UnitId,
        slot: usize,
        price: i32,
    },
    Promoted {
        unit: UnitId,
        gains: Stats,
    },
    /// The company has gained this much gold.
    Gold(i32),
    /// The company has gained this much mana.
    Mana(i32),
    Bought {
        unit: UnitId,
        item: Item,
        price: i32,
    },
    Equipped {
        unit: UnitId,
        slot: usize,
    },
    Discarded {
        unit: UnitId,
        slot: usize,
    },
    Passed {
        unit: UnitId,
        slot: usize,
        target: UnitId,
    },
    FightBegan {
        attacker: UnitId,
        defender: UnitId,
        forecast: Forecast,
    },
    Cast {
        unit: UnitId,
        spell: Spell,
        mana: i32,
    },
    /// Followed by [`Game::cast_effects`](super::Game::cast_effects), and then by any `Fell`.
    CastOnMap {
        spell: Spell,
        at: Pos,
    },
    /// The unit now bears this shield, or has used up the one that it bore.
    Shielded {
        unit: UnitId,
        spell: Option<Spell>,
    },
    /// Foes cannot enter the tile until this turn begins.
    Barred {
        at: Pos,
        until: u32,
    },
    Pushed {
        unit: UnitId,
        to: Pos,
    },
    Struck(Strike),
    /// Health lost to a spell: its price, its damage on the map, or a reflected blow.
    Hurt {
        unit: UnitId,
        amount: i32,
    },
    /// `by` is the unit itself unless a staff did it.
    Healed {
        unit: UnitId,
        by: UnitId,
        amount: i32,
    },
    /// An item has spent one use.
    Worn {
        unit: UnitId,
        slot: usize,
    },
    /// An item with no uses left is gone.
    Broke {
        unit: UnitId,
        slot: usize,
        item: Item,
    },
    FightEnded,
    Fell {
        unit: UnitId,
    },
    Experience {
        unit: UnitId,
        amount: i32,
    },
    LevelUp {
        unit: UnitId,
        gains: Stats,
    },
    Won,
    Lost,
    /// The ending has been told.
    Finished,
}

impl Event {
    /// `unit` regains up to `amount`, by nobody's staff.
    pub(super) fn mending(unit: &Unit, amount: i32) -> Event {
        Event::Healed { unit: unit.id, by: unit.id, amount: amount.min(unit.wounds()) }
    }
}

/// One swing of a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub by: UnitId,
    pub target: UnitId,
    pub blow: Blow,
    /// It may be more than the target had left.
    pub damage: i32,
    /// A spell's shield took some or all of it.
    pub shielded: bool,
}

/// How a strike landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Miss,
    Hit,
    Critical,
}
