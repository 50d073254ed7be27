//! What is said in a match.

use spell::emblems;
use ui::input::Input;
use words::t;

use super::bout::{Bout, FIGURES};
use crate::{
    fight::{Phase, hud},
    players::name_of_card,
    screen::Phrase,
};

pub fn of_bout(bout: &Bout, phase: &Phase, input: &Input) -> Vec<Phrase> {
    match phase {
        Phase::Round if input.sight.is_none() => vec![Phrase::id("no-camera").advice()],
        Phase::Round if bout.awaits_players() => vec![Phrase::id("say-versus").instruction()],
        _ => Vec::new(),
    }
}

/// `way_on` is the id of the line that says what a tap does now.
pub fn of_result(bout: &Bout, winner: usize, way_on: &str) -> Vec<Phrase> {
    vec![Phrase::shown(t!("versus-wins-match", name = bout.name(winner))), Phrase::id(way_on).instruction()]
}

pub fn spoken_lines() -> Vec<(String, String)> {
    let players = (1..).zip(emblems::PLAYERS).map(|(place, card)| (place.to_string(), name_of_card(Some(card))));
    let names = players.chain(FIGURES.map(|figure| (figure.id().to_owned(), hud::name(figure))));
    let wins = |(key, name): (String, String)| {
        ["versus-wins-bout", "versus-wins-match"].map(|id| (format!("{id}-{key}"), t!(id, name = &name)))
    };
    let bouts = [1, 2].map(|bout| (format!("versus-ready-{bout}"), t!("versus-ready", bout = bout)));
    names.flat_map(wins).chain(bouts).collect()
}
