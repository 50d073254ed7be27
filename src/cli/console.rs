//! `spellbox console`: the service silences the text console before the game starts, and gives it back afterwards.

use std::path::PathBuf;

use crate::devices::display;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum ConsoleMode {
    /// Stop the console drawing on the screen
    Graphics,
    /// Let it draw again
    Text,
}

#[derive(clap::Args)]
pub struct Args {
    mode: ConsoleMode,
    /// The virtual console
    #[arg(long, value_name = "DEVICE", default_value = "/dev/tty1")]
    tty: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    display::silence_console(&args.tty, args.mode == ConsoleMode::Graphics)
}
