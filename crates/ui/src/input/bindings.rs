//! Which key and which gamepad button asks for each action. Devices and scripts look down these tables, and hints up.

use strum::IntoStaticStr;

use super::{Action, Controller, Panel};

/// A key of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Backspace,
    Space,
    Tab,
    Escape,
    F1,
    F2,
    F3,
    F4,
    F5,
    Q,
    C,
    M,
    Zero,
    One,
}

/// Every key, with its name in a script, in the order of [`Key`].
const KEYS: [(Key, &str, Action); 19] = [
    (Key::Up, "up", Action::Up),
    (Key::Down, "down", Action::Down),
    (Key::Left, "left", Action::Left),
    (Key::Right, "right", Action::Right),
    (Key::Enter, "enter", Action::Confirm),
    (Key::Backspace, "backspace", Action::Back),
    (Key::Space, "space", Action::Alternative),
    (Key::Tab, "tab", Action::Next),
    (Key::Escape, "escape", Action::Pause),
    (Key::F1, "f1", Action::Toggle(Panel::Terrain)),
    (Key::F2, "f2", Action::Toggle(Panel::Unit)),
    (Key::F3, "f3", Action::Toggle(Panel::Weapon)),
    (Key::F4, "f4", Action::Toggle(Panel::Range)),
    (Key::F5, "f5", Action::Toggle(Panel::Threat)),
    (Key::Q, "q", Action::NextWeapon),
    (Key::C, "c", Action::Cast),
    (Key::M, "m", Action::WholeMap),
    (Key::Zero, "0", Action::EndPhase),
    (Key::One, "1", Action::Debug),
];

impl Key {
    pub fn all() -> [Key; 19] {
        KEYS.map(|(key, ..)| key)
    }

    /// Its name in a script.
    pub fn id(self) -> &'static str {
        KEYS[self as usize].1
    }

    pub fn action(self) -> Action {
        KEYS[self as usize].2
    }

    pub fn for_action(action: Action) -> Option<Key> {
        Key::all().into_iter().find(|key| key.action() == action)
    }
}

/// A button of a gamepad. Its directions are the actions of the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    L,
    R,
    Select,
    Start,
}

const PAD: [(PadButton, Action); 9] = [
    (PadButton::A, Action::Confirm),
    (PadButton::B, Action::Back),
    (PadButton::X, Action::Alternative),
    (PadButton::X, Action::NextWeapon),
    (PadButton::Y, Action::Toggle(Panel::Unit)),
    (PadButton::L, Action::Toggle(Panel::Threat)),
    (PadButton::R, Action::Next),
    (PadButton::Select, Action::Toggle(Panel::Weapon)),
    (PadButton::Start, Action::Pause),
];

impl PadButton {
    /// Its name in the text catalogue.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// A gamepad has too few buttons for one each.
    pub fn actions(self) -> impl Iterator<Item = Action> {
        PAD.into_iter().filter(move |&(button, _)| button == self).map(|(_, action)| action)
    }

    pub fn for_action(action: Action) -> Option<PadButton> {
        PAD.into_iter().find(|&(_, own)| own == action).map(|(button, _)| button)
    }
}

impl Controller {
    /// The id of the key, button or gesture that asks for `action`, if there is one. Up stands for all four directions.
    pub fn button_for(self, action: Action) -> Option<&'static str> {
        match (self, action) {
            (Controller::Keyboard, _) => Key::for_action(action).map(Key::id),
            (Controller::Gamepad, Action::Up) => Some("pad"),
            (Controller::Gamepad, _) => PadButton::for_action(action).map(PadButton::id),
            (Controller::Cards, Action::Up) => Some("slide"),
            (Controller::Cards, Action::Confirm) => Some("tap"),
            (Controller::Cards, Action::Back | Action::Pause) => Some("hold"),
            (Controller::Cards, Action::Next) => Some("turn"),
            (Controller::Cards, _) => None,
        }
    }

    pub fn can_ask_for(self, action: Action) -> bool {
        self.button_for(action).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_its_own_row_and_its_own_action() {
        for key in Key::all() {
            assert_eq!(Key::for_action(key.action()), Some(key));
            assert_eq!(KEYS[key as usize].0, key);
        }
    }
}
