use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rules::{Dice, Pace, versus};
use serde_json::{Value, json};
use spell::{Ink, Spell, emblems};
use ui::{
    Canvas,
    input::{Place, SeenCard, Sight, Signals},
};

use crate::{
    Destination, Saves,
    shell::rig::StagedCamera,
    testing::{HeldCard, MemoryStorage, Rig, screen},
};

fn in_first_round(pace: Pace) -> Rig {
    let mut rig = Rig::open_with(screen("versus"), pace, Saves::default());
    rig.until("round", 3.0);
    rig
}

/// The first round has no clock, so this plays one in which nothing happens.
fn in_second_round(pace: Pace) -> Rig {
    let mut rig = in_first_round(pace);
    throw(&mut rig, [Spell::WARD; 2]);
    rig.until("round", 3.0);
    rig.events.clear();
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
fn the_first_card_leaves_the_other_player_the_whole_clock() {
    for (pace, seconds) in [(Pace::Normal, 7.5), (Pace::Relaxed, 19.5), (Pace::Untimed, 30.0)] {
        let mut rig = in_second_round(pace);
        rig.hold(&[at(Spell::BOLT, 0.25)]);
        rig.wait(seconds);
        throw(&mut rig, [Spell::BOLT, Spell::WARD]);
        assert_eq!(fields(&rig, "cast", "by"), json!(["left", "right"]));
    }
}

fn back(x: f32) -> HeldCard {
    HeldCard { centre: [x, 0.5], ..HeldCard::emblem(emblems::BACK) }
}

fn blank(x: f32) -> HeldCard {
    HeldCard { centre: [x, 0.5], ..HeldCard::blank() }
}

#[test]
fn hidden_cards_get_a_count_of_three_and_one_that_shows_late_is_lost() {
    let mut rig = in_first_round(Pace::Untimed);
    rig.hold(&[back(0.25)]);
    rig.wait(2.0);
    assert_eq!(json!([rig.state()["covered"], rig.state()["stage"]]), json!([[true, false], "choosing"]));
    rig.hold(&[back(0.25), blank(0.75)]);
    let (count, reveal) = (rig.until("count", 0.2), rig.until("reveal", 3.1));
    assert!((reveal.t - count.t - 3.0).abs() < 0.05);
    rig.hold(&[at(Spell::BOLT, 0.25), blank(0.75)]);
    assert_eq!(rig.until("timeout", 1.5).fields["by"], "right");
    assert_eq!(rig.state()["right"]["health"], 70);

    rig.until("round", 2.0);
    rig.wait(1.0);
    assert_eq!(rig.state()["covered"], json!([false, false]), "a blank left lying there hides nothing");
    rig.hold(&[blank(0.6)]);
    assert_eq!(rig.until("cover", 0.2).fields["by"], "right");
}

#[test]
fn who_lays_no_card_in_time_cannot_answer_the_one_that_is_then_turned_over() {
    let mut rig = in_second_round(Pace::Normal);
    rig.hold(&[back(0.25)]);
    rig.until("reveal", 12.0);
    throw(&mut rig, [Spell::BOLT, Spell::MIRROR]);
    assert_eq!(fields(&rig, "cast", "by"), json!(["left"]));
}

#[test]
fn a_player_s_card_seats_them_with_their_handicap_and_a_restart_keeps_the_seat() {
    let mut rig = Rig::open(Destination::Title);
    let players = rig.game.players().clone();
    players.change_to(Some(6));
    players.set_preferences(crate::Preferences { handicap: versus::Handicap::Small, ..Default::default() });
    players.change_to(None);
    rig.game.open(screen("versus"));
    rig.hold(&[HeldCard { centre: [0.8, 0.5], ..HeldCard::emblem(6) }]);
    rig.wait(0.2);
    rig.press(0.1);
    rig.choose(&["versus-restart"]);
    let state = rig.state();
    assert_eq!(
        json!([state["players"], state["left"]["health"], state["right"]["health"]]),
        json!([[null, 6], 100, 130])
    );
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
    rig.until("round", 10.0);
    rig.wait(0.5);
    assert_eq!(fields(&rig, "refused", "by"), json!(["left"]));
    assert_eq!(fields(&rig, "cast", "spell"), json!([Spell::BASTION, Spell::WARD, Spell::MEND]));
    assert_eq!(rig.state()["locked"], json!([false, false]));
}

#[test]
fn a_used_card_slid_across_casts_nothing_but_the_other_player_s_copy_does() {
    let mut rig = in_first_round(Pace::Untimed);
    rig.hold(&[at(Spell::WARD, 0.25), at(Spell::MEND, 0.9)]);
    rig.until("round", 3.0);
    for step in 1..=10 {
        rig.hold(&[at(Spell::WARD, 0.25 + 0.05 * step as f32)]);
        rig.wait(0.1);
    }
    assert_eq!(fields(&rig, "lock", "by"), json!(["left", "right"]));
    rig.hold(&[at(Spell::WARD, 0.25)]);
    assert_eq!(rig.until("lock", 0.25).fields["by"], "left");
}

#[test]
fn the_clock_waits_for_the_camera() {
    let mut rig = in_second_round(Pace::Normal);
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
            let sight = Sight::of_cards(cards, picture);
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
    assert!(rig.named("timeout").is_empty(), "it never began");
}

/// Plays a match that `winner` wins in two bouts.
fn win_match(rig: &mut Rig, winner: usize) {
    let spells = if winner == 0 { [Spell::LEECH, Spell::BOLT] } else { [Spell::BOLT, Spell::LEECH] };
    for _ in 0..8 {
        if rig.state()["phase"] != "round" {
            rig.until("round", 6.0);
        }
        throw(rig, spells);
    }
    rig.wait(4.0);
}

#[test]
fn a_tap_pauses_a_match_and_loses_nothing() {
    let mut rig = in_second_round(Pace::Normal);
    let before = rig.state();
    rig.press(0.0);
    rig.wait(10.0);
    assert_eq!(rig.state()["phase"], "paused");
    rig.press(0.0);
    assert!(rig.state()["round"] == before["round"] && rig.state()["seconds_left"].as_f64() > Some(7.5));
    assert!(rig.named("restart").is_empty());
}

#[test]
fn two_players_keep_their_tally_whichever_side_they_sit_on_and_through_a_restart() {
    let disk = MemoryStorage::default();
    for (seats, expected) in [([4, 5], [1, 0]), ([5, 4], [1, 1]), ([4, 6], [1, 0])] {
        let mut rig = Rig::open_with(screen("versus"), Pace::Normal, disk.saves());
        for (number, x) in seats.into_iter().zip([0.25, 0.75]) {
            rig.show(HeldCard { centre: [x, 0.5], ..HeldCard::emblem(number) });
        }
        win_match(&mut rig, 0);
        assert_eq!(rig.state()["tally"], json!(expected));
    }
}

#[test]
fn a_knock_out_needs_three_and_goes_on_to_its_champion_through_a_restart() {
    let disk = MemoryStorage::default();
    let switch_on = || Rig::open_with(screen("knock-out"), Pace::Normal, disk.saves());
    let mut rig = switch_on();
    for number in [4, 5, 6] {
        rig.press(0.1);
        assert!(rig.state()["next_match"].is_null());
        rig.show(HeldCard::emblem(number));
    }
    rig.press(0.1);
    let first = rig.state()["next_match"].take();
    rig.press(0.1);
    win_match(&mut rig, 1);

    let mut rig = switch_on();
    let last = rig.state()["next_match"].take();
    assert!(last[1] == first[1] && last[0] != first[0] && last[0] != first[1], "{first} {last}");
    rig.press(0.1);
    win_match(&mut rig, 0);
    rig.press(0.1);
    assert_eq!((&rig.named("champion")[0].fields["number"], &switch_on().state()["champion"]), (&last[0], &last[0]));
    let champion = &mut switch_on();
    crate::testing::assert_fits(|_| _ = champion.game.draw());
}

#[test]
fn version_1_of_the_household_s_records_opens_whole() {
    fn opens<T: crate::Stored>() {
        let all: Value =
            serde_json::from_str(include_str!("../../../../../tests/fixtures/household-records-v1.json")).unwrap();
        let disk = MemoryStorage::default();
        let key = crate::Key { player: 0, kind: T::NAME.to_owned(), campaign: 0, erased: 0 };
        disk.records.borrow_mut().insert(key, crate::Record { version: 1, json: all[T::NAME].to_string().into() });
        assert_eq!(json!(disk.saves().load::<T>().unwrap()), all[T::NAME]);
    }
    opens::<crate::players::LastGame>();
    opens::<crate::players::Learnt>();
    opens::<crate::players::Sitting>();
    opens::<crate::SelfCheck>();
    opens::<super::Tally>();
    opens::<super::SavedKnockOut>();
}
