//! Timing, and the table of results.

use anyhow::Result;
use spellbox::harness::thread_time;
use vision::{Frame, Reader, Reading, Stage};

use crate::{
    goals::{Goal, Shortfalls},
    stock::{Grey, Stock},
};

/// The second peer tries only this threshold window, in pixels: the middle one of stock's three.
const ONE_WINDOW: u32 = 13;

/// What `work` gives, and the milliseconds of this thread's CPU time that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = thread_time();
    let result = std::hint::black_box(work());
    (result, (thread_time() - started).as_secs_f64() * 1000.0)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Milliseconds for each of some frames.
#[derive(Default)]
pub struct Race {
    ours: Vec<f64>,
    stock: Vec<f64>,
    one_window: Vec<f64>,
    stages: [Vec<f64>; Stage::ALL.len()],
}

impl Race {
    /// Gives one frame to the reader and to both peers.
    pub fn run(
        &mut self,
        stock: &mut Stock,
        reader: &mut Reader,
        read: fn(&mut Reader, &Frame) -> Reading,
        frame: &Frame,
    ) -> Result<Reading> {
        let grey = Grey::from(frame);
        let (reading, time) = timed(|| read(reader, frame));
        self.add(stock, &grey, time)?;
        for (times, stage) in self.stages.iter_mut().zip(Stage::ALL) {
            times.push(reader.time_in(stage).as_secs_f64() * 1000.0);
        }
        Ok(reading)
    }

    /// Sets one of our times against both peers' on `grey`.
    pub fn add(&mut self, stock: &mut Stock, grey: &Grey, ours: f64) -> Result<()> {
        self.ours.push(ours);
        self.stock.push(stock.detect(grey, None)?.0);
        self.one_window.push(stock.detect(grey, Some(ONE_WINDOW))?.0);
        Ok(())
    }

    /// How many times faster than stock the reader was on some of the frames.
    pub fn ratio_over(&self, frames: std::ops::Range<usize>) -> f64 {
        median(self.stock[frames.clone()].to_vec()) / median(self.ours[frames].to_vec())
    }

    pub fn len(&self) -> usize {
        self.ours.len()
    }
}

/// How many times faster than one of the peers some work must be.
#[derive(Clone, Copy)]
pub enum Target {
    Stock(Goal),
    OneWindow(Goal),
}

/// Prints rows as they come, and remembers what fell short.
pub struct Table {
    pub stock: Stock,
    stage_rows: Vec<String>,
    shortfalls: Shortfalls,
}

impl Table {
    pub fn new(stock: Stock) -> Table {
        println!(
            "Milliseconds on one thread, beside detectMarkers of OpenCV {}. Ratios are of medians.\n",
            stock.version
        );
        println!(
            "{:31} {:>7} {:>7} {:>7} {:>7} {:>10} {:>7}",
            "", "ours", "(mean)", "stock", "faster", "one window", "faster"
        );
        Table { stock, stage_rows: Vec::new(), shortfalls: Shortfalls::default() }
    }

    pub fn add(&mut self, name: &str, size: [usize; 2], race: &Race, target: Target) {
        let [ours, stock, one_window] = [&race.ours, &race.stock, &race.one_window].map(|times| median(times.clone()));
        let (label, mean) = (label(name, size), race.ours.iter().sum::<f64>() / race.len() as f64);
        let (ratio, second_ratio) = (stock / ours, one_window / ours);
        println!("{label} {ours:7.3} {mean:7.3} {stock:7.2} {ratio:6.1}x {one_window:10.2} {second_ratio:6.1}x");
        let (ratio, goal, peer) = match target {
            Target::Stock(goal) => (ratio, goal, "stock"),
            Target::OneWindow(goal) => (second_ratio, goal, "one window"),
        };
        let description = format!("{name} at {}x{} is {ratio:.1} times as fast as {peer}", size[0], size[1]);
        self.shortfalls.judge(&description, goal, |least| ratio >= least);
    }

    pub fn add_with_stages(&mut self, name: &str, size: [usize; 2], race: Race, target: Target) {
        self.add(name, size, &race, target);
        let times = race.stages.map(|times| format!(" {:7.0}", median(times) * 1000.0));
        self.stage_rows.push(label(name, size) + &times.concat());
    }

    pub fn require(&mut self, holds: bool, shortfall: String) {
        self.shortfalls.require(holds, shortfall);
    }

    pub fn print_stages(&self) {
        let names = Stage::ALL.map(|stage| format!(" {:>7}", format!("{stage:?}").to_lowercase()));
        println!("\n{:31}{}\n{}\n", "Median microseconds by stage", names.concat(), self.stage_rows.join("\n"));
    }

    pub fn finish(self) -> Result<()> {
        self.shortfalls.finish()
    }
}

fn label(name: &str, [width, height]: [usize; 2]) -> String {
    format!("{name:21} {:>9}", format!("{width}x{height}"))
}
