//! The text console, which draws its cursor and messages over a framebuffer unless it is silenced.

use std::{io, path::Path};

use framebuffer::{Framebuffer, KdMode};
use nix::sys::termios::{FlushArg, tcflush};

/// Stops the console on `terminal` drawing, or lets it draw again.
pub fn silence(terminal: &Path, silent: bool) -> anyhow::Result<()> {
    // `set_kd_mode` would use standard input, which a service lacks.
    let outcome = Framebuffer::set_kd_mode_ex(terminal, if silent { KdMode::Graphics } else { KdMode::Text });
    let advice = "it must be a virtual console, and this must run as root or be logged in there";
    outcome.map(drop).map_err(|error| anyhow::anyhow!("cannot switch {} ({error}): {advice}", terminal.display()))
}

/// A console that is silent until this is dropped.
pub struct SilentConsole(&'static Path);

impl SilentConsole {
    /// Silences the console that started the program, or else the one in front, if either is allowed.
    pub fn try_new() -> Option<SilentConsole> {
        ["/dev/tty", "/dev/tty0"].map(Path::new).into_iter().find(|path| silence(path, true).is_ok()).map(SilentConsole)
    }
}

impl Drop for SilentConsole {
    fn drop(&mut self) {
        silence(self.0, false).ok();
        // The keys that played the game also reached the terminal, and must not reach the shell.
        tcflush(io::stdin(), FlushArg::TCIFLUSH).ok();
    }
}
