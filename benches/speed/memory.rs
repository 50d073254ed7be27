//! Memory: each game is played for a long time in the real program, and must level off.

use std::{
    fmt::Write,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use ::game::{FRAME_RATE, GAMES};
use anyhow::{Context, Result, ensure};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::Value;
use spell::Spell;

use crate::race::Table;

const KEYS: [&str; 9] = ["up", "down", "left", "right", "enter", "enter", "enter", "tab", "backspace"];

const MOST_MEGABYTES: f64 = 64.0;
/// What the last half of the play may add. Art is unpacked when it is first shown, so the first half adds more.
const MOST_GROWTH_MEGABYTES: f64 = 1.0;

pub fn watch(table: &mut Table, folder: &Path, frames: u64) -> Result<()> {
    fs::write(folder.join("script"), random_play(frames)?)?;
    println!("\nResident MB over {frames} frames: after each quarter, and at most");
    // From the title, which needs no command, play wanders through every screen that it can reach.
    for start in GAMES.iter().map(|game| format!("play {}", game.entry.id)).chain([String::new()]) {
        let (samples, peak) = play(folder, &start)?;
        let quarters = [1, 2, 3, 4].map(|quarter| samples[samples.len() * quarter / 4 - 1]);
        println!("spellbox {start:18} {quarters:.1?} {peak:.1}");
        table.require(peak < MOST_MEGABYTES, format!("`{start}` reached {peak:.1} MB"));
        let growth = quarters[3] - quarters[1];
        table.require(growth < MOST_GROWTH_MEGABYTES, format!("`{start}` was still growing, by {growth:.1} MB"));
    }
    Ok(())
}

/// A script in which each second has a card, some keys and now and then the button.
fn random_play(frames: u64) -> Result<String> {
    let (mut random, mut script) = (rand_pcg::Pcg32::seed_from_u64(1), String::new());
    for _ in 0..frames.div_ceil(FRAME_RATE as u64).max(4) {
        let (spell, turn) = (Spell::ALL[random.random_range(0..Spell::ALL.len())], 90 * random.random_range(0..4));
        let side = if random.random_bool(0.5) { 0.3 } else { 0.7 };
        writeln!(script, "hold {spell} at {side} 0.5 turn {turn}\nwait 0.5\nhide\nwait 0.4")?;
        KEYS.sample(&mut random, 3).try_for_each(|key| writeln!(script, "key {key}"))?;
        writeln!(script, "{}state", if random.random_bool(0.05) { "press\n" } else { "" })?;
    }
    // It must still be running when its last state is read.
    Ok(script + "wait 30\n")
}

/// Its resident megabytes after each second, and the most at any moment. `--timings` spares it most of the filming.
fn play(folder: &Path, start: &str) -> Result<(Vec<f64>, f64)> {
    let (data, mut program) = (tempfile::tempdir()?, Command::new(env!("CARGO_BIN_EXE_spellbox")));
    program.args(start.split_whitespace()).args(["--script", "script", "--timings", "--data-dir"]).arg(data.path());
    let mut child = program.current_dir(folder).stdout(Stdio::piped()).spawn()?;
    let (mut samples, mut peak) = (Vec::new(), 0.0);
    for line in BufReader::new(child.stdout.take().context("no pipe from the game")?).lines() {
        if serde_json::from_str::<Value>(&line?)?["event"] == "state" {
            samples.push(megabytes(child.id(), "VmRSS:")?);
            peak = megabytes(child.id(), "VmHWM:")?;
        }
    }
    ensure!(child.wait()?.success(), "`{start}` did not play its script to the end");
    Ok((samples, peak))
}

fn megabytes(process: u32, field: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let value = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
    Ok(value.context("the game ended early")?.parse::<f64>()? / 1024.0)
}
