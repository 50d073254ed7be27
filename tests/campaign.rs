//! `spellbox check` and `spellbox simulate campaign`, and the formats that must keep opening.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use art::campaign::{Look, PORTRAITS};
use rules::campaign::{Game, RuleOptions, Stage, Team, bot::Bot};
use serde_json::Value;
use spellbox::harness::campaign_folder;
use tempfile::TempDir;

const FIXTURE: &str = "tests/fixtures/campaign-v1";

/// What it printed: to standard output if it succeeded, and to standard error if not.
fn spellbox(args: &[&str]) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_spellbox")).args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn check(folder: impl AsRef<Path>) -> Result<String, String> {
    spellbox(&["check", folder.as_ref().to_str().unwrap()])
}

fn fixture_saved_as(save: impl Fn(String) -> Vec<u8>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(FIXTURE).unwrap().map(Result::unwrap) {
        fs::write(folder.path().join(file.file_name()), save(fs::read_to_string(file.path()).unwrap())).unwrap();
    }
    folder
}

fn play_to_the_end(mut game: Game) -> Stage {
    while Bot::Careful.play_chapter(&mut game) {
        game.play(Bot::Careful.command(&game).unwrap()).unwrap();
    }
    game.battle().stage
}

#[test]
fn the_built_in_folder_passes() {
    assert!(check("campaign").unwrap().contains("5. The Crown Light (26 by 20): beat the boss"));
}

#[test]
fn a_version_1_folder_and_a_game_saved_in_it_still_play() {
    let campaign = campaign_folder::load(FIXTURE.as_ref()).unwrap();
    let save = serde_json::from_str(include_str!("fixtures/campaign-v1-state.json")).unwrap();
    let game = Game::resume(campaign, save).unwrap();
    assert_eq!(
        (game.battle().turn, game.battle().gold, game.campaign().name(&game.battle().units[0])),
        (2, 450, "Tilda")
    );
    assert_eq!(play_to_the_end(game), Stage::Finished);
}

