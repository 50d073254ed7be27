//! The events of the Workshop.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum WorkshopEvent {
    /// A monster card has been photographed, and a drawing was found on it or not.
    Lifted {
        found: bool,
    },
    /// The solver has answered. `cards` is the fewest that win, if any do.
    Verdict {
        cards: Option<usize>,
    },
    MonsterFight {
        number: u32,
    },
    MonsterOver {
        number: u32,
        solved: bool,
        cards: usize,
        stars: u8,
    },
    MonsterRemoved {
        number: u32,
    },
}
