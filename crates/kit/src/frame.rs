//! What surrounds a card's picture.

use deck::{Drawing, Rgb, WHITE, rounded_box};
use spell::layout::{CARD, MARKER_SIDE};

use crate::paint::{Area, Brush, grown, rectangle};

/// How far a card's colour runs past the cut, in mm.
pub const BLEED: f32 = 2.0;
pub const WHOLE: Area = [0.0, 0.0, CARD[0], CARD[1]];
pub const MIDDLE: f32 = CARD[0] / 2.0;
/// Where the picture shows.
pub const OPENING: Area = [5.2, 19.9, 57.8, 68.1];
/// How far a picture may run under the frame, and the bare paper round a marker, in mm.
const OVERLAP: f32 = 3.2;
const QUIET: f32 = 2.0;
/// The width of the rim along the cut.
const RIM: f32 = 1.5;

/// `picture` in a frame of one colour, on a card with a rim of another.
pub fn framed(picture: &Drawing, frame: Rgb, rim: Rgb) -> Drawing {
    let mut card = Drawing::default();
    card.fill(rectangle(grown(WHOLE, BLEED)), rim);
    card.fill(rounded_box(grown(WHOLE, -RIM), QUIET), frame);
    card.fill(rectangle(OPENING), WHITE);
    card.put(picture, [0.0; 2], 1.0);
    card.pen(rounded_box(grown(OPENING, OVERLAP / 2.0), OVERLAP), OVERLAP, frame);
    card.stroke(rectangle(grown(OPENING, OVERLAP * 0.75)), OVERLAP / 2.0, frame);
    card
}

/// Clears the paper for a marker at each of `origins`.
pub fn clear_for_markers(card: &mut Drawing, origins: &[[f32; 2]]) {
    for &[x, y] in origins {
        card.fill(rounded_box(grown([x, y, x + MARKER_SIDE, y + MARKER_SIDE], QUIET), QUIET), WHITE);
    }
}
