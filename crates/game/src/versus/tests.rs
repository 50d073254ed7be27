use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rules::Dice;
use serde_json::{Value, json};
use spell::{Ink, Spell};
use ui::input::{Place, SeenCard, Sight, Signals};

use super::*;
use crate::{
    Saves,
    imagined::{HeldCard, Rig},
    rig::StagedCamera,
};

fn in_first_round(pace: Pace) -> Rig {
    let mut rig = Rig::open_with(Destination::Versus, pace, Saves::default());
    rig.until("round", 3.0);
    rig
}

fn at(spell: Spell, x: f32) -> HeldCard {
    HeldCard { centre: [x, 0.5], ..HeldCard::new(spell) }
}

/// Both players put a card down together and take it back once it is cast.
fn throw(rig: &mut Rig, [left, right]: [Spell; 2]) {
    rig.hold(&[at(left, 0.25), HeldCard { turn: 180.0, ..at(right, 0.75) }]);
    rig.until("cast", 0.2);
    rig.hold(&[]);
}

fn fields(rig: &Rig, event: &str, field: &str) -> Value {
    rig.named(event).iter().map(|event| event.fields[field].clone()).collect()
}

#[test]
fn a_match_with_two_cards_in_each_frame_replays_a_double_fall_and_is_best_of_three() {
    let mut rig = in_first_round(Pace::Normal);
    let [bolt, leech] = [Spell::BOLT, Spell::LEECH];
    for spells in [[leech, bolt], [bolt, bolt], [bolt, leech], [bolt, leech]] {
        for _ in 0..4 {
            if rig.state()["phase"] != "round" {
                rig.until("round", 6.0);
            }
            throw(&mut rig, spells);
        }
    }
    assert_eq!(rig.until("game_over", 2.0).fields, json!({ "winner": "right", "wins": [1, 2] }));
    assert_eq!(fields(&rig, "bout_over", "winner"), json!(["left", null, "right", "right"]));
    rig.wait(3.0);
    assert_eq!(rig.state()["phase"], "game_over");
    rig.press(0.1);
    assert_eq!(json!([rig.state()["phase"], rig.state()["wins"]]), json!(["banner", [0, 0]]));
    rig.press(0.8);
    assert_eq!(rig.state()["screen"], "title");
}

#[test]
fn the_first_lock_leaves_one_second_at_every_pace() {
    for pace in Pace::ALL {
        let mut rig = in_first_round(pace);
        assert_eq!(rig.state()["seconds"], json!(pace.stretch(8.0)));
        rig.hold(&[at(Spell::BOLT, 0.75)]);
        let (lock, timeout) = (rig.until("lock", 0.2), rig.until("timeout", 1.1));
        assert!((timeout.t - lock.t - 1.0).abs() < 0.002, "{lock} {timeout}");
        assert!(timeout.fields["by"] == "left" && rig.state()["left"]["health"] == 70);
    }
}

#[test]
fn a_lock_cannot_be_changed_and_a_refused_card_locks_nothing() {
    let mut rig = in_first_round(Pace::Normal);
    throw(&mut rig, [Spell::BASTION, Spell::WARD]);
    rig.until("round", 2.0);
    for spell in [Spell::METEOR, Spell::MEND, Spell::BOLT] {
        rig.hold(&[at(spell, 0.25)]);
        rig.wait(0.2);
    }
    rig.until("round", 3.0);
    rig.wait(0.5);
    assert_eq!(fields(&rig, "refused", "by"), json!(["left"]));
    assert_eq!(fields(&rig, "cast", "spell"), json!([Spell::BASTION, Spell::WARD, Spell::MEND]));
    assert_eq!(rig.state()["locked"], json!([false, false]));
}

#[test]
fn a_used_card_slid_across_casts_nothing_but_the_other_player_s_copy_does() {
    let mut rig = in_first_round(Pace::Untimed);
    rig.hold(&[at(Spell::WARD, 0.25)]);
    rig.until("round", 3.0);
    for step in 1..=10 {
        rig.hold(&[at(Spell::WARD, 0.25 + 0.05 * step as f32)]);
        rig.wait(0.1);
    }
    assert_eq!(fields(&rig, "lock", "by"), json!(["left"]));
    rig.hold(&[at(Spell::WARD, 0.25)]);
    assert_eq!(rig.until("lock", 0.25).fields["by"], "left");
}

#[test]
fn the_clock_waits_for_the_camera() {
    let mut rig = in_first_round(Pace::Normal);
    rig.camera.unplug();
    rig.wait(1.0);
    assert_eq!(rig.state()["seconds_left"], 8.0);
}

#[test]
fn sudden_death_ends_a_match_of_random_cards() {
    let mut sudden_deaths = 0;
    for seed in 0..10 {
        let (mut game, mut dice) = (in_first_round(Pace::ALL[seed % 3]).game, Dice::seed_from_u64(seed as u64));
        let ended = (0..3000).any(|_| {
            let mut card = || {
                let place = Place { corners: [[dice.random_range(0.0..1.0), 0.5]; 4], turn: 0 };
                SeenCard { spell: *Spell::ALL.choose(&mut dice).unwrap(), ink: Ink::Black, place }
            };
            let (cards, picture) = (vec![card(), card(), card()], Canvas::new(96, 72));
            let sight = Sight::imagined(cards, picture);
            for _ in 0..dice.random_range(1..8) {
                let step = game.step(0.2, Signals { sights: vec![sight.clone()], ..Signals::default() });
                sudden_deaths += step.lines().filter(|event| event.event == "sudden_death").count();
            }
            game.draw();
            game.state().fields["phase"] == "game_over"
        });
        assert!(ended, "seed {seed} stuck at {}", game.state());
    }
    assert!(sudden_deaths > 0);
}

#[test]
fn a_match_that_nobody_plays_goes_back_to_the_title() {
    let mut rig = in_first_round(Pace::Normal);
    assert_eq!(rig.until("screen", 150.0).fields["name"], "title");
    assert_eq!(fields(&rig, "bout_over", "winner"), json!([null]));
}
