//! In play: what the last frames spare this one.

pub mod changes;
pub mod recall;
pub mod rereading;
pub mod torn;
pub mod tuning;
