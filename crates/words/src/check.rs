//! Holds a catalogue that somebody has written against the English one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Resource},
    parser::{self, ParserError},
    serializer,
};

use crate::{
    entries::{Unparsable, entries},
    parts::{Parts, Reference, Text, full_id, texts},
};

/// The English catalogue, which has every text.
pub const ENGLISH: &str = include_str!("../../../assets/words/en.ftl");

/// Of one text, with all that it takes in. The longest in English has under 400.
pub(crate) const MOST_LETTERS: usize = 2000;
/// Fluent panics when it chooses a plural by a number that is very long.
const MOST_DIGITS: usize = 9;
/// Of a file's sound part, which is set out afresh, and so can be larger than the file.
const MOST_KEPT_BYTES: usize = 300 << 10;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    pub line: usize,
    pub cause: String,
}

/// What a catalogue was found to hold.
#[derive(Debug)]
pub struct Checked {
    /// In the order of their lines. Each costs only its own text.
    pub mistakes: Vec<Mistake>,
    /// What is allowed, but may not be meant.
    pub warnings: Vec<Mistake>,
    /// The ids of the texts that it lacks or has wrong.
    pub missing: Vec<String>,
    /// How many texts it has right.
    pub texts: usize,
    pub(crate) valid_part: String,
}

/// Checks the text of a Fluent file. `has_glyph` says which letters can be shown. It fails if none of it can be used.
pub fn check(source: &str, has_glyph: fn(char) -> bool) -> Result<Checked, Mistake> {
    let ends: Vec<usize> = source.match_indices('\n').map(|(at, _)| at).collect();
    let mistake = |at: usize, cause: String| Mistake { line: ends.partition_point(|&end| end < at) + 1, cause };
    let unparsable = |Unparsable { at, cause }| mistake(at, cause);

    let (mut mistakes, mut readable, mut own) = (Vec::new(), Vec::new(), Vec::new());
    for entry in entries(source).map_err(unparsable)? {
        let Ok(text) = entry.text().map_err(|cause| mistakes.push(unparsable(cause))) else { continue };
        let (resource, errors) = parse(text);
        mistakes.extend(errors.iter().map(|error| mistake(entry.at + error.pos.start, syntax_advice(text, error))));
        own.extend(resource.body.iter().flat_map(texts));
        readable.push(text);
    }

    let english = parse(ENGLISH).0.body.iter().flat_map(texts).collect::<Vec<_>>();
    let (english, in_file) = (by_id(&english), by_id(&own));
    let (mut seen, mut wrong, mut warnings) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for Text { id, name, parts } in &own {
        // The parser gives slices of the source, and no places.
        let at = name.as_ptr().addr() - source.as_ptr().addr();
        let problem = match seen.insert(id.as_str()) {
            true => problem(id, parts, &english, &in_file, has_glyph),
            false => Some("is in this file twice".to_owned()),
        };
        let unshown = english.get(id.as_str()).and_then(|model| model.shown.difference(&parts.shown).next());
        if let Some(problem) = problem {
            mistakes.push(mistake(at, format!("{id} {problem}")));
            wrong.insert(id.as_str());
        } else if let Some(argument) = unshown.filter(|_| parts.references.is_empty()) {
            warnings.push(mistake(at, format!("{id} leaves out {{ ${argument} }}, which the English shows")));
        }
    }
    mistakes.sort();
    let missing = english.keys().filter(|&id| !seen.contains(id) || wrong.contains(id));
    let missing: Vec<String> = missing.map(|&id| id.to_owned()).collect();
    let valid_part: String = readable.into_iter().map(|text| without(text, &wrong)).collect();
    if valid_part.len() > MOST_KEPT_BYTES {
        return Err(mistake(0, format!("its texts take more than {MOST_KEPT_BYTES} bytes")));
    }
    Ok(Checked { mistakes, warnings, texts: english.len() - missing.len(), missing, valid_part })
}

fn parse(text: &str) -> (Resource<&str>, Vec<ParserError>) {
    parser::parse_runtime(text).map_or_else(|failed| failed, |whole| (whole, Vec::new()))
}

