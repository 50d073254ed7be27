mod bad_disks;
pub mod household;
mod power_cuts;
mod system_calls;

use std::{fs, path::Path};

use game::Saves;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use self::{
    household::*,
    system_calls::{Call, quickly, watched},
};
use super::{copies::COPY, *};

fn run(folder: &Path) -> Saves {
    Saves::new(Store::new(folder.to_owned()))
}

/// Saves, and returns the notices so far.
fn save_in(saves: &Saves, turn: u32) -> String {
    saves.save(&AnyCampaign(turn.into()));
    saves.flush();
    assert_eq!(saves.load(), Some(AnyCampaign(turn.into())), "play goes on from memory");
    saves.notices().concat()
}

fn load(folder: &Path) -> (Option<u64>, String) {
    let saves = run(folder);
    (saves.load::<AnyCampaign>().and_then(|saved| saved.0.as_u64()), saves.notices().concat())
}

fn saved_twice() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!([11, 22].map(|turn| save_in(&run(folder.path()), turn)), ["", ""]);
    folder
}

fn names_in(folder: &Path) -> Vec<String> {
    files_in(folder).into_keys().collect()
}

#[test]
fn the_last_save_comes_back_until_it_is_cleared() {
    let folder = saved_twice();
    assert_eq!(load(folder.path()), (Some(22), String::new()));
    run(folder.path()).clear::<AnyCampaign>();
    assert_eq!(load(folder.path()), (None, String::new()));
    assert_eq!(names_in(folder.path()), [COPY, DATABASE]);
}

#[test]
fn the_game_s_thread_never_writes() {
    let folder = saved_twice();
    let saves = run(folder.path());
    watched(|_| panic!("this thread has touched the disk"), || saves.save(&AnyCampaign(33.into())));
    drop(saves);
    assert_eq!(load(folder.path()).0, Some(33));
}

#[test]
fn a_move_writes_no_more_beside_a_thousand_other_saves() {
    let writes = |others: usize| {
        let folder = tempfile::tempdir().unwrap();
        (0..others).for_each(|shelf| {
            fs::write(folder.path().join(format!("player-{}-quest.json", shelf + 1)), fixture("quest-v2.json"))
                .unwrap();
        });
        let saves = quickly(|| Running::start(folder.path())).players.guest().saves;
        quickly(|| saves.save(&AnyCampaign(1.into())));
        let mut count = 0;
        let watch = |call| {
            count += usize::from(matches!(call, Call::Write { .. }));
            Ok(())
        };
        watched(watch, || saves.save(&AnyCampaign(2.into())));
        count
    };
    let few = writes(1);
    assert!(few > 0 && writes(1000) == few);
}

#[test]
fn a_second_copy_says_so_and_plays_in_memory_for_good() {
    let folder = saved_twice();
    let (first, second) = (run(folder.path()), run(folder.path()));
    assert_eq!(second.load(), Some(AnyCampaign(22.into())));
    assert!(save_in(&second, 1).contains("Another Spellbox"));
    assert_eq!(save_in(&first, 33), "");
    drop(first);
    assert_eq!(save_in(&second, 2), "");
    assert_eq!(load(folder.path()), (Some(33), String::new()));
}

#[test]
fn a_second_copy_repairs_and_restores_nothing() {
    let folder = saved_twice();
    let _first = run(folder.path());
    fs::write(folder.path().join(DATABASE), "damaged".repeat(100)).unwrap();
    let before = files_in(folder.path());
    assert_eq!(load(folder.path()).0, Some(22));
    assert!(Store::new(folder.path().to_owned()).archive().restore(&backup().incoming()).is_err());
    assert!(files_in(folder.path()) == before);
}

#[test]
fn a_database_from_a_newer_release_is_left_alone() {
    for newer in [&[DATABASE][..], &[DATABASE, COPY]] {
        let folder = saved_twice();
        for name in newer {
            let connection = rusqlite::Connection::open(folder.path().join(name)).unwrap();
            connection.pragma_update(None, "user_version", database::DATABASE_VERSION + 1).unwrap();
        }
        let before = files_in(folder.path());
        assert!(save_in(&run(folder.path()), 33).contains("saves.db is from a newer Spellbox"));
        assert!(files_in(folder.path()) == before);
    }
}

#[test]
fn a_database_that_is_cut_short_or_deleted_comes_back_from_its_copy_and_three_damaged_ones_are_kept() {
    let folder = saved_twice();
    let path = folder.path().join(DATABASE);
    let whole = fs::read(&path).unwrap();
    for length in [0, 50, 100, 4096, 8192, whole.len() - 100] {
        fs::write(&path, &whole[..length]).unwrap();
        let (turn, notices) = load(folder.path());
        assert!(turn == Some(22) && notices.contains("copy"), "{length}: {notices}");
    }
    assert_eq!(names_in(folder.path()).iter().filter(|name| name.contains("damaged")).count(), 3);

    let saves = run(folder.path());
    saves.save(&AnyCampaign(23.into()));
    saves.erase::<AnyCampaign>();
    saves.flush();
    fs::remove_file(&path).unwrap();
    save_in(&saves, 33);
    drop(saves);
    assert_eq!(Running::start(folder.path()).records().len(), 2);
}

