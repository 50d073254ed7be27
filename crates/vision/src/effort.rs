//! A bound on the work that one frame can cause, whatever it shows. It is counted and not timed, so a frame is read the
//! same on every machine. The unit is about a thousand arm64 instructions.

use std::cell::Cell;

/// The kinds of work that a picture can multiply, each with what it costs.
#[derive(Clone, Copy)]
pub enum Work {
    /// Sampling a square's cells.
    Glance = 2,
    /// Comparing them with each marker in each turn.
    Guess = 4,
    LockStep = 6,
    /// Fitting a card's view to one more marker.
    Fit = 25,
    /// Looking round a place for a marker.
    Search = 70,
    /// One more attempt at a window.
    Retry = 900,
    /// The first attempt.
    Window = 1200,
}

/// What is left to spend on a frame.
pub struct Effort(Cell<usize>);

impl Effort {
    pub fn new(units: usize) -> Effort {
        Effort(Cell::new(units))
    }

    /// Pays for some work, if it can be afforded.
    pub fn affords(&self, work: Work) -> bool {
        self.0.get().checked_sub(work as usize).map(|left| self.0.set(left)).is_some()
    }

    /// Pays for work that has been done already, with at most half of what is left, so that its results can be used.
    pub fn charge(&self, units: usize) {
        self.0.set(self.0.get() - units.min(self.0.get() / 2));
    }

    pub fn left(&self) -> usize {
        self.0.get()
    }

    /// Lends `task` what is left over once `windows` more have had their first attempts.
    pub fn lend<T>(&self, windows: usize, task: impl FnOnce(&Effort) -> T) -> T {
        let reserved = self.0.get().min(windows * Work::Window as usize);
        let spare = Effort::new(self.0.get() - reserved);
        let result = task(&spare);
        self.0.set(reserved + spare.0.get());
        result
    }

    /// Whether too little is left to place a card.
    pub fn is_spent(&self) -> bool {
        self.0.get() < Work::Fit as usize
    }
}
