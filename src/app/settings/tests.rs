use std::fs;

use game::Preferences;
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
use rules::Pace;
use sound::Volumes;

use super::{parse::parse, *};
use crate::app::store;
use crate::devices::config::{BuzzerKind, CameraSource, ScreenTarget, Socket};

const VERSION_1: &str = include_str!("../../../tests/fixtures/settings-v1.toml");

fn at_pace(pace: Pace) -> Preferences {
    Preferences { pace, ..Preferences::default() }
}

fn clean(text: &str) -> Settings {
    let parsed = parse("box.toml", text);
    assert_eq!(parsed.problems, [""; 0], "{text}");
    parsed.settings
}

#[test]
fn the_default_file_and_the_manual_have_every_key() {
    assert_eq!(clean(DEFAULT_FILE), Settings::default());
    let table: toml::Table = DEFAULT_FILE.parse().unwrap();
    for (name, _) in Settings::default().listed() {
        let (section, key) = name.split_once('.').unwrap();
        assert!(table[section].get(key).is_some(), "{name}");
        assert!(include_str!("../../../docs/settings.md").contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn version_1_keeps_opening() {
    let source = CameraSource::Path("/dev/video2".into());
    let expected = Settings {
        key_lost: false,
        options: Options {
            mute: true,
            camera_quarter_turns: 2,
            mains_hertz: Some(60),
            preferences: at_pace(Pace::Relaxed),
            ..Options::default()
        },
        camera: CameraConfig { source, size: (1280, 720), flicker_hertz: Some(60), lens_position: Some(2.5) },
        screen: ScreenConfig { target: ScreenTarget::Path("/dev/fb1".into()), quarter_turns: Some(3) },
        wiring: Wiring {
            chip: Some("pinctrl-rp1".to_owned()),
            button_pin: Some(3),
            button_to_ground: false,
            buzzer_pin: Some(18),
            buzzer_kind: BuzzerKind::Passive,
            buzzer_active_low: true,
        },
        ..Settings::default()
    };
    assert_eq!(clean(VERSION_1), expected);
    let listed: String = expected.listed().map(|(name, value)| format!("{name} = {value:?}\n")).collect();
    assert_eq!(clean(&listed), expected);
}

#[test]
fn case_quotes_and_spacing_are_forgiven() {
    for typed in [
        VERSION_1.to_uppercase(),
        VERSION_1.replace('"', ""),
        VERSION_1.replace("= \"", "= \u{201c}").replace('"', "\u{201d}"),
        VERSION_1.replace(' ', "\u{a0}"),
        VERSION_1.replace('_', "-"),
        format!("```toml\n{}```", VERSION_1.replace("relaxed", "ｒｅｌａｘｅｄ")),
        VERSION_1.replace("true", "Yes # why not").replace("2.5", "2,5").replace("60", "60 Hz"),
        VERSION_1.replace("true", "\"true\"").replace("270", "-90").replace("= 180", "= \"180°\""),
    ] {
        assert_eq!(clean(&typed), clean(VERSION_1), "{typed}");
    }
    for pin in ["22", "\"22\"", "\"GPIO22\"", "gpio22", "'GPIO 22'", "BCM22", "022", "0x16", "22.0"] {
        assert_eq!(clean(&format!("[button]\npin = {pin}")).wiring.button_pin, Some(22), "{pin}");
    }
    assert_eq!(clean("buzzer = { pin = \"None\" }").wiring.buzzer_pin, None);
}

#[test]
fn a_wrong_setting_is_named_with_its_line_and_the_rest_are_kept() {
    for (text, problem) in [
        ("[buzzer]\nmoot = true", "\"buzzer.moot\" is not a setting: did you mean mute under [buzzer]?"),
        ("[buton]\npin = 4", "\"buton.pin\" is not a setting: did you mean pin under [button]?"),
        ("\nmute = true", "\"mute\" is not a setting: did you mean mute under [buzzer]?"),
        ("\nbuzzer_pin = 4", "\"buzzer_pin\" is not a setting: did you mean pin under [buzzer]?"),
        ("[camera]\nrotation = 45", "camera.rotation cannot be \"45\": write 0, 90, 180 or 270"),
        ("[camera]\nlens_position = nan", "camera.lens_position cannot be \"nan\""),
        ("[camera]\nsize = [640, 480]", "camera.size cannot be \"[640, 480]\""),
        ("[button]\npin = \"pin 11\"", "button.pin cannot be \"pin 11\""),
        ("[button]\npin = -4", "button.pin cannot be \"-4\""),
        ("[buzzer]\npin = 32", "buzzer.pin cannot be 32: write its GPIO number"),
        ("[button]\npin = 12", "the button and the buzzer are both on GPIO12"),
        ("buzzer.pin = 4\nbuzzer.kind = 'passive'", "a passive buzzer cannot play on GPIO4"),
        ("buzzer.mute = true\nbuzzer.Mute = false", "buzzer.mute is already set on line 1"),
        ("\nversion = 2", "version 2 needs a newer Spellbox"),
    ] {
        let parsed = parse("box.toml", &format!("{text}\n[game]\npace = \"relaxed\""));
        assert_eq!(parsed.problems.len(), 1, "{parsed:?}");
        assert!(parsed.problems[0].starts_with(&format!("box.toml line 2: {problem}")), "{parsed:?}");
        assert_eq!(parsed.settings.options.preferences.pace, Pace::Relaxed);
    }
}

#[test]
fn a_broken_file_gives_the_defaults_and_says_where() {
    let parsed = parse("box.toml", &format!("[game]\npace = relaxed\n{}", "Dear diary\n".repeat(6)));
    assert_eq!(parsed.settings, Settings::default());
    assert!(matches!(&parsed.problems[..], [only] if only.starts_with("box.toml line 3: ")), "{parsed:?}");
    let (settings, problems) = load(Some(Path::new("no/such.toml")), &Saves::default());
    assert_eq!(settings, Settings::default());
    assert!(problems[0].contains("no/such.toml"));
}

#[test]
fn edits_that_were_saved_under_a_hidden_ending_are_not_passed_over_in_silence() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("box.toml");
    fs::write(folder.path().join("box.toml.txt"), "buzzer.mute = true").unwrap();
    let names_it = |problems: &[String]| matches!(problems, [one] if one.contains("box.toml.txt is not read"));
    assert!(names_it(&read(&file).problems));
    fs::write(&file, "game.pace = 'relaxed'").unwrap();
    let Parsed { settings, problems, .. } = read(&file);
    assert!(names_it(&problems) && settings.options.preferences.pace == Pace::Relaxed && !settings.options.mute);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(2000) })]

    #[test]
    fn no_damage_to_a_file_puts_the_buzzer_on_the_button_or_names_a_line_that_is_not_there(
        slips in vec((any::<Index>(), "[=\\[\\]{}\"'#.,\n 138é“\\\\]?"), 1..4),
    ) {
        let mut letters: Vec<char> = VERSION_1.chars().collect();
        for (at, litter) in slips {
            let at = at.index(letters.len());
            letters.splice(at..=at, litter.chars());
        }
        let text: String = letters.into_iter().collect();
        let Parsed { settings: Settings { wiring, .. }, problems, .. } = parse("f", &text);
        prop_assert!(wiring.buzzer_pin.is_none() || wiring.buzzer_pin != wiring.button_pin, "{text}");
        for problem in problems {
            let line: usize = problem["f line ".len()..].split(':').next().unwrap().parse().unwrap();
            prop_assert!((1..=text.lines().count()).contains(&line), "{problem}");
        }
    }
}

