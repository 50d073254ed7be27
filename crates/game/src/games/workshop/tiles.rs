//! The row of buttons along the foot of each page.

use art::menus::Picture;
use ui::{
    Canvas, Choice, Menu, Rect,
    input::Input,
    menu::Tile,
    palette::{GOLD, GREY},
    widgets::{self, PANEL, SIGN_SIZE},
};
use words::t;

use crate::screen::footer;

const ROW: Rect = Rect::SCREEN.below(202).head(42);
const WIDEST: i32 = 64;

/// A button has no room for its label, which shows in the footer while it is marked.
pub fn choice<T>(value: T, label: String, picture: Picture) -> Choice<T> {
    Choice::new(value, &label).note(label).icon(picture)
}

pub fn back<T>(value: T) -> Choice<T> {
    choice(value, t!("back"), Picture::Back).back()
}

pub fn places(count: usize) -> impl Iterator<Item = Rect> {
    ROW.middle_columns(count, WIDEST.min(ROW.width / count as i32))
}

/// Draws a button, with `picture` in place of its own.
pub fn draw<T>(canvas: &mut Canvas, tile: &Tile<T>, picture: Option<&Canvas>) {
    let frame = tile.area.padded(2, 1);
    if tile.is_marked {
        widgets::rounded(canvas, frame.inset(-2), GOLD[3]);
    }
    widgets::panel(canvas, frame, if tile.choice.refusal.is_some() { GREY } else { PANEL });
    if let Some(picture) = picture.or(tile.choice.icon) {
        let is_refused = tile.choice.refusal.is_some();
        let (x, y) = (frame.x + 3, frame.centre_y() - picture.height() / 2);
        canvas.blit_recolored(picture, x, y, |color| if is_refused { color.tinted(GREY).darker() } else { color });
    }
    if let Some(sign) = tile.sign {
        widgets::sign(canvas, sign, frame.right_part(SIGN_SIZE.0).foot(SIGN_SIZE.1).centre());
    }
}

pub fn draw_menu<T>(canvas: &mut Canvas, menu: &Menu<T>, input: &Input) {
    draw_pictured_menu(canvas, menu, &[], input);
}

/// The first choices show `pictures`.
pub fn draw_pictured_menu<T>(canvas: &mut Canvas, menu: &Menu<T>, pictures: &[Canvas], input: &Input) {
    for (index, tile) in menu.lay_out(canvas, places(menu.choices().len())).iter().enumerate() {
        draw(canvas, tile, pictures.get(index));
    }
    footer::draw(canvas, menu, input);
}
