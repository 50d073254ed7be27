//! The camera's live view, with each card outlined and a line that says what was read.

use ui::{
    Canvas, Color, Font, Rect,
    input::{Input, PICTURE_SIZE, Place, Sight},
    palette::{BLACK, GOLD, GREEN, GREY, RED, TEAL, WHITE},
    widgets::{self, PANEL},
};
use words::{Named, t};

/// The inset's width.
pub const WIDTH: i32 = PICTURE_SIZE.0 + 6;
/// Its height.
pub const HEIGHT: i32 = PICTURE_SIZE.1 + 6;

/// Its place on a menu.
pub const CORNER: Rect = Rect::SCREEN.inset(3).head(HEIGHT).right_part(WIDTH);

/// Draws the view in a frame that fills `area`, `scale` times its usual size, or says that there is no camera.
pub fn draw_view(canvas: &mut Canvas, area: Rect, scale: i32, input: &Input) {
    widgets::panel(canvas, area, if input.sight.is_some() { PANEL } else { RED });
    let Some(sight) = &input.sight else {
        let font = if scale == 1 { Font::Body } else { Font::Large };
        let line = area.below((area.height - font.cap_height()) / 2);
        canvas.write(&t!("no-camera"), line, font.pen(RED[4]).centred());
        return;
    };
    canvas.fill(area.inset(3), BLACK);
    canvas.blit_centred(&outlined_picture(sight, scale), area.centre());
}

/// Draws the inset in `area`, which is [`WIDTH`] by [`HEIGHT`].
pub fn draw(canvas: &mut Canvas, area: Rect, input: &Input) {
    draw_view(canvas, area, 1, input);
    let Some(sight) = &input.sight else { return };
    let newest = input.table.in_view().next().map(|shown| shown.spell).or(sight.cards.first().map(|card| card.spell));
    let (text, color) = match (newest, sight.hint) {
        (Some(spell), _) => (spell.name(), GREEN[4]),
        (None, Some(hint)) => (hint.name(), GOLD[3]),
        (None, None) if !sight.blanks.is_empty() => (t!("blank-card"), WHITE),
        (None, None) => return,
    };
    caption(canvas, area, &text, color);
}

/// Writes a few words along the foot of an inset that fills `area`.
pub fn caption(canvas: &mut Canvas, area: Rect, text: &str, color: Color) {
    let strip = area.inset(3).foot(13);
    canvas.fill(strip, GREY[0]);
    canvas.write(text, strip.below(2), Font::Body.or_smaller(text, strip.width).pen(color).centred());
}

/// A card's corners, in pixels of a picture of the whole view.
pub fn corners_on(picture: &Canvas, place: &Place) -> [(i32, i32); 4] {
    place.corners.map(|[x, y]| ((x * picture.width() as f32) as i32, (y * picture.height() as f32) as i32))
}

/// The sight's picture, `scale` times its size, with a line round each card.
fn outlined_picture(sight: &Sight, scale: i32) -> Canvas {
    let mut picture = if scale == 1 { sight.picture.clone() } else { sight.picture.scaled(scale) };
    let spells = sight.cards.iter().map(|card| (&card.place, GREEN[3]));
    let emblems = sight.emblems.iter().map(|emblem| (&emblem.place, GOLD[3]));
    for (place, color) in spells.chain(emblems).chain(sight.blanks.iter().map(|place| (place, TEAL[3]))) {
        let corners = corners_on(&picture, place);
        (0..4).for_each(|side| picture.line(corners[side], corners[(side + 1) % 4], 2, color));
    }
    picture
}