#[test]
fn the_manual_s_example_can_be_won() {
    let folder = tempfile::tempdir().unwrap();
    for block in include_str!("../docs/writing-a-campaign.md").split("```toml\n# ").skip(1) {
        let (name, text) = block.split("```").next().unwrap().split_once('\n').unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    let game = Game::new(campaign_folder::load(folder.path()).unwrap(), RuleOptions::default(), 1);
    assert_eq!(play_to_the_end(game), Stage::Finished);
}

#[test]
fn the_manual_lists_every_class_and_item_with_its_numbers() {
    fn cell(value: &toml::Value) -> String {
        match value {
            toml::Value::Array(parts) => parts.iter().map(cell).collect::<Vec<_>>().join(", "),
            other => other.as_str().map_or_else(|| other.to_string(), str::to_owned),
        }
    }
    for (file, heading, keys) in [
        ("classes", "| `class` |", "wields hp str skl spd lck def mov skill"),
        ("items", "| Item |", "family might hit range heals uses price effective only"),
    ] {
        let table: toml::Table = fs::read_to_string(format!("campaign/{file}.toml")).unwrap().parse().unwrap();
        let row = |(id, entry): (&String, &toml::Value)| {
            let value = |key| entry.get(key).or_else(|| entry.get("stats")?.get(key)).map(cell).unwrap_or_default();
            format!("| `{id}` | {} |", keys.split(' ').map(value).collect::<Vec<_>>().join(" | "))
        };
        let lines = include_str!("../docs/writing-a-campaign.md").lines();
        let listed = lines.skip_while(|line| !line.starts_with(heading)).skip(2).take_while(|line| !line.is_empty());
        assert_eq!(listed.map(str::to_owned).collect::<BTreeSet<_>>(), table.iter().map(row).collect());
    }
}

#[test]
fn a_version_1_file_of_cards_still_gives_its_numbers() {
    let folder = fixture_saved_as(String::into_bytes);
    let unfixed = check(&folder).unwrap();
    assert!(
        unfixed.contains("Hero cards: 20 Tilda, 21 ") && unfixed.contains("would change with the cast"),
        "{unfixed}"
    );
    fs::copy("tests/fixtures/campaign-cards-v1.toml", folder.path().join("campaign.cards.toml")).unwrap();
    let fixed = check(&folder).unwrap();
    assert!(fixed.ends_with("Hero cards: 20 Nan, 22 Rook, 24 Tilda.\n"), "{fixed}");
}

#[test]
fn every_chapter_can_be_begun_with_all_who_could_have_joined() {
    let campaign = story::built_in();
    let begin =
        |name| Game::at_chapter(campaign.clone(), RuleOptions::default(), 1, campaign.find_chapter(name).unwrap());
    for (name, number, id) in [("1", 1, "gullhaven"), ("3", 3, "sunwell_2"), ("Cove.toml", 2, "cove")] {
        assert_eq!((begin(name).chapter_number(), &*begin(name).chapter().id), (number, id));
    }
    assert_eq!(begin("1").save(), Game::new(campaign.clone(), RuleOptions::default(), 1).save());
    let last = begin("5");
    let has = |who: &str| last.company().iter().filter(|unit| unit.who.as_deref() == Some(who)).count();
    assert_eq!(["wren", "sunniva", "marlo", "yara"].map(has), [1; 4]);
    assert!(last.company().iter().all(|unit| unit.team == Team::Player && !unit.boss && !unit.holds));
    for chapter in &campaign.chapters {
        let mut game = begin(&chapter.id);
        Game::resume(campaign.clone(), game.save().clone()).unwrap();
        assert_eq!(game.battle().stage, Stage::Ready);
        (0..3).for_each(|_| _ = game.play(Bot::Careful.command(&game).unwrap()).unwrap());
        assert_eq!((game.chapter().id, game.battle().stage), (chapter.id, Stage::Playing));
    }
    assert_eq!(["0", "6", "-1", "nowhere", ""].map(|name| campaign.find_chapter(name)), [None; 5]);
}

#[test]
fn files_from_windows_editors_pass_and_keep_their_line_numbers() {
    let editors: [fn(String) -> Vec<u8>; 3] = [
        String::into_bytes,
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for editor in editors {
        let said = check(fixture_saved_as(|text| editor(text.replace('\n', "\r\n")))).unwrap();
        let notes = said.strip_prefix(&check(FIXTURE).unwrap()).unwrap();
        let in_utf16 = editor(String::new()) == [0xff, 0xfe];
        assert_eq!(notes.matches(".toml was read as UTF-16LE.").count(), if in_utf16 { 6 } else { 0 }, "{said}");
        let folder = fixture_saved_as(|text| editor(text.replace("F.G_C", "F.G_").replace('\n', "\r\n")));
        let expected = format!("{}:4: row 2 of the map has 11 tiles", folder.path().join("orchard.toml").display());
        assert!(check(&folder).unwrap_err().contains(&expected));
    }
}

#[test]
fn the_portraits_and_looks_on_offer_are_those_that_can_be_drawn() {
    let folder = fixture_saved_as(|text| text.replace("\"wren\"", "\"?\"").replace("\"healer\"", "\"?\"").into_bytes());
    let said = check(&folder).unwrap_err();
    let offered: Vec<BTreeSet<&str>> =
        said.lines().filter_map(|line| Some(line.split_once("choose from ")?.1.split(", ").collect())).collect();
    assert_eq!(offered, [BTreeSet::from(Look::ALL.map(Look::id)), PORTRAITS.iter().copied().collect()]);
}

#[test]
fn a_file_that_the_campaign_does_not_use_is_never_passed_unread() {
    let folder = fixture_saved_as(String::into_bytes);
    let written = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        check(folder.path().join(name))
    };
    assert_eq!(check(folder.path().join("orchard.toml")), Ok(check(FIXTURE).unwrap()));
    assert!(written("draft.toml", "title = \"Draft\"").unwrap_err().contains("add it to \"chapters\""));
    assert!(written("spellbox.toml", "[button]\npin = 99").unwrap_err().starts_with("spellbox: /"));
    let unused: Vec<String> =
        check(&folder).unwrap().lines().filter(|line| line.contains("not used")).map(Into::into).collect();
    assert!(unused.len() == 1 && unused[0].contains("draft.toml"), "{unused:?}");

    assert!(written("mine.toml", "[button]\npin = 22").unwrap().contains("button.pin = 22"));
    assert!(written("mine.toml", "[button]\npin = 99").unwrap_err().contains("line 2: button.pin cannot be 99"));

    written("campaign.toml", "title = \"").unwrap_err();
    assert!(check(folder.path().join("orchard.toml")).unwrap_err().contains("campaign.toml:1: "));
}

fn fixture_renamed(names: &[(&str, &str)]) -> TempDir {
    let folder = fixture_saved_as(String::into_bytes);
    names.iter().for_each(|(old, new)| fs::rename(folder.path().join(old), folder.path().join(new)).unwrap());
    folder
}

#[test]
fn the_case_of_a_file_s_name_means_nothing_unless_two_could_be_meant() {
    let names = [("campaign.toml", "Campaign.toml"), ("items.toml", "ITEMS.toml"), ("orchard.toml", "orchard.TOML")];
    let folder = fixture_renamed(&names);
    let path = |name| folder.path().join(name);
    assert_eq!([check(&folder), check(path("orchard.TOML"))], [(); 2].map(|()| Ok(check(FIXTURE).unwrap())));
    fs::write(path("ITEMS.toml"), "[").unwrap();
    assert!(check(&folder).unwrap_err().contains("/ITEMS.toml:1: "));
    fs::write(path("Items.toml"), "").unwrap();
    assert!(check(&folder).unwrap_err().contains("Items.toml: keep one"));
}

#[test]
fn a_hidden_ending_is_named_as_the_cause() {
    for (name, ending) in
        [("campaign.toml", ".txt"), ("orchard.toml", ".toml"), ("items.toml", ".txt"), ("terrain.toml", ".rtf")]
    {
        let folder = fixture_renamed(&[(name, &format!("{name}{ending}"))]);
        let said = check(&folder).unwrap_or_else(|said| said);
        assert!(said.contains(&format!("{name}{ending} is not read: its name ends in {ending}, which")), "{said}");
        assert!(check(folder.path().join(name)).unwrap_err().contains(&format!("Rename it {name}.")));
    }
}

#[test]
fn a_copy_of_the_built_in_folder_takes_its_author_s_own_words() {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir("campaign").unwrap().map(Result::unwrap) {
        let text = fs::read_to_string(file.path()).unwrap().replace("{story-saltmere-title}", "My Night");
        fs::write(folder.path().join(file.file_name()), text).unwrap();
    }
    assert_eq!(check(&folder), Ok(check("campaign").unwrap().replace("The Long Night at Saltmere", "My Night")));
}

#[test]
fn an_empty_folder_and_a_huge_file_are_refused() {
    assert!(check(tempfile::tempdir().unwrap()).unwrap_err().contains("campaign.toml: this file is missing"));
    let folder = fixture_saved_as(String::into_bytes);
    fs::File::create(folder.path().join("picnic.toml")).unwrap().set_len(1 << 30).unwrap();
    assert!(check(&folder).unwrap_err().contains("picnic.toml is too large: the limit is 262144 bytes"));
}

#[test]
fn simulate_gives_a_line_for_each_chapter_and_the_same_again_for_the_same_seed() {
    let simulate = |seed| {
        spellbox(&["simulate", "campaign", "--runs", "4", "--json", "--seed", seed, "--difficulty", "normal"]).unwrap()
    };
    let output = simulate("7");
    let lines: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.len(), 8);
    assert!(lines.iter().enumerate().all(|(place, line)| line["side"] == (place >= 5)));
    for (line, chapter) in lines.iter().zip([1, 2, 3, 4, 5, 2, 3, 4]) {
        assert!(line["chapter"] == chapter && line["runs"] == 4, "{line}");
        assert!(line["wins"].as_u64() > line["rusher_wins"].as_u64() && line["turns"].as_f64() > Some(2.0), "{line}");
    }
    assert_eq!((&lines[3]["title"], &lines[3]["turns"]), (&"The Long Night at Saltmere".into(), &10.0.into()));
    assert_eq!(simulate("7"), output);
    assert_ne!(simulate("8"), output);
}