/// Texts that an earlier release had. A translation that was made for it holds them, and that is no mistake.
const RETIRED: &[&str] = &[
    "family-more",
    "hint-unknown-ink",
    "save-stuck-damaged",
    "stick-backed-up.in-part",
    "stick-hint",
    "stick-hint.held",
    "stick-hint.one",
    "trials-next-row",
];

type Texts<'a> = BTreeMap<&'a str, &'a Parts<'a>>;

fn by_id<'a>(texts: &'a [Text]) -> Texts<'a> {
    texts.iter().map(|text| (text.id.as_str(), &text.parts)).collect()
}

fn problem(id: &str, parts: &Parts, english: &Texts, in_file: &Texts, has_glyph: fn(char) -> bool) -> Option<String> {
    if !id.starts_with('-') && !RETIRED.contains(&id) {
        let Some(model) = english.get(id) else { return Some("is no text of Spellbox's: see en.ftl".to_owned()) };
        let taken_in = model.references.iter().filter_map(|other| english.get(other.id.as_str()));
        let given: BTreeSet<&str> = taken_in.chain([model]).flat_map(|it| it.arguments.iter().copied()).collect();
        if let Some(argument) = parts.arguments.difference(&given).next() {
            let given: String = given.iter().map(|argument| format!(" ${argument}")).collect();
            return Some(format!("has no ${argument}: it is given{}", if given.is_empty() { " none" } else { &given }));
        }
    }
    let mut letters = parts.words.chars().count();
    for Reference { id: other_id, argument_letters } in &parts.references {
        let Some(other) = in_file.get(other_id.as_str()) else {
            return Some(format!("takes in {other_id}, which this file lacks: an argument begins with $"));
        };
        // One step is all that a translation needs, and it rules out circles.
        if !other.references.is_empty() {
            return Some(format!("takes in {other_id}, which takes in another text in its turn"));
        }
        letters += other.words.chars().count() + other.places_shown * argument_letters;
    }
    if let Some(letter) = parts.words.chars().find(|&letter| letter != '\n' && !has_glyph(letter)) {
        return Some(format!("has {letter:?}, which the game's font lacks"));
    }
    if letters > MOST_LETTERS {
        let counting = if parts.references.is_empty() { "" } else { ", counting the texts that it takes in" };
        return Some(format!("has more than {MOST_LETTERS} letters{counting}"));
    }
    if parts.most_digits > MOST_DIGITS {
        return Some(format!("has a number of more than {MOST_DIGITS} digits: put it in quotes"));
    }
    parts.unsupported.then(|| "calls a function or chooses by a constant, which Spellbox cannot do".to_owned())
}

fn syntax_advice(source: &str, error: &ParserError) -> String {
    let entry = error.slice.clone().and_then(|slice| source.get(slice)?.lines().next()).unwrap_or_default();
    format!("cannot read the text that begins {:?}: {}", entry.chars().take(30).collect::<String>(), error.kind)
}

