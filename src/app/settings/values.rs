//! Values as people type them. Each reader gives `None` for text that it cannot take.

/// The highest GPIO on a Pi's header.
pub const LAST_HEADER_PIN: u32 = 27;

/// The value that `text` names, in any case.
pub fn word<T: Clone>(text: &str, words: &[(&str, T)]) -> Option<T> {
    words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|(_, value)| value.clone())
}

/// `Some(None)` for "auto", and else what `read` makes of the text.
pub fn or_auto<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if text.eq_ignore_ascii_case("auto") { Some(None) } else { read(text).map(Some) }
}

pub fn switch(text: &str) -> Option<bool> {
    let is = |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    is(["true", "yes", "on", "1"]).then_some(true).or(is(["false", "no", "off", "0"]).then_some(false))
}

/// A number with a decimal point or comma, and perhaps one of `units` after it.
pub fn number(text: &str, units: &[&str]) -> Option<f32> {
    let text = text.to_lowercase().replace(',', ".");
    let bare = units.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(&text);
    bare.trim().parse().ok().filter(|number: &f32| number.is_finite())
}

/// Degrees, as quarter turns clockwise.
pub fn quarter_turns(text: &str) -> Option<u8> {
    let degrees = number(text, &["°", "degrees", "deg"])?;
    (degrees % 90.0 == 0.0 && degrees.abs() <= 360.0).then(|| (degrees / 90.0).rem_euclid(4.0) as u8)
}

/// `Some(None)` for no pin. "Pin 11" is refused, since it could be a GPIO or a place on the header.
pub fn pin(text: &str) -> Option<Option<u32>> {
    let text = text.to_lowercase();
    if ["none", "off", "no", "false"].contains(&text.as_str()) {
        return Some(None);
    }
    let bare = ["gpio", "bcm"].iter().find_map(|prefix| text.strip_prefix(prefix));
    let bare = bare.map_or(text.as_str(), |rest| rest.trim_start_matches([' ', '_', '-']));
    bare.strip_suffix(".0").unwrap_or(bare).parse().ok().map(Some)
}

/// A percentage. A fraction is refused, since 0.5 may well mean a half.
pub fn volume(text: &str) -> Option<u8> {
    let percent = number(text, &["%"]).or((switch(text) == Some(false)).then_some(0.0))?;
    (percent.fract() == 0.0 && (0.0..=100.0).contains(&percent)).then_some(percent as u8)
}

/// One of ALSA's names for a way to a speaker. Its other devices can write files and run commands.
pub fn alsa_name(text: &str) -> Option<String> {
    const BARE: [&str; 5] = ["default", "sysdefault", "pulse", "pipewire", "null"];
    const OF_A_CARD: [&str; 8] = ["default", "sysdefault", "hw", "plughw", "hdmi", "iec958", "front", "dmix"];
    let known = |names: &[&'static str], text: &str| names.iter().copied().find(|name| name.eq_ignore_ascii_case(text));
    let Some((kind, card)) = text.split_once(':') else { return known(&BARE, text).map(str::to_owned) };
    let card = card.replace(' ', "");
    let is_plain = !card.is_empty() && card.chars().all(|it| it.is_ascii_alphanumeric() || "=,_-".contains(it));
    known(&OF_A_CARD, kind.trim()).filter(|_| is_plain).map(|kind| format!("{kind}:{card}"))
}

/// Width and height. Below the least a card's markers are too small, and above the most a Pi cannot keep up.
pub fn size(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×', '*'])?;
    let (width, height) = (width.trim().parse().ok()?, height.trim().parse().ok()?);
    ((320..=1920).contains(&width) && (240..=1080).contains(&height)).then_some((width, height))
}

/// A device's path. Numbered nodes are always in lower case, while links under /dev keep their maker's capitals.
pub fn device_path(text: &str) -> Option<String> {
    let lower = text.to_lowercase();
    let numbered = lower.strip_prefix("/dev/").unwrap_or(&lower);
    let stem = numbered.trim_end_matches(|letter: char| letter.is_ascii_digit());
    if stem != numbered && ["video", "fb", "gpiochip"].contains(&stem) {
        return Some(format!("/dev/{numbered}"));
    }
    text.starts_with('/').then(|| text.to_owned())
}

/// A sitting's length, which is 0 for no limit.
pub fn sitting_minutes(text: &str) -> Option<u16> {
    const LONGEST: f32 = 600.0;
    let is_whole_and_in_range = |minutes: &f32| minutes.fract() == 0.0 && (0.0..=LONGEST).contains(minutes);
    let minutes = || number(text, &["minutes", "mins", "min"]).filter(is_whole_and_in_range);
    word(text, &[("none", 0), ("off", 0)]).or_else(|| minutes().map(|minutes| minutes as u16))
}

/// The percentage of a screen that is left empty at each edge.
pub fn margin(text: &str) -> Option<u8> {
    let widest = f32::from(game::Options::WIDEST_MARGIN);
    number(text, &["%"])
        .filter(|percent| percent.fract() == 0.0 && (0.0..=widest).contains(percent))
        .map(|percent| percent as u8)
}