#[test]
fn simulate_plays_somebody_s_own_folder_at_each_difficulty() {
    let output = spellbox(&["simulate", "campaign", "--runs", "3", "--json", "--from", FIXTURE]).unwrap();
    let lines: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let difficulties: Vec<&str> = lines.iter().map(|line| line["difficulty"].as_str().unwrap()).collect();
    assert_eq!(difficulties, ["normal", "normal", "gentle", "gentle", "hard", "hard"]);
    assert!(spellbox(&["simulate", "duel", "--from", FIXTURE]).unwrap_err().contains("is for the campaign"));
}

#[test]
fn a_warning_names_its_file_and_line_and_the_campaign_still_passes() {
    let scene = "\n[[scene]]\nwhen = 'raid'\nlines = ['narrator: Never said.']";
    let folder = fixture_saved_as(|text| if text.contains("F.G_C") { text + scene } else { text }.into_bytes());
    let file = folder.path().join("orchard.toml");
    let line = fs::read_to_string(&file).unwrap().lines().count() - 2;
    let expected = format!("warning: {}:{line}: this scene can never play", file.display());
    assert!(check(&folder).unwrap().contains(&expected), "{:?}", check(&folder));
}

/// Like [`spellbox`], with room for 36 MB of data. The program's own code takes about 24 MB of the game's 64.
#[cfg(not(target_arch = "aarch64"))] // The emulator that runs these tests for the Pi would share the cap.
fn under_a_cap_on_memory(folder: &Path, args: &str) -> (Option<i32>, String) {
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -d 36000 && exec \"$@\"", "sh", env!("CARGO_BIN_EXE_spellbox")]).args(args.split(' '));
    let output = shell.current_dir(folder).env("XDG_CONFIG_HOME", folder).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
