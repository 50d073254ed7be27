//! What a player can ask for, whatever they ask with.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// One request. Screens see these, and never a key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    /// Back, or Pause where there is nothing to go back from. The box's one button has to do both.
    StepOut,
    /// The second thing that can be done with what is marked.
    Alternative,
    /// On to the next unit or target.
    Next,
    NextWeapon,
    EndPhase,
    /// Choose a spell to cast on the map.
    Cast,
    WholeMap,
    Toggle(Panel),
    /// Does nothing without `--debug`.
    Debug,
}

/// Something that can be shown over a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    Terrain,
    Unit,
    Weapon,
    Range,
    Threat,
}

impl Action {
    /// The step across and down, if this is a direction.
    pub fn heading(self) -> Option<(i32, i32)> {
        match self {
            Action::Up => Some((0, -1)),
            Action::Down => Some((0, 1)),
            Action::Left => Some((-1, 0)),
            Action::Right => Some((1, 0)),
            _ => None,
        }
    }
}

/// What the player used last, so that hints can match it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Controller {
    /// Cards and the box's button.
    #[default]
    Cards,
    Keyboard,
    Gamepad,
}

impl Controller {
    /// The word by which a text picks its variant.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether the player has cards in hand, and so needs to see their signs and the camera's view.
    pub fn can_show_cards(self) -> bool {
        self == Controller::Cards
    }

    /// Whether it stops exactly where the player means, which a slid card does not.
    pub fn is_precise(self) -> bool {
        self != Controller::Cards
    }
}
