//! `cargo bench --bench accuracy`: how often the reader is right under each condition of the simulated camera.
//!
//! The tests try a few seeds of each. This tries many, and other seeds on request, as a check on any change of tuning.

use anyhow::{Result, ensure};
use clap::Parser;
use indicatif::ProgressBar;
use simulated::{Condition, Outcome, Trial};
use vision::{PixelFormat, Reader};

/// The share of all scenes that may be read wrongly, and of each condition's that may be missed.
const MOST_WRONG: f64 = 0.002;
const MOST_MISSED: f64 = 0.05;

#[derive(Parser)]
struct Args {
    /// Scenes for each condition
    #[arg(long, default_value_t = 120)]
    runs: u64,
    /// The first scene's seed
    #[arg(long, default_value_t = 1000)]
    seed: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let Args { runs, seed, .. } = Args::parse();
    let (mut reader, mut all_wrong, mut weak) = (Reader::default(), 0, Vec::new());
    let scenes = Condition::all().count() as u64 * runs;
    let progress = ProgressBar::new(scenes);
    println!("{:16} {:>6} {:>6} {:>6}  first seeds that fail", "condition", "right", "missed", "wrong");
    for condition in Condition::all() {
        let try_one = |seed: u64| {
            let trial = Trial::new(&[condition], [640, 480], seed);
            let format = [PixelFormat::Yuyv, PixelFormat::Yuv420, PixelFormat::Rgb][(seed / 12 % 3) as usize];
            progress.inc(1);
            (seed, trial.judge(&reader.read(&trial.shoot(format))))
        };
        let outcomes: Vec<_> = (0..runs).map(|run| seed.wrapping_add(run)).map(try_one).collect();
        let count = |wanted| outcomes.iter().filter(|(_, outcome)| *outcome == wanted).count();
        let [right, missed, wrong] = [Outcome::Right, Outcome::Missed, Outcome::Wrong].map(count);
        let failed = outcomes.iter().filter(|(_, outcome)| *outcome != Outcome::Right).take(4);
        let failed: Vec<String> = failed.map(|(seed, _)| seed.to_string()).collect();
        progress.suspend(|| println!("{:16} {right:6} {missed:6} {wrong:6}  {}", condition.name, failed.join(" ")));
        all_wrong += wrong;
        weak.extend((missed as f64 > runs as f64 * MOST_MISSED).then_some(condition.name));
    }
    progress.finish_and_clear();
    ensure!(all_wrong as f64 <= scenes as f64 * MOST_WRONG, "{all_wrong} of {scenes} scenes were read wrongly");
    ensure!(weak.is_empty(), "too many cards were missed under: {}", weak.join(", "));
    Ok(())
}
