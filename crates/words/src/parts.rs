//! What each text of a Fluent file is made of.

use std::collections::BTreeSet;

use fluent_syntax::{
    ast::{CallArguments, Entry, Expression, Identifier, InlineExpression, Pattern, PatternElement},
    unicode::unescape_unicode_to_string,
};

/// Of one term. A language needs no more than case, number, gender and the like.
const MOST_ARGUMENTS: usize = 8;

/// A message's or term's value, or one of its attributes.
pub struct Text<'a> {
    /// A term's begins with `-`, and an attribute's has a dot.
    pub id: String,
    /// The last part of the id, where it stands in the source.
    pub name: &'a str,
    pub parts: Parts<'a>,
}

#[derive(Default)]
pub struct Parts<'a> {
    pub words: String,
    /// The arguments that it shows or chooses by, and those of them that it shows.
    pub arguments: BTreeSet<&'a str>,
    pub shown: BTreeSet<&'a str>,
    /// In how many places it shows an argument.
    pub places_shown: usize,
    /// The texts that it takes in or chooses by, as often as it does.
    pub references: Vec<Reference>,
    /// In the longest number that it holds.
    pub most_digits: usize,
    pub unsupported: bool,
}

pub struct Reference {
    pub id: String,
    /// The letters in the longest argument that a term is given.
    pub argument_letters: usize,
}

pub fn full_id(id: &str, attribute: Option<&Identifier<&str>>) -> String {
    attribute.map_or_else(|| id.to_owned(), |attribute| format!("{id}.{}", attribute.name))
}

pub fn texts<'a>(entry: &Entry<&'a str>) -> Vec<Text<'a>> {
    let (id, name, value, attributes) = match entry {
        Entry::Message(it) => (it.id.name.to_owned(), it.id.name, it.value.as_ref(), &it.attributes),
        Entry::Term(it) => (format!("-{}", it.id.name), it.id.name, Some(&it.value), &it.attributes),
        _ => return Vec::new(),
    };
    let attributes = attributes.iter().map(|it| (full_id(&id, Some(&it.id)), it.id.name, &it.value));
    let all = value.map(|value| (id.clone(), name, value)).into_iter().chain(attributes);
    all.map(|(id, name, pattern)| {
        let mut parts = Parts::default();
        parts.add_pattern(pattern);
        Text { id, name, parts }
    })
    .collect()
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
                    InlineExpression::TermReference { .. } => self.add_inline(selector),
                    _ => self.unsupported = true,
                }
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
            Expression::Inline(inline) => self.add_inline(inline),
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name);
                self.shown.insert(id.name);
                self.places_shown += 1;
            }
            InlineExpression::MessageReference { id, attribute } => {
                self.references.push(Reference { id: full_id(id.name, attribute.as_ref()), argument_letters: 0 });
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                let argument_letters = arguments.as_ref().map_or(0, |arguments| self.add_arguments(arguments));
                let id = full_id(&format!("-{}", id.name), attribute.as_ref());
                self.references.push(Reference { id, argument_letters });
            }
            InlineExpression::StringLiteral { value } => self.words += &unescape_unicode_to_string(value),
            InlineExpression::NumberLiteral { value } => {
                self.words += value;
                self.most_digits = self.most_digits.max(value.matches(char::is_numeric).count());
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::FunctionReference { .. } => self.unsupported = true,
        }
    }

    /// Takes in what a term is given, and returns the letters in the longest of it.
    fn add_arguments(&mut self, arguments: &CallArguments<&'a str>) -> usize {
        // A term cannot use an argument that has no name.
        self.unsupported |= !arguments.positional.is_empty() || arguments.named.len() > MOST_ARGUMENTS;
        let mut longest = 0;
        for argument in &arguments.named {
            let before = self.words.len();
            self.add_inline(&argument.value);
            longest = longest.max(self.words[before..].chars().count());
        }
        longest
    }
}