/// An entry's source with no comment, no syntax error and none of the `wrong` texts.
fn without(text: &str, wrong: &BTreeSet<&str>) -> String {
    let is_wrong = |id: String| wrong.contains(id.as_str());
    let (mut resource, _) = parse(text);
    resource.body.retain_mut(|entry| match entry {
        Entry::Message(message) => {
            let id = message.id.name;
            message.value.take_if(|_| wrong.contains(id));
            message.attributes.retain(|attribute| !is_wrong(full_id(id, Some(&attribute.id))));
            message.value.is_some() || !message.attributes.is_empty()
        }
        Entry::Term(term) => {
            let id = format!("-{}", term.id.name);
            term.attributes.retain(|attribute| !is_wrong(full_id(&id, Some(&attribute.id))));
            !is_wrong(id)
        }
        _ => false,
    });
    serializer::serialize(&resource)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn mistakes(source: &str) -> Vec<String> {
        let found = check(source, |letter| letter != '😀').map_or_else(|fatal| vec![fatal], |it| it.mistakes);
        found.iter().map(|Mistake { line, cause }| format!("{line}: {cause}")).collect()
    }

    #[test]
    fn each_mistake_is_named_with_its_line() {
        let deep = format!("back = {}", "{".repeat(100_000));
        let calls = format!("back = {{ {}", "F(\")\", ".repeat(100_000));
        for (source, expected) in [
            ("bakc = Zurück", "2: bakc is no text"),
            ("back = a\n  .note = b", "3: back.note is no text"),
            ("guest = Wirt", "2: guest is in this file twice"),
            ("player = { $nummer }", "2: player has no $nummer: it is given $number"),
            ("player = { number }", "2: player takes in number, which this file lacks"),
            ("back = { back }", "2: back takes in back, which takes in another"),
            ("back = 😀", "2: back has '😀'"),
            ("back = { \"\\U01F600\" }", "2: back has '😀'"),
            ("player = { NUMBER($number) }", "2: player calls a function"),
            ("back = { \"\\u00ü\" }", "2: this text has a \\u that too few digits follow"),
            ("back Zurück", "2: cannot read the text that begins \"back Zurück\""),
            (&format!("back = {}", "a".repeat(2001)), "2: back has more than 2000 letters"),
            (
                &format!("back = {}\n-a = {}", "{ -a }".repeat(3), "a".repeat(700)),
                "2: back has more than 2000 letters, c",
            ),
            (
                &format!("back = {{ -a(b: \"{}\") }}\n-a = {{ $b }}{{ $b }}", "b".repeat(700)),
                "2: back has more than 2000",
            ),
            ("back = { -a(b: 99999999999999999999) }\n-a = a", "2: back has a number of more than 9 digits"),
            ("back = { -a({ -a }) }\n-a = a", "2: back calls a function"),
            ("back = { -a.b ->\n *[c] d\n }\n-a = a\n .b = { -a }", "2: back takes in -a.b, which takes in another"),
            (&format!("back = {{ -a({}) }}", "a ".repeat(20_000)), "2: this text has more than 32768 bytes"),
            (&"a=b\n".repeat(7000), "4001: a language may have 4000 lines"),
            (&"a={$b}{$b}\n".repeat(3000), "1003: a language may have 2000 brackets"),
            (&deep, "2: this text has more than 100"),
            (&calls, "2: this text has more than 100"),
        ] {
            let found = mistakes(&format!("guest = Gast\n{source}\n"));
            assert!(found.len() == 1 && found[0].starts_with(expected), "{found:?} is not {expected}");
        }
    }

    #[test]
    fn a_term_may_have_cases_and_a_gender() {
        let term = "-box = { $case ->\n [to] Kiste\n *[other] Box\n }\n .gender = f\n";
        let text = "back = { -box.gender ->\n [f] Zur\n *[other] Zum\n } { -box(case: \"to\") }\n";
        assert_eq!(mistakes(&format!("{term}{text}")), [""; 0]);
    }

    #[test]
    fn a_term_may_be_used_and_an_argument_that_is_left_out_is_a_warning() {
        let checked = check("-box = Kiste\nback = Zur { -box }\nplayer = Spieler\n", |_| true).unwrap();
        assert_eq!((checked.mistakes, checked.texts, checked.warnings.len()), (vec![], 2, 1));
        assert!(checked.warnings[0].cause.starts_with("player leaves out { $number }"));
        assert!(checked.missing.contains(&"guest".to_owned()) && !checked.missing.contains(&"back".to_owned()));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 100, ..Default::default()
        })]

        #[test]
        fn what_is_kept_of_any_file_has_no_mistake_of_its_own(
            source in r#"(\nback = |\nplayer = |\n .note = |\{ |\}|\$number|"|\\u|\\|->\n|\*\[one\] |é|字|😀| |\n){0,24}"#
        ) {
            let valid = check(&source, |letter| letter != '😀').map(|it| it.valid_part).unwrap_or_default();
            prop_assert_eq!(mistakes(&valid), [""; 0]);
        }
    }
}
