//! Where panels go, so that they keep clear of the cursor. A size is a width and a height.

use art::campaign::TILE;
use ui::{Canvas, Rect, input::Input, palette::GREY};

use crate::{
    games::campaign::viewport::{MAP_WINDOW, Viewport},
    screen::inset,
};

/// The gap round panels.
pub const GAP: i32 = 3;

pub fn corner(left: bool, top: bool, (width, height): (i32, i32)) -> Rect {
    let room = MAP_WINDOW.inset(GAP);
    let side = if left { room.left_part(width) } else { room.right_part(width) };
    if top { side.head(height) } else { side.foot(height) }
}

/// At the top, on the side away from the cursor.
pub fn far_corner(viewport: &Viewport, size: (i32, i32)) -> Rect {
    corner(viewport.panels_left(), true, size)
}

pub fn cursor_is_low(viewport: &Viewport) -> bool {
    viewport.place(viewport.cursor).1 > MAP_WINDOW.centre_y() - 12
}

/// On the cursor's own side, above or below it.
pub fn near_corner(viewport: &Viewport, size: (i32, i32)) -> Rect {
    corner(!viewport.panels_left(), cursor_is_low(viewport), size)
}

/// Next to the cursor, clear of the tiles that a bow reaches and of the camera's view.
pub fn beside_cursor(viewport: &Viewport, (width, height): (i32, i32)) -> Rect {
    let (x, y) = viewport.place(viewport.cursor);
    let x = if viewport.panels_left() { x - 2 * TILE - GAP - width } else { x + 3 * TILE + GAP };
    let lowest = MAP_WINDOW.bottom() - 2 * GAP - inset::HEIGHT - height;
    Rect::new(x, (y + (TILE - height) / 2).min(lowest).max(MAP_WINDOW.y + GAP), width, height)
}

/// Draws the camera's view in a bottom corner if cards are in use, and returns the width that it took.
pub fn camera_inset(canvas: &mut Canvas, left: bool, input: &Input) -> i32 {
    if !input.controller.can_show_cards() {
        return 0;
    }
    inset::draw(canvas, corner(left, false, (inset::WIDTH, inset::HEIGHT)), input);
    inset::WIDTH + GAP
}

/// Greys and darkens all but the two bars.
pub fn dim(canvas: &mut Canvas) {
    canvas.recolor(MAP_WINDOW, |color| color.tinted(GREY).darker().darker());
}
