//! `make bench-arm64`: the instructions that each thread spends on a frame, against what a Zero 2 W has for one.
//!
//! `board/bench` runs this under `count.c`, which makes a thread's CPU clock count its instructions.

#[path = "../../tests/goldens/command.rs"]
mod command;
#[path = "../scenes/country.rs"]
mod country;
#[path = "../scenes/mod.rs"]
mod scenes;
mod screens;
mod sights;
mod sounds;

use std::{hint::black_box, path::PathBuf};

use anyhow::{Result, ensure};
use clap::Parser;
use spellbox::harness::thread_time;

/// What one core of a Zero 2 W does in a thirtieth of a second.
const FRAME_BUDGET: u64 = 25_000_000;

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
    println!("Millions of arm64 instructions in a frame. The budget is {}.", FRAME_BUDGET / 1_000_000);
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
    ensure!(table.shortfalls.is_empty(), "short of the targets:\n{}", table.shortfalls.join("\n"));
    println!("\nEvery target holds.");
    Ok(())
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
    shortfalls: Vec<String>,
}

impl Table {
    fn heading(&self, title: &str) {
        println!("\n{title:44} {:>6} {:>7} {:>7}", "frames", "median", "worst");
    }

    /// Returns the median.
    fn add(&mut self, name: &str, mut frames: Vec<u64>, remark: &str) -> u64 {
        frames.sort_unstable();
        let (median, worst) = (frames[frames.len() / 2], frames[frames.len() - 1]);
        let millions = |count: u64| count as f64 / 1e6;
        println!("{name:44} {:6} {:7.2} {:7.2}  {remark}", frames.len(), millions(median), millions(worst));
        self.require(worst <= FRAME_BUDGET, format!("{name}: a frame took {:.1} million {remark}", millions(worst)));
        median
    }

    fn require(&mut self, holds: bool, shortfall: String) {
        self.shortfalls.extend((!holds).then_some(shortfall));
    }
}
