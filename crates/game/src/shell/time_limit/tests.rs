use spell::{Spell, emblems};
use ui::input::{Action, Controller, Signals};

use super::GRACE_SECONDS;
use crate::{
    Options,
    players::REST_SECONDS,
    testing::{HeldCard, MemoryStorage, Rig, screen},
};

fn with_ten_minutes(disk: &MemoryStorage) -> Rig {
    let mut rig = Rig::switch_on(disk, Options { sitting_minutes: 10, ..Options::default() });
    if rig.game.screen_name() == "trials" {
        rig.game.open(screen("help"));
    }
    rig
}

/// Lets time pass a second at a time, with or without somebody at the keys.
fn pass(rig: &mut Rig, seconds: f64, is_attended: bool) {
    for _ in 0..seconds as u32 {
        let actions = is_attended.then_some((Controller::Keyboard, Action::Left)).into_iter().collect();
        rig.events.extend(rig.game.step(1.0, Signals { actions, ..Signals::default() }).lines());
    }
}

#[test]
fn it_warns_then_rests_until_the_key_is_shown_and_the_plug_changes_nothing() {
    let disk = MemoryStorage::default();
    pass(&mut with_ten_minutes(&disk), 300.0, true);
    let mut rig = with_ten_minutes(&disk);
    pass(&mut rig, 290.0, true);
    assert_eq!(["time_warning", "time_up"].map(|event| rig.named(event).len()), [1, 0]);
    pass(&mut rig, 30.0, true);
    assert_eq!((rig.game.screen_name(), rig.named("time_up").len()), ("goodnight", 1));

    let mut rig = with_ten_minutes(&disk);
    rig.press(1.0);
    [HeldCard::new(Spell::MIRROR), HeldCard::emblem(4)].into_iter().for_each(|card| rig.show(card));
    assert_eq!(rig.game.screen_name(), "goodnight");
    rig.show(HeldCard::emblem(emblems::KEY));
    pass(&mut rig, 400.0, true);
    assert_eq!((rig.game.screen_name(), rig.named("time_warning").len()), ("title", 0));
}

#[test]
fn the_rest_ends_by_itself_and_a_box_that_nobody_plays_uses_no_time() {
    let mut rig = with_ten_minutes(&MemoryStorage::default());
    pass(&mut rig, 1000.0, false);
    assert!(rig.named("time_warning").is_empty());
    pass(&mut rig, 600.0, true);
    pass(&mut rig, REST_SECONDS - 120.0, true);
    assert_eq!(rig.game.screen_name(), "goodnight");
    pass(&mut rig, 120.0, false);
    assert_eq!((rig.game.screen_name(), rig.named("rested").len()), ("title", 1));
}

#[test]
fn a_fight_may_end_first_but_not_run_on_for_ever() {
    let mut rig = with_ten_minutes(&MemoryStorage::default());
    rig.game.open(screen("quest"));
    rig.until("round", 3.0);
    rig.show(HeldCard::new(Spell::WARD));
    pass(&mut rig, 590.0 + GRACE_SECONDS, true);
    assert_eq!(rig.game.screen_name(), "quest");
    pass(&mut rig, 10.0, true);
    assert_eq!(rig.game.screen_name(), "goodnight");
}

#[test]
fn set_up_sets_a_limit_only_behind_the_key() {
    let mut rig = Rig::open(screen("setup"));
    for expected in [0, 15] {
        rig.choose(&["setup-more", "setup-sitting"]);
        assert_eq!(rig.game.options().sitting_minutes, expected);
        rig.choose(&["back"]);
        rig.show(HeldCard::emblem(emblems::KEY));
    }
}
