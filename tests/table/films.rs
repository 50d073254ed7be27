//! Each showing of a card acts once, whatever hands and cameras do.

use std::ops::Range;

use simulated::{Film, HeldCard, Incident, Style};
use spellbox::harness::Viewer;
use ui::input::{Face, Input, Signals};
use vision::Reader;

/// What acts in a film, and in which frame.
fn acts_in(film: &Film) -> Vec<(Face, usize)> {
    let (mut reader, mut viewer, mut input) = (Reader::default(), Viewer::default(), Input::default());
    let mut acts = Vec::new();
    for (number, frame) in film.frames().enumerate() {
        let sights = vec![viewer.sight(&frame, &reader.follow(&frame), Default::default())];
        input.advance(1.0 / 30.0, Signals { sights, ..Signals::default() });
        acts.extend(input.table.take_newest().map(|shown| (Face::Spell(shown.spell), number)));
        acts.extend(input.emblems.take(|_| true).map(|shown| (Face::Emblem(shown.number), number)));
    }
    acts
}

fn face_of(card: HeldCard) -> Face {
    match card.style {
        Style::Emblem(number) => Face::Emblem(number),
        _ => card.spell.map_or(Face::Blank, Face::Spell),
    }
}

/// Plays a film for each seed. The seeds go through every incident, and then through every pair of them.
fn assert_each_showing_acts_once(seeds: Range<usize>, incidents_each: usize, size: [usize; 2]) {
    let (mut failures, kinds) = (0, Incident::ALL.len());
    for seed in seeds {
        let incidents = &[seed, seed / kinds].map(|index| Incident::ALL[index % kinds])[..incidents_each];
        let film = Film::new(incidents, size, seed as u64);
        let wanted: Vec<_> = film.showings.iter().map(|shown| (face_of(shown.card), shown.frames.clone())).collect();
        let acts = acts_in(&film);
        let is_as_wanted = acts.len() == wanted.len()
            && acts.iter().zip(&wanted).all(|((face, frame), (shown, frames))| face == shown && frames.contains(frame));
        if !is_as_wanted {
            let frames = Vec::from_iter(wanted.iter().map(|(_, frames)| frames));
            eprintln!("seed {seed}, {incidents:?}: cards should act in frames {frames:?}, but these did: {acts:?}");
            failures += 1;
        }
    }
    assert_eq!(failures, 0);
}

#[test]
fn each_showing_acts_once_through_every_incident() {
    assert_each_showing_acts_once(0..Incident::ALL.len(), 1, [400, 300]);
}

#[test]
#[ignore = "it takes many minutes: run `make films`"]
fn each_showing_acts_once_in_a_thousand_films() {
    let first = std::env::var("SEED").map_or(0, |seed| seed.parse().expect("SEED is a whole number"));
    assert_each_showing_acts_once(first..first + 1000, 2, [640, 480]);
}
