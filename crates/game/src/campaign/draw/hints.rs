//! The bar along the bottom that says what each button does, in the words of the device in use.

use rules::campaign::{Event, Team};
use ui::input::{Controller, Key, PadButton};
use ui::{
    Canvas, Font, HEIGHT, Rect, WIDTH,
    palette::{BLACK, GREY, STONE},
    widgets,
};

use crate::campaign::{camera::MAP_WINDOW, field::Field, menus::Page, steps::Step};

/// A key and what it does.
type Hint = (Key, &'static str);

const BAR: Rect = Rect::new(0, MAP_WINDOW.bottom(), WIDTH, HEIGHT - MAP_WINDOW.bottom());
/// The hints of any menu.
pub const MENU: [Hint; 3] = [(Key::Up, "Choose"), (Key::Enter, "Confirm"), (Key::Backspace, "Back")];

fn button_name(key: Key, controller: Controller) -> Option<&'static str> {
    match (controller, key) {
        (Controller::Gamepad, _) => match PadButton::for_action(key.action()) {
            Some(button) => Some(["A", "B", "X", "Y", "L", "R", "Select", "Start"][button as usize]),
            None => key.action().heading().map(|_| "Pad"),
        },
        (Controller::Cards, Key::Up) => Some("Slide a blank card"),
        (Controller::Cards, Key::Enter) => Some("Tap"),
        (Controller::Cards, Key::Backspace | Key::Escape) => Some("Hold"),
        (Controller::Cards, Key::Tab) => Some("Turn it"),
        (Controller::Cards, _) => None,
        (_, Key::Up) => Some("Arrows"),
        (_, Key::Enter) => Some("Enter"),
        (_, Key::Backspace) => Some("Backspace"),
        (_, Key::Escape) => Some("Esc"),
        (_, Key::Tab) => Some("Tab"),
        (_, Key::Space) => Some("Space"),
        (_, Key::F2) => Some("F2"),
        (_, Key::F5) => Some("F5"),
        (_, Key::Q) => Some("Q"),
        _ => None,
    }
}

pub fn of_field(canvas: &mut Canvas, field: &Field, cx: &ui::input::Input) {
    let [choose, confirm, back] = MENU;
    let hints: &[Hint] = match (field.playback.event(), field.steps.last()) {
        (Some(Event::Dialogue { .. }), _) => &[(Key::Enter, "Next"), (Key::Backspace, "Skip")],
        (Some(Event::LevelUp { .. }), _) => &[(Key::Enter, "Go on")],
        (None, None) if field.shown.phase == Team::Player => &[
            (Key::Up, "Move"),
            (Key::Enter, "Pick"),
            (Key::Tab, "Next unit"),
            if field.preferences.weapon_panel { (Key::Q, "Weapon") } else { (Key::F2, "Sheet") },
            (Key::F5, "Threat"),
            (Key::Escape, "Menu"),
        ],
        (Some(_), _) | (None, None) => &[(Key::Enter, "Skip"), (Key::Escape, "Menu")],
        (None, Some(step)) => match step {
            Step::ChapterTitle { .. } | Step::Victory | Step::End => &[(Key::Enter, "Go on")],
            Step::Inspect { .. } => &[(Key::Up, "Move"), (Key::Enter, "Done"), (Key::F2, "Sheet")],
            Step::Move { .. } | Step::Walk { .. } => &[(Key::Up, "Pick a blue tile"), (Key::Enter, "Walk"), back],
            Step::Target { .. } => &[(Key::Up, "Pick a target"), confirm, back],
            Step::Menu { page: Page::Bag | Page::Item, .. } => &[choose, confirm, (Key::Space, "Discard"), back],
            Step::Menu { page: Page::Forecast, .. } if field.game.options().spells => {
                &[choose, confirm, (Key::Space, "Spell"), back]
            }
            Step::Menu { page: Page::Forecast, .. } => &[(Key::Enter, "Fight"), back],
            Step::Menu { page: Page::Defeat, .. } => &[choose, confirm],
            Step::Menu { .. } => &MENU,
        },
    };
    draw(canvas, hints, cx);
}

/// Draws the bar, leaving out what the device has no button for.
pub fn draw(canvas: &mut Canvas, hints: &[Hint], cx: &ui::input::Input) {
    const CAP_PADDING: i32 = 3;
    const BETWEEN: i32 = 10;
    canvas.fill(BAR, BLACK);
    let named = || hints.iter().filter_map(|&(key, does)| Some((button_name(key, cx.controller)?, does)));
    let cap_width = |button| Font::Small.width(button) + 2 * CAP_PADDING;
    let width: i32 = named().map(|(button, does)| cap_width(button) + 3 + Font::Small.width(does) + BETWEEN).sum();
    let mut x = (WIDTH - width + BETWEEN) / 2;
    for (button, does) in named() {
        let cap = Rect::new(x, BAR.y + 1, cap_width(button), 12);
        widgets::rounded(canvas, cap, STONE[4]);
        canvas.text(button, x + CAP_PADDING, BAR.y + 3, Font::Small.pen(BLACK).flat());
        x = canvas.text(does, cap.right() + 3, BAR.y + 3, Font::Small.pen(GREY[4]).flat()) + BETWEEN;
    }
}
