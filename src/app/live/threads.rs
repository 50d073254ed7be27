//! The threads that tend the devices, their common clock, and how they stop.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::Context;

/// How long a thread rests while it has no device to tend.
pub const REST: Duration = Duration::from_millis(100);
/// How long stopping waits: longer than any note, so that the buzzer ends silent. A thread stuck in a driver is left.
const STOP_TIME: Duration = Duration::from_millis(1500);

/// The time since the start, and whether it is time to stop.
#[derive(Clone)]
pub struct Shift {
    start: Instant,
    over: Arc<AtomicBool>,
}

impl Shift {
    pub fn now(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn goes_on(&self) -> bool {
        !self.over.load(Ordering::Relaxed)
    }

    /// Sleeps until `interval` after the time `from`.
    pub fn pace(&self, from: Duration, interval: Duration) {
        thread::sleep((from + interval).saturating_sub(self.now()));
    }
}

/// Threads that run until SIGTERM, SIGINT or SIGHUP, or until this is dropped.
pub struct Crew {
    pub shift: Shift,
    threads: Vec<JoinHandle<()>>,
}

impl Crew {
    pub fn new() -> anyhow::Result<Crew> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        let over = Arc::new(AtomicBool::new(false));
        // A second Ctrl-C ends even a game that has hung.
        signal_hook::flag::register_conditional_default(SIGINT, over.clone())?;
        for signal in [SIGTERM, SIGINT, SIGHUP] {
            signal_hook::flag::register(signal, over.clone())?;
        }
        Ok(Crew { shift: Shift { start: Instant::now(), over }, threads: Vec::new() })
    }

    /// Starts a thread, which must return soon after its shift is over.
    pub fn spawn(&mut self, name: &str, work: impl FnOnce(Shift) + Send + 'static) -> anyhow::Result<()> {
        let shift = self.shift.clone();
        let thread = thread::Builder::new().name(name.to_owned()).spawn(|| work(shift));
        self.threads.push(thread.with_context(|| format!("cannot start the {name} thread"))?);
        Ok(())
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.shift.over.store(true, Ordering::Relaxed);
        let deadline = self.shift.now() + STOP_TIME;
        while self.shift.now() < deadline && !self.threads.iter().all(JoinHandle::is_finished) {
            thread::sleep(REST / 10);
        }
    }
}
