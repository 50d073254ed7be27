//! The two signs that every screen has: how to leave it, and what the camera sees.

use art::arena::Icon;
use ui::{
    Canvas, Font, Rect,
    input::{HOLD_SECONDS, Input, Sight},
    palette::{BLACK, GOLD, GREY},
    widgets,
};
use words::t;

use crate::screen::inset;

/// The signs that every screen has. By default, both are in the top corners.
#[derive(Clone, Copy)]
pub struct Guides {
    /// Where the sign for the way out goes, unless the screen has its own or none.
    pub exit: Option<(i32, i32)>,
    /// The camera's view appears while there is a card in it. A screen that draws the view itself has no need.
    pub camera: bool,
}

impl Guides {
    pub const NONE: Guides = Guides { exit: None, camera: false };

    /// For a screen that draws the camera's view itself.
    pub const fn exit_at(place: (i32, i32)) -> Guides {
        Guides { exit: Some(place), camera: false }
    }
}

impl Default for Guides {
    fn default() -> Guides {
        Guides { exit: Some((3, 3)), camera: true }
    }
}

pub fn draw(canvas: &mut Canvas, Guides { exit, camera }: Guides, input: &Input) {
    if let Some(place) = exit {
        draw_exit(canvas, place, input);
    }
    if camera {
        draw_camera(canvas, inset::CORNER, input);
    }
}

/// The camera's view, while there is a card in it.
pub fn draw_camera(canvas: &mut Canvas, area: Rect, input: &Input) {
    if input.sight.as_ref().is_some_and(has_card) {
        inset::draw(canvas, area, input);
    }
}

fn has_card(sight: &Sight) -> bool {
    sight.hint.is_some() || sight.cards.len() + sight.blanks.len() + sight.emblems.len() > 0
}

/// The button, a bar that fills while it is held, and home. With keys or a gamepad, the name of the key.
fn draw_exit(canvas: &mut Canvas, (x, y): (i32, i32), input: &Input) {
    let key = (!input.controller.can_show_cards()).then(|| t!("leave-key", controller = input.controller.id()));
    let area = Rect::new(x, y, 20 + key.as_ref().map_or(34, |key| Font::Small.width(key) + 3), 15);
    widgets::rounded(canvas, area, BLACK);
    widgets::rounded(canvas, area.inset(1), GREY[1]);
    canvas.blit_centred(Icon::Home.sprite(), area.right_part(17).centre());
    if let Some(key) = key {
        canvas.write(&key, area.padded(4, 4), Font::Small.pen(GREY[4]));
        return;
    }
    canvas.blit_centred(Icon::Button.sprite(), area.left_part(17).centre());
    // Left alone, it acts out a hold every few seconds.
    let held = input.button_held_for().unwrap_or(input.seconds % 4.0 - 2.5);
    widgets::bar(canvas, area.padded(17, 4), (held / HOLD_SECONDS) as f32, GOLD);
}
