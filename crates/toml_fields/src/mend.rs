//! Turns what a word processor or a hasty hand makes of TOML back into TOML, line for line.

use crate::parse::parse;

pub const DOUBLE_QUOTES: [char; 3] = ['“', '”', '„'];

pub fn mend(text: &str) -> String {
    let (mut mended, mut in_long_text) = (String::new(), false);
    for line in text.lines() {
        let line = match in_long_text {
            true => straightened(line),
            // The fence round an example, copied with it.
            false if line.trim_start().starts_with("```") => String::new(),
            false if is_toml(line) => line.to_owned(),
            false => with_value_quoted(straightened(line)),
        };
        if in_long_text || !is_toml(&line) {
            in_long_text ^= (line.matches("'''").count() + line.matches("\"\"\"").count()) % 2 == 1;
        }
        mended.extend([&line, "\n"]);
    }
    mended
}

/// Whether the line is sound alone, or as the start, middle or end of a list.
fn is_toml(line: &str) -> bool {
    let settings = [("", ""), ("", "\n]"), ("list = [", "\n]"), ("list = [", "")];
    settings.iter().any(|(before, after)| parse(&format!("{before}{line}{after}")).is_ok())
}

fn straightened(line: &str) -> String {
    let plain = |letter: char| match letter {
        '‘' | '’' => '\'',
        _ if DOUBLE_QUOTES.contains(&letter) => '"',
        // Marks that no editor shows.
        '\u{feff}' | '\u{200b}' | '\u{1a}' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    line.chars().map(plain).collect()
}

fn with_value_quoted(line: String) -> String {
    let bare = line.split('#').next().and_then(|setting| setting.split_once('='));
    match bare.filter(|(_, value)| !value.contains(['"', '\'', '{', '[']) && !is_toml(&line)) {
        Some((key, value)) => format!("{key}= '{}'", value.trim()),
        None => line,
    }
}