#[test]
fn a_choice_lies_over_the_file_until_its_key_is_edited() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("box.toml");
    let boot = |text: &str| {
        fs::write(&file, text).unwrap();
        let store = store::open(Some(folder.path().to_owned())).0;
        (load(Some(&file), &store).0, store)
    };
    let pace_and_mute = |text: &str| (boot(text).0.options.preferences.pace, boot(text).0.options.mute);
    let (mut settings, store) = boot("");
    choose(&mut settings, &store, Options { preferences: at_pace(Pace::Relaxed), mute: true, ..Default::default() });
    let untimed = Options { preferences: at_pace(Pace::Untimed), ..settings.options };
    choose(&mut settings, &store, untimed);
    drop(store);
    assert_eq!(pace_and_mute("\u{feff}[button]\r\npin = 4\r\n"), (Pace::Untimed, true));
    assert_eq!(pace_and_mute("[broken"), (Pace::Untimed, true));
    assert_eq!(pace_and_mute("game.pace = 'relaxed'"), (Pace::Relaxed, true));
    assert_eq!(pace_and_mute(""), (Pace::Normal, true));
}

#[test]
fn volumes_and_outputs_are_read_as_people_type_them_and_a_chosen_volume_is_kept() {
    let music = |typed: &str| clean(&format!("[Sound]\nmusic = {typed}")).options.volumes.music;
    assert_eq!(["35", "35%", "\"35 %\"", "35.0", "off", "100"].map(music), [35, 35, 35, 35, 0, 100]);
    let device = |typed: &str| clean(&format!("sound.device = {typed}")).listed().find(|key| key.0 == "sound.device");
    let devices =
        ["HDMI", "'Jack'", "off", "Default", "'plughw:CARD=Mini'", "'HW: 1, 0'"].map(|typed| device(typed).unwrap().1);
    assert_eq!(devices, ["hdmi", "headphones", "none", "default", "plughw:CARD=Mini", "hw:1,0"]);
    let volumes = ["music = 101", "music = -1", "effects = 0.5", "effects = on"];
    for wrong in volumes.into_iter().chain(["device = 'hmdi'", "device = ''", "device = 'hw:'", "device = 'file:out'"])
    {
        let parsed = parse("box.toml", &format!("[sound]\n{wrong}"));
        assert_eq!((parsed.problems.len(), parsed.settings), (1, Settings::default()), "{wrong}");
    }

    let (saves, mut parsed, volumes) =
        (Saves::default(), Parsed::default(), Volumes { music: 0, effects: 100, voice: 40 });
    choose(&mut Settings::default(), &saves, Options { volumes, ..Settings::default().options });
    chosen::lay_over(&mut parsed, &saves);
    assert_eq!(parsed.settings.options.volumes, volumes);
}

