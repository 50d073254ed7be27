//! What the player is being asked. Prompts form a stack, so that Back undoes each in turn.

use rules::Difficulty;
use rules::campaign::{
    ActionKind, AnnouncedBlow, Battle, Command, Id, Pos, Reach, RuleOptions, Unit, UnitAction, UnitId,
};
use spell::Spell;
use ui::Menu;

use super::saves::Preferences;
use crate::screen::events::Page;

/// Seconds for which a foe's blow is announced: long enough for a child to find a card.
pub const BLOW_SECONDS: f32 = 3.0;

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
    /// The walks of [`Prompt::Follow`].
    Follow,
    /// Lets the computer make its next move.
    GoOn,
    Prefer(Preferences),
    Rules(RuleOptions),
    Difficulty(Difficulty),
    NextWeapon,
    Quit,
}

/// What a menu's choice does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Ask(Request),
    /// Yes, to a question.
    Agree(Command),
    Open(Page),
    Follow,
    WholeMap,
    Cast(Spell),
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

/// Something that a hero could do about the tile at the cursor, and where it would stand.
#[derive(Clone, Copy)]
pub struct Offer {
    pub to: Pos,
    pub pick: Pick,
}

/// A unit that is being led by its card.
pub struct Lead {
    /// The number on the card.
    pub card: u8,
    pub reach: Reach,
    /// At least one, the best first.
    pub offers: Vec<Offer>,
    pub marked: usize,
    /// The last tile with something to do that the cursor came to.
    pub stopped_at: Option<Pos>,
    /// Since the card was last slid.
    pub still_seconds: f32,
}

impl Lead {
    /// What a tap would do.
    pub fn offer(&self) -> Offer {
        self.offers[self.marked]
    }

    pub fn is_attack(&self) -> bool {
        matches!(self.offer().pick, Pick::Act(UnitAction::Attack { .. }))
    }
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
    Lead(Lead),
    /// The turns by which the rest would follow the lord.
    Follow(Vec<Command>),
    /// The tiles that a spell could be cast on.
    Cast(Spell, Vec<Pos>),
    /// With the seconds left until it falls.
    Blow(AnnouncedBlow, f32),
    WholeMap,
}

/// With none, the cursor roams the map. Only the controls change them.
#[derive(Default)]
pub struct Prompts {
    /// The latest is last.
    pub stack: Vec<Prompt>,
    pub plan: Option<Plan>,
    /// The hero card that was last lifted and the tile that it pointed at, in case it was only covered.
    pub taken_back: Option<(u8, Pos)>,
    /// The pause menu was opened with no keyboard, so it has rows for what keys alone would do.
    pub keyless: bool,
}

impl Prompts {
    pub fn top(&self) -> Option<&Prompt> {
        self.stack.last()
    }

    /// The menu that is open, if one is.
    pub fn menu(&self) -> Option<(Page, &Menu<Pick>)> {
        if let Prompt::Menu(page, menu) = self.top()? { Some((*page, menu)) } else { None }
    }

    /// Whether a row or a target is being chosen, which any hero's card can steer.
    pub fn is_choosing(&self) -> bool {
        matches!(self.top(), Some(Prompt::Menu(..) | Prompt::Target(_)))
    }

    /// The hero that is being led, though a menu may be open over it.
    pub fn lead(&self) -> Option<&Lead> {
        if let Prompt::Lead(lead) = self.stack.first()? { Some(lead) } else { None }
    }

    pub fn lead_mut(&mut self) -> Option<&mut Lead> {
        if let Prompt::Lead(lead) = self.stack.first_mut()? { Some(lead) } else { None }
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
