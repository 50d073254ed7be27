//! Turns a settings file's text into settings and problems, forgiving what has only one meaning.

use std::{cell::RefCell, collections::BTreeMap};

use toml_fields::{Field, Mistake, plain_key, quoted};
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

/// The settings in `text`. Problems name it as `file`. A line that is not TOML costs only itself.
pub fn parse(file: &str, text: &str) -> Parsed {
    let (mut lines, mut problems): (Vec<&str>, _) = (text.lines().collect(), Vec::new());
    for _ in 0..=MOST_BAD_LINES {
        let mistakes = RefCell::default();
        let settings = toml_fields::read(file, &lines.join("\n"), &mistakes, |top| Some(read(top)));
        let mistakes = mistakes.into_inner();
        problems.extend(mistakes.all().iter().map(|Mistake { line, cause, .. }| {
            let cause = if settings.is_some() { cause.clone() } else { t!("settings-not-toml", cause = cause) };
            t!("settings-mistake", file = file, line = line.unwrap_or(1), cause = cause)
        }));
        if let Some(settings) = settings {
            return Parsed { settings, problems, ..Parsed::default() };
        }
        // Without its heading, a section's keys would be taken for those of the one before.
        match mistakes.all().first().and_then(|mistake| lines.get_mut(mistake.line? - 1)) {
            Some(line) if !line.trim_start().starts_with('[') => *line = "",
            _ => break,
        }
    }
    Parsed::unusable(problems.into_iter().next().unwrap_or_default())
}

fn read(top: Field) -> Settings {
    let mut entries = flatten(top, "");
    entries.sort_by_cached_key(|(_, field)| field.line());
    let (mut settings, mut set) = (Settings::default(), BTreeMap::<&str, Field>::new());
    for (name, field) in &entries {
        let outcome = match set.get(name.as_str()) {
            Some(first) => Err(t!("setting-repeated", name = name, line = first.line())),
            None => apply(name, &field.loose_text(), &mut settings),
        };
        match outcome {
            Ok(()) => _ = set.insert(name, *field),
            Err(problem) => field.note(problem),
        }
    }
    for (names, problem) in settle_wiring(&mut settings.wiring) {
        names.iter().filter_map(|name| set.get(name)).max_by_key(|field| field.line()).unwrap_or(&top).note(problem);
    }
    settings
}

/// Each value under `table`, named as `section.key`.
fn flatten<'a>(table: Field<'a>, section: &str) -> Vec<(String, Field<'a>)> {
    let named = |entry: Field<'a>| {
        let name = section.to_owned() + &plain_key(entry.key);
        if entry.is_table() { flatten(entry, &format!("{name}.")) } else { vec![(name, entry)] }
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
