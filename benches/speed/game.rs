//! The targets for the rest of the program: drawing, and memory.

use std::{
    fmt::Write,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use ::game::{Destination, FRAME_RATE, Game, Start, duel::Bot};
use anyhow::{Context as _, Result, ensure};
use indicatif::ProgressBar;
use simulated::{HeldCard, Studio};
use spell::Spell;
use spellbox::harness::{Format, Layout, Rig, Scaler};
use ui::{Canvas, HEIGHT, WIDTH, input::Signals, palette};

use crate::{
    race::{Race, Table, timed},
    stock::Grey,
};

/// Drawing must take half of stock's time on a 640 x 480 frame.
const DRAWING_TARGET: f64 = 2.0;
const SCREEN: [usize; 2] = [1280, 720];

/// The frames that are timed after each cast, while spells fly, and how many in all.
const BUSY_FRAMES: u32 = 25;
const TIMED_FRAMES: usize = 100;

const MOST_MEGABYTES: f64 = 64.0;

/// What memory may grow by after the first tenth of the frames and still be flat. A leak of 12 bytes a frame is more.
const MOST_GROWTH_MEGABYTES: f64 = 1.0;

/// Frames for which each card is shown, and then hidden.
const SHOWN_FRAMES: u64 = 30;

/// Times the duel's busiest frames, drawn and scaled on to a 16-bit screen of which every row has to change.
pub fn drawing(table: &mut Table) -> Result<()> {
    let game = Game::new(Start { seed: 1, ..Start::default() }, Destination::Duel);
    let (mut rig, mut bot) = (Rig::new(game), Bot::default());
    let mut scaler = Scaler::new((WIDTH, HEIGHT), Layout::packed(SCREEN[0], SCREEN[1], Format::RGB565), 0)?;
    let (mut screen, wipe) =
        (vec![0; SCREEN[0] * SCREEN[1] * 2], Canvas::from_fn(WIDTH, HEIGHT, |_, _| palette::WHITE));
    let camera = Grey::from(&rig.camera.studio.shoot(&[HeldCard::new(Spell::BOLT)]));
    let (mut race, mut busy) = (Race::default(), 0);
    for _ in 0..TIMED_FRAMES * 100 {
        let hand = bot.advance(1.0 / FRAME_RATE, rig.game.screen().context("the duel has ended")?);
        rig.hold(hand.map(|hand| HeldCard::new(hand.spell)).as_slice());
        rig.frame(Signals::default());
        busy = if rig.events.drain(..).any(|event| event.event == "cast") { BUSY_FRAMES } else { busy };
        if busy > 0 {
            busy -= 1;
            scaler.draw(&wipe, &mut screen);
            let (_, time) = timed(|| scaler.draw(rig.game.draw(), &mut screen));
            race.add(&mut table.stock, &camera, time)?;
        }
        if race.len() == TIMED_FRAMES {
            table.add("drawing a duel frame", SCREEN, &race, DRAWING_TARGET);
            return Ok(());
        }
    }
    anyhow::bail!("the bot cast too few spells to time the drawing")
}

/// Plays duels in the real program, from a script, and watches its resident memory.
pub fn memory(table: &mut Table, folder: &Path, frames: u64) -> Result<()> {
    let mut studio = Studio::new(640, 480, 1);
    for spell in Spell::ALL {
        let frame = studio.shoot(&[HeldCard { turn: spell.index() as f32 * 30.0, ..HeldCard::new(spell) }]);
        frame.to_image().save(folder.join(format!("{}.bmp", spell.index())))?;
    }
    let (turns, seconds) = (frames.div_ceil(2 * SHOWN_FRAMES), SHOWN_FRAMES as f64 / FRAME_RATE);
    let mut script = String::new();
    for turn in 0..turns {
        let restart = if turn % 40 == 39 { "press\n" } else { "" };
        writeln!(script, "show {}.bmp\nwait {seconds}\nhide\nwait {seconds}\n{restart}state", turn * 5 % 12)?;
    }
    // It must still be running when its last state is read.
    fs::write(folder.join("script"), script + "wait 60\n")?;

    let mut program = Command::new(env!("CARGO_BIN_EXE_spellbox"));
    program.args(["play", "duel", "--seed", "1", "--script", "script", "--data-dir", "data"]);
    let mut child = program.current_dir(folder).stdout(Stdio::piped()).spawn()?;
    let (progress, mut samples) = (ProgressBar::new(turns), Vec::new());
    for line in BufReader::new(child.stdout.take().context("no pipe from the game")?).lines() {
        if serde_json::from_str::<serde_json::Value>(&line?)?["event"] == "state" {
            samples.push([megabytes(child.id(), "VmRSS:")?, megabytes(child.id(), "VmHWM:")?]);
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    ensure!(child.wait()?.success() && samples.len() as u64 == turns, "the game did not play its script to the end");

    let ([early, _], [late, peak]) = (samples[samples.len() / 10], samples[samples.len() - 1]);
    println!(
        "Resident over {frames} frames: {early:.1} MB after a tenth, {late:.1} MB at the end, {peak:.1} MB at most."
    );
    table.require(peak < MOST_MEGABYTES, format!("memory reached {peak:.1} MB"));
    table.require(late - early < MOST_GROWTH_MEGABYTES, format!("memory grew by {:.1} MB", late - early));
    Ok(())
}

fn megabytes(process: u32, field: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let value = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
    Ok(value.context("the game ended early")?.parse::<f64>()? / 1024.0)
}
