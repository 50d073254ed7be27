//! What `spellbox simulate` hands to a game's bots.

use std::sync::Arc;

use rules::{Difficulty, campaign::Campaign, quest::Terms};

/// Counts steps of work for whoever is waiting.
pub type Progress = Box<dyn Iterator<Item = u32> + Send>;

pub struct Simulation<'a> {
    /// How many games each bot plays.
    pub runs: u32,
    pub seed: u64,
    /// Each result is a line of JSON, and not a sentence.
    pub json: bool,
    pub difficulty: Option<Difficulty>,
    /// Quest's heroes and rank.
    pub terms: Terms,
    pub campaign: Arc<Campaign>,
    /// Counts from 0 to below a number, under a label.
    pub progress: fn(&str, u32) -> Progress,
    /// Prints one line.
    pub print: &'a dyn Fn(&str) -> anyhow::Result<()>,
}

impl Simulation<'_> {
    /// A seed for each run.
    pub(crate) fn seeds(&self, label: &str) -> impl Iterator<Item = u64> + use<> {
        // They are spread apart, so that neighbouring seeds share no runs.
        let first = self.seed.wrapping_mul(1 << 32 | 1);
        (self.progress)(label, self.runs).map(move |run| first.wrapping_add(run.into()))
    }

    pub(crate) fn print(&self, result: impl ToString) -> anyhow::Result<()> {
        (self.print)(&result.to_string())
    }
}
