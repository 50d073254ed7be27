//! `play`, `demo` and `simulate duel`, as they are run from a shell.

use std::{fs, path::Path, process::Command};

use serde_json::Value;

fn spellbox(folder: &Path, args: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spellbox"));
    let output = command.args(args.split(' ')).current_dir(folder).env("HOME", folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn play(folder: &Path, args: &str, script: &str) -> Result<String, String> {
    fs::write(folder.join("steps.txt"), script).unwrap();
    spellbox(folder, &format!("{args} --script steps.txt"))
}

fn lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

const GAMBITS: &str = "wait 1.5\nhold circle+triangle\nwait 0.2\nhide\n";

#[test]
fn the_same_seed_and_script_give_the_same_events_and_leave_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let run = |seed: u32| play(folder.path(), &format!("play duel --seed {seed}"), &GAMBITS.repeat(4)).unwrap();
    let first = run(1);
    assert_eq!(first, run(1));
    assert_ne!(first, run(2));
    assert!(lines(&first).iter().all(|line| line["t"].is_number() && line["event"].is_string()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_score_outlives_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let played = play(folder.path(), "play duel --data-dir data", &format!("{}state", GAMBITS.repeat(6))).unwrap();
    let score = lines(&played).pop().unwrap()["score"].clone();
    let page = play(folder.path(), "--data-dir data", "open scores\nstate").unwrap();
    assert!(score.as_u64() > Some(0), "{played}");
    assert_eq!(lines(&page).pop().unwrap()["duel"][0]["score"], score);
}

#[test]
fn a_shot_has_the_size_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    play(folder.path(), "play duel --screen 480x320", "shot new folder/duel.png").unwrap();
    assert_eq!(image::image_dimensions(folder.path().join("new folder/duel.png")).unwrap(), (480, 320));
}

#[test]
fn the_limits_in_the_manual_are_those_that_hold() {
    let (folder, manual) = (tempfile::tempdir().unwrap(), include_str!("../docs/commands.md"));
    assert!(["from 120 to 7680", "16 MiB", "86,400 seconds"].iter().all(|limit| manual.contains(limit)));
    let longest = "#".repeat(16 << 20);
    assert_eq!(play(folder.path(), "--screen 120x7680", &longest), Ok(String::new()));
    for (args, script, cause) in [
        ("--screen 119x480", "", "each side from 120 to 7680"),
        ("--screen 480x7681", "", "each side from 120 to 7680"),
        ("play duel", "wait 86401", "from 0 to 86400"),
        ("play duel", &(longest + "#"), "too large"),
    ] {
        assert!(play(folder.path(), args, script).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_bad_step_or_picture_is_named_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    for (script, cause) in [("state\nwiat 1", "\"wiat\" is not a step"), ("state\nshow gone.jpg", "gone.jpg")] {
        let error = play(folder.path(), "play duel", script).unwrap_err();
        assert!(error.contains("steps.txt: line 2: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn the_demo_casts_through_the_reader_and_writes_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let said = spellbox(folder.path(), "demo --out film --seconds 3").unwrap();
    assert!(said.contains("cast 1 spell "), "{said}");
    for name in ["demo.gif", "cast-01.png", "end.png"] {
        assert_eq!(image::open(folder.path().join("film").join(name)).unwrap().width(), 960);
    }
}

#[test]
fn simulate_duel_prints_a_line_for_each_bot() {
    let bots = lines(&spellbox(&std::env::temp_dir(), "simulate duel --runs 40 --json").unwrap());
    let median = |name: &str| bots.iter().find(|bot| bot["bot"] == name).unwrap()["median_score"].as_u64().unwrap();
    assert!(bots.iter().all(|bot| bot["runs"] == 40 && bot["wins"].as_u64() <= Some(40)));
    assert!(median("sensible") >= 3 * median("random").max(median("spam")), "{bots:?}");
}

#[test]
fn check_takes_a_campaign_s_file_for_its_folder_and_names_a_missing_path() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert!(spellbox(project, "check campaign/campaign.toml").unwrap().contains("is ready to play"));
    assert!(spellbox(project, "check nowhere").unwrap_err().contains("nowhere does not exist"));
}

#[test]
fn a_box_checks_the_campaigns_and_languages_on_a_stick_and_makes_their_cards() {
    let folder = tempfile::tempdir().unwrap();
    let [goat, broken, languages] =
        ["campaigns/goat", "campaigns/broken", "languages"].map(|it| folder.path().join("usb").join(it));
    [&goat, &broken, &languages].iter().for_each(|path| fs::create_dir_all(path).unwrap());
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/example-campaign")).unwrap().flatten() {
        fs::copy(file.path(), goat.join(file.file_name())).unwrap();
    }
    fs::write(broken.join("campaign.toml"), "version = 2\ntitle = 3").unwrap();
    fs::write(languages.join("de.ftl"), "language-name = Deutsch\n").unwrap();
    let played = play(folder.path(), "play duel", "stick usb\nkey up\nkey up\nkey up\nkey enter").unwrap();
    assert!(played.contains("Checked: 3. With mistakes: 1."), "{played}");
    let read =
        |name: &str| fs::read(folder.path().join("usb").join(name)).map(|it| String::from_utf8_lossy(&it).into_owned());
    for (name, said) in [("campaigns/goat", "is ready to play"), ("languages/de.ftl", "Deutsch (de) is ready")] {
        assert!(read(&format!("{name}.check.txt")).unwrap().contains(said));
        assert!(read(&format!("{name}.cards.pdf")).unwrap().starts_with("%PDF"));
    }
    assert!(read("campaigns/goat/campaign.cards.toml").unwrap().contains("\"ada\" = 20"));
    let mistakes = read("campaigns/broken.check.txt").unwrap();
    assert!(
        mistakes.contains("\ncampaigns/broken/campaign.toml:") && read("campaigns/broken.cards.pdf").is_err(),
        "{mistakes}"
    );
}
