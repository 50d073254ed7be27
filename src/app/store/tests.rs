use std::{fs, path::Path};

use game::Stored;
use serde::{Deserialize, Serialize};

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

/// Saves in a run of its own, and returns that run's notices.
fn save(folder: &Path, coins: u32) -> String {
    let store = open(Some(folder.to_owned()));
    store.save(&Gold { coins });
    store.flush();
    assert_eq!(store.load(), Some(Gold { coins }), "play goes on from memory");
    store.notices().concat()
}

fn load(folder: &Path) -> (Option<u32>, String) {
    let store = open(Some(folder.to_owned()));
    (store.load::<Gold>().map(|gold| gold.coins), store.notices().concat())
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
    open(Some(folder.path().to_owned())).clear::<Gold>();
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
fn a_cut_between_the_two_renames_loses_only_that_save() {
    let folder = saved_twice();
    fs::rename(folder.path().join("gold.json"), folder.path().join("gold.json.previous")).unwrap();
    fs::write(folder.path().join("gold.json.new"), "{\"vers").unwrap();
    assert_eq!(load(folder.path()), (Some(22), String::new()));
    save(folder.path(), 33);
    assert_eq!(load(folder.path()).0, Some(33));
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
    Slot::new(folder.path(), "gold").write(&Record { version: 1, json: "7".to_owned() }).unwrap();
    assert_eq!(load(folder.path()), (Some(7), String::new()));
}

#[test]
fn a_full_disk_gives_a_notice_and_keeps_the_old_save() {
    let folder = saved_twice();
    std::os::unix::fs::symlink("/dev/full", folder.path().join("gold.json.new")).unwrap();
    assert!(save(folder.path(), 33).contains("No space left"));
    assert_eq!(load(folder.path()).0, Some(22));
}

#[test]
fn a_folder_that_cannot_be_made_gives_a_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(save(&file.path().join("data"), 1).starts_with("Cannot save"));
}
