//! What can be asked of a game, and why it may say no.

use spell::Spell;
use strum::{IntoStaticStr, VariantArray};

use super::{Id, Pos, UnitId};

/// One request to [`Game::play`](super::Game::play).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Opens a chapter that is ready.
    Begin,
    /// Before it opens, sends this member of [`Game::company`](super::Game::company) to rest, or calls them back.
    Choose { member: usize },
    /// Passes over a side quest that is ready.
    Decline,
    /// Walks to `to`, which may be where the unit stands, and acts there.
    Act { unit: UnitId, to: Pos, action: UnitAction },
    /// Takes an item in hand, which moves it to the first slot. It costs no turn.
    Equip { unit: UnitId, slot: usize },
    /// Throws an item away. It costs no turn.
    Discard { unit: UnitId, slot: usize },
    /// Casts a card on a tile, or on whoever stands there. It costs no turn.
    Cast { spell: Spell, at: Pos },
    /// Ends the phase. That also happens by itself once every unit has acted.
    EndPhase,
    /// Spends a rewind to go back to the start of [`Game::rewind_turn`](super::Game::rewind_turn).
    Rewind,
    /// Goes back to the beginning of the chapter.
    Restart,
    /// Leaves a chapter that is won, for the next or for the ending.
    Proceed,
}

/// What a unit does at the end of its walk. All but `Buy` and `Sell` end its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitAction {
    /// Takes the castle, or leaves by an exit.
    Next,
    /// Visits a village or opens a chest. A raider robs either.
    Visit,
    Talk {
        target: UnitId,
    },
    Buy {
        item: Id,
    },
    Sell {
        slot: usize,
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
    /// Drinks a potion, or is promoted by a seal.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ActionKind {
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

impl ActionKind {
    /// Every choice, in the menu's order.
    pub const ALL: [ActionKind; ActionKind::VARIANTS.len()] = *ActionKind::VARIANTS.as_array().unwrap();

    /// Its name in the text catalogue.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// Why a command was not carried out.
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
    /// The unit must reach this level first.
    PromotionLevel(i32),
    NoPromotion,
    PartyFull,
    LordMustGo,
    LordLeavesLast,
}
