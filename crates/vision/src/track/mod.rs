//! In play: what the last frames spare this one.

pub mod changes;
pub mod emblems;
pub mod recall;
pub mod tuning;
