//! The ring, the elements, the clock and the button.

use spell::Element;

use super::*;
use crate::shell::rig::StagedCamera;

fn in_first_round() -> Rig {
    let mut rig = switch_on(Saves::default(), Pace::Normal);
    rig.until("round", 3.0);
    rig
}

fn against_a_clock(run: impl FnOnce(&mut Run), pace: Pace) -> Rig {
    let mut common = run_until(|run| at_fight(run, Rank::Common));
    run(&mut common);
    let mut rig = continuing(common, pace);
    rig.until("round", 3.0);
    rig
}

/// Leaves the hero one blow from falling, before a wolf, which opens with a hit.
fn weaken(run: &mut Run) {
    let foe = rules::quest::book::foes().iter().find(|foe| foe.id == "wolf").unwrap();
    run.map.columns[1].fill(Node::Fight { foe, rank: Rank::Common });
    run.health = 1;
    run.kit = Default::default();
}

fn bolt(turn: f32) -> HeldCard {
    HeldCard { turn, ..HeldCard::new(Spell::BOLT) }
}

#[test]
fn a_card_casts_once_it_has_been_still_for_seven_tenths_of_a_second_and_only_once() {
    let mut rig = in_first_round();
    let shown = rig.game.state().t;
    rig.hold(&[bolt(0.0)]);
    let took = rig.until("cast", 1.0).t - shown;
    assert!((0.7..0.85).contains(&took), "{took}");
    rig.wait(3.0);
    assert_eq!(rig.named("cast").len(), 1);
}

#[test]
fn turning_a_card_changes_its_element_and_forecast_and_holds_off_the_cast() {
    let mut rig = in_first_round();
    let health = rig.state()["fight"]["foe"]["health"].as_i64().unwrap();
    for (turn, element, damage) in [(0.0, "fire", 30), (270.0, "water", 15), (180.0, "earth", 30), (90.0, "air", 45)] {
        rig.hold(&[bolt(turn)]);
        rig.wait(0.5);
        let fight = &rig.state()["fight"];
        assert!(
            fight["card"]["element"] == element && fight["forecast"]["foe"]["health"] == health - damage,
            "{fight}"
        );
    }
    assert!(rig.named("cast").is_empty());
    assert_eq!(rig.until("cast", 0.4).fields, json!({ "by": "hero", "spell": "triangle", "element": "air" }));
}

#[test]
fn a_card_that_shakes_on_a_diagonal_keeps_its_element_and_casts() {
    let mut rig = in_first_round();
    for turn in [41.0, 41.0, 49.0, 42.0, 50.0, 41.0, 49.0, 50.0, 49.0] {
        rig.hold(&[bolt(turn)]);
        rig.wait(0.1);
    }
    assert_eq!(rig.named("cast")[0].fields["element"], "fire");
}

#[test]
fn coloured_ink_fixes_the_element_whichever_way_up() {
    for element in Element::ALL {
        let mut rig = in_first_round();
        rig.hold(&[HeldCard { ink: element.ink(), height: 0.7, ..bolt(f32::from(element.turn()) + 90.0) }]);
        assert_eq!(rig.until("cast", 1.0).fields["element"], json!(element));
    }
}

#[test]
fn a_resting_card_is_refused_once_and_the_round_goes_on() {
    let mut rig = in_first_round();
    rig.hold(&[HeldCard::new(Spell::HAVEN)]);
    rig.until("cast", 1.0);
    rig.hold(&[]);
    rig.until("round", 2.0);
    rig.hold(&[HeldCard::new(Spell::HAVEN)]);
    rig.wait(2.0);
    assert_eq!(rig.named("refused").iter().map(|event| &event.fields["reason"]).collect::<Vec<_>>(), ["resting"]);
    assert_eq!(json!([rig.state()["phase"], rig.state()["fight"]["resting"]]), json!(["round", [Spell::HAVEN]]));
}

#[test]
fn the_pace_sets_the_clock_and_the_first_fight_has_none() {
    let seconds = |rig: Rig| rig.named("round")[0].fields["seconds"].as_f64();
    assert_eq!(Pace::ALL.map(|pace| seconds(against_a_clock(|_| {}, pace))), [Some(20.0), Some(50.0), None]);
    assert_eq!(seconds(in_first_round()), None);
}

