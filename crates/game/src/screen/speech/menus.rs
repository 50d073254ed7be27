//! What is said of a menu: its marked choice, and how to work it.

use ui::{
    Choice, Menu,
    input::{Controller, Input},
    menu::CardUse,
};

use super::Phrase;

pub fn describe<T>(menu: &Menu<T>, input: &Input) -> Vec<Phrase> {
    describe_each(menu, input, |choice| {
        let more = match &choice.refusal {
            Some(refusal) => Phrase::shown(refusal),
            None => Phrase::shown(&choice.note).advice(),
        };
        vec![Phrase::shown(&choice.label), Phrase::shown(&choice.detail), more]
    })
}

/// `about` gives at least one phrase for a choice. All that goes with them is said in their language.
pub fn describe_each<T>(menu: &Menu<T>, input: &Input, about: impl Fn(&Choice<T>) -> Vec<Phrase>) -> Vec<Phrase> {
    let (count, has_cards) = (menu.choices().len(), input.controller.can_show_cards() && !input.has_only_button());
    // Where each choice has its own card, none moves the mark, so all are read out.
    let is_read_out = has_cards && menu.card_use() == CardUse::OneEach && count > 1;
    let mut phrases = if menu.is_on_exit() { vec![Phrase::id("back")] } else { about(menu.marked()) };
    let language = phrases[0].language;
    if is_read_out {
        let with_sign = |index: usize| {
            let phrases = about(&menu.choices()[index]);
            let sign = menu.sign(index).map(|sign| Phrase::id(format!("say-sign-{}", sign.key())));
            let language = phrases[0].language;
            sign.map(|sign| Phrase { language, ..sign }).into_iter().chain(phrases)
        };
        phrases = (0..count).flat_map(|offset| with_sign((menu.marked_index() + offset) % count)).collect();
    }
    let how = match input.controller {
        _ if is_read_out => "say-menu-one-each",
        _ if count == 1 => "say-go-on",
        _ if input.has_only_button() => "say-menu-button",
        Controller::Keyboard => "say-menu-keyboard",
        Controller::Gamepad => "say-menu-gamepad",
        Controller::Cards if menu.card_use() == CardUse::Steering => "say-menu-steering",
        Controller::Cards => "say-go-on",
    };
    phrases.push(Phrase { language, ..Phrase::id(how).instruction() });
    phrases
}
