//! The inside of the `spellbox` program. This library is internal: it exists so that the program, its tests and its
//! benchmarks share code, and any release may change it. The command line is the stable interface.

// These panic on a closed pipe, and let escape codes through: see `terminal`.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

mod app;
mod cli;
mod devices;
mod terminal;

pub use cli::main;

/// What the benchmarks and the tests of the built program use.
#[doc(hidden)]
pub mod harness {
    pub use crate::{
        app::{campaign_folder, rig::Rig, viewer::Viewer},
        devices::{
            cores::thread_time,
            display::{Format, Layout, Scaler},
        },
    };
}
