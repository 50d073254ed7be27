//! The picture beside each choice, for a player who cannot read its label.

use art::{arena::Icon, campaign::coin_icon, menus::RowPicture};
use rules::campaign::{ActionKind, Command, UnitAction};
use ui::Choice;

use super::prompts::{Pick, Request};
use crate::screen::events::Page;

/// Gives a choice its action's picture, unless it has a thing's already, or is a spell and so shows its card.
pub fn pictured(choice: Choice<Pick>) -> Choice<Pick> {
    let picture = match choice.value {
        Pick::Cast(_) | Pick::Spell(Some(_)) => return choice,
        Pick::Spell(None) | Pick::Ask(Request::Play(Command::Decline)) => RowPicture::No.sprite(),
        Pick::Agree(_) => RowPicture::Yes.sprite(),
        Pick::Back => RowPicture::Back.sprite(),
        Pick::Aim(ActionKind::Attack)
        | Pick::Act(UnitAction::Attack { .. })
        | Pick::Open(Page::Party)
        | Pick::Ask(Request::Play(Command::Begin) | Request::NextWeapon)
        | Pick::Equip(_) => Icon::Sword.sprite(),
        Pick::Act(UnitAction::Wait) | Pick::Ask(Request::Play(Command::EndPhase)) => Icon::Hourglass.sprite(),
        Pick::Aim(ActionKind::Target) | Pick::Act(UnitAction::Use { .. }) => Icon::Heart.sprite(),
        Pick::Act(UnitAction::Next) | Pick::Follow => Icon::Banner.sprite(),
        Pick::Act(UnitAction::Visit) | Pick::Ask(Request::Quit) => Icon::Home.sprite(),
        Pick::Open(Page::Shop | Page::Sell) => coin_icon(),
        Pick::Open(Page::Bag) => Icon::Chest.sprite(),
        Pick::Open(Page::Spells | Page::MapSpells) => Icon::Card.sprite(),
        Pick::Aim(ActionKind::Talk) => RowPicture::Speech.sprite(),
        Pick::Aim(ActionKind::Item) => RowPicture::Onward.sprite(),
        Pick::Ask(Request::Play(Command::Rewind | Command::Restart)) | Pick::Open(Page::AskRestart) => {
            RowPicture::Again.sprite()
        }
        Pick::Ask(Request::Prefer(_)) | Pick::Open(Page::Panels) => RowPicture::Eye.sprite(),
        Pick::Ask(Request::PlayQuietly(_)) => Icon::Guest.sprite(),
        Pick::WholeMap => Icon::Map.sprite(),
        Pick::Discard(_) => RowPicture::Bin.sprite(),
        _ => Icon::Cog.sprite(),
    };
    Choice { icon: choice.icon.or(Some(picture)), ..choice }
}
