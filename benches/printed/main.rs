//! `cargo bench --bench printed`: whether the illustrated deck reads as well as the plain ones.
//!
//! Each scene of the simulated camera is filmed with the same card from each edition and each printer, and once more
//! on the mat.

mod press;

use std::{fs, path::PathBuf};

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use indicatif::ProgressBar;
use press::{Edition, Press, Printer};
use simulated::{Condition, Outcome, Style, Surface, Trial};
use vision::{PixelFormat, Reader};

/// The percentage of scenes by which the illustrated deck may fall behind.
const MOST_BEHIND: f64 = 0.5;

#[derive(Parser)]
struct Args {
    /// Scenes for each condition
    #[arg(long, default_value_t = 12)]
    runs: u64,
    /// The first scene's seed
    #[arg(long, default_value_t = 1000)]
    seed: u64,
    /// Only these printers
    #[arg(long, value_enum, value_delimiter = ',', default_values_t = Printer::value_variants().to_vec())]
    printers: Vec<Printer>,
    /// Only these editions
    #[arg(long, value_enum, value_delimiter = ',', default_values_t = Edition::value_variants().to_vec())]
    editions: Vec<Edition>,
    /// Only these conditions, by name
    #[arg(long, value_delimiter = ',')]
    conditions: Vec<String>,
    /// Leave the mat out
    #[arg(long)]
    no_mat: bool,
    /// List each scene that is not read right
    #[arg(long)]
    list: bool,
    /// Save in this folder what the reader saw in each scene that is listed or misread
    #[arg(long, value_name = "DIR")]
    annotate: Option<PathBuf>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

/// One way to film a scene, and what came of it.
struct Column {
    edition: Edition,
    printer: Printer,
    on_mat: bool,
    outcomes: Vec<Outcome>,
}

impl Column {
    fn count(&self, outcome: Outcome) -> usize {
        self.outcomes.iter().filter(|&&it| it == outcome).count()
    }

    fn right(&self) -> f64 {
        100.0 * self.count(Outcome::Right) as f64 / self.outcomes.len() as f64
    }

    fn name(&self) -> String {
        format!("{:?} {:?}{}", self.printer, self.edition, if self.on_mat { " on the mat" } else { "" })
    }
}

fn main() -> Result<()> {
    let Args { runs, seed, printers, editions, conditions, no_mat, list, annotate, .. } = Args::parse();
    for name in &conditions {
        ensure!(Condition::named(name).is_some(), "there is no condition {name:?}");
    }
    let conditions =
        || Condition::all().filter(|it| conditions.is_empty() || conditions.iter().any(|name| name == it.name));
    let column = |printer, edition, on_mat| Column { edition, printer, on_mat, outcomes: Vec::new() };
    let editions = |printer| editions.iter().map(move |&edition| column(printer, edition, false));
    let mut columns: Vec<_> = printers.iter().copied().flat_map(editions).collect();
    columns.extend((!no_mat).then(|| column(printers[0], Edition::Illustrated, true)));

    let (mut press, mut reader, mat) = (Press::default(), Reader::default(), press::mat());
    let mut drawn = Vec::new();
    let progress = ProgressBar::new(conditions().count() as u64 * runs);
    for (condition, seed) in conditions().flat_map(|it| (0..runs).map(move |run| (it, seed.wrapping_add(run)))) {
        let mut trial = Trial::new(&[condition], [640, 480], seed);
        let format = [PixelFormat::Yuyv, PixelFormat::Yuv420, PixelFormat::Rgb][((seed + seed / 12) % 3) as usize];
        let (cards, mut studio) = (trial.cards.clone(), trial.studio(format));
        drawn.push(!matches!(cards[0].style, Style::Printed | Style::Wide));
        for column in &mut columns {
            if column.on_mat {
                trial.room.surface = Surface::Scan(mat);
                studio = trial.studio(format);
            }
            trial.cards =
                cards.iter().map(|&it| press.printed(it, column.edition, column.printer, seed / 12)).collect();
            let frame = studio.shoot(&trial.cards);
            let reading = reader.read(&frame);
            let outcome = trial.judge(&reading);
            if outcome == Outcome::Wrong || list && outcome == Outcome::Missed {
                let shown = trial.cards[0].spell.map_or("blank", |spell| spell.key());
                let read: Vec<_> = reading.cards.iter().map(|card| (card.spell.key(), card.ink)).collect();
                let scene =
                    format!("{}; {}; seed {seed}; {shown} {:?}", column.name(), condition.name, trial.cards[0].ink);
                progress.suspend(|| println!("{outcome:?}; {scene}; {read:?} {:?}", reading.hint));
                if let Some(folder) = &annotate {
                    fs::create_dir_all(folder)?;
                    for (stage, picture) in reader.annotate(&frame)? {
                        picture.save(folder.join(format!("{scene}; {stage}.png")))?;
                    }
                }
            }
            column.outcomes.push(outcome);
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    report(&columns, &drawn)
}

/// `drawn` says of each scene whether a pen made its shapes.
fn report(columns: &[Column], drawn: &[bool]) -> Result<()> {
    println!("{:32} {:>7} {:>6} {:>6}  of {} scenes", "", "right", "missed", "wrong", columns[0].outcomes.len());
    let mut faults = Vec::new();
    for column in columns {
        let [missed, wrong] = [Outcome::Missed, Outcome::Wrong].map(|outcome| column.count(outcome));
        println!("{:32} {:6.2}% {missed:6} {wrong:6}", column.name(), column.right());
        // The mat is held to the bare table, and each edition to those before it.
        let mut rivals =
            columns.iter().filter(|other| other.printer == column.printer && !other.on_mat).filter(|other| {
                if column.on_mat {
                    other.edition == column.edition
                } else {
                    (other.edition as u8) < column.edition as u8
                }
            });
        if rivals.any(|rival| rival.right() - column.right() > MOST_BEHIND) {
            faults.push(format!("{} falls behind", column.name()));
        }
        // A drawing that fools the reader on the first edition too is no fault of the print.
        let first = columns.iter().find(|other| other.printer == column.printer && other.edition == Edition::First);
        let shared = |scene: usize| drawn[scene] && first.is_some_and(|first| first.outcomes[scene] == Outcome::Wrong);
        if column.outcomes.iter().enumerate().any(|(scene, &outcome)| outcome == Outcome::Wrong && !shared(scene)) {
            faults.push(format!("{} is misread", column.name()));
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("; "));
    Ok(())
}
