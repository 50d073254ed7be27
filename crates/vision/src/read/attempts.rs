//! The ways of looking at a card's window, in the order that they are tried.
//!
//! Each attempt stands alone and must pass every check. `docs/reader.md` gives what each earns.

use crate::read::{
    evidence::Evidence,
    shapes::Cut,
    tuning,
    window::{Filter, coloured_share},
};

pub struct Attempt {
    pub name: &'static str,
    pub filter: Filter,
    pub cut: Cut,
    /// Whether it could help, going by the window as it was last flattened.
    pub applies: fn(&Evidence) -> bool,
}

pub const ATTEMPTS: [Attempt; 5] = [
    Attempt { name: "clear-cut", filter: Filter::Plain, cut: Cut::Clear, applies: |_| true },
    Attempt { name: "strict-cut", filter: Filter::Plain, cut: Cut::Strict, applies: has_traces },
    Attempt { name: "faint-cut", filter: Filter::Plain, cut: Cut::Faint, applies: has_traces },
    Attempt { name: "broad-line", filter: Filter::BroadLine, cut: Cut::Clear, applies: has_traces },
    Attempt { name: "darkest-primary", filter: Filter::DarkestPrimary, cut: Cut::Clear, applies: has_colour },
];

/// A window that seems blank may yet hold the faint lines of a pencil.
fn has_traces(evidence: &Evidence) -> bool {
    evidence.window.ink / 2 > Cut::Faint.floor(evidence.window)
}

fn has_colour(evidence: &Evidence) -> bool {
    coloured_share(evidence.frame, evidence.card) > tuning::LEAST_COLOURED_SHARE
}
