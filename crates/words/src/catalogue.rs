//! The catalogues, and the order in which they are asked for a text.

use std::sync::{Mutex, OnceLock, RwLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::{Checked, ENGLISH, Language, check::MOST_LETTERS};

/// The languages that come with the program, English first.
pub const BUILT_IN: [(Language, &str); 3] = [
    (Language::ENGLISH, ENGLISH),
    (Language::FRENCH, include_str!("../../../assets/words/fr.ftl")),
    (Language::CHINESE, include_str!("../../../assets/words/zh-TW.ftl")),
];

/// Each is parsed when it is first spoken.
static PARSED: [OnceLock<Catalogue>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
/// Those that people have added, the latest first.
static ADDED: RwLock<Vec<AddedFile>> = RwLock::new(Vec::new());
/// The files of the added language that was last spoken, parsed. The others stay as text, which is far smaller.
static LOADED: Mutex<Option<(Language, Vec<Catalogue>)>> = Mutex::new(None);

struct AddedFile {
    language: Language,
    /// What it calls its language, which a menu shows with all the others.
    name: Option<String>,
    source: String,
}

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
        // An argument can be another text, so one that is shown many times can outgrow what `check` allows.
        (errors.is_empty() && text.chars().count() <= 2 * MOST_LETTERS).then_some(text)
    }
}

impl Checked {
    /// Lets a test try a file without adding it. The function gives the text with an id, with 1 for each argument named.
    pub fn formatter(&self, language: Language) -> impl Fn(&str, &[&str]) -> Option<String> + use<> {
        let catalogue = Catalogue::new(language, &self.valid_part);
        move |id, arguments| catalogue.format(id, &arguments.iter().map(|&name| (name, 1)).collect())
    }
}

/// Adds a language, or lays other texts over one that is there.
pub fn add(language: Language, file: Checked) {
    let name = Catalogue::new(language, &file.valid_part).format("language-name", &FluentArgs::new());
    ADDED.write().expect("no writer panics").insert(0, AddedFile { language, name, source: file.valid_part });
    *LOADED.lock().expect("no holder panics") = None;
}

/// Those that come with the program, and then those that were added.
pub fn languages() -> Vec<Language> {
    let mut all = BUILT_IN.map(|(language, _)| language).to_vec();
    for AddedFile { language, .. } in ADDED.read().expect("no writer panics").iter().rev() {
        all.extend((!all.contains(language)).then_some(language));
    }
    all
}

/// The built-in languages that no added file changes. Speaking one never unloads another language.
pub fn unchanged_languages() -> Vec<Language> {
    let added = ADDED.read().expect("no writer panics");
    let is_unchanged = |language: &Language| added.iter().all(|file| file.language != *language);
    BUILT_IN.into_iter().map(|(language, _)| language).filter(is_unchanged).collect()
}

fn added(language: Language, id: &str, arguments: &FluentArgs) -> Option<String> {
    let added = ADDED.read().expect("no writer panics");
    let mut files = added.iter().filter(|file| file.language == language).peekable();
    files.peek()?;
    let mut loaded = LOADED.lock().expect("no holder panics");
    loaded.take_if(|(other, _)| *other != language);
    let parse = || (language, files.map(|file| Catalogue::new(language, &file.source)).collect());
    loaded.get_or_insert_with(parse).1.iter().find_map(|catalogue| catalogue.format(id, arguments))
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

/// A menu shows every language's name at once, so it is picked out with no parsing.
pub fn own_name(language: Language) -> Option<String> {
    let added = ADDED.read().expect("no writer panics");
    added.iter().filter(|file| file.language == language).find_map(|file| file.name.clone()).or_else(|| {
        let (_, source) = BUILT_IN.iter().find(|(own, _)| *own == language)?;
        source.lines().find_map(|line| line.strip_prefix("language-name = ")).map(str::to_owned)
    })
}
