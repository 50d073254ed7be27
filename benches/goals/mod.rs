//! What a benchmark holds its figures to.
//!
//! A target that is known to be out of reach is reported and does not fail the run. Its figure is guarded instead, so
//! that it cannot get worse unnoticed.

use anyhow::{Result, ensure};

/// The figure that is wanted, and the worst that passes.
#[derive(Clone, Copy)]
pub struct Goal {
    pub target: f64,
    pub guard: f64,
}

impl Goal {
    /// A target that has been reached, and must stay so.
    pub const fn reached(target: f64) -> Goal {
        Goal { target, guard: target }
    }
}

#[derive(Default)]
pub struct Shortfalls {
    missed: Vec<String>,
    failed: Vec<String>,
}

impl Shortfalls {
    pub fn require(&mut self, holds: bool, shortfall: String) {
        self.failed.extend((!holds).then_some(shortfall));
    }

    /// Holds the figure in `description` to a goal. `meets` says whether it is at least as good as a bound.
    pub fn judge(&mut self, description: &str, goal: Goal, meets: impl Fn(f64) -> bool) {
        if !meets(goal.guard) {
            self.failed.push(format!("{description}, where {} is required", goal.guard));
        } else if !meets(goal.target) {
            self.missed.push(format!("{description}, where the target is {}", goal.target));
        }
    }

    pub fn finish(self) -> Result<()> {
        if !self.missed.is_empty() {
            println!("\nThese miss their targets, but are no worse than they have been:\n{}", self.missed.join("\n"));
        }
        ensure!(self.failed.is_empty(), "these fall short:\n{}", self.failed.join("\n"));
        println!("\nEvery {}target holds.", if self.missed.is_empty() { "" } else { "other " });
        Ok(())
    }
}
