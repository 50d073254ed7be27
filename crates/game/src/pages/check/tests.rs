use serde_json::json;
use spell::Spell;

use super::*;
use crate::{
    Features, Game, Languages, Start,
    pages::language::Asking,
    shell::rig::StagedCamera,
    testing::{HeldCard, MemoryStorage, Rig},
};

/// A new box, whose language has been chosen.
fn first_start(disk: &MemoryStorage) -> Rig {
    let languages = Languages { asking: Asking::IfNew, ..Languages::default() };
    let features = Features { greets_newcomers: true, ..Features::default() };
    let options = Options {
        preferences: crate::Preferences { language: Some(words::Language::ENGLISH), ..Default::default() },
        ..Options::default()
    };
    Rig::new(Game::new(Start { saves: disk.saves(), languages, features, options, ..Start::default() }))
}

fn stored(disk: &MemoryStorage) -> Value {
    let results = json!(disk.saves().load::<SelfCheck>());
    ["screen_margin", "button_works", "sound_is_heard", "card_is_read"]
        .map(|field| results[field].clone())
        .into_iter()
        .collect()
}

#[test]
fn a_first_start_sets_the_margin_and_the_camera_s_turn_and_leads_to_the_trials_once() {
    for (seen_turn, quarter_turns) in [(0.0, 0), (100.0, 3), (175.0, 2), (265.0, 1)] {
        let disk = MemoryStorage::default();
        let mut rig = first_start(&disk);
        rig.choose(&[
            "check-edges.smaller",
            "check-edges.smaller",
            "check-edges.smaller",
            "check-edges.larger",
            "check-yes",
        ]);
        rig.press(0.2);
        assert_eq!(rig.state()["step"], "sound", "one press answers one step");
        rig.choose(&["check-yes"]);
        rig.hold(&[HeldCard { turn: seen_turn, ..HeldCard::new(Spell::MEND) }]);
        rig.wait(2.0);
        rig.press(0.1);
        let options = rig.game.options();
        assert_eq!((options.screen_margin, options.camera_quarter_turns), (Some(4), quarter_turns));
        assert_eq!((rig.game.screen_name(), stored(&disk)), ("trials", json!([4, true, true, true])));
        assert_ne!(first_start(&disk).game.screen_name(), "check");
    }
}

#[test]
fn each_step_can_be_skipped_by_the_card_for_back_and_is_skipped_on_a_box_with_no_parts() {
    let disk = MemoryStorage::default();
    let mut rig = first_start(&disk);
    (0..4).for_each(|_| rig.flash(signs::BACK));
    assert_eq!((rig.game.screen_name(), stored(&disk)), ("trials", json!([null, null, null, null])));

    let disk = MemoryStorage::default();
    let mut rig = first_start(&disk);
    (0..250).for_each(|_| drop(rig.game.step(1.0, Default::default())));
    assert_eq!((rig.game.screen_name(), stored(&disk)), ("trials", json!([null, false, null, false])));
}

#[test]
fn with_no_camera_the_button_alone_gets_through() {
    let disk = MemoryStorage::default();
    let mut rig = first_start(&disk);
    rig.camera.unplug();
    [1.0, 0.1, 0.1, 1.0, 1.0, 0.1].into_iter().for_each(|seconds| rig.press(seconds));
    assert_eq!((rig.game.screen_name(), stored(&disk)), ("trials", json!([0, true, false, false])));
}
