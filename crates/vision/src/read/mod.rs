//! What is on a card: from its window to shapes, ink and a verdict.

mod cover;
pub mod evidence;
pub mod ink;
pub mod measures;
mod middle;
pub mod naming;
pub mod network;
pub mod outline;
pub mod printed;
mod printed_ink;
pub mod profile;
mod shade;
pub mod shapes;
pub mod training;
pub mod tuning;
pub mod verdict;
pub mod window;
