//! `make bench-arm64`: the instructions that each thread spends on a frame, against what a Zero 2 W has for one.
//!
//! `board/bench` runs this under `count.c`, which makes a thread's CPU clock count its instructions.

#[path = "../../tests/goldens/command.rs"]
mod command;
#[path = "../scenes/country.rs"]
mod country;
#[path = "../goals/mod.rs"]
mod goals;
#[path = "../scenes/mod.rs"]
mod scenes;
mod screens;
mod sights;
mod sounds;

use std::{hint::black_box, path::PathBuf};

use anyhow::{Result, ensure};
use clap::Parser;
use spellbox::harness::thread_time;

use goals::{Goal, Shortfalls};

/// The millions of instructions that one core of a Zero 2 W does in a thirtieth of a second.
const FRAME_BUDGET: Goal = Goal::reached(25.0);
/// A thread's worst frame may take half of that, which leaves room for the cache misses that this count cannot see.
const WORST_FRAME: Goal = Goal::reached(12.0);

#[derive(Parser)]
struct Args {
    /// Count only `vision`, `sound` or `screens`, or only the golden scripts whose names begin so
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
    /// Count vision on these pictures too
    pictures: Vec<PathBuf>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let idle = || counted(|| (0..100_000).fold(0, |sum: u64, number| black_box(sum + number))).1;
    // The compiler may write each of these a little differently, but no real clock is so steady.
    let counts = [idle(), idle(), idle(), idle()];
    let steady = counts[1..].iter().all(|count| count.abs_diff(counts[1]) < 20);
    ensure!(steady, "the clock is not counting instructions ({counts:?}): run `make bench-arm64`");

    let mut table = Table::default();
    println!("Millions of arm64 instructions in a frame. The budget is {}.", FRAME_BUDGET.target);
    let only = args.only.as_deref().unwrap_or_default();
    if ["", "vision"].contains(&only) {
        sights::count(&mut table, &args.pictures)?;
    }
    if ["", "sound"].contains(&only) {
        sounds::count(&mut table);
    }
    if !["vision", "sound"].contains(&only) {
        screens::count(&mut table, if only == "screens" { "" } else { only })?;
    }
    table.shortfalls.finish()
}

/// What `work` gives, and the instructions that it took.
fn counted<T>(work: impl FnOnce() -> T) -> (T, u64) {
    let started = thread_time();
    let result = black_box(work());
    (result, (thread_time() - started).as_nanos() as u64)
}

/// Prints rows as they come, and remembers what fell short.
#[derive(Default)]
struct Table {
    shortfalls: Shortfalls,
}

impl Table {
    fn heading(&self, title: &str) {
        println!("\n{title:44} {:>6} {:>7} {:>7}", "frames", "median", "worst");
    }

    /// Holds the worst of `frames` to a goal, and returns their median in millions.
    fn add(&mut self, name: &str, mut frames: Vec<u64>, worst_goal: Goal, remark: &str) -> f64 {
        frames.sort_unstable();
        let [median, worst] = [frames.len() / 2, frames.len() - 1].map(|rank| frames[rank] as f64 / 1e6);
        println!("{name:44} {:6} {median:7.2} {worst:7.2}  {remark}", frames.len());
        self.hold_to(worst_goal, &format!("the worst frame of {}", name.trim()), worst);
        median
    }

    fn hold_to(&mut self, goal: Goal, name: &str, millions: f64) {
        self.shortfalls.judge(&format!("{name} took {millions:.2} million"), goal, |most| millions <= most);
    }
}
