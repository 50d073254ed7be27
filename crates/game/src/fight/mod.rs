//! What the games of duels share: the round loop with its clock, the stage, and the panels over it.

mod aim;
mod clock;
pub mod elements;
mod halves;
pub mod hud;
pub mod map_pieces;
pub mod puzzle;
mod refused;
pub mod ring;
mod rounds;
pub mod score_rows;
pub mod scores;
mod seats;
mod stage;
mod stand_in;

pub use aim::Aim;
pub use clock::Clock;
pub use halves::{Halves, side_of};
pub use refused::Refused;
pub use rounds::{Banner, Cards, Contest, Phase, Rounds};
pub use seats::take_seat;
pub use stage::{Exchange, Stage};
pub use stand_in::StandIn;
