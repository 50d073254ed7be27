use rules::{Difficulty, Pace, versus::Handicap};
use serde_json::{Value, json};
use spell::{Spell, emblems};

use crate::{
    Destination, Saves,
    imagined::{HeldCard, ImaginedDisk, Rig},
    rig::StagedCamera,
    saved_games,
    scores::{ScoreTable, Scored},
};

const SETUP: usize = 6;

fn boot(disk: &ImaginedDisk) -> Rig {
    Rig::open_with(Destination::Title, Pace::Normal, disk.saves())
}

fn show(rig: &mut Rig, card: HeldCard) {
    rig.hold(&[card]);
    rig.wait(1.0);
    rig.hold(&[]);
    rig.wait(1.0);
}

/// Holds up the sign of each choice in turn, for long enough to fill a ring.
fn pick(rig: &mut Rig, choices: &[usize]) {
    choices.iter().for_each(|&index| show(rig, HeldCard::new(Spell::ALL[index])));
}

fn best(saves: &Saves) -> Vec<u32> {
    ScoreTable::new(saves, Scored::Duel, Pace::Normal).best().iter().map(|entry| entry.score).collect()
}

fn released_box() -> ImaginedDisk {
    ImaginedDisk::default()
        .with("scores", include_str!("../../../../tests/fixtures/scores-v1.json"))
        .with("quest", include_str!("../../../../tests/fixtures/quest-v1.json"))
}

#[test]
fn a_card_on_the_title_changes_player_and_is_photographed_once_unless_redrawn() {
    let disk = ImaginedDisk::default();
    let mut rig = boot(&disk);
    [5, 9, 5].into_iter().for_each(|number| show(&mut rig, HeldCard::emblem(number)));
    let numbers =
        |rig: &Rig, event| rig.named(event).iter().map(|line| line.fields["number"].clone()).collect::<Value>();
    assert_eq!([numbers(&rig, "player"), numbers(&rig, "face")], [json!([5, 9, 5]), json!([5, 9])]);

    let mut rig = boot(&disk);
    assert_eq!(rig.state()["player"], Value::Null);
    show(&mut rig, HeldCard::emblem(9));
    rig.game.open(Destination::Player);
    pick(&mut rig, &[4]);
    assert_eq!(numbers(&rig, "face"), json!([]));
    show(&mut rig, HeldCard::emblem(9));
    assert_eq!(numbers(&rig, "face"), json!([9]));
}

#[test]
fn each_player_has_their_own_choices_and_bests_and_the_shared_table_has_all() {
    let disk = released_box();
    let mut rig = boot(&disk);
    show(&mut rig, HeldCard::emblem(4));
    ScoreTable::new(&rig.game.players().current().saves, Scored::Duel, Pace::Normal).record(None, 7);
    pick(&mut rig, &[5]);
    let owners = |rig: &Rig| {
        rig.state()["duel"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| json!([row["player"], row["score"]]))
            .collect::<Value>()
    };
    assert_eq!(owners(&rig), json!([[null, 12], [4, 7], [null, 3]]));
    pick(&mut rig, &[4]);
    assert_eq!(owners(&rig), json!([[4, 7]]));
    rig.game.open(Destination::Player);
    pick(&mut rig, &[1, 2, 3]);

    let everybody = boot(&disk).game.players().everybody();
    let choices: Vec<_> = everybody.iter().map(|player| (player.pace, player.difficulty, player.handicap)).collect();
    assert_eq!(choices, [Default::default(), (Pace::Relaxed, Difficulty::Hard, Handicap::Small)]);
    assert_eq!(rig.game.options().pace, Pace::Normal);
}

#[test]
fn the_guest_s_games_can_be_handed_over_and_a_removed_player_comes_back_with_them() {
    let disk = released_box();
    let mut rig = boot(&disk);
    show(&mut rig, HeldCard::emblem(4));
    pick(&mut rig, &[SETUP, 5, 3, 1]);
    let bests = || boot(&disk).game.players().everybody().iter().map(|player| best(&player.saves)).collect::<Vec<_>>();
    assert_eq!(bests(), [vec![], vec![12, 3]]);

    pick(&mut rig, &[1]);
    rig.flash(Spell::ALL[1]);
    assert_eq!(bests().len(), 2, "a glimpse removes nobody");
    pick(&mut rig, &[1]);
    assert_eq!((bests().len(), rig.game.players().current().number), (1, None));
    pick(&mut rig, &[2, 1]);
    assert_eq!(bests(), [vec![], vec![12, 3]]);
}

#[test]
fn an_erased_run_comes_back_from_set_up() {
    let mut rig = boot(&released_box());
    let saves = rig.game.saves().clone();
    saves.erase::<crate::quest::Save>();
    assert!(!(saved_games::RUNS[0].is_saved)(&saves));
    pick(&mut rig, &[SETUP, 5, 2, 1]);
    assert!((saved_games::RUNS[0].is_saved)(&saves) && !(saved_games::RUNS[0].is_erased)(&saves));
}

#[test]
fn once_the_key_has_been_shown_set_up_needs_it_unless_the_settings_say_otherwise() {
    let disk = ImaginedDisk::default();
    let mut rig = boot(&disk);
    pick(&mut rig, &[SETUP]);
    show(&mut rig, HeldCard::emblem(emblems::KEY));

    let mut rig = boot(&disk);
    pick(&mut rig, &[SETUP, 2]);
    assert!(rig.state()["locked"] == true && !rig.game.options().mute);
    show(&mut rig, HeldCard::emblem(emblems::KEY));
    pick(&mut rig, &[2]);
    assert!(rig.game.options().mute);

    let mut rig = boot(&disk);
    rig.game.players().ignore_key();
    pick(&mut rig, &[SETUP]);
    assert_eq!(rig.state()["locked"], false);
}

#[test]
fn a_new_box_and_a_new_player_start_in_the_trials_but_a_played_box_and_a_known_player_do_not() {
    let greeting = |disk: &ImaginedDisk| {
        let mut rig = boot(disk);
        rig.game.greet_newcomers();
        rig
    };
    assert_eq!(greeting(&ImaginedDisk::default()).state()["trial"], "triangle");
    let disk = released_box();
    for screen in ["trials", "title"] {
        let mut rig = greeting(&disk);
        assert_eq!(rig.state()["screen"], "title");
        show(&mut rig, HeldCard::emblem(4));
        assert_eq!(rig.state()["screen"], screen);
    }
}

#[test]
fn a_box_that_is_left_alone_goes_back_to_the_guest() {
    let mut rig = Rig::open(Destination::Title);
    show(&mut rig, HeldCard::emblem(4));
    rig.camera.unplug();
    rig.game.step(100.0, Default::default());
    assert_eq!(rig.game.players().current().number, None);
}

#[test]
fn version_1_opens_whole() {
    let disk = ImaginedDisk::default()
        .with("players", include_str!("../../../../tests/fixtures/players-v1.json"))
        .with("player-1-face", include_str!("../../../../tests/fixtures/face-v1.json"))
        .with("player-1-preferences", include_str!("../../../../tests/fixtures/preferences-v1.json"));
    let players = boot(&disk).game.players().clone();
    let (member, removed) = (players.member(5).unwrap(), players.removed());
    let player = players.player(member);
    assert_eq!((player.pace, player.difficulty, player.handicap), (Pace::Relaxed, Difficulty::Hard, Handicap::Small));
    assert!(players.face(member).is_some() && players.is_locked());
    assert_eq!(removed.iter().map(|member| member.number).collect::<Vec<_>>(), [9]);
}
