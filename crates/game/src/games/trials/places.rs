//! The places that the ladder leads through, and the foe of each trial.

use art::arena::{Backdrop, Figure};
use rules::trials::Trial;

pub const TRIALS_PER_PLACE: usize = 6;
const PLACES: [Backdrop; 8] = {
    use Backdrop::*;
    [Forest, Camp, Caves, Forge, Arena, Title, Citadel, Dawn]
};

/// The scenery of the trial in this place on the ladder.
pub fn place_of(trial: usize) -> Backdrop {
    PLACES[trial / TRIALS_PER_PLACE % PLACES.len()]
}

pub fn figure(trial: &Trial) -> Figure {
    Figure::from_id(&trial.foe).unwrap_or(Figure::Rival)
}
