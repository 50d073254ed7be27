//! A frame in, cards out. `docs/reader.md` explains the stages, and `tuning` holds their thresholds.
//!
//! A wrong card costs a player the round and a missed one costs 33 ms, so whatever is doubtful is left out.
//!
//! This library is internal: any release may change it.

mod annotate;
mod bands;
mod bitmap;
mod blobs;
mod effort;
mod find;
mod frame;
mod geometry;
mod layouts;
mod luma;
mod photograph;
pub mod picture;
mod plane;
mod probe;
mod pyramid;
mod read;
mod reader;
mod reading;
mod sampling;
mod thumbnail;
mod track;
mod tuning;
mod vectors;

pub use frame::{Frame, Levels, PixelFormat};
pub use geometry::{Vec2, point};
pub use photograph::photograph_window;
pub use probe::Stage;
pub use read::{training, verdict::rule_names};
pub use reader::Reader;
pub use reading::{Card, Emblem, Pose, Reading};
pub use spell::Hint;
pub use thumbnail::Thumbnail;
