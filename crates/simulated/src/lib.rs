//! The simulated camera: cards held over a table, as the frames that a real camera would send.
//!
//! It is pure and seeded: the same seed and the same cards give the same frames. A frame is made in stages, a file each:
//! `surface` (the table), `texture` and `projection` (the cards), `arm`, `light`, `blur`, `sensor` (format and noise), then
//! `camera` (the faults of a cheap one).
//!
//! This library is internal: any release may change it.

mod arm;
mod blur;
mod camera;
mod card;
mod crayon;
mod doodle;
mod emblem;
mod film;
mod handling;
mod light;
mod monster;
mod patch;
mod projection;
mod room;
mod scan;
mod sensor;
mod sketch;
mod studio;
mod surface;
#[cfg(test)]
mod tests;
mod texture;
mod trial;
mod wear;
mod wide;

pub use arm::Hand;
pub use camera::{Faults, Tear};
pub use card::{HeldCard, Style};
pub use crayon::Crayon;
pub use film::{Film, Incident, Showing};
pub use monster::Medium;
pub use room::{Band, Bar, Glare, Room, Shadow, Surface};
pub use scan::Scan;
pub use sketch::Sketch;
pub use studio::Studio;
pub use trial::{Condition, Outcome, Trial};
pub use wear::Strip;
