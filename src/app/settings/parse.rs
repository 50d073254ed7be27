//! Turns a settings file's text into settings and problems, forgiving what has only one meaning.

use std::{cell::RefCell, collections::BTreeMap};

use toml_fields::{Field, Mistake, plain_key, quoted};

use super::{Parsed, Settings, keys, values};
use crate::devices::{
    config::{BuzzerKind, Wiring},
    gpio::PWM_PINS,
};

/// The format that this release reads.
const VERSION: f32 = 1.0;

/// The settings in `text`. Problems name it as `file`.
pub fn parse(file: &str, text: &str) -> Parsed {
    let mistakes = RefCell::default();
    let settings = toml_fields::read(file, text, &mistakes, |top| Some(read(top)));
    let worded = |Mistake { line, cause, .. }: &Mistake| format!("{file} line {}: {cause}", line.unwrap_or(1));
    let problems: Vec<String> = mistakes.borrow().all().iter().map(worded).collect();
    match settings {
        Some(settings) => Parsed { settings, problems, ..Parsed::default() },
        None => Parsed::unusable(problems.concat()),
    }
}

fn read(top: Field) -> Settings {
    let mut entries = flatten(top, "");
    entries.sort_by_cached_key(|(_, field)| field.line());
    let (mut settings, mut set) = (Settings::default(), BTreeMap::<&str, Field>::new());
    for (name, field) in &entries {
        let outcome = match set.get(name.as_str()) {
            Some(first) => Err(format!("{name} is already set on line {}", first.line())),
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
            Some(newer) if newer > VERSION => {
                Err(format!("version {newer} needs a newer Spellbox; this one uses the settings that it knows"))
            }
            _ => Err(format!("version cannot be {}: write {VERSION}", quoted(value))),
        };
    }
    let Some(key) = keys::find(name) else {
        let nearest = keys::nearest(name);
        let place = nearest.split_once('.').map(|(section, key)| format!("{key} under [{section}]"));
        return Err(format!(
            "{} is not a setting: did you mean {}?",
            quoted(name),
            place.as_deref().unwrap_or(nearest)
        ));
    };
    (key.set)(settings, value).ok_or_else(|| format!("{name} cannot be {}: write {}", quoted(value), key.takes))
}

/// Makes safe any wiring that cannot be. Returns each problem, with the keys that caused it.
pub fn settle_wiring(wiring: &mut Wiring) -> Vec<([&'static str; 2], String)> {
    let mut problems = Vec::new();
    for (name, slot) in [("button.pin", &mut wiring.button_pin), ("buzzer.pin", &mut wiring.buzzer_pin)] {
        if let Some(pin) = slot.take_if(|pin| wiring.chip.is_none() && *pin > values::LAST_HEADER_PIN) {
            let advice = "write its GPIO number, from 0 to 27, not its place on the header";
            problems.push(([name; 2], format!("{name} cannot be {pin}: {advice}")));
        }
    }
    // Driving the button's pin would short it at each press.
    if let Some(pin) = wiring.buzzer_pin.take_if(|pin| Some(*pin) == wiring.button_pin) {
        let problem = format!("the button and the buzzer are both on GPIO{pin}: move one. The buzzer is off");
        problems.push((["button.pin", "buzzer.pin"], problem));
    }
    let toneless = wiring.buzzer_pin.filter(|pin| !PWM_PINS.contains(pin));
    if let Some(pin) = toneless.filter(|_| wiring.buzzer_kind == BuzzerKind::Passive) {
        wiring.buzzer_kind = BuzzerKind::Active;
        let problem = format!("a passive buzzer cannot play on GPIO{pin}: move it to GPIO12, 13, 18 or 19");
        problems.push((["buzzer.pin", "buzzer.kind"], problem));
    }
    problems
}
