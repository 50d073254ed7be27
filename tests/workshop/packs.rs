//! Monsters on their way from one box to another.

use std::{fs, path::Path, process::Command};

use serde_json::Value;
use tempfile::TempDir;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
/// Keys that open the page for monsters on a stick's menu.
const MONSTERS_PAGE: &str = "unplug\nstick usb\nkey up\nkey up\nkey enter\n";

/// A table with a stick, `usb`, and any number of boxes' data folders.
struct Table(TempDir);

impl Table {
    fn new() -> Table {
        Table(tempfile::tempdir().unwrap())
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn put_fixture(&self, fixture: &str, folder: &str) {
        for file in fs::read_dir(Path::new(FIXTURES).join(fixture)).unwrap().map(Result::unwrap) {
            self.put(&format!("{folder}/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
    }

    fn run(&self, args: &[&str]) -> Result<String, String> {
        let output = Command::new(env!("CARGO_BIN_EXE_spellbox")).args(args).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    /// The last event with this name.
    fn play(&self, data: &str, script: &str, event: &str) -> Value {
        self.put("script", script);
        let printed = self.run(&["--data-dir", data, "--script", "script"]).unwrap();
        let mut events = printed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        events.rfind(|line| line["event"] == event).unwrap_or_else(|| panic!("no {event} in {printed}"))
    }

    /// Picks a row of the stick's page for monsters, and gives what the box says.
    fn job(&self, data: &str, row: usize) -> String {
        let script = format!("{MONSTERS_PAGE}{}key enter\nwait 0.2", "key down\n".repeat(row));
        self.play(data, &script, "stick_done")["text"].as_str().unwrap().to_owned()
    }

    /// The first monster on a box's ladder, and how many there are.
    fn ladder(&self, data: &str) -> Value {
        let mut state = self.play(data, "unplug\nopen workshop\nkey enter\nstate", "state");
        ["monsters", "design", "place", "solution"].map(|field| state[field].take()).into_iter().collect()
    }

    fn restore(&self, data: &str) {
        let script = "unplug\nstick usb\nkey down\nkey enter\nkey enter\nkey down\nkey enter\nwait 0.2";
        assert_eq!(self.play(data, script, "stick_done")["job"], "restore");
    }
}

#[test]
fn version_1_of_a_pack_is_solved_taken_in_once_and_passed_on_unchanged() {
    let table = Table::new();
    table.put_fixture("pack-v1", "usb/Trials/club");
    let checked = table.run(&["check", "usb/Trials/club"]).unwrap();
    assert!(checked.contains("1. \"goat\": bolt earth\n") && checked.contains("2. \"2\": ward, bolt\n"), "{checked}");
    assert_eq!([table.job("first", 2), table.job("first", 2)], ["New monsters: 2.", "New monsters: 0."]);

    fs::remove_dir_all(table.0.path().join("usb/Trials/club")).unwrap();
    assert!(table.job("first", 0).contains("Trials/spellbox-monsters-1.zip"));
    assert_eq!([table.job("second", 2), table.job("first", 2)], ["New monsters: 2.", "New monsters: 0."]);
    assert_eq!(table.ladder("second"), table.ladder("first"));
}

#[test]
fn version_1_of_the_monsters_records_restores_whole_and_goes_into_a_pack_and_on_to_cards() {
    let table = Table::new();
    table.put_fixture("backup-v2-monsters", "usb/spellbox-backup-1");
    table.restore("box");
    assert_eq!(table.ladder("box")[0], 3);
    table.run(&["backup", "usb", "--data-dir", "box"]).unwrap();
    for file in fs::read_dir(Path::new(FIXTURES).join("backup-v2-monsters")).unwrap().map(Result::unwrap) {
        let again = fs::read(table.0.path().join("usb/spellbox-backup-2").join(file.file_name())).unwrap();
        assert!(again == fs::read(file.path()).unwrap() || !file.file_name().display().to_string().contains("monster"));
    }
    assert!(table.job("box", 0).starts_with("Monsters: 3."));
    assert_eq!(table.job("box", 2), "New monsters: 0.", "a drawing comes back from a pack pixel for pixel");

    assert!(table.job("box", 1).contains("spellbox-trading-cards-1"));
    let sheet = table.0.path().join("usb/spellbox-trading-cards-1/sheet-01.pdf");
    assert!(Command::new("pdfinfo").arg(sheet).output().unwrap().status.success());
}

#[test]
fn a_trial_that_cannot_be_won_is_named_and_its_pack_is_left_out() {
    let table = Table::new();
    table.put_fixture("pack-v1", "usb/trials/good");
    table.put(
        "usb/trials/bad/trials.toml",
        "[[trial]]\nid = \"wall\"\nfoe = \"slime\"\nfoe_health = 999\ncards = [\"bolt\"]\n",
    );
    let told = table.run(&["check", "usb/trials/bad/trials.toml"]).unwrap_err();
    assert!(told.contains("trials.toml:1: the trial \"wall\" cannot be won in 12 cards"), "{told}");
    let told = table.job("box", 2);
    assert!(told.starts_with("New monsters: 2. bad/trials.toml:1: the trial \"wall\""), "{told}");
}

#[test]
fn a_pack_on_the_card_is_taken_in_from_the_workshop() {
    let table = Table::new();
    table.put_fixture("pack-v1", "box/trials");
    assert_eq!(table.play("box", "unplug\nopen workshop\nkey right\nkey enter\nwait 0.2", "stick_done")["ok"], true);
    assert_eq!(table.ladder("box")[0], 2);
}

#[test]
fn the_manual_s_example_and_our_own_trials_pass_as_packs() {
    let table = Table::new();
    let manual = include_str!("../../docs/workshop.md").split("```toml\n").nth(1).unwrap();
    table.put_fixture("pack-v1", "example");
    table.put("example/trials.toml", manual.split("```").next().unwrap());
    table.put("ours/trials.toml", include_str!("../../cards/trials.toml"));
    assert_eq!(["example", "ours"].map(|pack| table.run(&["check", pack]).unwrap().lines().count()), [3, 49]);
}
