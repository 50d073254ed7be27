//! `make bench`: the reader beside stock ArUco, on the same frames in the same run, against the targets.
//!
//! Each frame goes to one and then to the other, on one thread, timed by that thread's CPU clock. It fails if a figure
//! falls under its guard, or if the reader was quick because it did not read the cards.

mod clip;
mod game;
#[path = "../goals/mod.rs"]
mod goals;
mod memory;
mod race;
#[path = "../scenes/mod.rs"]
mod scenes;
#[path = "../stock/mod.rs"]
mod stock;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use simulated::{Condition, Outcome, Trial};
use vision::{Frame, PixelFormat, Reader, picture};

use goals::Goal;
use race::{Race, Table, Target, median, timed};
use stock::Stock;

const SIZES: [[usize; 2]; 2] = [[640, 480], [1280, 720]];

/// Runs differ by up to a quarter, so each guard lies that far under the figure that has been reached.
const PLAY_TARGET: Target = Target::Stock(Goal { target: 30.0, guard: 24.0 });
const WORST_TARGET: Target = Target::OneWindow(Goal::reached(1.0));

/// Scenes of each everyday kind, at each size: one for each spell.
const SCENES: u64 = 12;

/// How often each of the worst frames is timed.
const REPEATS: usize = 7;

#[derive(Parser)]
struct Args {
    /// Race the OpenCV that this Python imports (opencv-python-headless) in place of the system's
    #[arg(long, value_name = "PROGRAM")]
    python: Option<PathBuf>,
    /// Frames of each game over which memory is watched, or 0 to leave that out
    #[arg(long, value_name = "N", default_value_t = 45_000)]
    memory_frames: u64,
    /// Time cold reads of these pictures, or of all in these folders, in place of the simulated scenes
    pictures: Vec<PathBuf>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let folder = tempfile::tempdir()?;
    let mut table = Table::new(Stock::start(args.python.as_deref(), folder.path())?);
    if args.pictures.is_empty() {
        for size in SIZES {
            cold_reads(&mut table, size)?;
            in_play(&mut table, size)?;
            worst_frames(&mut table, size)?;
        }
        game::drawing(&mut table)?;
        table.print_stages();
        SIZES.into_iter().try_for_each(mjpeg)?;
        if args.memory_frames > 0 {
            memory::watch(&mut table, folder.path(), args.memory_frames)?;
        }
    } else {
        given_pictures(&mut table, &args.pictures)?;
        table.print_stages();
    }
    table.finish()
}

fn cold_target([_, height]: [usize; 2]) -> Target {
    Target::Stock(if height < 720 { Goal::reached(12.0) } else { Goal { target: 16.0, guard: 13.0 } })
}

fn cold_reads(table: &mut Table, size: [usize; 2]) -> Result<()> {
    let (mut race, mut reader, mut right) = (Race::default(), Reader::default(), 0);
    for (condition, seed) in Condition::EVERYDAY.into_iter().flat_map(|kind| (0..SCENES).map(move |seed| (kind, seed)))
    {
        let trial = Trial::new(&[condition], size, seed);
        let reading = race.run(&mut table.stock, &mut reader, Reader::read, &trial.shoot(PixelFormat::Rgb))?;
        right += usize::from(trial.judge(&reading) == Outcome::Right);
    }
    table.require(right * 100 >= race.len() * 97, format!("only {right} of {} scenes were read", race.len()));
    table.add_with_stages("cold read, RGB", size, race, cold_target(size));
    Ok(())
}

fn in_play(table: &mut Table, size: [usize; 2]) -> Result<()> {
    for (name, format) in [("in play, YUYV", PixelFormat::Yuyv), ("in play, YUV420", PixelFormat::Yuv420)] {
        let (race, slowest_cast) = clip::play(&mut table.stock, size, format)?;
        table.require(slowest_cast <= 4, format!("{name}: a card took {slowest_cast} frames to cast"));
        let by_table = clip::ratios_by_table(&race);
        table.add_with_stages(name, size, race, PLAY_TARGET);
        println!("  {by_table}; cast within {slowest_cast} frames");
    }
    Ok(())
}

/// Read cold, which searches every level of the whole frame, as the dearest frame in play does.
fn worst_frames(table: &mut Table, size: [usize; 2]) -> Result<()> {
    for (name, frame) in scenes::worst_frames(size)? {
        let (mut race, mut reader) = (Race::default(), Reader::default());
        for _ in 0..REPEATS {
            race.run(&mut table.stock, &mut reader, Reader::read, &frame)?;
        }
        table.add(name, size, &race, WORST_TARGET);
    }
    Ok(())
}

fn mjpeg(size: [usize; 2]) -> Result<()> {
    let mut times = Vec::new();
    for seed in 0..SCENES {
        let jpeg = scenes::as_mjpeg(&Trial::new(&[], size, seed).shoot(PixelFormat::Rgb))?;
        let (decoded, time) = timed(|| picture::decode_mjpeg(&jpeg));
        times.push(decoded.map(|_| time)?);
    }
    println!("Decoding an MJPEG frame of {}x{} adds {:.2} ms.", size[0], size[1], median(times));
    Ok(())
}

fn given_pictures(table: &mut Table, paths: &[PathBuf]) -> Result<()> {
    let (mut races, mut reader) = (std::collections::BTreeMap::<_, Race>::new(), Reader::default());
    for path in paths {
        for frame in pictures_at(path)? {
            let frame = frame?;
            races.entry([frame.width(), frame.height()]).or_default().run(
                &mut table.stock,
                &mut reader,
                Reader::read,
                &frame,
            )?;
        }
    }
    ensure!(!races.is_empty(), "there are no pictures there");
    races
        .into_iter()
        .for_each(|(size, race)| table.add_with_stages("cold read, pictures", size, race, cold_target(size)));
    Ok(())
}

/// The picture at `path`, or those in that folder. Other files in a folder are passed over.
fn pictures_at(path: &Path) -> Result<Box<dyn Iterator<Item = Result<Frame>>>> {
    if !path.is_dir() {
        return Ok(Box::new([picture::load(path)].into_iter()));
    }
    let entries = path.read_dir().with_context(|| format!("cannot list {}", path.display()))?;
    Ok(Box::new(entries.filter_map(|entry| picture::load(&entry.ok()?.path()).ok().map(Ok))))
}
