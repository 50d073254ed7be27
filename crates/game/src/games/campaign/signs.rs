//! The shortcut to each action. It is the same in every menu, so that it can be learnt without reading.
//!
//! There are more actions than signs, so kindred ones that never share a menu share a sign. The plain cards reach all the rest.

use rules::campaign::{ActionKind, Command, UnitAction};
use spell::Spell;
use ui::menu::signs::BACK;

use super::prompts::{Pick, Request};
use crate::screen::events::Page;

/// Attack, or start playing.
pub const TO_BATTLE: Spell = Spell::METEOR;
/// Wait, for one or for all, or stay away from a side quest.
const STOP: Spell = Spell::BASTION;
const HEAL: Spell = Spell::RENEWAL;
/// A village, a shop or the castle.
const GO_IN: Spell = Spell::HAVEN;
pub const MODE: Spell = Spell::HAVEN;
/// Talk, or pass an item.
const NEIGHBOUR: Spell = Spell::CHARGE;
const FOLLOW: Spell = Spell::CHARGE;
pub const DIFFICULTY: Spell = Spell::CHARGE;
const ITEMS: Spell = Spell::LEECH;
const WHOLE_MAP: Spell = Spell::LEECH;
pub const SPELLS: Spell = Spell::LEECH;
pub const YES: Spell = Spell::PLATE;
const REWIND: Spell = Spell::PLATE;
pub const THROW_AWAY: Spell = Spell::GAMBIT;

pub fn of(pick: &Pick) -> Option<Spell> {
    Some(match *pick {
        Pick::Aim(ActionKind::Attack) | Pick::Open(Page::Party) | Pick::Ask(Request::Play(Command::Begin)) => TO_BATTLE,
        Pick::Act(UnitAction::Wait) | Pick::Ask(Request::Play(Command::EndPhase | Command::Decline)) => STOP,
        Pick::Aim(ActionKind::Target) | Pick::Act(UnitAction::Use { .. }) => HEAL,
        Pick::Act(UnitAction::Next | UnitAction::Visit) | Pick::Open(Page::Shop) => GO_IN,
        Pick::Open(Page::Bag) | Pick::Equip(_) => ITEMS,
        Pick::Ask(Request::Play(Command::Rewind)) => REWIND,
        Pick::Back => BACK,
        Pick::Aim(ActionKind::Talk | ActionKind::Item) => NEIGHBOUR,
        Pick::Follow => FOLLOW,
        Pick::WholeMap => WHOLE_MAP,
        Pick::Agree(_) => YES,
        Pick::Discard(_) | Pick::Open(Page::Sell) => THROW_AWAY,
        Pick::Spell(spell) => spell?,
        Pick::Cast(spell) => spell,
        _ => return None,
    })
}