#[test]
fn the_clock_and_the_ring_stop_for_a_pause_and_for_a_lost_camera() {
    let mut rig = against_a_clock(|_| {}, Pace::Normal);
    rig.hold(&[bolt(0.0)]);
    rig.wait(0.3);
    let left = rig.state()["fight"]["seconds_left"].clone();
    rig.camera.unplug();
    rig.wait(2.0);
    rig.press(0.1);
    rig.hold(&[bolt(0.0)]);
    rig.wait(2.0);
    assert_eq!(json!([rig.state()["phase"], rig.state()["fight"]["seconds_left"]]), json!(["paused", left]));
    rig.press(0.1);
    rig.wait(1.0);
    assert!(rig.state()["phase"] == "round" && rig.named("cast").is_empty());
}

#[test]
fn a_round_that_runs_out_with_no_card_in_view_pauses_before_the_next() {
    let mut rig = against_a_clock(|_| {}, Pace::Normal);
    rig.until("timeout", 20.1);
    rig.until("pause", 1.5);
    rig.wait(2.0);
    assert_eq!((&rig.state()["phase"], rig.named("round").len()), (&json!("paused"), 1));

    // The card that goes on is left lying, so someone is there when the next round runs out.
    rig.hold(&[bolt(0.0)]);
    rig.until("timeout", 22.0);
    rig.until("round", 1.5);
    assert_eq!(rig.named("pause").len(), 1);
}

#[test]
fn a_restart_takes_two_cards_and_a_hold_leaves_the_run_saved() {
    let mut rig = against_a_clock(|_| {}, Pace::Normal);
    for (answer, restarts) in [("quest-give-up.no", 0), ("quest-give-up.yes", 1)] {
        rig.press(0.1);
        rig.choose(&["quest-restart", answer]);
        assert_eq!((rig.named("restart").len(), rig.game.saves().load::<Save>().is_none()), (restarts, restarts == 1));
    }
    assert_eq!((&rig.state()["score"], rig.game.saves().erased::<Save>().unwrap().run.score), (&json!(0), 50));

    let mut rig = against_a_clock(|_| {}, Pace::Normal);
    rig.press(0.8);
    assert!(rig.state()["screen"] == "title" && rig.game.saves().load::<Save>().is_some());
}

#[test]
fn a_fall_is_kept_through_a_stray_card_and_fighting_again_costs_the_score() {
    let mut rig = against_a_clock(weaken, Pace::Normal);
    rig.until("timeout", 20.1);
    assert_eq!(rig.until("game_over", 3.0).fields, json!({ "won": false, "score": 50, "foes": 1 }));
    rig.wait(0.6);
    [Spell::BASTION, Spell::METEOR, Spell::BOLT].into_iter().for_each(|spell| rig.flash(spell));
    assert_eq!(rig.game.saves().load::<Save>().map(|save| save.run.stop == Stop::Lost), Some(true));
    rig.choose(&["quest-retry"]);
    let state = rig.state();
    assert_eq!(json!([state["phase"], state["health"], state["score"]]), json!(["banner", 100, 0]));
}

#[test]
fn at_the_untimed_pace_and_for_a_fatal_cast_a_card_waits_for_a_tap() {
    let spell = Spell::BOLT;
    for mut rig in [against_a_clock(|_| {}, Pace::Untimed), against_a_clock(weaken, Pace::Normal)] {
        rig.hold(&[HeldCard::new(spell)]);
        rig.wait(3.0);
        assert!(rig.named("cast").is_empty());
        rig.press(0.1);
        assert!(rig.named("cast")[0].fields["spell"] == json!(spell) && rig.named("pause").is_empty());
    }
}

#[test]
fn a_foe_that_falls_with_the_hero_is_beaten_and_the_run_goes_on() {
    let mut run = run_until(|run| at_fight(run, Rank::Common));
    let (mut fight, score) = (run.fight().unwrap(), run.score);
    fight.heroes[0].health = 0;
    fight.foe.health = 0;
    run.finish(&fight);
    assert!(run.stop != Stop::Lost && run.score > score && run.is_valid(), "{run:?}");
}
