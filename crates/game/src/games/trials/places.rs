//! The places that the ladder leads through, and the foe of each trial.

use art::arena::{Backdrop, Figure};
use rules::trials::Trial;
use sound::Tune;

pub const TRIALS_PER_PLACE: usize = 6;
const PLACES: [(Backdrop, Tune); 8] = [
    (Backdrop::Forest, Tune::Forest),
    (Backdrop::Camp, Tune::Map),
    (Backdrop::Caves, Tune::Caves),
    (Backdrop::Forge, Tune::Map),
    (Backdrop::Arena, Tune::Battle),
    (Backdrop::Title, Tune::Forest),
    (Backdrop::Citadel, Tune::Citadel),
    (Backdrop::Dawn, Tune::Boss),
];

/// The scenery and the tune of the trial in this place on the ladder.
pub fn place_of(trial: usize) -> (Backdrop, Tune) {
    PLACES[trial / TRIALS_PER_PLACE % PLACES.len()]
}

pub fn figure(trial: &Trial) -> Figure {
    Figure::from_id(&trial.foe).unwrap_or(Figure::Rival)
}
