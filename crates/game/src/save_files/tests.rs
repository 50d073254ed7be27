use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use serde_json::{Value, json};

use super::*;
use crate::{players::Players, saves::owned_by, testing::MemoryStorage};

fn files(whole: &[(&str, Value)], damaged: &[&str]) -> SaveFiles {
    let record = |data: &Value| Record { version: 1, json: data.to_string().into() };
    SaveFiles {
        whole: whole.iter().map(|(name, data)| ((*name).to_owned(), record(data))).collect(),
        damaged: damaged.iter().map(|&name| name.to_owned()).collect(),
    }
}

/// Each of `members` is a card, the shelf of its face, and the shelf of its games.
fn list(members: &[[u32; 3]], guest_shelf: u32) -> (&'static str, Value) {
    let members: Vec<_> =
        members.iter().map(|[card, face, shelf]| json!({"number": card, "face": face, "shelf": shelf})).collect();
    ("players", json!({"members": members, "removed": [], "guest_shelf": guest_shelf, "last_shelf": 9, "locked": true}))
}

/// Each owner, by their card or as `guest` or `?`, with the records that hold a mere word.
fn summary(records: &Records) -> Vec<String> {
    let mut owners: Vec<u32> = records.keys().map(|key| key.player).collect();
    owners.dedup();
    let describe = |owner| {
        let card = crate::saves::find::<crate::players::Membership>(records, owner).map(|it| it.card.to_string());
        let words =
            owned_by(records, owner).filter_map(|(_, record)| serde_json::from_str::<String>(&record.json).ok());
        let name = card.unwrap_or_else(|| if owner == 0 { "guest" } else { "?" }.to_owned());
        [name].into_iter().chain(words).collect::<Vec<_>>().join(" ")
    };
    owners.into_iter().map(describe).collect()
}

fn on_a_new_box(files: &SaveFiles) -> Records {
    restored(&Records::new(), &files.incoming())
}

fn players(records: &Records) -> Players {
    let disk = MemoryStorage::default();
    disk.records.replace(records.clone());
    Players::new(disk.saves(), Default::default())
}

#[test]
fn released_games_that_were_handed_over_go_to_their_new_owner_and_a_face_stays() {
    let saves = [
        ("quest", json!("given")),
        ("erased-quest", json!("binned")),
        ("player-1-face", json!("smile")),
        ("player-1-scores", json!("swapped")),
        ("player-1-trials", Value::Null),
        list(&[[4, 1, 0]], 1),
    ];
    assert_eq!(summary(&on_a_new_box(&files(&saves, &[]))), ["guest swapped", "4 smile given binned"]);

    let without_list =
        |more: &[(&str, Value)]| summary(&on_a_new_box(&files(&[&saves[..5], more].concat(), &["players"])));
    assert_eq!(without_list(&[]), ["guest given binned", "? smile swapped"]);
    assert_eq!(without_list(&[("preferences", json!({}))]), ["guest", "? given binned", "? smile swapped"]);
}

#[test]
fn a_released_player_who_could_no_longer_be_brought_back_is_not_taken_in() {
    let removed: Vec<_> = (2..18).map(|shelf| json!({"number": 4, "face": shelf, "shelf": shelf})).collect();
    let list = json!({"members": [], "removed": removed, "guest_shelf": 0, "last_shelf": 17, "locked": false});
    let saves = [("players", list), ("player-1-face", json!("dropped")), ("player-2-face", json!("latest"))];
    let records = on_a_new_box(&files(&saves, &[]));
    assert_eq!(summary(&records).concat(), format!("guest{} latest", "4".repeat(16)));
    assert_eq!(players(&records).removed().len(), 16);
}

#[test]
fn a_restore_with_a_damaged_list_gives_no_card_anybody_s_games_and_keeps_the_lock() {
    let own = on_a_new_box(&files(&[list(&[[9, 1, 1]], 0), ("player-1-face", json!("nine"))], &[]));
    let stick = files(&[("player-1-face", json!("four")), ("player-1-quest", json!("run"))], &["players"]);
    let records = restored(&own, &stick.incoming());
    assert_eq!(summary(&records), ["guest", "? four run"]);
    assert!(players(&records).is_locked() && records.keys().all(|key| key.player != 1));
}

#[test]
fn a_damaged_file_leaves_the_box_s_own_record_only_with_the_same_child() {
    let saves = [
        list(&[[4, 1, 1]], 0),
        ("player-1-face", json!("ana")),
        ("player-1-quest", json!("hers")),
        ("scores", json!("best")),
    ];
    let own = on_a_new_box(&files(&saves, &[]));
    for (face, expected) in [("ana", "4 ana hers"), ("bob", "4 bob")] {
        let stick = files(&[saves[0].clone(), ("player-1-face", json!(face))], &["player-1-quest", "scores"]);
        assert_eq!(summary(&restored(&own, &stick.incoming())), ["guest best", expected]);
    }
}

#[test]
fn a_backup_comes_back_whole_and_one_damaged_membership_unclaims_one_player() {
    let saves =
        [list(&[[4, 1, 1], [5, 2, 2]], 0), ("player-1-erased-quest", json!("a")), ("player-2-quest", json!("b"))];
    let own = on_a_new_box(&files(&saves, &[]));
    let mut backup = SaveFiles::of(&own);
    assert!(on_a_new_box(&backup) == own);
    backup.whole.remove("player-1.membership").unwrap();
    backup.damaged.push("player-1.membership".to_owned());
    assert_eq!(summary(&restored(&own, &backup.incoming())), ["guest", "? a", "5 b"]);
}

#[test]
fn a_released_campaign_s_path_is_read_back_whatever_its_letters() {
    let path = "/home/zoé/\"l'île\"\\\t城";
    let key = format!("{}\nA title", path.as_bytes().escape_ascii());
    let records = on_a_new_box(&files(&[("campaign-folders", json!({key: "game"}))], &[]));
    let edition: Value = serde_json::from_str(&records.values().last().unwrap().json).unwrap();
    assert_eq!((&edition["path"], &edition["title"]), (&json!(path), &json!("A title")));
}

/// An older game decides by the database's version alone whether it can read the saves.
#[test]
fn these_are_the_formats_of_version_1_of_the_database() {
    assert_eq!(
        formats::all().map(|(kind, version)| format!("{kind} {version}")).collect::<Vec<_>>().join(", "),
        "setup 1, self-check 1, sitting 1, scores 1, household 1, membership 1, face 1, preferences 1, last-game 1, learnt 1, trials 1, quest 2, \
         quest-progress 1, campaign 2, edition 1, monster 1, pack-monster 1, monster-stars 1, \
         versus-tally 1, quest-for-two 1, knock-out 1",
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_key_is_read_back_from_its_file_s_name(
        numbers in [prop_oneof![0..2u32, 0..100_000u32], prop_oneof![0..2u32, 0..100u32], prop_oneof![0..2u32, 0..999u32]],
        (kind, _) in select(formats::all().collect::<Vec<_>>()),
    ) {
        let [player, campaign, erased] = numbers;
        let key = Key { player, kind: kind.to_owned(), campaign, erased };
        prop_assert_eq!(names::key(&key.file_name()), Some(key));
    }

    #[test]
    fn no_key_has_a_second_name(name in "((player|campaign|erased)-[+0]?[0-9]{0,11}[.-]|quest\\.|face\\.|\\.){0,4}(quest|face|x|erased-1)") {
        prop_assert!(names::key(&name).is_none_or(|key| key.file_name() == name));
    }
}
