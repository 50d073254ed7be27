//! The signs that every screen has: how to leave it, whose it is, and what the camera sees.

use art::arena::Icon;
use ui::{
    Canvas, Font, Rect,
    input::{HOLD_SECONDS, Input, Sight},
    menu::signs,
    palette::{BLACK, GOLD, GREY},
    widgets::{self, SIGN_SIZE},
};
use words::t;

use crate::{
    players::{Player, Size},
    screen::inset,
};

/// The signs that every screen has. By default, they are in the top corners.
#[derive(Clone, Copy)]
pub struct Guides {
    /// Where the sign for the way out goes, unless the screen has its own or none.
    pub exit: Option<(i32, i32)>,
    /// Where the player's face goes, if there is no such sign for it to follow.
    pub owner: Option<(i32, i32)>,
    /// The camera's view appears while there is a card in it. A screen that draws the view itself has no need.
    pub camera: bool,
}

impl Guides {
    pub const NONE: Guides = Guides { exit: None, owner: None, camera: false };

    /// For a screen that draws the camera's view itself.
    pub const fn exit_at(place: (i32, i32)) -> Guides {
        Guides { exit: Some(place), owner: None, camera: false }
    }
}

impl Default for Guides {
    fn default() -> Guides {
        Guides { exit: Some((3, 3)), owner: None, camera: true }
    }
}

/// `player` is whoever's turn it is, on a box that has players.
pub fn draw(canvas: &mut Canvas, guides: Guides, player: Option<&Player>, input: &Input) {
    let Guides { mut owner, camera, .. } = guides;
    if let Some(area) = exit_area(guides, input) {
        draw_exit(canvas, area, input);
        owner = Some((area.right() + 1, area.y - 1));
    }
    if let Some(((x, y), player)) = owner.or(guides.exit).zip(player) {
        let picture = player.picture(Size::Small);
        ui::claim(canvas, "the player's face", Rect::new(x, y, picture.width(), picture.height()));
        canvas.blit(picture, x, y);
    }
    if camera {
        draw_camera(canvas, inset::CORNER, input);
    }
}

/// The camera's view, while there is a card in it.
pub fn draw_camera(canvas: &mut Canvas, area: Rect, input: &Input) {
    if input.sight.as_ref().is_some_and(has_card) {
        ui::claim(canvas, "the camera's view", area);
        inset::draw(canvas, area, input);
    }
}

fn has_card(sight: &Sight) -> bool {
    sight.hint.is_some() || sight.cards.len() + sight.blanks.len() + sight.emblems.len() > 0
}

/// The name of the key that leaves, with keys or a gamepad.
fn leave_key(input: &Input) -> Option<String> {
    (!input.controller.can_show_cards()).then(|| t!("leave-key", controller = input.controller.id()))
}

/// Where the sign for the way out is. There is none in a menu that the button alone works, since a hold picks there.
pub fn exit_area(guides: Guides, input: &Input) -> Option<Rect> {
    let (x, y) = guides.exit.filter(|_| !(input.is_in_menu && input.has_only_button()))?;
    let gestures = match leave_key(input) {
        Some(key) => Font::Small.width(&key) + 3,
        None if input.is_in_menu => 34 + SIGN_SIZE.0 + 1,
        None => 34,
    };
    Some(Rect::new(x, y, 20 + gestures, 15))
}

/// The button, a bar that fills while it is held, in a menu the card for Back, and home.
fn draw_exit(canvas: &mut Canvas, area: Rect, input: &Input) {
    ui::claim(canvas, "the sign for the way out", area);
    widgets::rounded(canvas, area, BLACK);
    widgets::rounded(canvas, area.inset(1), GREY[1]);
    canvas.blit_centred(Icon::Home.sprite(), area.right_part(17).centre());
    if let Some(key) = leave_key(input) {
        canvas.write(&key, area.padded(4, 4), Font::Small.pen(GREY[4]));
        return;
    }
    canvas.blit_centred(Icon::Button.sprite(), area.left_part(17).centre());
    // Left alone, it acts out a hold every few seconds.
    let held = input.button_held_for().unwrap_or(input.seconds % 4.0 - 2.5);
    widgets::bar(canvas, area.padded(17, 4).left_part(20), (held / HOLD_SECONDS) as f32, GOLD);
    if input.is_in_menu {
        widgets::sign(canvas, signs::BACK, area.past(38).left_part(SIGN_SIZE.0).centre());
    }
}
