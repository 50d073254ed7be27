//! The bar along the bottom that says what each button does, in the words of the device in use.

use ui::{
    Canvas, Font, Rect,
    input::{
        Action::{self, Alternative, Back, Cast, Confirm, Next, NextWeapon, Pause, Toggle, Up, WholeMap},
        Controller, Input, Panel,
    },
    palette::{BLACK, GREY, STONE},
    widgets,
};
use words::t;

use crate::{
    games::campaign::{scene::Scene, viewport::MAP_WINDOW},
    screen::events::{Mode, Page},
};

/// An action, and the id of the words for what it does. Up stands for all four directions.
type Hint = (Action, &'static str);

/// The hints of any menu.
pub const MENU: [Hint; 3] = [(Up, "does-choose"), (Confirm, "does-confirm"), (Back, "does-back")];

/// The hints of a menu of rules.
pub const RULES: [Hint; 4] = [MENU[0], MENU[1], (Alternative, "campaign-difficulty"), MENU[2]];

fn button_name(action: Action, controller: Controller) -> Option<String> {
    let button = controller.button_for(action)?;
    Some(t!(&format!("button-{}-{button}", controller.id())))
}

/// The bar under a menu. The button alone works one in its own way.
pub fn of_menu(canvas: &mut Canvas, hints: &[Hint], input: &Input) {
    let button_alone = [(Confirm, "does-choose"), (Back, "does-confirm")];
    draw(canvas, if input.has_only_button() { &button_alone } else { hints }, input.controller);
}

pub fn of_play(canvas: &mut Canvas, scene: &Scene, input: &Input) {
    let controller = input.controller;
    let hints = in_mode(scene.mode(), controller, scene.game.options().spells, scene.preferences.weapon_panel);
    if scene.prompts.menu().is_some() { of_menu(canvas, &hints, input) } else { draw(canvas, &hints, controller) }
}

fn in_mode(mode: Mode, controller: Controller, spells: bool, weapon_panel: bool) -> Vec<Hint> {
    let ([choose, confirm, back], sheet) = (MENU, (Toggle(Panel::Unit), "does-sheet"));
    let hints: &[Hint] = match mode {
        Mode::Dialogue => &[(Confirm, "does-next"), (Back, "does-skip")],
        Mode::LevelUp | Mode::ChapterTitle | Mode::Victory | Mode::End => &[(Confirm, "does-go-on")],
        Mode::Banner | Mode::Battle | Mode::Animation => &[(Confirm, "does-skip"), (Pause, "does-menu")],
        Mode::Map if controller.can_show_cards() => &[(Up, "does-lead"), (Confirm, "does-pick"), (Pause, "does-menu")],
        Mode::Map => &[
            (Confirm, "does-pick"),
            (Next, "does-next-unit"),
            if weapon_panel { (NextWeapon, "does-weapon") } else { sheet },
            (Toggle(Panel::Threat), "does-threat"),
            (Cast, "does-spell"),
            (WholeMap, "does-whole-map"),
            (Pause, "does-menu"),
        ],
        Mode::Inspect => &[(Up, "does-move"), (Confirm, "does-done"), sheet],
        Mode::Move | Mode::Walk => &[(Up, "does-pick-tile"), (Confirm, "does-walk"), back],
        Mode::Target => &[(Up, "does-pick-target"), confirm, back],
        Mode::Hero => &[(Up, "does-aim"), (Confirm, "does-do-it"), (Next, "does-other-way"), (Back, "does-take-back")],
        Mode::Follow => &[(Confirm, "does-do-it"), back],
        Mode::Cast => &[(Up, "does-aim"), (Confirm, "does-cast"), (Next, "does-next"), back],
        Mode::Blow => &[(Confirm, "does-go-on"), (Pause, "does-menu")],
        Mode::WholeMap => &[(Confirm, "does-back")],
        Mode::Menu(Page::Bag) => &[choose, confirm, (Next, "does-more"), (Alternative, "does-discard"), back],
        Mode::Menu(Page::Item) => &[choose, confirm, (Alternative, "does-discard"), back],
        Mode::Menu(Page::Forecast) if spells => &[choose, confirm, (Alternative, "does-spell"), back],
        Mode::Menu(Page::Forecast) => &[(Confirm, "does-fight"), back],
        Mode::Menu(Page::Rules) => &RULES,
        Mode::Menu(Page::Defeat) => &[choose, confirm],
        Mode::Menu(_) => &MENU,
    };
    hints.iter().copied().filter(|&(action, _)| action != Cast || spells).collect()
}

/// Draws the bar, leaving out what the device has no button for.
fn draw(canvas: &mut Canvas, hints: &[Hint], controller: Controller) {
    const PADDING: i32 = 3;
    const BETWEEN: i32 = 10;
    let bar = Rect::SCREEN.below(MAP_WINDOW.bottom());
    canvas.fill(bar, BLACK);
    let named: Vec<_> =
        hints.iter().filter_map(|&(action, id)| Some((button_name(action, controller)?, t!(id)))).collect();
    let width =
        |(button, does): &(String, String)| Font::Small.width(button) + Font::Small.width(does) + 3 * PADDING + BETWEEN;
    let mut rest = bar.padded(0, 1).middle(named.iter().map(width).sum::<i32>() - BETWEEN);
    for hint @ (button, does) in &named {
        let cap = rest.left_part(Font::Small.width(button) + 2 * PADDING);
        widgets::rounded(canvas, cap, STONE[4]);
        canvas.write(button, cap.padded(PADDING, 2), Font::Small.pen(BLACK).flat());
        canvas.write(does, rest.past(cap.width + PADDING).below(2), Font::Small.pen(GREY[4]).flat());
        rest = rest.past(width(hint));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_fits;

    #[test]
    fn every_bar_of_over_two_hints_fits_in_every_language_with_any_controller() {
        let modes = [Mode::Map, Mode::Inspect, Mode::Move, Mode::Target, Mode::Hero, Mode::Cast];
        let menus = [Page::Bag, Page::Item, Page::Forecast, Page::Rules, Page::Pause].map(Mode::Menu);
        for mode in modes.into_iter().chain(menus) {
            for controller in [Controller::Cards, Controller::Keyboard, Controller::Gamepad] {
                for weapon_panel in [false, true] {
                    assert_fits(|canvas| draw(canvas, &in_mode(mode, controller, true, weapon_panel), controller));
                }
            }
        }
    }
}
