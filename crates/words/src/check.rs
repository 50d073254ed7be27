//! Holds a catalogue that somebody has written against the English one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource},
    parser, serializer,
};

use crate::ENGLISH;

/// In one text. The parser takes stack for each that is within another.
const MOST_BRACKETS: usize = 100;
/// Of one text as it is written. The longest in English has under 400.
const MOST_LETTERS: usize = 2000;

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
    pub(crate) sound_part: String,
}

/// What one text is made of.
#[derive(Default)]
struct Parts<'a> {
    words: String,
    /// The arguments that it shows or chooses by, and those of them that it shows.
    arguments: BTreeSet<&'a str>,
    shown: BTreeSet<&'a str>,
    /// The ids of the texts that it takes in.
    references: Vec<String>,
    unsupported: bool,
}

fn full_id(id: &str, attribute: Option<&str>) -> String {
    attribute.map_or_else(|| id.to_owned(), |attribute| format!("{id}.{attribute}"))
}

impl<'a> Parts<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Select { selector, variants } => {
                match selector {
                    InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name),
                    InlineExpression::TermReference { .. } => {}
                    _ => self.unsupported = true,
                }
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.arguments.insert(id.name);
                self.shown.insert(id.name);
            }
            Expression::Inline(InlineExpression::MessageReference { id, attribute }) => {
                self.references.push(full_id(id.name, attribute.as_ref().map(|attribute| attribute.name)));
            }
            Expression::Inline(InlineExpression::TermReference { id, .. }) => {
                self.references.push(format!("-{}", id.name))
            }
            Expression::Inline(
                InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value },
            ) => {
                self.words += &fluent_syntax::unicode::unescape_unicode_to_string(value);
            }
            Expression::Inline(InlineExpression::Placeable { expression }) => self.add_expression(expression),
            Expression::Inline(InlineExpression::FunctionReference { .. }) => self.unsupported = true,
        }
    }
}

/// Each text of an entry: its id, its name where it stands in the source, and its parts. A term's id begins with `-`.
fn texts<'a>(entry: &Entry<&'a str>) -> Vec<(String, &'a str, Parts<'a>)> {
    let (id, name, value, attributes) = match entry {
        Entry::Message(it) => (it.id.name.to_owned(), it.id.name, it.value.as_ref(), &it.attributes),
        Entry::Term(it) => (format!("-{}", it.id.name), it.id.name, Some(&it.value), &it.attributes),
        _ => return Vec::new(),
    };
    let attributes = attributes.iter().map(|it| (full_id(&id, Some(it.id.name)), it.id.name, &it.value));
    let all = value.map(|value| (id.clone(), name, value)).into_iter().chain(attributes);
    all.map(|(id, name, pattern)| {
        let mut parts = Parts::default();
        parts.add_pattern(pattern);
        (id, name, parts)
    })
    .collect()
}

/// Checks the text of a Fluent file. `has_glyph` says which letters can be shown. It fails if none of it can be used.
pub fn check(source: &str, has_glyph: fn(char) -> bool) -> Result<Checked, Mistake> {
    let ends: Vec<usize> = source.match_indices('\n').map(|(at, _)| at).collect();
    let mistake = |at: usize, cause: String| Mistake { line: ends.partition_point(|&end| end < at) + 1, cause };
    if let Some(at) = too_many_brackets(source) {
        return Err(mistake(at, format!("this text has more than {MOST_BRACKETS} brackets")));
    }
    let english = parser::parse_runtime(ENGLISH).expect("the English catalogue is sound");
    let english: BTreeMap<String, Parts> = english.body.iter().flat_map(texts).map(|(id, _, it)| (id, it)).collect();
    let (mut resource, errors) =
        parser::parse_runtime(source).map_or_else(|failed| failed, |whole| (whole, Vec::new()));
    let mut mistakes: Vec<_> = errors.iter().map(|it| mistake(it.pos.start, syntax_advice(source, it))).collect();

    let own: Vec<_> = resource.body.iter().flat_map(texts).collect();
    let references: BTreeMap<&str, &[String]> = own.iter().map(|(id, _, it)| (&**id, &*it.references)).collect();
    let (mut seen, mut wrong, mut warnings) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for (id, name, parts) in &own {
        // The parser gives slices of the source, and no places.
        let at = name.as_ptr().addr() - source.as_ptr().addr();
        let problem = match seen.insert(id) {
            true => problem(id, parts, &english, &references, has_glyph),
            false => Some("is in this file twice".to_owned()),
        };
        let unshown = english.get(id).and_then(|model| model.shown.difference(&parts.shown).next());
        if let Some(problem) = problem {
            mistakes.push(mistake(at, format!("{id} {problem}")));
            wrong.insert(id);
        } else if let Some(argument) = unshown.filter(|_| parts.references.is_empty()) {
            warnings.push(mistake(at, format!("{id} leaves out {{ ${argument} }}, which the English shows")));
        }
    }
    mistakes.sort();
    let missing: Vec<_> = english.keys().filter(|id| !seen.contains(id) || wrong.contains(id)).cloned().collect();
    leave_out(&mut resource, &wrong);
    let (texts, sound_part) = (english.len() - missing.len(), serializer::serialize(&resource));
    Ok(Checked { mistakes, warnings, missing, texts, sound_part })
}

