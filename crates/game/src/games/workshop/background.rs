//! Work that is too long for one frame.

use std::thread::{self, JoinHandle};

/// Frames after which the answer is taken. A Zero 2 W can do 300 million instructions in them.
const FRAMES: u32 = 12;

/// Bounded work on a thread of its own. Its answer always comes in the same frame, however fast the machine is, so
/// scripts and replays give the same events as the box.
pub struct Background<T> {
    thread: Option<JoinHandle<T>>,
    frames: u32,
}

impl<T: Send + 'static> Background<T> {
    pub fn idle() -> Background<T> {
        Background { thread: None, frames: 0 }
    }

    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Background<T> {
        Background { thread: Some(thread::spawn(work)), frames: 0 }
    }

    pub fn is_busy(&self) -> bool {
        self.thread.is_some()
    }

    /// Moves on by a frame, and gives the answer once.
    pub fn poll(&mut self) -> Option<T> {
        self.frames = self.frames.saturating_add(1);
        let thread = self.thread.take_if(|_| self.frames >= FRAMES)?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}