#[test]
fn with_both_files_damaged_every_whole_record_is_kept() {
    let mut files = quickly(settled_files);
    files.retain(|name, _| name.ends_with(".db"));
    let whole = Running::start(folder_of(&files).path()).records();
    for (name, seed) in [(DATABASE, 4), (COPY, 5)] {
        let (bytes, row) = (files.get_mut(name).unwrap(), &face_rows(seed)[0]);
        let places: Vec<_> = (0..bytes.len()).filter(|&place| bytes[place..].starts_with(row.as_bytes())).collect();
        places.into_iter().for_each(|place| bytes[place] = b'?');
    }
    let (found, notices) = quickly(|| found_at_start(folder_of(&files).path()));
    assert!(found == [whole] && notices.matches("set aside").count() == 2, "{notices}");
}

#[test]
fn a_folder_that_cannot_be_made_gives_a_notice_and_one_that_turns_up_with_saves_is_left_alone() {
    let (parent, played) = (tempfile::tempdir().unwrap(), saved_twice());
    let (disk, folder) = (parent.path().join("disk"), parent.path().join("disk/data"));
    fs::write(&disk, "").unwrap();
    let saves = run(&folder);
    assert!(save_in(&saves, 1).starts_with("Cannot save"));
    fs::remove_file(&disk).unwrap();
    fs::create_dir(parent.path().join("late")).unwrap();
    fs::rename(played.path(), parent.path().join("late/data")).unwrap();
    fs::rename(parent.path().join("late"), disk).unwrap();
    save_in(&saves, 2);
    drop(saves);
    assert_eq!(load(&folder).0, Some(22));
}

#[test]
fn a_release_s_files_are_taken_in_once_and_stay_for_an_update_that_is_rolled_back() {
    let folder = folder_of(&released_files());
    let running = Running::start(folder.path());
    assert!(running.players.is_locked() && running.saves_of(5).load::<AnyCampaign>().is_some());
    running.saves_of(5).save(&AnyCampaign(7.into()));
    let records = running.records();
    drop(running);
    assert!(found_at_start(folder.path()) == (vec![records], String::new()));
    let files = files_in(folder.path());
    assert!(released_files().iter().all(|(name, bytes)| files[name] == *bytes));
}

#[test]
fn what_an_earlier_release_has_played_since_is_unclaimed() {
    let folder = folder_of(&released_files());
    Running::start(folder.path()).saves_of(5).save(&AnyCampaign(7.into()));
    fs::write(folder.path().join("player-2-campaign.json"), sealed(&8.into())).unwrap();
    let running = Running::start(folder.path());
    assert!(running.notices().contains("Unclaimed"));
    assert_eq!(running.saves_of(5).load(), Some(AnyCampaign(7.into())));
    let [games] = running.players.unclaimed()[..] else { panic!("only card 5's files have changed") };
    running.players.hand_out(games, running.players.member(5));
    assert_eq!(running.saves_of(5).load(), Some(AnyCampaign(8.into())));
}

