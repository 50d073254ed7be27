use serde_json::json;
use spell::Spell;

use super::*;
use crate::testing::{HeldCard, MemoryStorage, Rig, screen};
use rules::Pace;
use words::t;

fn cast(rig: &mut Rig, spell: Spell, turn: u16) {
    if rig.state()["phase"] != "round" {
        rig.until("round", 6.0);
    }
    rig.hold(&[HeldCard { turn: turn.into(), ..HeldCard::new(spell) }]);
    rig.until("buzz", 1.0);
    rig.hold(&[]);
    rig.wait(0.4);
}

fn solve(rig: &mut Rig, trial: &std::sync::Arc<trials::Trial>) {
    for Cast { spell, element } in trial.solve().unwrap() {
        cast(rig, spell, element.turn());
    }
}

#[test]
fn cards_alone_climb_the_whole_ladder_and_the_stars_outlast_the_plug() {
    let disk = MemoryStorage::default();
    let mut rig = Rig::open_with(screen("trials"), Pace::Normal, disk.saves());
    for trial in trials::all() {
        assert_eq!(figure(trial).id(), trial.foe);
        solve(&mut rig, trial);
        assert_eq!(rig.named("trial_over").last().unwrap().fields["trial"], trial.id);
    }
    let state = Rig::open_with(screen("trials"), Pace::Normal, disk.saves()).state();
    assert_eq!(json!([state["phase"], state["total_stars"]]), json!(["ladder", 3 * trials::all().len()]));
}

#[test]
fn a_wrong_card_costs_nothing_and_the_hand_goes_on_showing_the_triangle() {
    let mut rig = Rig::open(screen("trials"));
    cast(&mut rig, Spell::METEOR, 0);
    assert_eq!(rig.named("barred").len(), 1);
    assert_eq!(json!([rig.state()["cards"], rig.state()["lesson"]["spell"]]), json!([0, "triangle"]));
}

#[test]
fn after_three_lost_tries_the_hand_shows_the_way_for_one_star() {
    let saves =
        MemoryStorage::default().with("trials", include_str!("../../../../../tests/fixtures/trials-v1.json")).saves();
    let mut rig = Rig::open_with(screen("trials"), Pace::Normal, saves);
    assert_eq!(json!([rig.state()["trial"], rig.state()["total_stars"]]), json!(["watch-it", 11]));
    rig.press(0.1);
    for _ in 0..3 {
        assert!(rig.state()["lesson"].is_null());
        cast(&mut rig, Spell::BOLT, 0);
        rig.press(0.1);
    }
    assert_eq!(rig.state()["lesson"]["spell"], "triangle");
    solve(&mut rig, &trials::all()[4]);
    assert_eq!(rig.state()["stars"], 1);
}

#[test]
fn only_three_unsolved_trials_are_open() {
    let mut rig = Rig::open(screen("trials"));
    cast(&mut rig, Spell::BOLT, 0);
    rig.game.open(screen("trials"));
    let is_opened = |number: usize| {
        rig.game.open(screen("trials"));
        rig.choose(&[&t!("trials-number", number = number)]);
        rig.state()["phase"] != "ladder"
    };
    assert_eq!([1, 4, 5].map(is_opened), [true, true, false]);
}

#[test]
fn three_useless_cards_bring_help_and_a_beaten_foe_joins_the_album() {
    let saves =
        MemoryStorage::default().with("trials", include_str!("../../../../../tests/fixtures/trials-v1.json")).saves();
    let mut rig = Rig::open_with(screen("trials"), Pace::Normal, saves);
    rig.choose(&["trials-album"]);
    let beaten = trials::all()[..4].iter().map(|trial| crate::fight::hud::name(figure(trial)));
    let pages = rig.state()["menu"]["choices"].take();
    assert!(beaten.into_iter().all(|name| pages.as_array().unwrap().contains(&json!(name))), "{pages}");
    rig.choose(&["back"]);
    rig.game.open(screen("trials"));
    rig.press(0.1);
    for _ in 0..3 {
        assert!(rig.state()["lesson"].is_null());
        cast(&mut rig, Spell::GAMBIT, 0);
    }
    assert_eq!(rig.state()["lesson"]["spell"], "triangle");
}
