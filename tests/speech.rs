//! What the built program says: our recordings, a family's own and a campaign's.

use std::{fs, path::Path, process::Command};

use serde_json::Value;
use sound::RATE;
use tempfile::TempDir;
use words::Language;

const TONES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/voices");
const VOICE_ALONE: &str = "[sound]\nmusic = 0\neffects = 0\n";

/// A card's folder, as a family fills it.
struct Card(TempDir);

impl Card {
    fn new(settings: &str) -> Card {
        let card = Card(tempfile::tempdir().unwrap());
        card.put("box.toml", settings);
        card
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn put_tone(&self, name: &str, ending: &str) {
        self.put(name, fs::read(Path::new(TONES).join("tone").with_extension(ending)).unwrap());
    }

    /// What it printed to standard output, and to standard error if it failed.
    fn run(&self, args: &[&str]) -> (String, Option<String>) {
        let output = Command::new(env!("CARGO_BIN_EXE_spellbox")).args(args).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (text(output.stdout), (!output.status.success()).then(|| text(output.stderr)))
    }

    /// The time and the id of each line that was said, and the sound.
    fn play(&self, args: &[&str], script: &str) -> (Vec<(f64, String)>, Vec<i16>) {
        self.put("script", script);
        let flags = ["--config", "box.toml", "--script", "script", "--sound-out", "out.wav"];
        let (printed, failure) = self.run(&[args, &flags].concat());
        assert_eq!(failure, None);
        let samples = hound::WavReader::open(self.0.path().join("out.wav")).unwrap().into_samples();
        (said(&printed), samples.map(Result::unwrap).collect())
    }
}

fn said(printed: &str) -> Vec<(f64, String)> {
    let events = printed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let said = events.filter(|event| event["event"] == "say");
    said.map(|event| (event["t"].as_f64().unwrap(), event["id"].as_str().unwrap().to_owned())).collect()
}

fn from(samples: &[i16], seconds: f64) -> &[i16] {
    &samples[(seconds * RATE as f64) as usize..]
}

/// Whether a fifth of a second holds one steady note, as the fixtures do and no voice does.
fn is_tone(samples: &[i16]) -> bool {
    let heard = &from(samples, 0.15)[..RATE / 5];
    let rises: Vec<usize> = (1..heard.len()).filter(|&at| heard[at - 1] < 0 && heard[at] >= 0).collect();
    let periods: Vec<usize> = rises.windows(2).map(|pair| pair[1] - pair[0]).collect();
    periods.len() > 20 && periods.iter().all(|period| period.abs_diff(periods[0]) < 4)
}

#[test]
fn every_line_has_its_recording_and_no_language_takes_over_6_mb() {
    for (language, _) in words::BUILT_IN {
        let lines = words::speaking(language, game::spoken_lines);
        let is_missing = |line: &&game::ScriptLine| voices::BuiltIn::find(language, &line.text).is_none();
        let missing: Vec<_> = lines.iter().filter(is_missing).map(|line| &line.id).collect();
        assert!(lines.len() > 1000 && missing.is_empty(), "run `make voices`: {language} lacks {missing:?}");
        let files = fs::read_dir(format!("assets/voices/{language}")).unwrap();
        let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
        assert!(bytes <= 6_000_000, "{language} takes {bytes} bytes");
    }
    assert!(voices::BuiltIn::find(Language::ENGLISH, "Choose a game!").is_none(), "a reworded text has no recording");
}

#[test]
fn a_line_is_heard_within_100_ms_of_its_event_in_each_language() {
    for language in ["en", "fr", "zh-TW"] {
        let (said, samples) =
            Card::new(VOICE_ALONE).play(&["play", "trials", "--language", language], "unplug\nwait 3\nhide\nwait 9");
        assert!(said.len() >= 3, "{said:?}");
        for (seconds, id) in said {
            let onset = from(&samples, seconds).iter().position(|sample| sample.abs() > 200).unwrap();
            assert!(onset < RATE / 10, "{language} {id} begins after {onset} samples");
        }
    }
}

#[test]
fn speech_over_music_does_not_clip_at_full_volume() {
    let card = Card::new("[sound]\nmusic = 100\neffects = 100\nvoice = 100");
    let (said, samples) = card.play(&["play", "quest"], "wait 9\nhold triangle\nwait 6");
    assert!(said.len() > 3 && samples.iter().all(|sample| sample.unsigned_abs() < 32_000));
}

#[test]
fn a_family_s_file_of_any_kind_and_however_it_is_named_replaces_our_line() {
    let title = |card: &Card| {
        let (said, samples) = card.play(&[], "unplug\nwait 1");
        assert_eq!(said[0].1, "say-title");
        (is_tone(from(&samples, said[0].0)), samples.iter().any(|sample| sample.abs() > 1000))
    };
    assert_eq!(title(&Card::new(VOICE_ALONE)), (false, true));
    for (name, ending) in [
        ("voices/en/say-title.wav", "wav"),
        ("voices/en/say-title.ogg", "ogg"),
        ("voices/en/say-title.ogg", "opus"),
        ("Voices/English/Say Title.MP3.mp3", "mp3"),
        ("voices/EN/say-title.m4a", "m4a"),
    ] {
        let card = Card::new(VOICE_ALONE);
        card.put_tone(name, ending);
        assert_eq!(title(&card), (true, true), "{name}");
    }
    let card = Card::new(VOICE_ALONE);
    card.put("voices/en/say-title.wav", "not a sound");
    assert_eq!(title(&card), (false, true), "a broken file gives way to ours");
}

#[test]
fn an_added_language_says_only_what_its_family_has_recorded() {
    let card = Card::new(VOICE_ALONE);
    card.put(
        "languages/de.ftl",
        "language-name = Deutsch\nsay-title = Such dir ein Spiel aus.\ntitle-trials = Proben\n",
    );
    card.put_tone("voices/de/say-title.wav", "wav");
    let (said, samples) = card.play(&["--language", "de"], "unplug\nwait 4");
    assert!(said.len() == 1 && is_tone(from(&samples, said[0].0)), "{said:?}");
}

#[test]
fn check_names_what_is_missing_misnamed_or_unreadable() {
    let card = Card::new("");
    card.put_tone("voices/en/say-title.wav", "wav");
    let (printed, failure) = card.run(&["check", "voices"]);
    assert!(failure.is_none() && printed.contains("1 of the") && !printed.contains("say-title"), "{printed}");
    assert!(printed.contains("missing, so in the box's voice: say-face = What a fine face!"));
    card.put_tone("voices/en/say-fase.wav", "wav");
    card.put("voices/en/back.mp3", "not a sound");
    card.put_tone("voices/say-title.wav", "wav");
    let failure = card.run(&["check", "voices"]).1.unwrap();
    for cause in ["did you mean say-face?", "back.mp3: it cannot be read", "a folder named for their language"] {
        assert!(failure.contains(cause), "{failure}");
    }
}

#[test]
fn a_campaign_s_own_recording_is_played_and_checked() {
    let card = Card::new(VOICE_ALONE);
    for file in fs::read_dir("tests/fixtures/campaign-v1").unwrap().map(Result::unwrap) {
        card.put(&format!("story/{}", file.file_name().display()), fs::read(file.path()).unwrap());
    }
    card.put_tone("story/voices/nobody says this.wav", "wav");
    let printed = card.run(&["check", "story"]).0;
    assert!(printed.contains("no line begins with these words"), "{printed}");
    let wanted: Vec<_> =
        printed.lines().filter_map(|line| line.strip_prefix("missing, so silent: ")?.split(' ').next()).collect();
    wanted.iter().for_each(|name| card.put_tone(&format!("story/{name}"), "ogg"));
    assert!(!card.run(&["check", "story"]).0.contains("missing"));
    let (said, samples) = card.play(&["play", "campaign", "--from", "story", "--chapter", "1"], "unplug\nwait 6");
    let own: Vec<_> = said.iter().filter(|(_, id)| wanted.contains(&&*format!("voices/{id}.ogg"))).collect();
    assert!(own.len() >= 2 && own.iter().all(|(seconds, _)| is_tone(from(&samples, *seconds))), "{said:?}");
}

#[test]
fn a_replay_says_what_was_said_without_the_family_s_files() {
    let card = Card::new("");
    card.put_tone("voices/en/say-title.wav", "wav");
    let (lines, _) = card.play(&["--record", "evening.mkv"], "unplug\nwait 3\nkey down\nwait 1");
    fs::remove_dir_all(card.0.path().join("voices")).unwrap();
    assert!(lines.len() > 2 && said(&card.run(&["--replay", "evening.mkv"]).0) == lines);
}
