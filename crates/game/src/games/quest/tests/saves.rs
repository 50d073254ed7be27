//! Power cuts, old saves and damaged ones.

use super::*;
use crate::{Stored, testing::MemoryStorage};

const VERSION_1: &str = include_str!("../../../../../../tests/fixtures/quest-v1.json");

#[test]
fn a_power_cut_loses_only_the_fight_in_progress() {
    let disk = MemoryStorage::default();
    let mut rig = switch_on(disk.saves(), Pace::Untimed);
    let mut run = first_run();
    play_fight(&mut rig, &mut run);
    // The reward, the map and the next fight. The box that was running is never shut down.
    for phase in ["choice", "map", "banner"] {
        let mut resumed = switch_on(disk.saves(), Pace::Untimed);
        assert_eq!(resumed.state()["phase"], "paused");
        resumed.flash(Spell::BOLT);
        assert_eq!((resumed.state(), &rig.state()["phase"]), (rig.state(), &json!(phase)));
        choose(&mut rig, Spell::WARD);
    }
    assert_eq!(switch_on(disk.saves(), Pace::Normal).state()["pace"], "untimed", "the run keeps its slowest pace");
}

#[test]
fn version_1_opens_whole() {
    let disk = MemoryStorage::default().with("quest", VERSION_1);
    let mut rig = switch_on(disk.saves(), Pace::Normal);
    let mut stored: Value = serde_json::from_str(VERSION_1).unwrap();
    stored["data"]["run"]["terms"] = json!(Terms::default());
    stored["data"]["run"]["partner_health"] = Value::Null;
    assert_eq!(json!(rig.game.saves().load::<Save>()), stored["data"]);
    rig.flash(Spell::BOLT);
    assert_eq!(json!([rig.state()["phase"], rig.state()["act"]]), json!(["choice", 2]));
    assert!(Progress::load(rig.game.saves()).taught);
}

#[test]
fn a_version_1_run_plays_to_its_end() {
    let mut run = MemoryStorage::default().with("quest", VERSION_1).saves().load::<Save>().unwrap().run;
    while run.stop != Stop::Won {
        assert!(run.is_valid(), "{run:?}");
        skip_ahead(&mut run);
    }
}

#[test]
fn today_s_formats_open_whole() {
    fn opens<T: Stored>(file: &str) {
        let loaded = MemoryStorage::default().with(T::NAME, file).saves().load::<T>();
        assert_eq!(json!(loaded), serde_json::from_str::<Value>(file).unwrap()["data"]);
    }
    opens::<Save>(include_str!("../../../../../../tests/fixtures/quest-v2.json"));
    opens::<PairSave>(include_str!("../../../../../../tests/fixtures/quest-for-two-v1.json"));
    opens::<Progress>(include_str!("../../../../../../tests/fixtures/quest-progress-v1.json"));
}

/// Any JSON, stored under Quest's name with a good checksum.
#[derive(serde::Serialize, serde::Deserialize)]
struct Forged(Value);

impl Stored for Forged {
    const NAME: &'static str = Save::NAME;
    const VERSION: u32 = 1;
}

#[test]
fn a_save_that_cannot_be_played_gives_a_notice_and_a_new_run() {
    let changes = [
        ("/run/kit/worn/0/item", json!("spoon")),
        ("/run/kit/worn/0/level", json!(0)),
        ("/run/map/columns/0/0/fight/foe", json!("kraken")),
        ("/run/map/columns/3", json!([])),
        ("/run/map/trail", json!([9])),
        ("/run/act", json!(3)),
        ("/run/health", json!(0)),
        ("/run/score", json!(u32::MAX)),
        ("/run/stop/choice/offers", json!([])),
        ("/run/stop", json!("won")),
    ];
    for (pointer, value) in changes {
        let mut data = serde_json::from_str::<Value>(VERSION_1).unwrap()["data"].take();
        *data.pointer_mut(pointer).unwrap() = value;
        let disk = MemoryStorage::default();
        disk.saves().save(&Forged(data));
        let mut rig = switch_on(disk.saves(), Pace::Normal);
        rig.wait(0.1);
        assert_eq!((rig.named("notice").len(), &rig.state()["score"]), (1, &json!(0)), "{pointer}");
    }
}
