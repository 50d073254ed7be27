//! Cards on the table, through the simulated camera, the real reader and the tracker.

mod films;
mod pointer;
