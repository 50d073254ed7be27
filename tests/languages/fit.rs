//! Every text fits its place. The golden scripts are played again in each language, and since they show only one
//! foe, item or refusal of many, each text of such a family is replaced by the family's widest.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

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
    &["scores-own", "scores-shared"],
    &["duel-new-best", "duel-game-over"],
    &["versus-round", "versus-drain"],
    &["versus-wins-bout", "versus-both-fall"],
    &["quest-epilogue", "quest-epilogue.two"],
    &["figure-hero", "figure-rival", "figure-sorrel", "figure-juniper"],
    &["figure-*"],
    &["act-*"],
    &["quest-way-*", "quest-*.way"],
    &["quest-*.question"],
    &["forecast-you-fall", "forecast-it-falls", "forecast-revived"],
    &["forecast-blocked", "forecast-reflected", "forecast-broken", "forecast-shielded"],
    &["fight-no-*", "quest-card-used", "trials-barred"],
    &["refusal-*", "cast-no-target", "cast-not-a-shield", "order-nobody-left"],
    &["fight-spell-*", "forecast-no-spell.summary"],
    &["map-spell-*"],
    &["forecast-damage", "forecast-effective"],
    &["campaign-ask-restart", "campaign-ask-rewind"],
    &["campaign-yes-restart", "campaign-yes-rewind", "campaign-yes-end-phase"],
    &["chapter-won", "side-quest.won"],
    &["chapter-none-fell", "chapter-fallen-*"],
    &["chapter-defeat.cause", "chapter-defeat.ward"],
    &["chapter-defeat.comfort", "chapter-defeat.comfort-nameless"],
    &["announce-raided", "announce-robbed"],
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

fn all_ids() -> Vec<String> {
    words::check("", |_| true).unwrap().missing
}

/// A Fluent file of these texts, by id.
fn catalogue(texts: impl IntoIterator<Item = (String, String)>) -> String {
    let mut messages = BTreeMap::<String, String>::new();
    for (id, text) in texts {
        let text = text.replace('\n', "\n  ");
        match id.split_once('.') {
            Some((id, part)) => *messages.entry(id.to_owned()).or_default() += &format!("\n .{part} = {text}"),
            None => messages.entry(id).or_default().insert_str(0, &text),
        }
    }
    messages.iter().map(|(id, text)| format!("{id} = {text}\n")).collect()
}

/// A catalogue in which each family's texts are all its widest.
fn widest(language: Language) -> String {
    let text = |id: &String| {
        let name = || words::t!("figure-juniper");
        words::t!(
            id,
            amount = 20,
            damage = 20,
            heal = 20,
            armour = 20,
            blood = 20,
            turns = 20,
            level = 20,
            taps = 20,
            round = 20,
            health = 20,
            turn = 20,
            chapter = 5,
            name = name(),
            names = name(),
            partner = name()
        )
    };
    let mut ids = all_ids();
    catalogue(FAMILIES.iter().flat_map(|patterns| {
        let family: Vec<_> = ids.extract_if(.., |id| patterns.iter().any(|pattern| matches(pattern, id))).collect();
        assert!(patterns.iter().all(|pattern| family.iter().any(|id| matches(pattern, id))), "{patterns:?}");
        let texts = words::speaking(language, || family.iter().map(text).collect::<Vec<_>>());
        let widest = texts.into_iter().max_by_key(|text| Font::Body.width(text)).unwrap();
        family.into_iter().map(move |id| (id, widest.clone()))
    }))
}

/// Plays each golden script with this catalogue, and gives its events: the misfits, and the rest.
fn play_all(language: Language, catalogue: &str, name: &str) -> Vec<(PathBuf, Vec<Value>, Vec<Value>)> {
    let results = Path::new(env!("CARGO_TARGET_TMPDIR")).join("languages").join(name);
    fs::remove_dir_all(&results).ok();
    fs::create_dir_all(&results).unwrap();
    let file = results.join(format!("{language}.ftl"));
    fs::write(&file, catalogue).unwrap();
    let play = |script: PathBuf| {
        let folder = results.join(script.file_stem().unwrap());
        let mut command = command::prepare(Command::new(env!("CARGO_BIN_EXE_spellbox")), &script, &folder);
        let output = command.args(["--misfits", "--language"]).arg(&file).output().unwrap();
        let complaints = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !complaints.contains(".ftl:"), "{}: {complaints}", script.display());
        let events = crate::lines(str::from_utf8(&output.stdout).unwrap());
        let (misfits, events) = events.into_iter().partition(|event| event["event"] == "misfit");
        (script, misfits, events)
    };
    // The language's own script chooses one as it goes.
    command::scripts("").into_iter().filter(|script| !script.ends_with("language.script")).map(play).collect()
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
    // A line takes longer in one language than in another, and a text that is replaced here has no recording.
    events.retain(|event| event["event"] != "say");
    events.iter_mut().for_each(strip);
    events
}

fn every_text_fits_and_no_event_changes(language: Language) {
    let mut wrong = Vec::new();
    for (script, misfits, events) in play_all(language, &widest(language), &language.to_string()) {
        wrong.extend(misfits.iter().map(|it| format!("{}: {}: {}", script.display(), it["text"], it["problem"])));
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

#[test]
fn a_translation_that_is_wider_than_the_screen_is_told_so_and_never_stops_the_game() {
    // The story's texts have limits of their own.
    let ids = all_ids().into_iter().filter(|id| !id.starts_with("story-"));
    let wide = catalogue(ids.map(|id| (id, "Wide words. ".repeat(9))));
    for (script, misfits, _) in play_all(Language::ENGLISH, &wide, "wide") {
        assert!(!misfits.is_empty(), "{}", script.display());
    }
}
