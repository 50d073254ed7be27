//! The command line: a file for each command.

mod backup;
mod cards;
mod check;
mod console;
mod demo;
mod doctor;
mod lines;
mod play;
mod read;
mod replay;
mod settings;
mod simulate;
mod watch;

use std::{env, io, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::terminal;

/// A game box that is played by showing paper cards to its camera. With no command, it opens on its title screen.
#[derive(Parser)]
#[command(name = "spellbox", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: play::PlayOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into one game
    Play(play::Args),
    /// Let a bot play a duel under the simulated camera, and write pictures of it
    Demo(demo::Args),
    /// Write the deck, or the rest of the printed kit, as a PDF, at true size
    Cards(cards::Args),
    /// Say which cards are in some pictures
    Read(read::Args),
    /// Print a line of JSON whenever a card comes, moves or goes, for games of your own
    Watch(watch::Args),
    /// Try each device, and say what is wrong and how to mend it
    Doctor(doctor::Args),
    /// Validate a settings file, a campaign folder or a language
    Check(check::Args),
    /// Print the id and the words of every line that the box can say
    Lines(lines::Args),
    /// Print every setting as the game will use it
    Settings(settings::Args),
    /// Write the saves as a backup that a box can restore from a USB stick
    Backup(backup::Args),
    /// Let bots play, and print the outcome
    Simulate(simulate::Args),
    /// Silence the text console, or give it back; the service does this
    Console(console::Args),
}

/// Runs the command that the program was started with.
pub fn main() -> ExitCode {
    terminal::start_log();
    match run(arguments()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever read the output has had enough, as `head` does.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            terminal::report(&error);
            ExitCode::FAILURE
        }
    }
}

/// A wrong argument is repeated in the complaint, so that is worded from a copy with its controls spelt out.
fn arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let escaped = env::args_os().map(|argument| terminal::escaped(argument.display()));
        Cli::try_parse_from(escaped).err().unwrap_or(error).exit()
    })
}

fn run(cli: Cli) -> anyhow::Result<()> {
    match cli.command {
        None => play::title(cli.options),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Demo(args)) => demo::run(args),
        Some(Command::Cards(args)) => cards::run(args),
        Some(Command::Read(args)) => read::run(args),
        Some(Command::Watch(args)) => watch::run(args),
        Some(Command::Doctor(args)) => doctor::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Lines(args)) => lines::run(args),
        Some(Command::Settings(args)) => settings::run(args),
        Some(Command::Backup(args)) => backup::run(args),
        Some(Command::Simulate(args)) => simulate::run(args),
        Some(Command::Console(args)) => console::run(args),
    }
}
