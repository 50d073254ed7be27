//! What is chosen before a battle: whether to take up a side quest, who goes, and how hard the foes are.

use rules::{
    Difficulty,
    campaign::{Command, Game},
};
use ui::{
    Choice,
    input::{Action, Input},
};
use words::t;

use super::{
    prompts::{Pick, Request},
    signs,
    wording::{self, noted},
};
use crate::{
    players::next_value,
    screen::{Output, events::Page},
};

/// The menu that follows a chapter's title, if there is anything to choose.
pub fn first_page(game: &Game) -> Option<Page> {
    if game.chapter().optional { Some(Page::Offer) } else { game.party_limit().map(|_| Page::Party) }
}

pub fn offer_choices(game: &Game) -> Vec<Choice<Pick>> {
    let play = |command| Pick::Ask(Request::Play(command));
    let accept = game.party_limit().map_or(play(Command::Begin), |_| Pick::Open(Page::Party));
    vec![noted(accept, "side-quest-accept"), noted(play(Command::Decline), "side-quest-decline")]
}

/// To set out, and then each of the company but the lord, who always goes.
pub fn party_choices(game: &Game) -> Vec<Choice<Pick>> {
    let members = game.company().iter().enumerate().skip(1).map(|(member, unit)| {
        let command = Command::Choose { member };
        Choice::new(Pick::Ask(Request::PlayQuietly(command)), game.campaign().name(unit))
            .detail(if unit.resting { t!("party-rests") } else { t!("party-goes") })
            .unless(game.check(command).err().map(wording::refusal))
    });
    [Choice::new(Pick::Ask(Request::Play(Command::Begin)), t!("party-set-out"))].into_iter().chain(members).collect()
}

/// The member of the company whose card has just been shown.
pub fn member_shown(game: &Game, input: &Input, out: &mut Output) -> Option<usize> {
    let member = |card: u8| {
        let (_, hero) = game.campaign().heroes().find(|&(number, _)| number == card)?;
        game.company().iter().position(|unit| unit.who == hero.who)
    };
    out.response.use_emblem(input, |card| member(card).is_some()).and_then(|shown| member(shown.number))
}

pub fn next_difficulty(difficulty: Difficulty) -> Difficulty {
    next_value(difficulty, &Difficulty::ALL)
}

/// Adds a row for the difficulty before a menu's last. Keys and gamepads have a button for it instead, so that their
/// rows stay where scripts expect them.
pub fn add_difficulty<T>(choices: &mut Vec<Choice<T>>, now: Difficulty, pick: fn(Difficulty) -> T, input: &Input) {
    if !input.controller.can_ask_for(Action::Alternative) {
        let choice = noted(pick(next_difficulty(now)), "campaign-difficulty")
            .detail(wording::difficulty(now))
            .shortcut(signs::DIFFICULTY);
        choices.insert(choices.len() - 1, choice);
    }
}
