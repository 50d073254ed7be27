use serde_json::Value;
use spell::Spell;
use ui::input::Action;

use super::*;
use crate::{
    Destination, Game, Start,
    shell::rig::StagedCamera,
    testing::{HeldCard, Rig, assert_fits},
};

/// A title screen that has been alone for `seconds`.
fn left_alone(seconds: f64) -> Rig {
    let mut rig = Rig::open(Destination::Title);
    rig.camera.unplug();
    rig.wait(seconds);
    rig
}

#[test]
fn a_card_the_keys_and_the_button_each_pick_a_choice() {
    let opened_by = |act: &dyn Fn(&mut Rig)| {
        let mut rig = Rig::open(Destination::Title);
        act(&mut rig);
        rig.state()["screen"].clone()
    };
    let shortcuts =
        [Spell::HAVEN, Spell::RENEWAL, Spell::METEOR, Spell::BASTION, Spell::PLATE, Spell::LEECH, Spell::GAMBIT];
    let by_card: Vec<Value> = shortcuts.iter().map(|&spell| opened_by(&|rig| rig.flash(spell))).collect();
    assert_eq!(by_card, ["trials", "quest", "campaign", "duel", "versus", "player", "setup"]);
    assert_eq!(opened_by(&|rig| rig.press(0.1)), "trials");
    assert_eq!(opened_by(&|rig| [Spell::MEND, Spell::BOLT].into_iter().for_each(|card| rig.flash(card))), "quest");
    assert_eq!(opened_by(&|rig| [Action::Right, Action::Confirm].into_iter().for_each(|it| rig.act(it))), "quest");
    assert_eq!(opened_by(&|rig| rig.click([0.3, 0.5])), "quest");
}

#[test]
fn the_card_that_picked_the_duel_does_not_cast_in_it() {
    let mut rig = Rig::open(Destination::Title);
    rig.hold(&[HeldCard::new(Spell::BASTION)]);
    rig.until("round", 3.0);
    rig.wait(0.5);
    assert!(rig.named("cast").is_empty());
}

#[test]
fn left_alone_it_demonstrates_in_silence_then_dims() {
    let mut rig = left_alone(DIM_AFTER - 1.0);
    assert!(rig.state()["demonstration"]["score"].as_u64() > Some(0), "{}", rig.state());
    rig.wait(2.0);
    assert_eq!(rig.state()["phase"], "dim");
    assert_eq!(rig.events, []);
}

#[test]
fn a_card_or_the_button_wakes_it_and_picks_nothing() {
    for alone in [DEMONSTRATION_AFTER, DIM_AFTER] {
        for wake in [(|rig| rig.flash(Spell::BOLT)) as fn(&mut Rig), |rig| rig.press(0.2)] {
            let mut rig = left_alone(alone + 1.0);
            wake(&mut rig);
            assert_eq!((rig.state()["screen"].as_str(), rig.state()["phase"].as_str()), (Some("title"), Some("menu")));
        }
    }
}

#[test]
fn a_card_left_under_the_camera_at_boot_picks_nothing_until_it_is_shown_again() {
    let mut rig = Rig::new(Game::new(Start { awaits_camera: true, ..Start::default() }));
    rig.hold(&[HeldCard::new(Spell::BOLT)]);
    rig.wait(1.0);
    rig.hold(&[]);
    rig.wait(0.3);
    assert_eq!(rig.state()["screen"], "title");
    rig.flash(Spell::BOLT);
    assert_eq!(rig.state()["screen"], "trials");
}

#[test]
fn only_a_box_offers_switch_off_and_a_glimpse_of_its_card_does_nothing() {
    let count = |rig: &Rig| rig.state()["menu"]["choices"].as_array().unwrap().len();
    let on_a_desktop = count(&Rig::open(Destination::Title));
    let mut rig = Rig::able_to_power_off(Destination::Title);
    assert_eq!(count(&rig), on_a_desktop + 1);
    [Spell::WARD, Spell::BOLT].into_iter().for_each(|card| rig.flash(card));
    assert!(rig.named("power_off").is_empty());
    rig.hold(&[HeldCard::new(Spell::BOLT)]);
    rig.until("power_off", 1.0);
}

#[test]
fn a_box_s_longer_menu_fits_in_every_language() {
    assert_fits(|_| {
        let mut rig = Rig::able_to_power_off(Destination::Title);
        rig.game.draw();
        rig.game.players().change_to(Some(4));
        rig.game.players().note_game("quest");
        rig.game.draw();
    });
}

#[test]
fn each_entry_has_a_sign_of_its_own_and_leads_back_to_the_title() {
    let signs: Vec<Spell> = crate::pages::entries().iter().filter_map(|entry| entry.sign).collect();
    assert_eq!(signs.iter().collect::<std::collections::BTreeSet<_>>().len(), signs.len());
    let mut rig = Rig::open(Destination::Title);
    // In the self-check, a hold skips only one step.
    for name in Destination::screen_names().into_iter().filter(|&name| name != "check") {
        rig.game.open(Destination::with_screen_name(name).unwrap());
        let expected = match name {
            "quest-for-two" => "quest",
            "campaigns" => "campaign",
            name => name,
        };
        assert_eq!(rig.state()["screen"], expected);
        rig.press(1.0);
        assert_eq!(rig.state()["screen"], "title", "{name}");
    }
}
