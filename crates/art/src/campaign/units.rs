//! Units as they stand and walk on the map.

use ui::Canvas;

use super::{
    Colours, Costume, frame_at,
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
    costume: impl Into<Costume>,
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
    let (base, costume) = (BASES.cell(colours as usize, 0), costume.into());
    let (figure, hop) = match &costume {
        Costume::Look(look) => (UNITS.cell(frame, *look as usize), 0),
        // One picture, so it hops in place of walking.
        Costume::Own(picture) => (picture, 1 + frame as i32 % 2),
    };
    for (sprite, hop) in [(base, 0), (figure, hop)] {
        let mirrored = facing_left.then(|| sprite.mirrored());
        let (left, top) = (x + (base.width() - sprite.width()) / 2, y - LIFT + base.height() - sprite.height() - hop);
        canvas.blit_recolored(mirrored.as_ref().unwrap_or(sprite), left, top, colours.dye());
    }
}
