//! The catalogues, and the order in which they are asked for a text.

use std::sync::{OnceLock, RwLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::{Checked, Language};

/// The English catalogue, which has every text.
pub const ENGLISH: &str = include_str!("../../../assets/words/en.ftl");

/// The languages that come with the program, English first.
pub const BUILT_IN: [(Language, &str); 3] = [
    (Language::ENGLISH, ENGLISH),
    (Language::FRENCH, include_str!("../../../assets/words/fr.ftl")),
    (Language::CHINESE, include_str!("../../../assets/words/zh-TW.ftl")),
];

/// Each is parsed when it is first spoken.
static PARSED: [OnceLock<Catalogue>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
/// Those that people have added, the latest first.
static ADDED: RwLock<Vec<(Language, Catalogue)>> = RwLock::new(Vec::new());

struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    fn new(language: Language, source: &str) -> Catalogue {
        let mut bundle = FluentBundle::new_concurrent(vec![language.identifier()]);
        // The pixel fonts have no glyphs for the marks that set right-to-left text apart.
        bundle.set_use_isolating(false);
        // `check` is what finds mistakes, and a test holds the built-in catalogues to it.
        bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest));
        Catalogue(bundle)
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.0.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.0.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        errors.is_empty().then_some(text)
    }
}

/// Adds a language, or lays other texts over one that is there.
pub fn add(language: Language, file: Checked) {
    ADDED.write().expect("no writer panics").insert(0, (language, Catalogue::new(language, &file.sound_part)));
}

/// Those that come with the program, and then those that were added.
pub fn languages() -> Vec<Language> {
    let mut all = BUILT_IN.map(|(language, _)| language).to_vec();
    for (language, _) in ADDED.read().expect("no writer panics").iter().rev() {
        all.extend((!all.contains(language)).then_some(language));
    }
    all
}

fn added(language: Language, id: &str, arguments: &FluentArgs) -> Option<String> {
    let added = ADDED.read().expect("no writer panics");
    added.iter().filter(|(own, _)| *own == language).find_map(|(_, catalogue)| catalogue.format(id, arguments))
}

pub fn built_in(language: Language, id: &str, arguments: &FluentArgs) -> Option<String> {
    let place = BUILT_IN.iter().position(|(own, _)| *own == language)?;
    PARSED[place].get_or_init(|| Catalogue::new(language, BUILT_IN[place].1)).format(id, arguments)
}

/// A text in `language` or, failing that, in English.
pub fn format(language: Language, id: &str, arguments: &FluentArgs) -> Option<String> {
    let text = |language| added(language, id, arguments).or_else(|| built_in(language, id, arguments));
    text(language).or_else(|| text(Language::ENGLISH))
}

/// A menu shows every language's name at once, so a built-in one's is picked out with no parsing.
pub fn own_name(language: Language) -> Option<String> {
    added(language, "language-name", &FluentArgs::new()).or_else(|| {
        let (_, source) = BUILT_IN.iter().find(|(own, _)| *own == language)?;
        source.lines().find_map(|line| line.strip_prefix("language-name = ")).map(str::to_owned)
    })
}
