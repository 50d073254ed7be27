//! Quest for two, by cards on both halves of the table.

use super::*;
use crate::testing::screen;

fn on(side: usize, spell: Spell) -> HeldCard {
    HeldCard { centre: [[0.25, 0.75][side], 0.5], height: 0.4, ..HeldCard::new(spell) }
}

/// Quillon and Sorrel in their first round, against a wolf, which opens with a hit.
fn in_first_round() -> Rig {
    let terms = Terms { partner: Some(&rules::quest::book::heroes()[1]), ..Terms::default() };
    let mut run = Run::new(1, terms, false);
    let foe = rules::quest::book::foes().iter().find(|foe| foe.id == "wolf").unwrap();
    run.map.columns[0] = vec![Node::Fight { foe, rank: Rank::Common }];
    run.travel(0);
    let saves = Saves::default();
    Save { run, pace: Pace::Normal, entry: None }.keep(&saves);
    let mut rig = Rig::open_with(screen("quest-for-two"), Pace::Normal, saves);
    rig.press(0.1);
    rig.until("round", 3.0);
    rig
}

#[test]
fn two_different_heroes_set_out_and_the_lone_run_is_left_alone() {
    let saves = Saves::default();
    Save { run: first_run(), pace: Pace::Normal, entry: None }.keep(&saves);
    let mut rig = Rig::open_with(screen("quest-for-two"), Pace::Normal, saves);
    [Spell::WARD, Spell::WARD, Spell::MEND].into_iter().for_each(|card| choose(&mut rig, card));
    let terms = json!({ "hero": "sorrel", "partner": "juniper", "difficulty": "normal", "rank": 0 });
    assert_eq!(rig.named("set_out")[0].fields, terms);
    assert_eq!(rig.game.saves().load::<Save>().unwrap().run, first_run());
    let resumed = Rig::open_with(screen("quest-for-two"), Pace::Normal, rig.game.saves().clone()).state();
    assert_eq!(json!([resumed["phase"], resumed["partner"]]), json!(["paused", "juniper"]));
}

#[test]
fn the_round_waits_for_both_and_one_covers_the_other() {
    let mut rig = in_first_round();
    let target = usize::from(rig.state()["fight"]["target"] == "right");
    for spell in [Spell::MEND, Spell::WARD] {
        rig.hold(&[on(1 - target, spell)]);
        rig.until("lock", 1.0);
    }
    assert!(rig.named("cast").is_empty());
    rig.hold(&[on(1 - target, Spell::WARD), on(target, Spell::BOLT)]);
    assert_eq!(rig.until("protect", 1.0).fields["by"], ["right", "left"][target]);
    let fight = &rig.state()["fight"];
    assert_eq!(fight["heroes"][target]["health"], 100);
    assert!(fight["foe"]["health"].as_i64() < fight["foe"]["max_health"].as_i64());
    rig.wait(3.0);
    assert_eq!(rig.named("lock").len(), 3, "cards left lying are not cast again");
}

#[test]
fn both_can_hold_the_same_spell() {
    let mut rig = in_first_round();
    rig.hold(&[on(0, Spell::BOLT), on(1, Spell::BOLT)]);
    rig.until("cast", 1.0);
    assert_eq!(rig.named("cast").iter().map(|cast| &cast.fields["by"]).collect::<Vec<_>>(), ["left", "right", "foe"]);
}

#[test]
fn time_runs_out_on_the_slow_one_alone_and_an_empty_table_pauses() {
    let mut rig = in_first_round();
    rig.hold(&[on(0, Spell::WARD)]);
    rig.until("lock", 1.0);
    rig.hold(&[]);
    assert_eq!(rig.until("timeout", 30.0).fields["by"], "right");
    rig.until("round", 1.5);
    rig.until("pause", 32.0);
    assert_eq!(["timeout", "round", "pause"].map(|event| rig.named(event).len()), [3, 2, 1]);
}

#[test]
fn a_player_s_card_seats_them_in_its_half_and_the_run_stays_with_its_owner() {
    let mut rig = in_first_round();
    [Some(5), Some(6), None].into_iter().for_each(|number| rig.game.players().change_to(number));
    let stranger = 9;
    for (number, x, seated) in [
        (5, 0.25, json!([5, null])),
        (6, 0.75, json!([5, 6])),
        (5, 0.75, json!([6, 5])),
        (stranger, 0.25, json!([9, 5])),
    ] {
        rig.hold(&[HeldCard { centre: [x, 0.5], ..HeldCard::emblem(number) }]);
        rig.wait(1.0);
        assert_eq!(rig.state()["players"], seated);
    }
    assert_eq!(rig.game.players().current().number, None);
}
