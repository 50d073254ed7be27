//! The camera's live view, with each card outlined and a line that says what was read.

use ui::{
    Canvas, Color, Font, Rect,
    palette::{BLACK, GOLD, GREEN, GREY, RED, TEAL, WHITE},
    widgets::{self, PANEL},
};
use words::Named;

use crate::input::{Input, PICTURE_SIZE, Place, Sight};

/// The inset's width.
pub const WIDTH: i32 = PICTURE_SIZE.0 + 6;
/// Its height.
pub const HEIGHT: i32 = PICTURE_SIZE.1 + 6;

/// Draws the inset with its top left corner at `x`, `y`.
pub fn draw(canvas: &mut Canvas, x: i32, y: i32, input: &Input) {
    let area = Rect::new(x, y, WIDTH, HEIGHT);
    widgets::panel(canvas, area, if input.sight.is_some() { PANEL } else { RED });
    let Some(sight) = &input.sight else {
        canvas.text("No camera", area.centre_x(), area.centre_y() - 5, Font::Body.pen(RED[4]).centred());
        return;
    };
    canvas.fill(area.inset(3), BLACK);
    let picture = outlined_picture(sight, 1);
    canvas.blit(&picture, area.centre_x() - picture.width() / 2, area.centre_y() - picture.height() / 2);

    let newest = input.table.in_view().next().map(|shown| shown.spell).or(sight.cards.first().map(|card| card.spell));
    let (text, color) = match (newest, sight.hint) {
        (Some(spell), _) => (spell.name(), GREEN[4]),
        (None, Some(hint)) => (hint.name(), GOLD[3]),
        (None, None) if !sight.blanks.is_empty() => ("Blank card".to_owned(), WHITE),
        (None, None) => return,
    };
    caption(canvas, area, &text, color);
}

/// Writes a few words along the foot of an inset that fills `area`.
pub fn caption(canvas: &mut Canvas, area: Rect, text: &str, color: Color) {
    let strip = Rect::new(area.x + 3, area.bottom() - 16, PICTURE_SIZE.0, 13);
    let font = if Font::Body.width(text) <= strip.width { Font::Body } else { Font::Small };
    canvas.fill(strip, GREY[0]);
    canvas.text(text, strip.centre_x(), strip.y + 2, font.pen(color).centred());
}

/// A card's corners, in pixels of a picture of the whole view.
pub fn corners_on(picture: &Canvas, place: &Place) -> [(i32, i32); 4] {
    place.corners.map(|[x, y]| ((x * picture.width() as f32) as i32, (y * picture.height() as f32) as i32))
}

/// The sight's picture, `scale` times its size, with a line round each card.
pub fn outlined_picture(sight: &Sight, scale: i32) -> Canvas {
    let mut picture = if scale == 1 { sight.picture.clone() } else { sight.picture.scaled(scale) };
    let spells = sight.cards.iter().map(|card| (&card.place, GREEN[3]));
    for (place, color) in spells.chain(sight.blanks.iter().map(|place| (place, TEAL[3]))) {
        let corners = corners_on(&picture, place);
        (0..4).for_each(|side| picture.line(corners[side], corners[(side + 1) % 4], 2, color));
    }
    picture
}
