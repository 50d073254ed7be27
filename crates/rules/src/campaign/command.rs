//! What can be asked of a game, and why it may say no.

use std::fmt;

use spell::Spell;

use super::{Id, Pos, UnitId};

/// One request to [`Game::play`](super::Game::play).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Opens a chapter that is ready.
    Begin,
    /// Walks to `to`, which may be where the unit stands, and acts there.
    Act { unit: UnitId, to: Pos, action: Action },
    /// Takes an item in hand, which moves it to the first slot. It costs no turn.
    Equip { unit: UnitId, slot: usize },
    /// Throws an item away. It costs no turn.
    Discard { unit: UnitId, slot: usize },
    /// Ends the phase. That also happens by itself once every unit has acted.
    EndPhase,
    /// Spends a rewind to go back to the start of [`Game::rewind_turn`](super::Game::rewind_turn).
    Rewind,
    /// Goes back to the beginning of the chapter.
    Restart,
    /// Leaves a chapter that is won, for the next or for the ending.
    Proceed,
}

/// What a unit does at the end of its walk. All but `Buy` end its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Next,
    Visit,
    Talk {
        target: UnitId,
    },
    Buy {
        item: Id,
    },
    Attack {
        target: UnitId,
        slot: usize,
        spell: Option<Spell>,
    },
    Heal {
        target: UnitId,
        slot: usize,
    },
    /// Drinks a potion.
    Use {
        slot: usize,
    },
    Pass {
        target: UnitId,
        slot: usize,
    },
    Wait,
}

/// A row of the action menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Next,
    Visit,
    Talk,
    Armory,
    Attack,
    /// Heal with a staff.
    Target,
    Item,
    Wait,
}

impl Choice {
    /// Every choice, in the menu's order.
    pub const ALL: [Choice; 8] = [
        Choice::Next,
        Choice::Visit,
        Choice::Talk,
        Choice::Armory,
        Choice::Attack,
        Choice::Target,
        Choice::Item,
        Choice::Wait,
    ];

    /// Its word in the menu.
    pub fn label(self) -> &'static str {
        ["Next", "Visit", "Talk", "Armory", "Attack", "Target", "Item", "Wait"][self as usize]
    }
}

/// Why a command was not carried out. It displays as a short sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotNow,
    NotItsTurn,
    StillShopping,
    OutOfReach,
    NotHere,
    BadTarget,
    BadItem,
    BagFull,
    NotHurt,
    NoGold,
    NoSpells,
    NoMana,
    TooWeak,
    NoRewind,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Refusal::NotNow => "Not now",
            Refusal::NotItsTurn => "That unit cannot act now",
            Refusal::StillShopping => "Leave the shop first",
            Refusal::OutOfReach => "Out of reach",
            Refusal::NotHere => "That cannot be done here",
            Refusal::BadTarget => "Choose somebody else",
            Refusal::BadItem => "That item cannot be used",
            Refusal::BagFull => "The bag is full",
            Refusal::NotHurt => "Already at full health",
            Refusal::NoGold => "Not enough gold",
            Refusal::NoSpells => "Spells are turned off",
            Refusal::NoMana => "Not enough mana",
            Refusal::TooWeak => "Too hurt to cast that",
            Refusal::NoRewind => "Nothing to rewind",
        })
    }
}

impl std::error::Error for Refusal {}
