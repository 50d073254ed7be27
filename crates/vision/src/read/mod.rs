//! What is on a card: from its window to shapes, ink and a verdict.

pub mod evidence;
pub mod ink;
pub mod outline;
pub mod shapes;
pub mod tuning;
pub mod verdict;
pub mod window;