fn problem(
    id: &str,
    parts: &Parts,
    english: &BTreeMap<String, Parts>,
    references: &BTreeMap<&str, &[String]>,
    has_glyph: fn(char) -> bool,
) -> Option<String> {
    if !id.starts_with('-') {
        let Some(model) = english.get(id) else { return Some("is no text of Spellbox's: see en.ftl".to_owned()) };
        let taken_in = model.references.iter().filter_map(|other| english.get(other));
        let given: BTreeSet<&str> = taken_in.chain([model]).flat_map(|it| it.arguments.iter().copied()).collect();
        if let Some(argument) = parts.arguments.difference(&given).next() {
            let given: String = given.iter().map(|argument| format!(" ${argument}")).collect();
            return Some(format!("has no ${argument}: it is given{}", if given.is_empty() { " none" } else { &given }));
        }
    }
    if let Some(other) = parts.references.iter().find(|other| !references.contains_key(&***other)) {
        return Some(format!("takes in {other}, which this file lacks: an argument begins with $"));
    }
    // One step is all that a translation needs, and it rules out circles.
    if let Some(other) = parts.references.iter().find(|other| !references[&***other].is_empty()) {
        return Some(format!("takes in {other}, which takes in another text in its turn"));
    }
    if let Some(letter) = parts.words.chars().find(|&letter| letter != '\n' && !has_glyph(letter)) {
        return Some(format!("has {letter:?}, which the game's font lacks"));
    }
    if parts.words.chars().count() > MOST_LETTERS {
        return Some(format!("has more than {MOST_LETTERS} letters"));
    }
    parts.unsupported.then(|| "calls a function or chooses by a constant, which Spellbox cannot do".to_owned())
}

fn syntax_advice(source: &str, error: &parser::ParserError) -> String {
    let entry = error.slice.clone().and_then(|slice| source.get(slice)?.lines().next()).unwrap_or_default();
    format!("cannot read the text that begins {:?}: {}", entry.chars().take(30).collect::<String>(), error.kind)
}

/// Where a text first has too many brackets.
fn too_many_brackets(source: &str) -> Option<usize> {
    let (mut start, mut brackets) = (0, 0);
    source.split_inclusive('\n').find_map(|line| {
        let is_id = |id: &str| id.trim_end().chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
        if line.split_once('=').is_some_and(|(id, _)| !id.trim().is_empty() && is_id(id)) {
            brackets = 0;
        }
        brackets += if line.starts_with('#') { 0 } else { line.matches(['{', '(']).count() };
        start += line.len();
        (brackets > MOST_BRACKETS).then_some(start - line.len())
    })
}

fn leave_out(resource: &mut Resource<&str>, wrong: &BTreeSet<&String>) {
    resource.body.retain_mut(|entry| match entry {
        Entry::Message(message) => {
            let id = message.id.name;
            message.value.take_if(|_| wrong.contains(&id.to_owned()));
            message.attributes.retain(|attribute| !wrong.contains(&full_id(id, Some(attribute.id.name))));
            message.value.is_some() || !message.attributes.is_empty()
        }
        Entry::Term(term) => !wrong.contains(&format!("-{}", term.id.name)),
        _ => false,
    });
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
            ("back Zurück", "2: cannot read the text that begins \"back Zurück\""),
            (&format!("back = {}", "a".repeat(2001)), "2: back has more than 2000 letters"),
            (&deep, "2: this text has more than 100"),
            (&calls, "2: this text has more than 100"),
        ] {
            let found = mistakes(&format!("guest = Gast\n{source}\n"));
            assert!(found.len() == 1 && found[0].starts_with(expected), "{found:?} is not {expected}");
        }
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
            let kept = check(&source, |letter| letter != '😀').map(|it| it.sound_part).unwrap_or_default();
            prop_assert_eq!(mistakes(&kept), [""; 0]);
        }
    }
}
