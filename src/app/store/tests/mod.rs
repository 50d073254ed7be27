mod power_cuts;
pub mod simulated;

use std::{fs, path::Path};

use game::{Saves, Stored};
use serde::{Deserialize, Serialize};

use self::simulated::SimulatedDisk;
use super::*;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Gold {
    coins: u32,
}

impl Stored for Gold {
    const NAME: &'static str = "gold";
    const VERSION: u32 = 2;

    fn migrate(data: serde_json::Value, _version: u32) -> serde_json::Value {
        serde_json::json!({ "coins": data })
    }
}

fn run(folder: &Path) -> Saves {
    Saves::new(Store::new(folder.to_owned()))
}

/// Saves, and returns the notices so far.
fn save_in(saves: &Saves, coins: u32) -> String {
    saves.save(&Gold { coins });
    saves.flush();
    assert_eq!(saves.load(), Some(Gold { coins }), "play goes on from memory");
    saves.notices().concat()
}

/// Saves in a run of its own.
fn save(folder: &Path, coins: u32) -> String {
    save_in(&run(folder), coins)
}

fn load(folder: &Path) -> (Option<u32>, String) {
    let saves = run(folder);
    (saves.load::<Gold>().map(|gold| gold.coins), saves.notices().concat())
}

fn saved_twice() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!([save(folder.path(), 11), save(folder.path(), 22)], ["", ""]);
    folder
}

#[test]
fn the_last_save_comes_back_until_it_is_cleared() {
    let folder = saved_twice();
    assert_eq!(load(folder.path()), (Some(22), String::new()));
    run(folder.path()).clear::<Gold>();
    assert_eq!(load(folder.path()), (None, String::new()));
}

#[test]
fn a_file_cut_or_changed_anywhere_gives_the_previous_copy_and_is_kept() {
    let folder = saved_twice();
    let path = folder.path().join("gold.json");
    let whole = fs::read_to_string(&path).unwrap();
    let cut = (0..whole.len() - 1).map(|length| whole[..length].to_owned());
    for (index, damaged) in cut.chain([whole.replace(":22", ":23")]).enumerate() {
        fs::write(&path, &damaged).unwrap();
        let (coins, notice) = load(folder.path());
        let aside = format!("gold.json.damaged-{}", index + 1);
        assert!(coins == Some(11) && notice.contains(&aside), "{damaged:?}: {notice}");
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), damaged);
    }
}

#[test]
fn a_second_copy_says_so_and_plays_in_memory_for_good() {
    let folder = saved_twice();
    let (first, second) = (run(folder.path()), run(folder.path()));
    assert_eq!(second.load(), Some(Gold { coins: 22 }));
    assert!(save_in(&second, 1).contains("Another Spellbox"));
    assert_eq!(save_in(&first, 33), "");
    drop(first);
    assert_eq!(save_in(&second, 2), "");
    assert_eq!(load(folder.path()), (Some(33), String::new()));
}

#[test]
fn a_second_copy_moves_nothing() {
    let folder = saved_twice();
    let (_first, path) = (run(folder.path()), folder.path().join("gold.json"));
    fs::write(&path, "damaged").unwrap();
    assert_eq!(load(folder.path()).0, Some(11));
    assert!(Store::new(folder.path().to_owned()).archive().restore(&SaveSet::default()).is_err());
    assert_eq!((fs::read_to_string(path).unwrap(), fs::read_dir(&folder).unwrap().count()), ("damaged".into(), 2));
}

#[test]
fn a_file_from_a_newer_release_is_never_overwritten() {
    let folder = saved_twice();
    let (path, newer) = (folder.path().join("gold.json"), r#"{"version":3,"purse":[]}"#);
    fs::write(&path, newer).unwrap();
    assert!(save(folder.path(), 33).contains("newer Spellbox"));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn an_older_format_is_migrated() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("gold.json"), file::seal(1, "7")).unwrap();
    assert_eq!(load(folder.path()), (Some(7), String::new()));
}

#[test]
fn a_full_disk_gives_one_notice_and_keeps_the_old_save_while_a_backup_gets_the_new() {
    let disk = SimulatedDisk::empty();
    let store = Store::on(disk.clone(), "/data".into());
    let (archive, saves) = (store.archive(), Saves::new(store));
    save_in(&saves, 22);
    disk.stop_after(0);
    assert!(save_in(&saves, 33).starts_with("Cannot save /data/gold.json: no storage space"));
    assert_eq!(save_in(&saves, 44), "");
    assert!(archive.saves().unwrap().files["gold"].contains(":44"));
    assert_eq!(Saves::new(Store::on(disk.after_cut(0), "/data".into())).load(), Some(Gold { coins: 22 }));
}

#[test]
fn a_restore_that_an_earlier_release_began_is_finished() {
    let folder = saved_twice();
    let pending = include_str!("../../../../tests/fixtures/restore-v1.pending");
    fs::write(folder.path().join("restore.pending"), pending).unwrap();
    assert_eq!(load(folder.path()), (Some(7), String::new()));
    assert_eq!((save(folder.path(), 8), load(folder.path()).0), (String::new(), Some(8)));
}

#[test]
fn a_folder_that_cannot_be_made_gives_a_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(save(&file.path().join("data"), 1).starts_with("Cannot save"));
}
