//! A frame in, cards out. `docs/reader.md` explains the stages, and `tuning` holds their thresholds.
//!
//! A wrong card costs a player the round and a missed one costs 33 ms, so whatever is doubtful is left out.
//!
//! This library is internal: any release may change it.

mod annotate;
mod blobs;
mod changes;
mod evidence;
mod frame;
mod geometry;
mod ink;
mod layouts;
mod limits;
mod markers;
mod outline;
pub mod picture;
mod placing;
mod plane;
mod probe;
mod pyramid;
mod reader;
mod reading;
mod recall;
mod shapes;
mod squares;
mod template;
mod tuning;
mod verdict;
mod window;

pub use frame::{Frame, Levels, PixelFormat};
pub use probe::Stage;
pub use reader::Reader;
pub use reading::{Card, Pose, Reading};
pub use spell::Hint;
