//! What the player is being asked. Prompts form a stack, so that Back undoes each in turn.

use rules::Difficulty;
use rules::campaign::{ActionKind, Battle, Command, Id, Options, Pos, Reach, Unit, UnitAction, UnitId};
use spell::Spell;
use ui::Menu;

use super::saves::Preferences;
use crate::events::Page;

/// What has been chosen so far for one unit's turn.
#[derive(Clone, Copy)]
pub struct Plan {
    pub unit: UnitId,
    pub to: Pos,
    /// What `target` and `slot` are for.
    pub kind: ActionKind,
    pub target: UnitId,
    pub slot: usize,
    pub spell: Option<Spell>,
}

impl Plan {
    pub fn new(unit: &Unit) -> Plan {
        Plan { unit: unit.id, to: unit.pos, kind: ActionKind::Wait, target: unit.id, slot: 0, spell: None }
    }

    /// The command that walks and then does `action`.
    pub fn command(self, action: UnitAction) -> Command {
        Command::Act { unit: self.unit, to: self.to, action }
    }

    pub fn attack(self, spell: Option<Spell>) -> Command {
        self.command(UnitAction::Attack { target: self.target, slot: self.slot, spell })
    }
}

/// What the player's answers come to, for the rest of the screen to carry out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Play(Command),
    /// A command that has nothing to show, and leaves the unit's turn open.
    PlayQuietly(Command),
    Prefer(Preferences),
    Rules(Options),
    Difficulty(Difficulty),
    NextWeapon,
    Quit,
}

/// What a menu's choice does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Ask(Request),
    Open(Page),
    Back,
    /// Ends the plan with this action.
    Act(UnitAction),
    Aim(ActionKind),
    Weapon(usize),
    Spell(Option<Spell>),
    Item(usize),
    Equip(usize),
    Discard(usize),
    Buy(Id),
    Sell(usize),
}

pub enum Prompt {
    /// The range of a unit that cannot be moved.
    Inspect(UnitId, Reach),
    Move(Reach),
    /// The path, and how many tiles of it have been walked.
    Walk(Vec<Pos>, f32),
    /// Whom the plan could be aimed at.
    Target(Vec<UnitId>),
    Menu(Page, Menu<Pick>),
}

/// With none, the cursor roams the map. Only the controls change them.
#[derive(Default)]
pub struct Prompts {
    /// The latest is last.
    pub stack: Vec<Prompt>,
    pub plan: Option<Plan>,
}

impl Prompts {
    pub fn top(&self) -> Option<&Prompt> {
        self.stack.last()
    }

    /// The menu that is open, if one is.
    pub fn menu(&self) -> Option<(Page, &Menu<Pick>)> {
        if let Prompt::Menu(page, menu) = self.top()? { Some((*page, menu)) } else { None }
    }

    pub fn page(&self) -> Option<Page> {
        self.menu().map(|(page, _)| page)
    }

    /// The unit whose turn is being put together, and the plan for it.
    pub fn planned<'a>(&self, battle: &'a Battle) -> Option<(&'a Unit, Plan)> {
        let plan = self.plan?;
        Some((battle.unit(plan.unit)?, plan))
    }
}
