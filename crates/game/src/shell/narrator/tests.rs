use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use spell::{Hint, Spell};
use ui::{
    Canvas,
    input::{Action, Sight, Signals},
    menu::signs,
};

use super::*;
use crate::{
    Destination, Options, Preferences, Start,
    testing::{MemoryStorage, Rig, screen},
};

fn speaking(first: Destination) -> Rig {
    Rig::with_speaker(Start { first, seed: 1, ..Start::default() })
}

fn count(said: &[String], id: &str) -> usize {
    said.iter().filter(|own| *own == id).count()
}

#[test]
fn a_menu_says_its_marked_choice_and_any_input_cuts_a_line_short() {
    let mut rig = speaking(Destination::Title);
    assert_eq!(rig.listen(), ["say-title", "title-trials", "say-menu-steering"]);
    (0..2).for_each(|_| rig.flash(signs::NEXT));
    let marked = rig.state()["menu"]["choices"][2].take();
    let said = rig.listen();
    assert_eq!((said.len(), words::find(&said[1])), (2, marked.as_str().map(str::to_owned)), "{said:?}");

    let mut rig = speaking(screen("trials"));
    rig.until("say", 3.0);
    rig.frame(Signals { button_down: true, ..Signals::default() });
    assert!(!rig.is_talking());
}

#[test]
fn somebody_who_is_stuck_is_told_once_more_and_an_empty_room_is_left_in_peace() {
    let mut rig = speaking(screen("trials"));
    rig.wait(300.0);
    let said = rig.take_said();
    assert_eq!(["say-show-bolt", "say-your-move", "say-leave"].map(|id| count(&said, id)), [2, 2, 1], "{said:?}");
}

#[test]
fn an_instruction_stops_once_that_player_has_followed_it_three_times_even_after_a_restart() {
    let disk = MemoryStorage::default();
    let evening = |player: Option<u8>| {
        let mut rig = Rig::with_speaker(Start { saves: disk.saves(), ..Start::default() });
        rig.game.players().change_to(player);
        let said = rig.listen();
        rig.press(0.1);
        count(&said, "say-menu-steering")
    };
    assert_eq!([None, None, None, None, Some(5), None].map(evening), [1, 1, 1, 0, 1, 0]);
}

#[test]
fn a_hint_is_said_once_it_has_stood_and_not_all_night() {
    let mut rig = speaking(screen("trials"));
    let mut look = |hint: Option<Hint>, seconds: f64| {
        let mut said = 0;
        for _ in 0..(seconds * 10.0) as u32 {
            let sights = vec![Sight { hint, ..Sight::of_cards(Vec::new(), Canvas::new(1, 1)) }];
            let step = rig.game.step(0.1, Signals { sights, speaker: SpeakerState::Quiet, ..Signals::default() });
            said += step.lines().filter(|line| line.fields["id"] == "hint-too-dark").count();
        }
        said
    };
    let dark = Some(Hint::TooDark);
    let night = [(dark, 1.0), (None, 1.0), (dark, 60.0), (None, 1.0), (dark, 2.0), (None, 60.0), (dark, 60.0)];
    assert_eq!(night.map(|(hint, seconds)| look(hint, seconds)), [0, 0, 1, 0, 1, 0, 0]);
}

#[test]
fn with_only_a_buzzer_or_with_speech_off_play_is_the_same_and_nothing_is_said() {
    let silent = Preferences { speech: false, ..Preferences::default() };
    let volumes = sound::Volumes { voice: 0, ..Default::default() };
    let events = |mut rig: Rig| {
        rig.wait(5.0);
        rig.flash(Spell::BOLT);
        rig.wait(20.0);
        rig.events.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let with_buzzer = events(Rig::open(screen("quest")));
    for options in [Options { preferences: silent, ..Options::default() }, Options { volumes, ..Options::default() }] {
        assert_eq!(
            events(Rig::with_speaker(Start { first: screen("quest"), options, seed: 1, ..Start::default() })),
            with_buzzer
        );
    }
    assert_ne!(events(speaking(screen("quest"))), with_buzzer);
}

/// Presses keys at random, in every game and page.
#[test]
fn every_marked_choice_has_a_line_and_no_advice_is_repeated_within_the_stated_time() {
    let lines = words::BUILT_IN.into_iter().flat_map(|(language, _)| words::speaking(language, spoken_lines));
    let texts: BTreeSet<String> = lines.map(|line| line.text).collect();
    let (mut silent, mut marked) = (BTreeSet::new(), BTreeSet::new());
    for (id, seed) in Destination::game_ids().chain(["title", "setup", "player", "check"]).zip(0..) {
        let (mut rig, mut random) = (speaking(Destination::Title), rules::Dice::seed_from_u64(seed));
        let mut said_at = HashMap::new();
        for step in 0..300 {
            if step % 60 == 0 {
                rig.game.open(Destination::with_screen_name(id).unwrap());
            }
            let action = [Action::Down, Action::Down, Action::Right, Action::Confirm][random.random_range(0..4)];
            let actions = vec![(ui::input::Controller::Keyboard, action)];
            for signals in [Signals { actions, ..Signals::default() }, Signals::default()] {
                let output = rig.game.step(0.2, Signals { speaker: SpeakerState::Quiet, ..signals });
                for line in output.lines().filter(|line| line.event == "say") {
                    let id = line.fields["id"].as_str().unwrap().to_owned();
                    let is_advice = id.ends_with(".note") || id.starts_with("say-menu");
                    let earlier = said_at.insert(id.clone(), line.t).filter(|_| is_advice);
                    assert!(earlier.is_none_or(|earlier| line.t - earlier > REPEAT_SECONDS - 0.01), "{id}");
                }
            }
            let menu = &rig.state()["menu"];
            if let Some(label) = menu["marked"].as_u64().and_then(|place| menu["choices"][place as usize].as_str()) {
                marked.insert(label.to_owned());
                silent.extend((!texts.contains(label)).then(|| label.to_owned()));
            }
        }
    }
    assert!(marked.len() > 50 && silent.is_empty(), "of {}, these are silent: {silent:?}", marked.len());
}