#[test]
fn a_new_child_gets_nobody_s_face_when_the_released_list_is_damaged_newer_or_unwritten() {
    let members = json!([{"number": 4, "face": 1, "shelf": 1}]);
    let earlier =
        sealed(&json!({"members": members, "removed": [], "guest_shelf": 0, "last_shelf": 1, "locked": false}));
    let lists = [
        (Some(&b"{\"vers"[..]), Some(&earlier), 1),
        (Some(b"{\"vers"), None, 2),
        (Some(br#"{"version":7,"people":[]}"#), Some(&earlier), 2),
        (Some(&earlier), None, 1),
        (None, None, 2),
    ];
    for (current, previous, unclaimed) in lists {
        let mut files = released_files();
        files.remove("players.json");
        files.extend(current.map(|list| ("players.json".to_owned(), list.to_vec())));
        files.extend(previous.map(|list| ("players.json.previous".to_owned(), list.clone())));
        let folder = folder_of(&files);
        let running = quickly(|| Running::start(folder.path()));
        running.players.change_to(Some(6));
        assert!(running.players.face(running.players.member(6).unwrap()).is_none());
        assert_eq!(running.saves_of(6).load::<AnyCampaign>(), None);
        assert_eq!(running.players.unclaimed().len(), unclaimed);
        assert!(running.notices().contains("Unclaimed"));
    }
}

#[test]
fn a_restore_that_an_earlier_release_began_is_finished_whatever_names_it_holds() {
    let mut files = released_files();
    files.insert("restore.pending".to_owned(), fixture("restore-v1.pending"));
    let untouched = Running::start(folder_of(&released_files()).path()).records();
    assert!(found_at_start(folder_of(&files).path()) == (vec![untouched], String::new()));

    let text = |data: Value| String::from_utf8(sealed(&data)).unwrap();
    let pending = json!({"campaign": text(7.into()), "x".repeat(248): text(1.into()), "scores": text(Value::Null)});
    files.insert("restore.pending".to_owned(), sealed(&pending));
    let folder = folder_of(&files);
    assert_eq!(load(folder.path()), (Some(7), String::new()));
    assert!(Running::start(folder.path()).records().keys().all(|key| key.kind != "scores"));
    assert_eq!((save_in(&run(folder.path()), 8), load(folder.path()).0), (String::new(), Some(8)));
}

#[test]
fn an_earlier_release_s_last_restore_can_still_be_undone() {
    let folder = folder_of(&released_files());
    for (set, turn) in [("replaced-9", 1), ("replaced-10", 2)] {
        fs::create_dir(folder.path().join(set)).unwrap();
        fs::write(folder.path().join(set).join("campaign.json"), sealed(&turn.into())).unwrap();
    }
    drop(Running::start(folder.path()));
    Running::start(folder.path()).folder.borrow_mut().put_back(0).unwrap();
    assert_eq!(load(folder.path()).0, Some(2));
}

#[test]
fn three_replaced_sets_are_kept_and_undoing_drops_none() {
    let folder = saved_twice();
    let replaced = || {
        let (sets, _) = found_at_start(folder.path());
        sets.iter().map(|set| set.values().map(|record| &*record.json).collect::<String>()).collect::<Vec<_>>()
    };
    quickly(|| {
        for turn in 1..=4 {
            let whole = [("campaign".to_owned(), game::Record::of(&AnyCampaign(turn.into())))].into();
            let files = game::save_files::SaveFiles { whole, damaged: Vec::new() };
            Running::start(folder.path()).folder.borrow_mut().restore(&files.incoming()).unwrap();
        }
        assert_eq!(replaced(), ["4", "3", "2", "1"]);
        Running::start(folder.path()).folder.borrow_mut().put_back(2).unwrap();
        assert_eq!(replaced(), ["1", "4", "3", "2"]);
    });
}

#[test]
fn a_forgotten_face_is_in_no_file_after_any_amount_of_play() {
    for seed in 0..12 {
        let (mut files, mut dice) = (quickly(settled_files), Pcg32::seed_from_u64(seed));
        files.insert("saves-damaged-1.db".to_owned(), files[DATABASE].clone());
        files.insert("player-2-face.json.damaged-1".to_owned(), files["player-2-face.json"].clone());
        files.insert("notes.json".to_owned(), b"somebody's own".to_vec());
        let folder = folder_of(&files);
        let old_set = folder.path().join("replaced-1");
        fs::create_dir(&old_set).unwrap();
        fs::write(old_set.join("player-2-face.json"), &files["player-2-face.json"]).unwrap();
        quickly(|| {
            let running = Running::start(folder.path());
            let (players, member) = (&running.players, running.players.member(5).unwrap());
            players.set_face(member, &serde_json::from_value(json!({"rows": face_rows(55)})).unwrap());
            for _ in 0..30 {
                let card = dice.random_range(4..12);
                players.change_to(Some(card));
                running.saves_of(card).save(&AnyCampaign("x".repeat(dice.random_range(1..9000)).into()));
            }
            if seed % 2 == 0 {
                players.forget(member);
            } else {
                players.remove(member);
                for _ in 0..16 {
                    assert!(!files_with_face(folder.path(), 55).is_empty());
                    players.change_to(Some(6));
                    players.remove(players.member(6).unwrap());
                }
            }
            assert_eq!(running.notices(), "");
        });
        assert_eq!([5, 55].map(|face| files_with_face(folder.path(), face)), [[""; 0]; 2]);
        assert_eq!(names_in(folder.path()), ["notes.json", COPY, DATABASE]);
        let (sets, _) = found_at_start(folder.path());
        let has_sister = |set: &Records| set.values().any(|record| record.json.contains(&face_rows(4)[0]));
        assert!(!old_set.exists() && sets.len() == 2 && sets.iter().all(has_sister));
    }
}

#[test]
fn version_1_of_the_database_opens_whole() {
    let folder = folder_of(&[(DATABASE.to_owned(), fixture("saves-v1.db"))].into());
    let (sets, notices) = found_at_start(folder.path());
    // The backup was made from this database.
    let backup = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/backup-v2");
    let backup = json_folder::JsonFolder::read(&RealDisk, &backup, json_folder::Limits::BACKUP).unwrap();
    assert!(sets[0] == backup.files.incoming().records);
    assert_eq!((sets.iter().map(Records::len).collect::<Vec<_>>(), notices), (vec![17, 1], String::new()));
    let players = Running::start(folder.path()).players;
    let counts = [players.members().len(), players.removed().len(), players.unclaimed().len()];
    assert!(counts == [1; 3] && players.is_locked() && players.face(players.member(5).unwrap()).is_some());
}
