//! Units as they stand and walk on the map.

use ui::Canvas;

use super::{
    Colours, Look, frame_at,
    sheets::{BASES, UNITS},
};

/// The frames of standing, and of walking, which follow them.
const LOOP: usize = 4;
/// Figures stand this many pixels above their tile's edge, so that the base shows.
const LIFT: i32 = 2;

/// Draws a unit on the tile whose top left corner is `x`, `y`. It reaches two pixels into the tile above.
///
/// A spent unit stands still.
#[expect(clippy::too_many_arguments, reason = "each is a plain, independent fact about one sprite")]
pub fn draw_unit(
    canvas: &mut Canvas,
    x: i32,
    y: i32,
    look: Look,
    colours: Colours,
    walking: bool,
    facing_left: bool,
    seconds: f32,
) {
    let frame = match (walking, colours) {
        (true, _) => LOOP + frame_at(seconds, 10.0, LOOP),
        (false, Colours::Spent) => 0,
        (false, _) => frame_at(seconds, 4.0, LOOP),
    };
    for sprite in [BASES.cell(colours as usize, 0), UNITS.cell(frame, look as usize)] {
        let mirrored = facing_left.then(|| sprite.mirrored());
        canvas.blit_recolored(mirrored.as_ref().unwrap_or(sprite), x, y - LIFT, colours.dye());
    }
}
