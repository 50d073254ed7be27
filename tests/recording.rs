//! `--record`, `--replay` and `read` on a recording, as they are run from a shell.

use std::{fs, path::Path, process::Command};

use serde_json::Value;

/// Each `NAME.mkv` here must replay to the events in `NAME.jsonl`.
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/recordings");

fn spellbox(folder: &Path, args: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spellbox"));
    let output = command.args(args.split(' ')).current_dir(folder).env("HOME", folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn folder_with(script: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("steps"), script).unwrap();
    folder
}

#[test]
fn a_recording_replays_to_the_same_events_and_is_read_frame_by_frame() {
    let folder = folder_with(
        "unplug\nwait 0.2\nhide\nwait 1.3\nhold triangle+circle blue\nwait 0.2\nhide\nkey escape\nclick 0.4 0.5\npress",
    );
    let run = |args: &str| spellbox(folder.path(), args).unwrap();
    let played = run("play duel --seed 5 --script steps --record duel.mkv");
    assert!(played.contains(r#""by":"hero","spell":"triangle+circle""#), "{played}");
    assert!(played.contains(r#""name":"quest""#), "{played}");
    assert_eq!(run("--replay duel.mkv"), played);

    let frames: Vec<Value> = run("read --json duel.mkv").lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let shown: Vec<&Value> = frames.iter().filter(|frame| frame["cards"][0]["ink"] == "blue").collect();
    assert_eq!((frames.len(), shown.len()), (49, 6));
    assert!((shown[0]["t"].as_f64().unwrap() - 1.5).abs() < 0.002);
}

#[test]
fn a_replay_starts_from_the_recorded_saves_and_leaves_the_real_ones_alone() {
    let folder = folder_with("key enter\nwait 0.1\nkey enter\nwait 0.1\nkey enter\nwait 0.1");
    let (run, save) = (|args: &str| spellbox(folder.path(), args).unwrap(), folder.path().join("data/saves.db"));
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/quest-v1.json"), save.with_file_name("quest.json"))
        .unwrap();
    let played = run("play quest --script steps --data-dir data --record quest.mkv");
    assert_ne!(played, run("play quest --script steps"), "the save should matter");
    let kept = fs::read(&save).unwrap();
    assert_eq!(run("play quest --data-dir data --replay quest.mkv"), played);
    assert_eq!(fs::read(&save).unwrap(), kept);
}

#[test]
fn a_replay_gives_the_events_of_the_sticks_menu_and_of_the_saves_that_it_restored() {
    let play = "key enter\nwait 0.1\n".repeat(4);
    let restore = "key enter\nkey down\nkey enter\nkey enter\nkey down\nkey enter\nkey enter";
    let folder = folder_with(&format!("unplug\n{play}stick usb\nkey enter\n{restore}\npull\nwait 0.2\n{play}"));
    fs::create_dir(folder.path().join("data")).unwrap();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/quest-v1.json");
    fs::copy(fixture, folder.path().join("data/quest.json")).unwrap();
    let played = spellbox(folder.path(), "play quest --script steps --data-dir data --record stick.mkv").unwrap();
    assert!(played.contains(r#""job":"restore","ok":true"#) && played.contains(r#""name":"quest""#), "{played}");
    ["usb", "data"].iter().for_each(|name| fs::remove_dir_all(folder.path().join(name)).unwrap());
    assert_eq!(spellbox(folder.path(), "--replay stick.mkv").unwrap(), played);
}

#[test]
fn a_replay_gives_the_events_of_a_listed_campaign_whose_folder_has_gone() {
    let folder = folder_with(&format!("unplug\nkey up\nkey enter\nkey up\n{}", "key enter\nwait 0.2\n".repeat(6)));
    let [goat, empty] = ["goat", "unwritten"].map(|name| folder.path().join("data/campaigns").join(name));
    [&goat, &empty].iter().for_each(|path| fs::create_dir_all(path).unwrap());
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/example-campaign")).unwrap().flatten() {
        fs::copy(file.path(), goat.join(file.file_name())).unwrap();
    }
    let played = spellbox(folder.path(), "play campaign --script steps --data-dir data --record list.mkv").unwrap();
    assert!(played.contains(r#""cue":"refusal""#) && played.contains("The Ford"), "{played}");
    fs::remove_dir_all(folder.path().join("data")).unwrap();
    assert_eq!(spellbox(folder.path(), "--replay list.mkv").unwrap(), played);
}

#[test]
fn a_chapter_that_is_tried_out_leaves_the_save_alone_and_replays() {
    for from in ["", "--from own "] {
        let folder = folder_with(&format!("unplug\n{}", "key enter\nwait 0.2\n".repeat(30)));
        std::os::unix::fs::symlink(Path::new(FIXTURES).join("../campaign-v1"), folder.path().join("own")).unwrap();
        let run = |args: &str| spellbox(folder.path(), &format!("play campaign {from}{args}"));
        fs::write(folder.path().join("continue"), "unplug\nstate\nkey enter\nwait 0.1\nstate").unwrap();
        run("--script steps --data-dir data").unwrap();
        let saved = run("--script continue --data-dir data").unwrap();
        assert!(saved.contains("Continue"), "{saved}");

        let played = run("--chapter 2 --script steps --data-dir data --record two.mkv").unwrap();
        assert!(
            played.contains(r#""event":"chapter","number":2"#) && played.contains(r#""event":"phase""#),
            "{played}"
        );
        assert_eq!(run("--script continue --data-dir data").unwrap(), saved);
        assert_eq!([run("--replay two.mkv"), run("--replay two.mkv --chapter 2")], [Ok(played.clone()), Ok(played)]);
        assert!(run("--replay two.mkv --chapter 1").unwrap_err().contains("leave out --chapter"));
        assert!(
            run("--chapter 9 --script steps").unwrap_err().contains("there is no chapter 9: give a number from 1 to")
        );
    }
}

#[test]
fn mistakes_are_named_and_no_file_is_overwritten() {
    let folder = folder_with("wait 0.1");
    spellbox(folder.path(), "play duel --script steps --record duel.mkv").unwrap();
    for (args, complaint) in [
        ("--script steps --record steps", "cannot record to steps: there is a file of that name"),
        ("--script steps --record gone/a.mkv", "cannot record to gone/a.mkv: No such file"),
        ("--replay steps", "cannot replay steps: this is not a recording"),
        ("--replay gone.mkv", "cannot replay gone.mkv: No such file"),
        ("play duel --chapter 2 --script steps", "--chapter goes only with `play campaign`"),
        ("--replay duel.mkv --seed 3", "its seed is 0"),
        ("play quest --replay duel.mkv", "it opens on another screen"),
    ] {
        let error = spellbox(folder.path(), args).unwrap_err();
        assert!(error.contains(complaint), "{error}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("steps")).unwrap(), "wait 0.1");
}

#[test]
fn every_kept_recording_still_gives_its_events() {
    let paths = fs::read_dir(FIXTURES).unwrap().map(|entry| entry.unwrap().path());
    let films: Vec<_> = paths.filter(|path| path.extension().is_some_and(|ending| ending == "mkv")).collect();
    assert!(!films.is_empty());
    for film in films {
        let events = spellbox(Path::new(FIXTURES), &format!("--replay {}", film.file_name().unwrap().display()));
        assert_eq!(events.unwrap(), fs::read_to_string(film.with_extension("jsonl")).unwrap(), "{}", film.display());
    }
}
