//! `make bench`: the reader beside stock ArUco, on the same frames in the same run, against the targets.
//!
//! Each frame goes to one and then to the other, on one thread, timed by that thread's CPU clock. It fails if a target
//! is missed, or if the reader was quick because it did not read the cards.

mod clip;
mod game;
mod race;
#[path = "../stock/mod.rs"]
mod stock;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use image::codecs::jpeg::JpegEncoder;
use rand::{Rng, SeedableRng};
use simulated::{Condition, Outcome, Room, Studio, Surface, Trial};
use vision::{Frame, PixelFormat, Reader, picture};

use race::{Race, Table, median, timed};
use stock::Stock;

const SIZES: [[usize; 2]; 2] = [[640, 480], [1280, 720]];

/// How many times faster than stock each kind of work must be.
const COLD_TARGET: f64 = 3.0;
const PLAY_TARGET: f64 = 10.0;
const WORST_TARGET: f64 = 1.0;

/// Scenes of each everyday kind, at each size: one for each spell.
const SCENES: u64 = 12;

/// How often each of the worst frames is timed.
const REPEATS: usize = 7;

#[derive(Parser)]
struct Args {
    /// Race the OpenCV that this Python imports (opencv-python-headless) in place of the system's
    #[arg(long, value_name = "PROGRAM")]
    python: Option<PathBuf>,
    /// Frames of play over which memory is watched, or 0 to leave that out
    #[arg(long, value_name = "N", default_value_t = 100_000)]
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
            game::memory(&mut table, folder.path(), args.memory_frames)?;
        }
    } else {
        given_pictures(&mut table, &args.pictures)?;
        table.print_stages();
    }
    table.finish()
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
    table.add_with_stages("cold read, RGB", size, race, COLD_TARGET);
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
    let [width, height] = size;
    let mut snow = vec![0; width * height];
    rand_pcg::Pcg32::seed_from_u64(1).fill_bytes(&mut snow);
    let film = |surface, brightness, noise| {
        Studio::new(width, height, 1).with_room(Room { surface, brightness, noise, ..Room::default() }).shoot(&[])
    };
    let chequers = |side: usize| {
        let pixels = (0..width * height)
            .map(|at| if (at % width / side + at / width / side).is_multiple_of(2) { 30 } else { 220 });
        Frame::new(PixelFormat::Grey, width, height, width, pixels.collect())
    };
    let frames = [
        ("empty table", film(Surface::Plain([170; 3]), 1.0, 1.0)),
        ("empty table, dark", film(Surface::Plain([170; 3]), 0.1, 2.0)),
        ("sensor noise", film(Surface::Plain([170; 3]), 0.3, 12.0)),
        ("pure noise", Frame::new(PixelFormat::Grey, width, height, width, snow)?),
        ("carpet", film(Surface::Carpet, 1.0, 2.0)),
        ("carpet, dim", film(Surface::Carpet, 0.2, 2.0)),
        ("chessboard", film(Surface::Chessboard, 1.0, 2.0)),
        ("fine chessboard", chequers(12)?),
    ];
    for (name, frame) in frames {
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
        let picture = Trial::new(&[], size, seed).shoot(PixelFormat::Rgb).to_image();
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, 80).encode_image(&picture)?;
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
    races.into_iter().for_each(|(size, race)| table.add_with_stages("cold read, pictures", size, race, COLD_TARGET));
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
