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

/// The setting after ten seconds of frames whose rows have this much light, given the time and the camera's setting.
fn mains_after(light: impl Fn(f32, f32, Option<u32>) -> f32) -> Option<u32> {
    let mut rig = first_start(&MemoryStorage::default());
    for number in 0..300 {
        let hertz = rig.game.options().mains_hertz;
        let level = |cell: usize| 150.0 * light(number as f32 / 30.0, (cell / 29) as f32 / 22.0, hertz);
        let cells = (0..29 * 22).map(|cell| [level(cell) as u8, 128, 128]).collect();
        let thumbnail = Some(ui::input::Thumbnail { width: 29, cells }.into());
        let sight = ui::input::Sight { number, thumbnail, ..ui::input::Sight::of_cards(Vec::new(), Canvas::new(1, 1)) };
        rig.game.step(1.0 / 30.0, ui::input::Signals { sights: vec![sight], ..Default::default() });
    }
    rig.game.options().mains_hertz
}

#[test]
fn the_mains_is_found_from_a_lamp_s_bands_and_not_from_a_striped_cloth_or_a_passing_hand() {
    use std::f32::consts::TAU;
    for (mains, readout_seconds) in [(50, 0.03), (60, 0.03), (50, 0.024), (60, 0.02)] {
        let lamp = |seconds: f32, row: f32, avoided| match avoided == Some(mains) {
            true => 1.0 - 0.3 * row,
            false => 1.0 - 0.3 * row + 0.08 * (TAU * 2.0 * mains as f32 * (seconds + row * readout_seconds)).sin(),
        };
        assert_eq!(mains_after(lamp), Some(mains), "{readout_seconds}");
    }
    assert_eq!(mains_after(|_, row, _| 1.0 + 0.2 * (TAU * 4.0 * row).sin()), None);
    assert_eq!(
        mains_after(|seconds, row, _| if seconds < 2.0 && (row - seconds / 2.0).abs() < 0.2 { 0.5 } else { 1.0 }),
        None
    );
}
