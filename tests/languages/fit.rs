//! Every text fits its place. The golden scripts are played again in each language, and since they show only one
//! foe, item or refusal of many, each text of such a family is replaced by the family's widest.

use std::{collections::BTreeMap, fs, path::Path, process::Command};

use serde_json::Value;
use ui::Font;
use words::Language;

use crate::command;

/// Texts that take turns in one place. A `*` stands for anything but a dot, and a text is in the first family it matches.
const FAMILIES: &[&[&str]] = &[
    &["spell-*"],
    &["element-*"],
    &["hint-*", "blank-card"],
    &["pace-*"],
    &["pace-*.value"],
    &["pace-*.note", "setup-*.note", "player-*.note", "player-leave-note", "family-*.note", "language-*.note"],
    &["setup-light-*", "setup-focus-*", "setup-height-*"],
    &["setup-button-*", "setup-buzzer-*", "setup-card-*"],
    &["figure-hero", "figure-rival", "figure-sorrel", "figure-juniper"],
    &["figure-*"],
    &["act-*"],
    &["quest-way-*", "quest-*.way"],
    &["quest-*.question"],
    &["forecast-you-fall", "forecast-it-falls", "forecast-revived"],
    &["forecast-blocked", "forecast-reflected", "forecast-broken", "forecast-shielded"],
    &["fight-no-*", "quest-card-used", "trials-barred"],
    &["refusal-*", "cast-no-target", "cast-not-a-shield", "order-nobody-left"],
    &["fight-spell-*"],
    &["skill-*", "unit-wields"],
    &["unit-role-*", "unit-foe", "unit-ally"],
    &["item-staff", "item-potion", "item-seal", "item-magic"],
    &["armory-welcome", "armory-thanks", "armory-selling", "armory-bag-full", "armory-too-dear", "armory-goodbye"],
    &["announce-*-phase"],
    &["story-terrain-*"],
    &["story-class-lord", "story-class-mercenary", "story-promoted-*"],
    &["story-item-*"],
    &["story-*-title"],
    &["story-cast-*"],
    &["chapter-take-to-castle", "chapter-reach-castle", "chapter-beat-bosses", "chapter-rout", "chapter-escape"],
];

fn matches(pattern: &str, id: &str) -> bool {
    let Some((start, end)) = pattern.split_once('*') else { return pattern == id };
    id.strip_prefix(start).and_then(|rest| rest.strip_suffix(end)).is_some_and(|middle| !middle.contains('.'))
}

/// A catalogue in which each family's texts are all its widest.
fn widest(language: Language) -> String {
    let numbers = ["amount", "damage", "heal", "armour", "blood", "turns", "level", "taps", "name"];
    let text = |id: &str| words::speaking(language, || words::text(id, numbers.map(|name| (name, 20.into()))));
    let mut ids = words::check("", |_| true).unwrap().missing;
    let mut messages = BTreeMap::<String, String>::new();
    for patterns in FAMILIES {
        let family: Vec<_> = ids.extract_if(.., |id| patterns.iter().any(|pattern| matches(pattern, id))).collect();
        assert!(patterns.iter().all(|pattern| family.iter().any(|id| matches(pattern, id))), "{patterns:?}");
        let widest = family.iter().map(|id| text(id)).max_by_key(|text| Font::Body.width(text)).unwrap();
        for id in family {
            match id.split_once('.') {
                Some((id, part)) => *messages.entry(id.to_owned()).or_default() += &format!("\n .{part} = {widest}"),
                None => messages.entry(id).or_default().insert_str(0, &widest),
            }
        }
    }
    messages.iter().map(|(id, text)| format!("{id} = {text}\n")).collect()
}

/// A script's events, less the words that are meant for people.
fn without_words(events: &[Value]) -> Vec<Value> {
    fn strip(value: &mut Value) {
        match value {
            Value::String(text) => text.clear(),
            Value::Array(values) => values.iter_mut().for_each(strip),
            Value::Object(fields) => {
                // `--misfits` spares the camera, which Set-up's gauge notices.
                fields.remove("speed");
                let is_id = |key: &str| ["event", "screen", "spell", "element", "cue", "mode", "item"].contains(&key);
                fields.iter_mut().filter(|(key, _)| !is_id(key)).for_each(|(_, value)| strip(value));
            }
            _ => {}
        }
    }
    let mut events = events.to_vec();
    events.iter_mut().for_each(strip);
    events
}

fn every_text_fits_and_no_event_changes(language: Language) {
    let results = Path::new(env!("CARGO_TARGET_TMPDIR")).join("languages").join(language.to_string());
    fs::remove_dir_all(&results).ok();
    fs::create_dir_all(&results).unwrap();
    let catalogue = results.join(format!("{language}.ftl"));
    fs::write(&catalogue, widest(language)).unwrap();
    let mut wrong = Vec::new();
    // The language's own script chooses one as it goes.
    for script in command::scripts("").iter().filter(|script| !script.ends_with("language.script")) {
        let folder = results.join(script.file_stem().unwrap());
        let mut command = command::prepare(Command::new(env!("CARGO_BIN_EXE_spellbox")), script, &folder);
        let output = command.args(["--misfits", "--language"]).arg(&catalogue).output().unwrap();
        let complaints = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !complaints.contains(".ftl:"), "{}: {complaints}", script.display());
        let events = crate::lines(str::from_utf8(&output.stdout).unwrap());
        let (misfits, events): (Vec<_>, Vec<_>) = events.into_iter().partition(|event| event["event"] == "misfit");
        wrong.extend(misfits.iter().map(|it| format!("{}: {}: {}", folder.display(), it["text"], it["problem"])));
        let english = crate::lines(&fs::read_to_string(script.with_extension("jsonl")).unwrap());
        if without_words(&events) != without_words(&english) {
            wrong.push(format!("{} gives other events", script.display()));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn in_english() {
    every_text_fits_and_no_event_changes(Language::ENGLISH);
}

#[test]
fn in_french() {
    every_text_fits_and_no_event_changes(Language::FRENCH);
}

#[test]
fn in_chinese() {
    every_text_fits_and_no_event_changes(Language::CHINESE);
}