#[test]
fn choices_of_version_1_keep_opening() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("setup.json"), include_str!("../../../tests/fixtures/setup-v1.json")).unwrap();
    let mut parsed = Parsed::default();
    chosen::lay_over(&mut parsed, &store::open(Some(folder.path().to_owned())).0);
    let options =
        Options { mute: true, camera_quarter_turns: 1, preferences: at_pace(Pace::Untimed), ..Options::default() };
    let expected = Settings { options, ..Settings::default() };
    assert_eq!(parsed.settings, expected);
}

#[test]
fn sound_s_settings_and_chosen_volumes_of_version_1_keep_opening() {
    let mut parsed = parse("box.toml", include_str!("../../../tests/fixtures/settings-v1-sound.toml"));
    let (speaker, volumes) = (SpeakerTarget::Socket(Socket::Usb), Volumes { music: 35, effects: 90, voice: 100 });
    assert_eq!(
        parsed.settings,
        Settings { speaker, options: Options { volumes, ..Options::default() }, ..Settings::default() }
    );

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("setup.json"), include_str!("../../../tests/fixtures/setup-v1-volumes.json")).unwrap();
    chosen::lay_over(&mut parsed, &store::open(Some(folder.path().to_owned())).0);
    assert_eq!(parsed.settings.options.volumes, Volumes { music: 15, effects: 100, voice: 100 });
}

#[test]
fn a_stored_choice_is_held_to_the_file_s_limits() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("box.toml");
    fs::write(&file, "").unwrap();
    let data =
        r#"{"camera.size":{"file":"640x480","chosen":"99999x99999"},"button.pin":{"file":"17","chosen":"99999"}}"#;
    let stored = format!(r#"{{"version":1,"crc32":{},"data":{data}}}"#, crc32fast::hash(data.as_bytes()));
    fs::write(folder.path().join("setup.json"), stored).unwrap();
    let (settings, problems) = load(Some(&file), &store::open(Some(folder.path().to_owned())).0);
    assert_eq!((settings.camera, settings.wiring.button_pin), (CameraConfig::default(), None));
    assert!(problems.len() == 1 && problems[0].starts_with("button.pin cannot be"), "{problems:?}");
}

#[test]
fn a_repeated_key_or_a_broken_line_costs_only_that_line() {
    for line in ["pace = \"untimed\"", "language = \"fr", "key_lost = = true", "language = [", "language = '''fr"] {
        let parsed = parse("box.toml", &format!("[game]\npace = \"relaxed\"\n{line}\n[button]\npin = 27"));
        let Settings { options, wiring, .. } = &parsed.settings;
        assert_eq!((options.preferences.pace, wiring.button_pin), (rules::Pace::Relaxed, Some(27)), "{line}");
        assert!(matches!(&parsed.problems[..], [only] if only.starts_with("box.toml line 3: ")), "{parsed:?}");
    }
}

#[test]
fn a_heading_may_come_twice_and_a_broken_one_costs_only_its_section() {
    let twice = clean("[buzzer]\npin = 4\n[button]\npin = 27\n[buzzer]\nmute = true");
    assert_eq!(twice, clean("[buzzer]\npin = 4\nmute = true\n[button]\npin = 27"));
    for heading in ["[buzzer", "buzzer]", "[buzzer] pin"] {
        let parsed = parse("box.toml", &format!("[button]\n{heading}\npin = 4\n[game]\npace = relaxed"));
        assert_eq!(parsed.settings, clean("game.pace = relaxed"), "{heading}");
        assert!(matches!(&parsed.problems[..], [only] if only.starts_with("box.toml line 2: ")), "{parsed:?}");
    }
}
