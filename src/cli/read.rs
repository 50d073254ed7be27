//! `spellbox read`: which cards are in some pictures.
//!
//! A picture that cannot be read is reported and the rest are still read. A closed pipe ends the command quietly.

use std::{
    collections::HashSet,
    fs,
    io::ErrorKind,
    iter,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use spell::Spell;
use vision::{Frame, Hint, Pose, Reader, Reading, picture};
use words::Named;

use crate::{app::recording, terminal};

/// Leaves room for a stage's name within the 255 bytes that a file name may have.
const LONGEST_STEM_BYTES: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// Print one line of JSON for each picture
    #[arg(long)]
    json: bool,
    /// Write pictures of what each stage of the reader saw into this folder
    #[arg(long, value_name = "DIR")]
    annotate: Option<PathBuf>,
    /// JPEG, PNG, WebP, BMP, GIF or PNM files, of up to 65 megapixels, or recordings
    #[arg(required = true, value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
}

/// One line of `--json`.
#[derive(Serialize)]
struct Answer {
    file: String,
    /// The seconds into a recording.
    #[serde(skip_serializing_if = "Option::is_none")]
    t: Option<f64>,
    cards: Vec<CardAnswer>,
    blanks: Vec<Place>,
    emblems: Vec<EmblemAnswer>,
    ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused_by: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct CardAnswer {
    spell: Spell,
    ink: &'static str,
    #[serde(flatten)]
    place: Place,
    confidence: f64,
}

#[derive(Serialize)]
struct EmblemAnswer {
    number: u8,
    #[serde(flatten)]
    place: Place,
}

#[derive(Serialize)]
struct Place {
    turn: u16,
    corners: [[f64; 2]; 4],
    mirrored: bool,
}

pub fn run(args: Args) -> Result<()> {
    let mut reader = Reader::default();
    let (mut unread, mut count) = (0, 0);
    let mut stems = HashSet::new();
    if let Some(folder) = &args.annotate {
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    for (path, picture) in args.pictures.iter().flat_map(|path| pictures_in(path).map(move |picture| (path, picture))) {
        count += 1;
        let answer = match picture {
            Ok((t, frame)) => {
                let started = Instant::now();
                let reading = reader.read(&frame);
                let ms = started.elapsed().as_secs_f64() * 1000.0;
                if let Some(folder) = &args.annotate {
                    annotate(&mut reader, &frame, folder, &unused_stem(path, t, &mut stems))?;
                }
                Answer { t, ..Answer::new(path, &reading, ms) }
            }
            Err(error) => {
                unread += 1;
                terminal::report(&error);
                Answer { error: Some(format!("{error:#}")), ..Answer::new(path, &Reading::default(), 0.0) }
            }
        };
        let line = if args.json { serde_json::to_string(&answer)? } else { answer.in_words() };
        match terminal::print(line) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written.context("cannot write to standard output")?,
        }
    }
    ensure!(unread == 0, "{unread} of {count} pictures could not be read");
    Ok(())
}

/// A file's picture, or each of a recording's with its time.
fn pictures_in(path: &Path) -> Box<dyn Iterator<Item = Result<(Option<f64>, Frame)>> + '_> {
    if !recording::is_recording(path) {
        return Box::new(iter::once(picture::load(path).map(|frame| (None, frame))));
    }
    match recording::frames(path) {
        Ok(frames) => Box::new(frames.map(|frame| frame.map(|(time, frame)| (Some(time.as_secs_f64()), frame)))),
        Err(error) => Box::new(iter::once(Err(error))),
    }
}

/// The start of the names of a picture's annotations. Pictures of the same name, from different folders, get a number.
fn unused_stem(path: &Path, seconds: Option<f64>, used: &mut HashSet<String>) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let time = seconds.map(|seconds| format!("-{seconds:08.3}")).unwrap_or_default();
    let stem = stem[..stem.floor_char_boundary(LONGEST_STEM_BYTES)].to_owned() + &time;
    let mut name = stem.clone();
    for number in 2.. {
        if used.insert(name.clone()) {
            break;
        }
        name = format!("{stem}-{number}");
    }
    name
}

fn annotate(reader: &mut Reader, frame: &Frame, folder: &Path, stem: &str) -> Result<()> {
    for (stage, picture) in reader.annotate(frame)? {
        let path = folder.join(format!("{stem}.{stage}.png"));
        picture.save(&path).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

impl Answer {
    fn new(path: &Path, reading: &Reading, ms: f64) -> Answer {
        let cards = reading.cards.iter().map(|card| CardAnswer {
            spell: card.spell,
            ink: card.ink_id(),
            place: Place::new(&card.pose),
            confidence: rounded(card.confidence.into(), 2),
        });
        let emblems = reading
            .emblems
            .iter()
            .map(|emblem| EmblemAnswer { number: emblem.number, place: Place::new(&emblem.pose) });
        Answer {
            file: path.to_string_lossy().into_owned(),
            t: None,
            cards: cards.collect(),
            blanks: reading.blanks.iter().map(Place::new).collect(),
            emblems: emblems.collect(),
            ms: rounded(ms, 3),
            hint: reading.hint.map(Hint::name),
            refused_by: reading.refused_by,
            error: None,
        }
    }

    fn in_words(&self) -> String {
        let cards = self.cards.iter().map(|CardAnswer { spell, ink, place, .. }| {
            format!("{} ({spell}) in {ink} ink, turned {} degrees", spell.name(), place.turn)
        });
        let blanks = self.blanks.iter().map(|place| format!("a blank card, turned {} degrees", place.turn));
        let emblems = self
            .emblems
            .iter()
            .map(|EmblemAnswer { number, place }| format!("emblem {number}, turned {} degrees", place.turn));
        let seen: Vec<String> = cards.chain(blanks).chain(emblems).collect();
        let words = match (&self.error, &self.hint) {
            (Some(_), _) => "not read".to_owned(),
            _ if !seen.is_empty() => seen.join("; "),
            (None, Some(hint)) => format!("no card ({})", hint.to_lowercase()),
            (None, None) => "no card".to_owned(),
        };
        let time = self.t.map(|seconds| format!(" at {seconds:.3} s")).unwrap_or_default();
        format!("{}{time}: {words}", self.file)
    }
}

impl Place {
    fn new(pose: &Pose) -> Place {
        let corners = pose.corners.map(|corner| corner.map(|value| rounded(value.into(), 2)));
        Place { turn: pose.turn, corners, mirrored: pose.mirrored }
    }
}

fn rounded(value: f64, places: i32) -> f64 {
    (value * 10_f64.powi(places)).round() / 10_f64.powi(places)
}
