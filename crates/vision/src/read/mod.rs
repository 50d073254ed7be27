//! What is on a card: from its window to shapes, ink and a verdict.

mod attempts;
mod checks;
mod colour;
mod cover;
mod crayon;
pub mod evidence;
pub mod ink;
mod known_prints;
mod naming;
pub mod network;
pub mod outline;
pub mod printed;
pub mod profile;
pub mod shapes;
pub mod training;
pub mod tuning;
pub mod verdict;
pub mod window;
