//! The game's thread, on every screen that the golden scripts visit. Each script is played by the program itself.

use std::{collections::BTreeMap, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use rules::campaign::Team;
use serde_json::Value;
use spellbox::harness::{Format, Layout, Scaler};
use ui::{Canvas, HEIGHT, WIDTH, palette::GOLD};

use crate::{Table, WORST_FRAME, command, counted, country};

const SCREEN: [usize; 2] = [1280, 720];

/// What one frame cost, and where it is.
struct Cost {
    instructions: u64,
    script: String,
    seconds: f64,
}

pub fn count(table: &mut Table, only: &str) -> Result<()> {
    let scaling = scaling(Format::RGB565)?.max(scaling(Format::XRGB8888)?);
    let mut screens = BTreeMap::<String, Vec<Cost>>::new();
    for script in command::scripts(only) {
        for frame in play(&script)? {
            let ((screen, instructions), seconds) = (frame["screen"].as_str().zip(frame["nanoseconds"].as_u64()))
                .zip(frame["t"].as_f64())
                .context("a frame's event lacks a field")?;
            let script = script.file_stem().unwrap_or_default().display().to_string();
            screens.entry(screen.to_owned()).or_default().push(Cost { instructions, script, seconds });
        }
    }
    table.heading(&format!("Game, with {:.2} to scale every row", scaling as f64 / 1e6));
    for (screen, costs) in screens {
        let worst = costs.iter().max_by_key(|cost| cost.instructions).context("a screen has no frames")?;
        let frames = costs.iter().map(|cost| cost.instructions + scaling).collect();
        table.add(&screen, frames, WORST_FRAME, &format!("in {} at {} s", worst.script, worst.seconds));
    }
    for (width, height, blocked) in [(32, 15, false), (32, 15, true), (96, 50, false), (96, 50, true)] {
        let name = format!("enemy's move alone, {width} x {height}{}", if blocked { ", no path" } else { "" });
        table.add(&name, thinking(country::ranges(width, height, blocked)), WORST_FRAME, "");
    }
    Ok(())
}

/// Each move of one enemy phase. A frame makes at most one, after seeing whether to announce it.
fn thinking(mut game: rules::campaign::Game) -> Vec<u64> {
    let mut costs = Vec::new();
    while game.battle().phase == Team::Enemy {
        let (played, cost) = counted(|| (game.announced_blow(), game.computer_command().map(|it| game.play(it))));
        assert!(matches!(played.1, Some(Ok(_))), "the enemy has no move");
        costs.push(cost);
    }
    costs
}

/// A script's `frame` events.
fn play(script: &Path) -> Result<Vec<Value>> {
    let (folder, mut emulator) = (tempfile::tempdir()?, Command::new("qemu-aarch64"));
    emulator.arg(env!("CARGO_BIN_EXE_spellbox"));
    let output = command::prepare(emulator, script, folder.path()).arg("--timings").output()?;
    ensure!(output.status.success(), "{}: {}", script.display(), String::from_utf8_lossy(&output.stderr));
    let mut events: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().collect::<Result<_, _>>()?;
    events.retain(|event| event["event"] == "frame");
    Ok(events)
}

/// Scaling a frame of which every row has changed. No frame costs more, whatever it shows.
fn scaling(format: Format) -> Result<u64> {
    let layout = Layout::packed(SCREEN[0], SCREEN[1], format);
    let (mut scaler, mut screen) = (Scaler::new((WIDTH, HEIGHT), layout, 0)?, vec![0; SCREEN[0] * SCREEN[1] * 4]);
    let canvases = [1, 2, 3].map(|shade| Canvas::from_fn(WIDTH, HEIGHT, |_, _| GOLD[shade]));
    Ok(canvases.map(|canvas| counted(|| scaler.draw(&canvas, &mut screen)).1)[2])
}
