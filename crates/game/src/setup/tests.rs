use simulated::{HeldCard, Room, Studio};
use spell::Spell;
use vision::{Frame, PixelFormat, Reading};

use super::*;
use crate::{
    app::rig::Rig,
    input::{Input, Key, Signals, Viewer},
};

const UPRIGHT: Spell = Spell::ALL[Choice::Upright as usize];

#[test]
fn a_card_held_upright_sets_which_way_is_up() {
    let mut rig = Rig::open(1, Setup::new);
    for (as_the_camera_sees_it, turns) in [(100.0, 3), (170.0, 2), (250.0, 1), (350.0, 0)] {
        rig.hold(&[HeldCard { turn: as_the_camera_sees_it, ..HeldCard::new(UPRIGHT) }]);
        rig.wait(0.5);
        assert_eq!(rig.game.cx.settings.camera_quarter_turns, turns);
        rig.hold(&[]);
        rig.wait(0.5);
    }
    rig.key(Key::Enter);
    assert_eq!(rig.game.cx.settings.camera_quarter_turns, 1);
}

#[test]
fn cards_and_the_button_do_everything_and_the_choices_are_kept() {
    let mut rig = Rig::open(1, Setup::new);
    rig.press(0.1);
    assert_eq!(rig.state()["taps"], 1);
    assert!(rig.named("buzz").iter().any(|buzz| buzz.fields["cue"] == "victory"));
    for choice in [Choice::Pace, Choice::Sound, Choice::Pace, Choice::Done] {
        rig.flash(Spell::ALL[choice as usize]);
        rig.wait(0.5);
    }
    assert_eq!(rig.state()["screen"], "title");
    let empty = tempfile::NamedTempFile::new().unwrap();
    let (kept, _) = settings::load(Some(empty.path()), &mut rig.game.cx.store);
    assert_eq!((kept.mute, kept.pace), (true, Pace::Untimed));
    assert_eq!(kept, rig.game.cx.settings);

    let mut rig = Rig::open(1, Setup::new);
    rig.press(1.0);
    assert_eq!(rig.state()["screen"], "title");
}

#[test]
fn the_gauges_tell_a_dark_bright_or_blurred_view_from_a_good_one() {
    let advice = |room| {
        let frame = Studio::new(640, 480, 1).with_room(room).shoot(&[HeldCard::new(Spell::HAVEN)]);
        let (mut input, mut gauges) = (Input::default(), Gauges::default());
        input.sight = Some(Viewer::default().sight(&frame, &Reading::default(), 0));
        gauges.advance(&input);
        (gauges.light.advice, gauges.focus.advice)
    };
    let room = Room::default();
    assert_eq!(advice(room), ("Good", "Sharp"));
    assert_eq!(advice(Room { defocus: 3.0, ..room }), ("Good", "Blurred: refocus it"));
    assert_eq!(advice(Room { brightness: 0.1, ..room }).0, "Too dark: add a lamp");
    assert_eq!(advice(Room { brightness: 4.0, ..room }).0, "Very bright: shade it");
}

#[test]
fn the_camera_s_rate_is_measured_apart_from_the_screen_s() {
    let frame = Frame::new(PixelFormat::Grey, 1, 1, 1, vec![0]).unwrap();
    for (every, count, camera_fps) in [(2, 1, 10.0), (1, 3, 60.0)] {
        let (mut input, mut viewer, mut gauges) = (Input::default(), Viewer::default(), Gauges::default());
        for drawn in 0..40 {
            let sight = |_| crate::input::Sight { read_seconds: 0.004, ..viewer.sight(&frame, &Reading::default(), 0) };
            let sights = (0..if drawn % every == 0 { count } else { 0 }).map(sight).collect();
            input.advance(0.05, Signals { sights, ..Signals::default() });
            gauges.advance(&input);
        }
        let speed = gauges.speed.unwrap();
        assert_eq!((speed.screen_fps, speed.camera_fps, speed.read_ms.round()), (20.0, camera_fps, 4.0));
    }
}
