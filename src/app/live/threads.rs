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
pub struct RunClock {
    start: Instant,
    over: Arc<AtomicBool>,
}

impl RunClock {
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
pub struct Threads {
    pub clock: RunClock,
    handles: Vec<JoinHandle<()>>,
}

impl Threads {
    pub fn new() -> anyhow::Result<Threads> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        let over = Arc::new(AtomicBool::new(false));
        // A second Ctrl-C ends even a game that has hung.
        signal_hook::flag::register_conditional_default(SIGINT, over.clone())?;
        for signal in [SIGTERM, SIGINT, SIGHUP] {
            signal_hook::flag::register(signal, over.clone())?;
        }
        Ok(Threads { clock: RunClock { start: Instant::now(), over }, handles: Vec::new() })
    }

    /// Starts a thread, which must return soon after its clock stops.
    pub fn spawn(&mut self, name: &str, work: impl FnOnce(RunClock) + Send + 'static) -> anyhow::Result<()> {
        let clock = self.clock.clone();
        let thread = thread::Builder::new().name(name.to_owned()).spawn(|| work(clock));
        self.handles.push(thread.with_context(|| format!("cannot start the {name} thread"))?);
        Ok(())
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.clock.over.store(true, Ordering::Relaxed);
        let deadline = self.clock.now() + STOP_TIME;
        while self.clock.now() < deadline && !self.handles.iter().all(JoinHandle::is_finished) {
            thread::sleep(REST / 10);
        }
    }
}
