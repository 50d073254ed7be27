//! Turns a settings file's text into settings and problems, forgiving what has only one meaning.

use std::{cell::RefCell, collections::BTreeMap};

use toml_fields::{Field, Mistake, Mistakes, plain_key, quoted};
use words::t;

use super::{Parsed, Settings, keys, values};
use crate::devices::{
    config::{BuzzerKind, Wiring},
    gpio::PWM_PINS,
};

/// The format that this release reads.
const VERSION: f32 = 1.0;

/// A file with more lines than this that are not TOML is some other kind of file.
const MOST_BAD_LINES: usize = 5;
/// The same goes for one that is not TOML and has more lines than this, not counting comments.
const MOST_LINES: usize = 200;

/// One key of the file.
struct Entry {
    /// As `section.key`.
    name: String,
    value: String,
    line: usize,
}

/// The settings in `text`. Problems name it as `file`. A line that is not TOML costs only itself, or its section if it
/// is a heading.
pub fn parse(file: &str, text: &str) -> Parsed {
    let problem = |line: usize, cause: &str| t!("settings-mistake", file = file, line = line, cause = cause);
    let worded = |Mistake { line, cause, .. }: &Mistake| problem(line.unwrap_or(1), cause);
    let (mut mistakes, mut has_lost_sections) = (Mistakes::default(), false);
    let entries = entries(file, text, &mut mistakes).or_else(|| {
        let mut by_line = Mistakes::default();
        let entries;
        (entries, has_lost_sections) = entries_line_by_line(file, text, &mut by_line)?;
        mistakes = by_line;
        Some(entries)
    });
    let Some(entries) = entries else {
        return Parsed::unusable(mistakes.all().first().map(worded).unwrap_or_default());
    };
    let settings = read(entries, |line, cause| mistakes.note(file, Some(line), cause));
    Parsed { settings, problems: mistakes.all().iter().map(worded).collect(), has_lost_sections, ..Parsed::default() }
}

/// `None` if `text` is not TOML.
fn entries(file: &str, text: &str, mistakes: &mut Mistakes) -> Option<Vec<Entry>> {
    let noted = RefCell::default();
    let entries = toml_fields::read(file, text, &noted, |top| Some(flatten(top, "")));
    for Mistake { line, cause, .. } in noted.into_inner().all().iter().cloned() {
        mistakes.note(file, line, if entries.is_some() { cause } else { t!("settings-not-toml", cause = cause) });
    }
    entries
}

/// Reads each line alone, under its heading, which may then come twice. It also says whether a heading was broken.
fn entries_line_by_line(file: &str, text: &str, mistakes: &mut Mistakes) -> Option<(Vec<Entry>, bool)> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let (mut all, mut heading, mut has_broken_heading) = (Vec::new(), Some(""), false);
    for (count, (number, line)) in lines.enumerate() {
        let is_heading = line.starts_with('[') || line.ends_with(']') && !line.contains('=');
        // Without its heading, a section's keys would be taken for those of the one before.
        let Some(above) = is_heading.then_some("").or(heading) else { continue };
        let mut own = Mistakes::default();
        let found = entries(file, &format!("{above}\n{line}"), &mut own);
        own.all().iter().for_each(|mistake| mistakes.note(file, Some(number), mistake.cause.clone()));
        if mistakes.all().len() > MOST_BAD_LINES || count >= MOST_LINES {
            return None;
        }
        if is_heading {
            heading = found.is_some().then_some(line);
            has_broken_heading |= heading.is_none();
        }
        all.extend(found.into_iter().flatten().map(|entry| Entry { line: number, ..entry }));
    }
    Some((all, has_broken_heading))
}

/// `note` is given each mistake's line and cause.
fn read(mut entries: Vec<Entry>, mut note: impl FnMut(usize, String)) -> Settings {
    entries.sort_by_key(|entry| entry.line);
    let (mut settings, mut lines) = (Settings::default(), BTreeMap::<&str, usize>::new());
    for Entry { name, value, line } in &entries {
        let outcome = match lines.get(name.as_str()) {
            Some(&first) => Err(t!("setting-repeated", name = name, line = first)),
            None => apply(name, value, &mut settings),
        };
        match outcome {
            Ok(()) => _ = lines.insert(name, *line),
            Err(problem) => note(*line, problem),
        }
    }
    for (names, problem) in settle_wiring(&mut settings.wiring) {
        note(names.iter().filter_map(|name| lines.get(name)).copied().max().unwrap_or(1), problem);
    }
    settings
}

/// Each value under `table`.
fn flatten(table: Field, section: &str) -> Vec<Entry> {
    let named = |field: Field| match section.to_owned() + &plain_key(field.key) {
        name if field.is_table() => flatten(field, &format!("{name}.")),
        name => vec![Entry { name, value: field.loose_text(), line: field.line() }],
    };
    table.entries().into_iter().flat_map(named).collect()
}

fn apply(name: &str, value: &str, settings: &mut Settings) -> Result<(), String> {
    if name == "version" {
        return match values::number(value, &[]) {
            Some(VERSION) => Ok(()),
            Some(newer) if newer > VERSION => Err(t!("settings-newer", version = newer.to_string())),
            _ => Err(t!("setting-takes-version", value = quoted(value), version = VERSION.to_string())),
        };
    }
    let Some(key) = keys::find(name) else {
        let nearest = keys::nearest(name);
        return Err(match nearest.split_once('.') {
            Some((section, key)) => t!("setting-unknown.in-section", name = quoted(name), key = key, section = section),
            None => t!("setting-unknown", name = quoted(name), key = nearest),
        });
    };
    (key.set)(settings, value).ok_or_else(|| t!(key.refusal, name = name, value = quoted(value)))
}

/// Makes safe any wiring that cannot be. Returns each problem, with the keys that caused it.
pub fn settle_wiring(wiring: &mut Wiring) -> Vec<([&'static str; 2], String)> {
    let mut problems = Vec::new();
    for (name, slot) in [("button.pin", &mut wiring.button_pin), ("buzzer.pin", &mut wiring.buzzer_pin)] {
        if let Some(pin) = slot.take_if(|pin| wiring.chip.is_none() && *pin > values::LAST_HEADER_PIN) {
            problems.push(([name; 2], t!("wiring-no-such-pin", name = name, pin = pin)));
        }
    }
    // Driving the button's pin would short it at each press.
    if let Some(pin) = wiring.buzzer_pin.take_if(|pin| Some(*pin) == wiring.button_pin) {
        problems.push((["button.pin", "buzzer.pin"], t!("wiring-shared-pin", pin = pin)));
    }
    let toneless = wiring.buzzer_pin.filter(|pin| !PWM_PINS.contains(pin));
    if let Some(pin) = toneless.filter(|_| wiring.buzzer_kind == BuzzerKind::Passive) {
        wiring.buzzer_kind = BuzzerKind::Active;
        problems.push((["buzzer.pin", "buzzer.kind"], t!("wiring-no-tones", pin = pin)));
    }
    problems
}
