//! What is said in a round of a puzzle.

use rules::trials::Lesson;
use ui::input::Input;

use super::Puzzle;
use crate::{
    fight::{Phase, Rounds},
    screen::{Phrase, speech::wording},
};

pub fn narration(rounds: &Rounds, puzzle: &Puzzle, input: &Input) -> Vec<Phrase> {
    if !matches!(rounds.phase(), Phase::Round) {
        return Vec::new();
    }
    if input.sight.is_none() {
        return vec![Phrase::id("no-camera").advice()];
    }
    let attempt = &puzzle.attempt;
    let has_elements = attempt.trial.nature.is_some();
    let foe_cast = attempt.trial.foe_cast(attempt.cards);
    let mut phrases = if foe_cast.is_some() { wording::foe_move(foe_cast, has_elements) } else { Vec::new() };
    if input.table.in_view().next().is_some_and(|shown| shown.spent) {
        phrases.push(Phrase::id("quest-card-used.detail").advice());
    }
    if let Some((lesson, cast)) = puzzle.lesson() {
        phrases.push(Phrase::shown(wording::show(cast.spell)).advice());
        phrases.extend((lesson == Lesson::Draw).then(|| Phrase::id("say-draw").advice()));
        phrases.extend(has_elements.then(|| Phrase::id(format!("say-turn-{}", cast.element.id())).advice()));
    }
    phrases.push(Phrase::id("say-your-move").instruction());
    // A new box opens here, and somebody who cannot see the sign for the way out has no other way to learn of it.
    phrases.extend((attempt.cards == 0).then(|| Phrase::id("say-leave").introduction()));
    phrases
}
