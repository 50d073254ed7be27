//! The languages, from outside: how one is chosen and added, and campaigns that are written in them.

#[path = "../goldens/command.rs"]
mod command;
mod fit;

use std::{fs, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Somebody's computer, whose locale is French.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn run(&self, args: &str) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spellbox"));
        command.args(args.split_whitespace()).current_dir(&self.0).env_clear();
        // Under `make test-arm64`, these say where its libraries are.
        command.envs(std::env::vars().filter(|(name, _)| name.starts_with("QEMU_")));
        let output = command.env("HOME", self.0.path()).env("LANG", "fr_CA.UTF-8").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    fn play(&self, args: &str, script: &str) -> Vec<Value> {
        self.put("steps", format!("unplug\n{script}"));
        lines(&self.run(&format!("{args} --script steps")).unwrap())
    }

    /// The first two choices of the title.
    fn title(&self, args: &str) -> Value {
        let state = self.play(args, "state").pop().unwrap();
        json!(state["menu"]["choices"].as_array().unwrap()[..2])
    }
}

fn lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn texts<'a>(events: &'a [Value], name: &str) -> Vec<&'a str> {
    events.iter().filter(|it| it["event"] == name).map(|it| it["text"].as_str().unwrap()).collect()
}

#[test]
fn every_text_is_in_every_language_with_its_arguments_and_its_glyphs() {
    for (language, source) in words::BUILT_IN {
        let words::Checked { mistakes, warnings, missing, .. } = words::check(source, ui::has_glyph).unwrap();
        assert_eq!((mistakes, warnings, missing), (vec![], vec![], vec![]), "in {language}");
    }
}

#[test]
fn the_flag_comes_before_set_up_and_the_settings_and_a_script_is_otherwise_english() {
    let home = Home::new();
    let [english, french, chinese] = [["Trials", "Quest"], ["Défis", "Quête"], ["試煉", "冒險"]].map(|it| json!(it));
    assert_eq!(home.title(""), english);
    home.put("box.toml", "[game]\nlanguage = 繁體中文");
    assert_eq!(home.title("--config box.toml"), chinese);
    assert_eq!(home.title("--config box.toml --language EN"), english);
    home.put("data/setup.json", include_str!("../fixtures/setup-v1-language.json"));
    assert_eq!(home.title("--data-dir data"), french);
    assert_eq!(home.title("--data-dir data --language zh_TW"), chinese);
    let refusal = home.run("--language de --script steps").unwrap_err();
    assert!(refusal.contains("there is no language \"de\": give --language en, fr, zh-TW"), "{refusal}");
}

#[test]
fn the_answer_to_the_first_screen_is_kept_and_a_recording_of_it_replays() {
    let home = Home::new();
    let script =
        "key right\nkey right\nkey enter\nkey down\nkey down\nkey enter\nkey enter\nkey enter\nkey enter\nwait 1";
    let played = home.play("--language ask --data-dir data --record first.mkv", script);
    assert_eq!(played[0]["name"], "language");
    assert!(texts(&played, "dialogue")[0].starts_with("五座燈塔"), "{played:?}");
    assert_eq!(lines(&home.run("--replay first.mkv").unwrap()), played);
    assert_eq!(home.title("--data-dir data"), json!(["繼續", "試煉"]));
}

#[test]
fn mistakes_in_the_settings_are_told_in_the_language_that_is_then_spoken() {
    let home = Home::new();
    home.put("box.toml", "[game]\npace = 'vite'\nlanguage = 'fr'");
    let told = home.play("--config box.toml", "wait 0.1");
    assert!(texts(&told, "notice")[0].starts_with("box.toml, ligne 2\u{a0}: game.pace ne peut pas"), "{told:?}");
    home.put("box.toml", "[game");
    home.put("data/setup.json", include_str!("../fixtures/setup-v1-language.json"));
    let told = home.play("--config box.toml --data-dir data", "wait 0.1");
    assert!(texts(&told, "notice")[0].contains("ligne illisible"), "{told:?}");
}

