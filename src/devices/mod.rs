//! Camera, display, button, buzzer and keys: a small trait each, real and simulated.

pub mod camera;
pub mod config;
pub mod cores;
pub mod display;
mod fault;
pub mod gpio;
pub mod host;
pub mod keys;

pub use fault::{Absent, numbered, shielded};
