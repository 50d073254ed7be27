//! What each key, button and axis of an evdev device means.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, EventSummary, InputEvent, KeyCode as Code};
use ui::input::{Action, Controller, Key, PadButton};

use super::{Stroke, Switch};

/// The share of a stick's travel at which it presses an arrow, and the smaller one at which it lets go.
const PRESS_AT: f32 = 0.6;
const RELEASE_AT: f32 = 0.4;

fn keyboard_key(code: Code) -> Option<Key> {
    Some(match code {
        Code::KEY_UP => Key::Up,
        Code::KEY_DOWN => Key::Down,
        Code::KEY_LEFT => Key::Left,
        Code::KEY_RIGHT => Key::Right,
        // A television's remote sends the last two of each, through the kernel's HDMI-CEC driver.
        Code::KEY_ENTER | Code::KEY_KPENTER | Code::KEY_OK | Code::KEY_SELECT => Key::Enter,
        Code::KEY_BACKSPACE | Code::KEY_EXIT | Code::KEY_BACK => Key::Backspace,
        Code::KEY_TAB => Key::Tab,
        Code::KEY_ESC => Key::Escape,
        Code::KEY_F1 => Key::F1,
        Code::KEY_F2 => Key::F2,
        Code::KEY_F3 => Key::F3,
        Code::KEY_F4 => Key::F4,
        Code::KEY_F5 => Key::F5,
        Code::KEY_Q => Key::Q,
        Code::KEY_C => Key::C,
        Code::KEY_M => Key::M,
        Code::KEY_0 | Code::KEY_KP0 => Key::Zero,
        Code::KEY_1 | Code::KEY_KP1 => Key::One,
        _ => return None,
    })
}

/// A gamepad's button. The second code of each is what cheap retro pads send.
fn pad_button(code: Code) -> Option<PadButton> {
    Some(match code {
        Code::BTN_SOUTH | Code::BTN_THUMB => PadButton::A,
        Code::BTN_EAST | Code::BTN_THUMB2 => PadButton::B,
        Code::BTN_NORTH | Code::BTN_TRIGGER => PadButton::X,
        Code::BTN_WEST | Code::BTN_TOP => PadButton::Y,
        Code::BTN_TL | Code::BTN_TOP2 => PadButton::L,
        Code::BTN_TR | Code::BTN_PINKIE => PadButton::R,
        Code::BTN_SELECT | Code::BTN_BASE3 => PadButton::Select,
        Code::BTN_START | Code::BTN_BASE4 => PadButton::Start,
        _ => return None,
    })
}

fn switches(code: Code) -> Vec<Switch> {
    let on_pad = |action| Switch::Action(Controller::Gamepad, action);
    match (code, pad_button(code)) {
        (Code::KEY_R, _) => vec![Switch::ButtonKey],
        (Code::KEY_SPACE, _) => vec![Switch::SpaceBar],
        (Code::BTN_DPAD_UP, _) => vec![on_pad(Action::Up)],
        (Code::BTN_DPAD_DOWN, _) => vec![on_pad(Action::Down)],
        (Code::BTN_DPAD_LEFT, _) => vec![on_pad(Action::Left)],
        (Code::BTN_DPAD_RIGHT, _) => vec![on_pad(Action::Right)],
        (_, Some(button)) => button.actions().map(on_pad).collect(),
        _ => keyboard_key(code).map(|key| Switch::Action(Controller::Keyboard, key.action())).into_iter().collect(),
    }
}

/// What kind of device has these keys, if it is one that the game uses.
pub fn kind(has: impl Fn(Code) -> bool) -> Option<Controller> {
    let pad = (has(Code::BTN_SOUTH) || has(Code::BTN_THUMB)).then_some(Controller::Gamepad);
    pad.or([Code::KEY_ENTER, Code::KEY_KPENTER, Code::KEY_OK, Code::KEY_R]
        .into_iter()
        .any(has)
        .then_some(Controller::Keyboard))
}

/// One device's events, as strokes.
#[derive(Default)]
pub struct Mapping {
    /// A gamepad's axes, with their travel.
    axes: Vec<(Axis, RangeInclusive<i32>)>,
    /// What is down, and the axis that holds it if one does.
    held: Vec<(Switch, Option<Axis>)>,
}

impl Mapping {
    pub fn with_axes(axes: Vec<(Axis, RangeInclusive<i32>)>) -> Mapping {
        Mapping { axes, held: Vec::new() }
    }

    pub fn translate(&mut self, event: InputEvent) -> Vec<Stroke> {
        const AUTO_REPEAT: i32 = 2;
        let (axis, states) = match event.destructure() {
            EventSummary::Key(_, code, value) if value != AUTO_REPEAT => {
                (None, switches(code).into_iter().map(|switch| (switch, value != 0)).collect())
            }
            EventSummary::AbsoluteAxis(_, axis, value) => (Some(axis), self.lean(axis, value)),
            _ => return Vec::new(),
        };
        let changes: Vec<Stroke> =
            states.into_iter().filter(|&(switch, down)| self.held.contains(&(switch, axis)) != down).collect();
        for &(switch, down) in &changes {
            self.held.retain(|&held| held != (switch, axis));
            self.held.extend(down.then_some((switch, axis)));
        }
        changes
    }

    fn lean(&self, axis: Axis, value: i32) -> Vec<Stroke> {
        let arrows = match axis {
            Axis::ABS_X | Axis::ABS_HAT0X => [(Action::Left, -1.0), (Action::Right, 1.0)],
            Axis::ABS_Y | Axis::ABS_HAT0Y => [(Action::Up, -1.0), (Action::Down, 1.0)],
            _ => return Vec::new(),
        };
        let Some((_, travel)) = self.axes.iter().find(|(known, _)| *known == axis) else { return Vec::new() };
        let (low, high) = (*travel.start() as f32, *travel.end() as f32);
        let lean = (2.0 * value as f32 - low - high) / (high - low);
        let state = |(action, side): (Action, f32)| {
            let switch = Switch::Action(Controller::Gamepad, action);
            (switch, lean * side > if self.held.contains(&(switch, Some(axis))) { RELEASE_AT } else { PRESS_AT })
        };
        arrows.map(state).to_vec()
    }

    /// Lets go of everything, as when the device is unplugged.
    pub fn release(&mut self) -> Vec<Stroke> {
        self.held.drain(..).map(|(switch, _)| (switch, false)).collect()
    }
}