#[test]
fn a_file_beside_the_settings_is_a_language_however_it_was_saved_and_its_mistakes_cost_only_their_texts() {
    let home = Home::new();
    let german = "\u{feff}language-name = Deutsch\r\ntitle-trials = Zweika\u{308}mpfe\r\ntitle-quest = { $oops }\r\n";
    home.put("card/Languages/DE.ftl.txt", german.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    home.put("card/Languages/Italian.ftl", "back = Indietro");
    home.put("card/box.toml", "game.language = 'deutsch'");
    assert_eq!(home.title("--config card/box.toml"), json!(["Zweikämpfe", "Quest"]));
    let told = home.play("--config card/box.toml", "wait 0.1");
    let [mistaken, misnamed] = texts(&told, "notice")[..] else { panic!("{told:?}") };
    assert!(mistaken.ends_with("line 3: title-quest has no $oops: it is given none"), "{mistaken}");
    assert!(misnamed.ends_with("is not a language's code, such as de or pt-BR: rename the file"), "{misnamed}");
    assert!(home.run("check card/Languages/DE.ftl.txt").unwrap_err().contains("DE.ftl.txt:3: title-quest has no"));
}

#[test]
fn check_counts_a_language_s_texts_and_names_the_letters_that_cannot_be_printed() {
    let home = Home::new();
    home.put("yue.ftl", "language-name = 粵語\ncard-my-face = 佢嘅面\n");
    let said = home.run("check yue.ftl").unwrap();
    assert!(said.starts_with("粵語 (yue) is ready to play, with 2 of the "), "{said}");
    assert!(said.contains("These stay in English: act-caves, ") && said.contains("typefaces lack 佢嘅"), "{said}");
    let refusal = home.run("cards --set players --language yue.ftl --out players.pdf").unwrap_err();
    assert!(refusal.contains("typefaces lack 佢嘅") && !home.0.path().join("players.pdf").exists(), "{refusal}");
}

#[test]
fn check_can_name_every_missing_text() {
    let home = Home::new();
    home.put("de.ftl", "language-name = Deutsch\ncard-my-face = Mein Gesicht\n");
    let all = words::check(words::ENGLISH, ui::has_glyph).unwrap().texts;
    assert!(home.run("check de.ftl").unwrap().contains(&format!("and {} more, which --missing names", all - 22)));
    let said = home.run("check de.ftl --missing").unwrap();
    let named: Vec<&str> = said.lines().skip(2).collect();
    assert_eq!(named.len(), all - 2);
    assert!(named.contains(&"card-my-name") && named.contains(&"act-caves.story") && !named.contains(&"card-my-face"));
    assert!(home.run("check . --missing").unwrap_err().contains("goes only with a language"));
}

#[test]
fn cards_follow_the_locale_unless_told() {
    let home = Home::new();
    let [own, french, english] = ["", "--language fr", "--language en"].map(|flag| {
        home.run(&format!("cards --set blanks --out deck.pdf {flag}")).unwrap();
        fs::read(home.0.path().join("deck.pdf")).unwrap()
    });
    assert!(own == french && own != english);
}

#[test]
fn a_campaign_saved_in_one_language_goes_on_in_another() {
    let home = Home::new();
    let begun =
        home.play("play campaign --data-dir data --language fr", "key enter\nkey enter\nkey enter\nwait 1\nstate");
    let resumed = home.play("play campaign --data-dir data --language zh-TW", "key enter\nwait 0.1\nstate");
    let [before, after] = [&begun, &resumed].map(|events| &events.last().unwrap()["units"][0]);
    assert_eq!((&before["name"], &after["name"], &before["at"]), (&json!("Wren"), &json!("芮恩"), &after["at"]));
}

#[test]
fn an_author_may_write_in_any_of_the_promised_scripts_and_in_big5() {
    for (line, encoding) in [
        ("« Mon cœur, ça coûte 5 € ! »", encoding_rs::WINDOWS_1252),
        ("Dvořák, Ελένη, Жанна: 10 ₴", encoding_rs::UTF_8),
        ("某天早上，羊不見了……「快追！」", encoding_rs::BIG5),
    ] {
        let home = Home::new();
        let campaign =
            "version = 1\ntitle = 'A'\ncompany = ['mei']\nchapters = ['one']\n[cast]\nmei = { class = 'lord' }";
        let chapter =
            format!("title = 'B'\nmap = '..C'\nstart = [[1, 1]]\n[[scene]]\nwhen = 'start'\nlines = ['mei: {line}']");
        home.put("own/campaign.toml", campaign);
        home.put("own/one.toml", encoding.encode(&chapter).0);
        let played = home.play("play campaign --from own", "key enter\nkey enter\nkey enter\nwait 1");
        assert_eq!(texts(&played, "dialogue"), [line]);
    }
}
