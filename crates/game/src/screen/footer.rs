//! What a page says under its menu.

use ui::{Canvas, Menu, input::Input};
use words::t;

/// How to work a menu with the controller in use, in words.
pub fn hint(input: &Input) -> String {
    t!("menu-hint", controller = input.controller.id())
}

/// Draws the bar along the foot, with what there is to say of the marked choice.
pub fn draw<T>(canvas: &mut Canvas, menu: &Menu<T>, input: &Input) {
    let marked = menu.marked();
    match marked.refusal.as_ref().unwrap_or(&marked.note) {
        note if note.is_empty() && !menu.has_legend(input) => menu.draw_footer(canvas, &hint(input), input),
        note => menu.draw_footer(canvas, note, input),
    }
}
