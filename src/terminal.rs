//! All that the program prints. A file's name or contents can hold escape codes and line breaks, which would let them
//! drive the terminal or forge a line of the log, and whoever reads the output can stop at any time.

use std::{
    fmt::{self, Display},
    io::{self, Write},
    os::fd::AsFd,
};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

/// Prints one line to standard output. Passed up to `main`, a closed pipe ends the command quietly.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", escaped(line))
}

/// Fails as [`print`] would if standard output is a pipe that nobody reads any more, for a command with nothing to say.
pub fn ensure_reader() -> io::Result<()> {
    let stdout = io::stdout();
    // With no event asked for, only a hang-up or an error is told.
    match poll(&mut [PollFd::new(stdout.as_fd(), PollFlags::empty())], PollTimeout::ZERO) {
        Ok(1..) => Err(io::ErrorKind::BrokenPipe.into()),
        _ => Ok(()),
    }
}

/// Prints one line to standard error, if anybody is still reading it.
pub fn warn(line: impl Display) {
    writeln!(io::stderr(), "{}", escaped(line)).ok();
}

/// Prints an error and its causes as one line, or [`ErrorLines`] as several.
pub fn report(error: &anyhow::Error) {
    let whole = [format!("{error:#}")];
    let lines = error.downcast_ref::<ErrorLines>().map_or(&whole[..], |lines| &lines.0);
    for (line, place) in lines.iter().zip(0..) {
        warn(format_args!("{}{line}", if place == 0 { "spellbox: " } else { "" }));
    }
}

/// Sends the log to standard error, a line for each entry.
pub fn start_log() {
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("info"))
        // The sound decoder would log each line that is said.
        .filter_module("symphonia", log::LevelFilter::Error)
        .format(|out, entry| writeln!(out, "[{:<5}] {}", entry.level(), escaped(entry.args())))
        .init();
}

/// `text` with all that a terminal would obey spelt out. The spelling is JSON's, so a line of JSON keeps its value.
pub fn escaped(text: impl Display) -> String {
    let mut plain = String::new();
    for letter in text.to_string().chars() {
        match letter {
            '\n' => plain.push_str("\\n"),
            // Controls, Unicode's own line breaks, and the marks that reorder text.
            '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                plain.push_str(&format!("\\u{:04x}", u32::from(letter)));
            }
            _ => plain.push(letter),
        }
    }
    plain
}

/// An error that takes several lines to tell.
#[derive(Debug)]
pub struct ErrorLines(pub Vec<String>);

impl Display for ErrorLines {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.join("\n"))
    }
}

impl std::error::Error for ErrorLines {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_control_gets_through_and_json_keeps_its_value() {
        let every: String = ('\0'..='\u{3000}').collect();
        assert!(!escaped(&every).contains(char::is_control));
        assert_eq!(serde_json::from_str::<String>(&escaped(serde_json::json!(every))).unwrap(), every);
        assert_eq!(escaped("é中\\ \u{1b}[2J\n\u{202e}"), "é中\\ \\u001b[2J\\n\\u202e");
    }
}
