use serde_json::json;
use ui::input::Signals;

use super::*;
use crate::{
    FRAME_RATE, Saves,
    shell::rig::StagedCamera,
    testing::{HeldCard, Rig, screen},
};

fn duel_in_first_round() -> Rig {
    let mut rig = Rig::open(screen("duel"));
    rig.until("round", 3.0);
    rig
}

fn hero_casts(rig: &Rig) -> Vec<Spell> {
    let by_hero = rig.named("cast").into_iter().filter(|cast| cast.fields["by"] == "hero");
    by_hero.map(|cast| serde_json::from_value(cast.fields["spell"].clone()).unwrap()).collect()
}

fn cues(rig: &Rig) -> Vec<&str> {
    rig.named("buzz").into_iter().filter_map(|buzz| buzz.fields["cue"].as_str()).collect()
}

/// Lets the bot play until it has beaten `foes`.
fn beat(rig: &mut Rig, foes: usize) {
    let mut bot = Bot::default();
    while rig.named("foe_down").len() < foes {
        assert_ne!(rig.state()["phase"], "game_over");
        let hand = bot.advance(1.0 / FRAME_RATE, rig.game.screen().unwrap());
        rig.hold(hand.map(|hand| HeldCard::new(hand.spell)).as_slice());
        rig.frame(Signals::default());
    }
    rig.hold(&[]);
}

#[test]
fn time_ticks_out_and_the_foe_still_casts() {
    let mut rig = duel_in_first_round();
    let (opened, timeout) = (rig.named("round")[0].t, rig.until("timeout", 9.0));
    assert!((timeout.t - opened - 8.0).abs() < 0.002, "{opened} to {}", timeout.t);
    assert_eq!(cues(&rig), ["tick", "tick", "tick", "timeout"]);
    assert_eq!(rig.named("cast").iter().map(|cast| &cast.fields["by"]).collect::<Vec<_>>(), ["foe"]);
}

#[test]
fn the_tune_is_quicker_after_each_foe_as_the_rounds_are_shorter() {
    let mut rig = duel_in_first_round();
    let hastes = [1, 2].map(|foes| {
        beat(&mut rig, foes);
        rig.until("round", 5.0);
        rig.frame(Signals::default()).sounds.music.unwrap().haste
    });
    assert!(1.0 < hastes[0] && hastes[0] < hastes[1], "{hastes:?}");
}

#[test]
fn a_card_left_lying_casts_once_and_one_shown_in_the_animation_waits_for_the_round() {
    let mut rig = duel_in_first_round();
    let beside = |spell, x| HeldCard { centre: [x, 0.5], ..HeldCard::new(spell) };
    rig.hold(&[beside(Spell::WARD, 0.25)]);
    rig.until("round", 1.2);
    rig.wait(1.0);
    rig.hold(&[beside(Spell::WARD, 0.25), beside(Spell::MEND, 0.75)]);
    rig.until("cast", 0.2);
    rig.hold(&[beside(Spell::PLATE, 0.5)]);
    rig.until("round", 1.0);
    assert_eq!(hero_casts(&rig), [Spell::WARD, Spell::MEND]);
    rig.wait(1.0 / FRAME_RATE);
    assert_eq!(hero_casts(&rig), [Spell::WARD, Spell::MEND, Spell::PLATE]);
}

#[test]
fn a_card_too_dear_is_refused_once_and_the_clock_runs_on() {
    let mut rig = duel_in_first_round();
    rig.flash(Spell::BASTION);
    let opened = rig.until("round", 1.0).t;
    rig.hold(&[HeldCard::new(Spell::METEOR)]);
    assert!((rig.until("timeout", 9.0).t - opened - 8.0).abs() < 0.002);
    let refusals: Vec<_> = rig.named("refused").iter().map(|refused| refused.fields.clone()).collect();
    assert_eq!(refusals, [json!({ "spell": "triangle+triangle", "reason": "mana" })]);
}

#[test]
fn the_clock_stops_while_the_camera_is_away() {
    let mut rig = duel_in_first_round();
    rig.camera.unplug();
    rig.wait(20.0);
    assert_eq!(rig.state()["seconds_left"], 8.0);
    rig.hold(&[]);
    rig.until("timeout", 8.0);
}

#[test]
fn a_kill_shortens_the_clock_and_a_tap_restarts_with_the_score_kept() {
    let mut rig = duel_in_first_round();
    beat(&mut rig, 1);
    assert_eq!(rig.until("round", 1.0).fields["seconds"], 7.2);
    rig.press(0.1);
    assert_eq!((rig.named("restart").len(), &rig.state()["score"]), (1, &json!(0)));
    assert_eq!(rig.until("round", 3.0).fields["seconds"], 8.0);
    assert_eq!(ScoreTable::new(rig.game.saves(), "duel", Pace::Normal).best(), [Entry { score: 1, run: 1 }]);
    rig.press(0.8);
    assert_eq!(rig.state()["screen"], "title");
}

/// A duel that has already beaten `foes`.
fn duel_at_score(foes: u32, pace: Pace) -> Rig {
    let mut rig = Rig::open_with(screen("duel"), pace, Saves::default());
    rig.game.screen_mut::<DuelScreen>().run.duel.score = foes;
    rig
}

#[test]
fn the_animation_takes_at_most_a_second_and_a_quarter_of_the_round() {
    for foes in [0, 7, 12, 25] {
        let mut rig = duel_at_score(foes, Pace::Normal);
        let (timeout, next) = (rig.until("timeout", 10.0), rig.until("round", 2.0));
        let limit = (next.fields["seconds"].as_f64().unwrap() / 4.0).min(1.0);
        assert!(next.t - timeout.t < limit + 0.002, "{} s at score {foes}", next.t - timeout.t);
    }
}

#[test]
fn with_no_time_at_all_the_run_ends_and_waits_for_the_button() {
    let mut rig = duel_at_score(200, Pace::Normal);
    rig.until("game_over", 20.0);
    rig.flash(Spell::BOLT);
    rig.wait(2.0);
    assert_eq!((rig.state()["phase"].as_str(), cues(&rig).pop()), (Some("game_over"), Some("defeat")));
    rig.press(0.1);
    assert_eq!(rig.state()["hero"]["health"], 100);
}

#[test]
fn a_slower_pace_has_a_longer_clock_or_none_and_its_own_table() {
    let mut untimed = duel_at_score(0, Pace::Untimed);
    untimed.wait(10.0);
    assert_eq!((untimed.named("round").len(), untimed.named("timeout").len()), (1, 0));

    let mut relaxed = duel_at_score(0, Pace::Relaxed);
    assert_eq!(relaxed.until("round", 3.0).fields["seconds"], 20.0);
    beat(&mut relaxed, 1);
    let tables = Pace::ALL.map(|pace| ScoreTable::new(relaxed.game.saves(), "duel", pace).best().len());
    assert_eq!(tables, [0, 1, 0]);
}

#[test]
fn a_long_hold_shuts_down_only_where_that_is_allowed_and_letting_go_plays_on() {
    let mut rig = Rig::able_to_power_off(screen("duel"));
    rig.press(5.0);
    assert_eq!((rig.state()["screen"].as_str(), rig.named("power_off").len()), (Some("duel"), 0));
    rig.press(6.5);
    assert_eq!(rig.named("power_off").len(), 1);

    let mut desktop = duel_in_first_round();
    desktop.press(6.5);
    assert_eq!((desktop.state()["screen"].as_str(), desktop.named("power_off").len()), (Some("title"), 0));
}
