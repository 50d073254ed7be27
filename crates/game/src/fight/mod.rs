//! What Duel, Quest and Versus share: the round loop with its clock, the stage, and the panels over it.

mod clock;
pub mod hud;
mod refused;
mod rounds;
mod stage;

pub use clock::Clock;
pub use refused::Refused;
pub use rounds::{Banner, Cards, Contest, Phase, Rounds};
pub use stage::{Exchange, Stage};
