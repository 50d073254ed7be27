//! What the game and systemd tell each other.

use std::{env, path::PathBuf, time::Duration};

use sd_notify::NotifyState;

/// Whether systemd is waiting to hear from this program.
pub fn is_running_us() -> bool {
    env::var_os("NOTIFY_SOCKET").is_some()
}

pub fn notify(state: NotifyState) {
    // With no systemd to hear it there is nothing to do, and if systemd misses it, it restarts the game.
    sd_notify::notify(&[state]).ok();
}

/// The file whose making shuts the box down. Only the service names one.
pub fn power_off_file() -> Option<PathBuf> {
    env::var_os("SPELLBOX_POWEROFF_FILE").filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// Decides when to tell the watchdog that all is well. The game loop asks it, so a hung game never does.
pub struct Watchdog {
    interval: Duration,
    due_at: Duration,
    vision_rounds: u64,
}

impl Watchdog {
    /// For a watchdog that bites after `timeout`, if that is known.
    pub fn new(timeout: Option<Duration>) -> Watchdog {
        const LONGEST_INTERVAL: Duration = Duration::from_secs(1);
        let interval = timeout.map_or(LONGEST_INTERVAL, |timeout| (timeout / 4).min(LONGEST_INTERVAL));
        Watchdog { interval, due_at: Duration::ZERO, vision_rounds: 0 }
    }

    /// Whether to tell it now, given how many times the vision loop has gone round.
    pub fn should_ping(&mut self, now: Duration, vision_rounds: u64) -> bool {
        let ping = now >= self.due_at && vision_rounds != self.vision_rounds;
        if ping {
            self.due_at = now + self.interval;
            self.vision_rounds = vision_rounds;
        }
        ping
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pings_stop_while_the_vision_loop_is_hung() {
        let mut watchdog = Watchdog::new(Some(Duration::from_secs(2)));
        let rounds = |tenth: u64| if (11..40).contains(&tenth) { 11 } else { tenth + 1 };
        let pinged = (0..50).filter(|&tenth| watchdog.should_ping(Duration::from_millis(100 * tenth), rounds(tenth)));
        assert_eq!(pinged.collect::<Vec<_>>(), [0, 5, 10, 40, 45]);
    }
}
