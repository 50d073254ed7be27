//! The events of Duel, Versus and Quest. A field that a game has no use for is left out of its JSON.

use rules::quest::{Intent, Node, Offer, Rank, Refusal, Site, Terms, book::Foe};
use serde::Serialize;
use spell::{Element, Spell};

/// One side of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Caster {
    Hero,
    Foe,
    Left,
    Right,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum FightEvent {
    Round {
        seconds: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        number: Option<u32>,
        /// Only Quest announces the foe's spell, and a resting foe has none.
        #[serde(skip_serializing_if = "Option::is_none")]
        intent: Option<Option<Intent>>,
    },
    Cast {
        by: Caster,
        spell: Spell,
        #[serde(skip_serializing_if = "Option::is_none")]
        element: Option<Element>,
    },
    Refused {
        #[serde(skip_serializing_if = "Option::is_none")]
        by: Option<Caster>,
        spell: Spell,
        #[serde(skip_serializing_if = "Option::is_none")]
        element: Option<Element>,
        reason: Refusal,
    },
    Timeout {
        #[serde(skip_serializing_if = "Option::is_none")]
        by: Option<Caster>,
    },
    FoeDown {
        #[serde(skip_serializing_if = "Option::is_none")]
        foe: Option<&'static Foe>,
        score: u32,
    },
    GameOver(Outcome),
    Restart(Outcome),

    Lock {
        by: Caster,
    },
    /// A card is down, and hidden.
    Cover {
        by: Caster,
    },
    Count,
    Reveal,
    SuddenDeath,
    BoutOver(Outcome),
    /// A knock-out is over, and this card's owner has won it.
    Champion {
        number: u8,
    },

    SetOut(Terms),
    /// One hero's shield went up in front of the other.
    Protect {
        by: Caster,
    },
    RankUnlocked {
        rank: usize,
    },
    Fight {
        foe: &'static Foe,
        rank: Rank,
    },
    BossPhase {
        phase: usize,
    },
    Travel {
        to: Option<Node>,
    },
    Take {
        site: Site,
        offer: Offer,
    },
    Pause,
    Resume,
    Retry,

    Trial {
        trial: &'static str,
        number: usize,
    },
    /// The card is not one of this trial's.
    Barred {
        spell: Spell,
    },
    TrialOver {
        trial: &'static str,
        solved: bool,
        cards: usize,
        stars: u8,
    },
}

/// How a game stands, as it ends or is given up.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
pub enum Outcome {
    Score { score: u32 },
    Quest { won: bool, score: u32, foes: u32 },
    Wins { wins: [u32; 2] },
    Winner { winner: Option<Caster>, wins: [u32; 2] },
}
