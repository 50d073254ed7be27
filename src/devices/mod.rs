//! Camera, display, button, buzzer, speaker and keys: a small trait each, real and simulated.

pub mod board_health;
pub mod camera;
pub mod config;
pub mod cores;
pub mod display;
mod fault;
pub mod gpio;
pub mod host;
pub mod keys;
pub mod speaker;

pub use fault::{Absent, numbered, shielded};
