//! OpenCV's own `detectMarkers`, as the benchmark's peer and the tests' oracle.
//!
//! It runs as another program, so that no cargo feature can carry it into the game. That program first prints OpenCV's
//! version. Then for each line `WIDTH HEIGHT WINDOW`, followed by grey pixels, it prints one line: the thread's CPU time
//! in nanoseconds, and for each marker its id and four corners.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use vision::Frame;

/// A running copy of stock ArUco.
pub struct Stock {
    pub version: String,
    child: Child,
    answers: BufReader<ChildStdout>,
}

/// A frame as stock ArUco wants it. Making this is not charged to it.
pub struct Grey {
    size: [usize; 2],
    pixels: Vec<u8>,
}

impl From<&Frame> for Grey {
    fn from(frame: &Frame) -> Grey {
        let places = (0..frame.height()).flat_map(|y| (0..frame.width()).map(move |x| (x, y)));
        let luma = |[red, green, blue]: [u32; 3]| ((77 * red + 150 * green + 29 * blue + 128) >> 8) as u8;
        let pixels = places.map(|(x, y)| luma(frame.rgb(x, y).map(u32::from))).collect();
        Grey { size: [frame.width(), frame.height()], pixels }
    }
}

impl Stock {
    /// Starts the OpenCV that `python` imports, or without one the system's, which is built into `folder` first.
    pub fn start(python: Option<&Path>, folder: &Path) -> Result<Stock> {
        let mut command = match python {
            Some(python) => {
                let mut command = Command::new(python);
                command.args(["-c", include_str!("stock.py")]);
                command
            }
            None => build(folder)?,
        };
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let answers = BufReader::new(child.stdout.take().context("no pipe from stock ArUco")?);
        let mut stock = Stock { version: String::new(), child, answers };
        stock.version = stock.next_line()?.trim().to_owned();
        Ok(stock)
    }

    /// The milliseconds that it took, and each marker's id and then its corners as x, y, x, y and so on.
    /// With a `window`, only that one threshold window is tried in place of the default three.
    pub fn detect(&mut self, grey: &Grey, window: Option<u32>) -> Result<(f64, Vec<[f64; 9]>)> {
        let requests = self.child.stdin.as_mut().context("no pipe to stock ArUco")?;
        writeln!(requests, "{} {} {}", grey.size[0], grey.size[1], window.unwrap_or(0))?;
        requests.write_all(&grey.pixels)?;
        let numbers = self.next_line()?.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
        let (nanoseconds, markers) = numbers.split_first().context("stock ArUco gave an empty answer")?;
        Ok((nanoseconds / 1e6, markers.as_chunks().0.to_vec()))
    }

    fn next_line(&mut self) -> Result<String> {
        let mut line = String::new();
        ensure!(self.answers.read_line(&mut line)? > 0, "stock ArUco stopped: see its message above");
        Ok(line)
    }
}

impl Drop for Stock {
    /// Waiting closes its input, at which it ends.
    fn drop(&mut self) {
        self.child.wait().ok();
    }
}

fn build(folder: &Path) -> Result<Command> {
    const RECIPE: &str = r#"
        for name in opencv4 opencv5; do pkg-config --exists $name && break; done
        c++ -O2 -std=c++17 "$1" -o "$2" -Wl,--as-needed $(pkg-config --cflags --libs $name)"#;
    let (source, program) = (folder.join("stock.cpp"), folder.join("stock"));
    std::fs::write(&source, include_str!("stock.cpp"))?;
    let status = Command::new("sh").args(["-c", RECIPE, "sh"]).arg(&source).arg(&program).status()?;
    ensure!(status.success(), "cannot build stock ArUco: it needs a C++ compiler and libopencv-dev (`make setup`)");
    Ok(Command::new(program))
}