#[cfg(not(target_arch = "aarch64"))]
fn under_a_cap_on_memory_the_longest_story_plays_among_nine_languages_and_a_longer_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let put = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let scene =
        format!("[[scene]]\nwhen = 'start'\nlines = [{}]\n", format!("'a: {}',", "word ".repeat(22)).repeat(200));
    for (name, count) in [("at-the-limit", 5), ("past-it", 50)] {
        let chapters: Vec<String> = (0..count).map(|number| format!("c{number}")).collect();
        let main = format!("version = 2\ntitle = 'T'\ncompany = ['a']\nchapters = {chapters:?}\ncast.a.class = 'lord'");
        put(&format!("data/campaigns/{name}/campaign.toml"), &main);
        let text = format!("title = 'C'\nmap = '..C'\nstart = [[1, 1]]\n{}", scene.repeat(10));
        chapters.iter().for_each(|chapter| put(&format!("data/campaigns/{name}/{chapter}.toml"), &text));
    }
    let terms: String = (0..3900).map(|number| format!("-t{number} = {}\n", "a".repeat(55))).collect();
    for tag in ["da", "de", "es", "fi", "it", "nl", "pl", "pt", "sv"] {
        put(&format!("data/languages/{tag}.ftl"), &format!("back = Retour\n{terms}"));
    }
    put("steps", &format!("unplug\nkey up\nkey enter\nstate\nkey up\n{}", "key enter\nwait 0.1\n".repeat(5)));

    let (code, said) =
        under_a_cap_on_memory(folder.path(), "play campaign --data-dir data --language de --script steps");
    let refusal = "past-it/c5.toml: this makes 12000 lines of dialogue in all: a campaign may have 10000";
    assert!(code == Some(0) && said.contains(refusal) && said.contains(r#""event":"dialogue""#), "{said}");
    let (code, said) = under_a_cap_on_memory(folder.path(), "check data/campaigns/past-it");
    assert!(code == Some(1) && said.contains(refusal), "{said}");
}
