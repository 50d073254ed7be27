//! `cargo bench --bench ablation`: what each of the reader's attempts and checks earns.
//!
//! Every scene is read with all of them, and then with each switched off in turn. The table is the one in
//! `docs/reader.md`. A rule that prevents no wrong card and gains under 0.2% should be deleted.

#[expect(dead_code, reason = "the mat is not filmed here")]
#[path = "printed/press.rs"]
mod press;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use indicatif::ProgressIterator;
use press::{Edition, Press, Printer};
use simulated::{Condition, Outcome, Trial};
use vision::{Frame, PixelFormat, Reader, Reading, picture, rule_names};

/// Degrees by which the turn of a card in a folder's picture may be misread.
const TURN_TOLERANCE: i32 = 15;

#[derive(Parser)]
struct Args {
    /// Scenes for each condition. Each is filmed with a plain card and with an illustrated one.
    #[arg(long, default_value_t = 60)]
    runs: u64,
    /// The first scene's seed
    #[arg(long, default_value_t = 7000)]
    seed: u64,
    /// Folders of pictures. Each has a truth.tsv: a heading, then a file, its kind and its cards as spell/ink/turn.
    folders: Vec<PathBuf>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

/// How many scenes came out each way.
#[derive(Clone, Copy, Default)]
struct Tally {
    right: i32,
    wrong: i32,
}

/// A tally with nothing switched off, then one for each of the [`rule_names`].
struct Tallies(Vec<Tally>);

impl Tallies {
    fn new() -> Tallies {
        Tallies(vec![Tally::default(); 1 + rule_names().count()])
    }

    fn add(&mut self, reader: &mut Reader, frame: &Frame, judge: impl Fn(&Reading) -> Outcome) {
        for (tally, rule) in self.0.iter_mut().zip([None].into_iter().chain(rule_names().map(Some))) {
            reader.switch_off(rule);
            let outcome = judge(&reader.read(frame));
            tally.right += i32::from(outcome == Outcome::Right);
            tally.wrong += i32::from(outcome == Outcome::Wrong);
        }
    }

    /// The right readings that a rule gains, and the wrong cards that it prevents.
    fn earned(&self, rule: usize) -> [i32; 2] {
        let (with, without) = (self.0[0], self.0[1 + rule]);
        [with.right - without.right, without.wrong - with.wrong]
    }
}

fn main() -> Result<()> {
    let Args { runs, seed, folders, .. } = Args::parse();
    let (mut reader, mut press) = (Reader::default(), Press::default());
    let (mut simulated, mut pictured, mut pictures) = (Tallies::new(), Tallies::new(), 0);
    for folder in &folders {
        pictures += read_folder(folder, &mut reader, &mut pictured)?;
    }
    let scenes = Vec::from_iter(Condition::all().flat_map(|it| (0..runs).map(move |run| (it, seed.wrapping_add(run)))));
    for &(condition, seed) in scenes.iter().progress() {
        let mut trial = Trial::new(&[condition], [640, 480], seed);
        let format = [PixelFormat::Yuyv, PixelFormat::Yuv420, PixelFormat::Rgb][(seed / 12 % 3) as usize];
        let mut studio = trial.studio(format);
        simulated.add(&mut reader, &studio.shoot(&trial.cards), |reading| trial.judge(reading));
        let printer = Printer::value_variants()[seed as usize % Printer::value_variants().len()];
        trial.cards.iter_mut().for_each(|card| *card = press.printed(*card, Edition::Illustrated, printer, seed / 12));
        simulated.add(&mut reader, &studio.shoot(&trial.cards), |reading| trial.judge(reading));
    }

    for (count, what, tallies) in [(2 * scenes.len(), "scenes", &simulated), (pictures, "pictures", &pictured)] {
        println!("Of {count} {what}, {} are right and {} wrong.", tallies.0[0].right, tallies.0[0].wrong);
    }
    println!("\n| Rule | Scenes gained | Wrong prevented | Pictures gained | Wrong prevented |\n|---|---|---|---|---|");
    for (index, rule) in rule_names().enumerate() {
        let figures = [simulated.earned(index), pictured.earned(index)].concat();
        println!("| `{rule}` | {} |", figures.iter().map(i32::to_string).collect::<Vec<_>>().join(" | "));
    }
    Ok(())
}

/// Tallies each picture that the folder's truth.tsv names, and gives how many there were.
fn read_folder(folder: &Path, reader: &mut Reader, tallies: &mut Tallies) -> Result<usize> {
    let path = folder.join("truth.tsv");
    let table = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let rows = Vec::from_iter(table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))));
    for row in &rows {
        let card = |card: &str| {
            let (name, turn) = card.rsplit_once('/')?;
            let (spell, ink) = name.split_once('/')?;
            Some((spell.to_owned(), ink.to_owned(), turn.parse().ok()?))
        };
        let truths: Option<Vec<_>> = row.get(2).unwrap_or(&"").split_whitespace().map(card).collect();
        let truths =
            truths.with_context(|| format!("{}: a card of {} is not spell/ink/turn", path.display(), row[0]))?;
        tallies.add(reader, &picture::load(&folder.join(row[0]))?, |reading| judge(reading, truths.clone()));
    }
    Ok(rows.len())
}

/// Compares a reading with the spell, ink and turn of each card in a picture. An emblem is the spell `emblem:NUMBER`.
fn judge(reading: &Reading, mut unread: Vec<(String, String, i32)>) -> Outcome {
    let cards = reading.cards.iter().map(|card| (card.spell.to_string(), card.ink_id(), card.pose.turn));
    let emblems = reading.emblems.iter().map(|emblem| (format!("emblem:{}", emblem.number), "black", emblem.pose.turn));
    for (spell, ink, turn) in cards.chain(emblems) {
        let matches = |truth: &(String, String, i32)| {
            let off = (i32::from(turn) - truth.2 + 180).rem_euclid(360) - 180;
            truth.0 == spell && (truth.1 == ink || ink == "unsure") && off.abs() <= TURN_TOLERANCE
        };
        let Some(index) = unread.iter().position(matches) else { return Outcome::Wrong };
        unread.swap_remove(index);
    }
    if unread.is_empty() && !reading.cards.iter().any(|card| card.unsure_ink) {
        Outcome::Right
    } else {
        Outcome::Missed
    }
}
