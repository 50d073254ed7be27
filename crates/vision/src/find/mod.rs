//! Where the cards are: from dark squares to markers, and from markers to a card's pose.

pub mod fitting;
pub mod limits;
pub mod markers;
pub mod number;
pub mod placing;
pub mod squares;
pub mod template;
pub mod tuning;
