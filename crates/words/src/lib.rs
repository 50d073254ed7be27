//! Every text that a player sees or prints, from the Fluent catalogues in `assets/words` and those that people add.
//!
//! Each thread has a language, so that tests do not disturb each other. A thread that has chosen none, as a device's has
//! not, follows the whole program's.
//!
//! This library is internal: any release may change it.

mod catalogue;
mod check;
mod entries;
mod language;
mod language_names;
mod parts;
mod spells;

use std::{cell::Cell, sync::RwLock};

use fluent_bundle::{FluentArgs, FluentValue};

pub use catalogue::{BUILT_IN, add, languages, unchanged_languages};
pub use check::{Checked, ENGLISH, Mistake, check};
pub use language::Language;
pub use spells::{Named, phrases, summary};

static OF_THE_PROGRAM: RwLock<Language> = RwLock::new(Language::ENGLISH);

thread_local! {
    static OF_THIS_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

/// The language of this thread's texts.
pub fn language() -> Language {
    OF_THIS_THREAD.get().unwrap_or_else(|| *OF_THE_PROGRAM.read().expect("no writer panics"))
}

/// Sets the language of this thread.
pub fn speak(language: Language) {
    OF_THIS_THREAD.set(Some(language));
}

/// Has every thread with no language of its own take this thread's.
pub fn share_language() {
    let language = language();
    *OF_THE_PROGRAM.write().expect("no writer panics") = language;
}

/// Does `work` in another language.
pub fn speaking<T>(language: Language, work: impl FnOnce() -> T) -> T {
    let before = OF_THIS_THREAD.replace(Some(language));
    let result = work();
    OF_THIS_THREAD.set(before);
    result
}

/// The text with this id, given its arguments: `t!("duel-beaten", foes = 3)`. `"id.attribute"` gives an attribute.
#[macro_export]
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text($id, [$((stringify!($name), $value.into())),*])
    };
}

/// What [`t!`] calls. A mistake fails a test; in a released program it shows the id, and play goes on.
pub fn text<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    format(id, &arguments.into_iter().collect())
}

fn format(id: &str, arguments: &FluentArgs) -> String {
    let text = catalogue::format(language(), id, arguments);
    debug_assert!(text.is_some(), "the text {id} is missing, or needs other arguments than {arguments:?}");
    text.unwrap_or_else(|| id.to_owned())
}

/// The text with an id that a data file gave, if there is one that takes no arguments.
pub fn find(id: &str) -> Option<String> {
    catalogue::format(language(), id, &FluentArgs::new())
}

/// The same in the program's own English, whatever has been added.
pub fn original(id: &str) -> Option<String> {
    catalogue::built_in(Language::ENGLISH, id, &FluentArgs::new())
}

/// The id of every text, in the catalogue's order.
pub fn ids() -> impl Iterator<Item = String> {
    let mut message = "";
    ENGLISH.lines().filter(|line| !line.starts_with('#')).filter_map(move |line| {
        let name = line.split_once(" =")?.0;
        if name.trim_start().starts_with('.') {
            return Some([message, name.trim_start()].concat());
        }
        message = Some(name).filter(|name| !name.contains(' '))?;
        Some(message.to_owned())
    })
}

/// A number to one decimal place.
pub fn tenths(number: f64) -> String {
    format!("{number:.1}").replace('.', &t!("decimal-mark"))
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn a_number_picks_its_plural_and_an_argument_stays_text() {
        assert_eq!([1, 2].map(|foes| t!("duel-beaten", foes = foes)), ["You beat 1 foe", "You beat 2 foes"]);
        assert_eq!(t!("versus-wins-match", name = "{ $name }"), "{ $name } wins the match!");
    }

    #[test]
    fn each_thread_keeps_its_own_language() {
        speak(Language::FRENCH);
        assert_eq!(thread::spawn(|| tenths(1.5)).join().unwrap(), "1.5");
        assert_eq!([speaking(Language::ENGLISH, || tenths(1.5)), tenths(1.5)], ["1.5", "1,5"]);
    }

    #[test]
    fn added_languages_take_turns_and_an_argument_cannot_swell_a_text() {
        let [dutch, danish] = ["nl", "da"].map(|tag| tag.parse().unwrap());
        let swelling = format!("back = Terug\nversus-wins-match = {}", "{ $name }".repeat(50));
        add(dutch, check(&swelling, |_| true).unwrap());
        add(danish, check("back = Tilbage", |_| true).unwrap());
        assert_eq!([dutch, danish, dutch].map(|it| speaking(it, || t!("back"))), ["Terug", "Tilbage", "Terug"]);
        speak(dutch);
        assert_eq!(t!("versus-wins-match", name = "a"), "a".repeat(50));
        assert!(t!("versus-wins-match", name = "a".repeat(100)).ends_with("a wins the match!"));
    }

    #[test]
    fn an_added_language_has_its_own_plurals_and_english_for_what_it_lacks_or_has_wrong() {
        let polish = "pl".parse().unwrap();
        let file = "language-name = Polski\nback = { $oops }\nsetup-sound = Dźwięk\n\
            duel-beaten = { $foes ->\n [few] kilku\n *[other] wielu\n }\n";
        add(polish, check(file, |_| true).unwrap());
        speak(polish);
        assert_eq!([3, 5].map(|foes| t!("duel-beaten", foes = foes)), ["kilku", "wielu"]);
        assert_eq!(
            [t!("setup-sound"), t!("setup-sound.on"), t!("back"), t!("guest")],
            ["Dźwięk", "on", "Back", "Guest"]
        );
        assert_eq!((Language::named("polski"), polish.name()), (Some(polish), "Polski".to_owned()));
    }
}
