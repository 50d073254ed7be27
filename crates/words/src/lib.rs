//! Every text that a player sees or prints, from the Fluent catalogue in `assets/words`.
//!
//! This library is internal: any release may change it.

mod spells;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub use spells::{Named, phrases, summary};

/// The English catalogue.
pub const ENGLISH: &str = include_str!("../../../assets/words/en.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("that is a language")]);
    // The pixel fonts have no glyphs for the marks that set right-to-left text apart.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    bundle.add_resource(resource).expect("no id is in the catalogue twice");
    bundle
});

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

/// The text with an id that a data file gave, if there is one that takes no arguments.
pub fn find(id: &str) -> Option<String> {
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(BUNDLE.get_message(id)?.value()?, None, &mut errors).into_owned();
    errors.is_empty().then_some(text)
}

fn format(id: &str, arguments: &FluentArgs) -> String {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => BUNDLE.get_message(id).and_then(|it| Some(it.get_attribute(attribute)?.value())),
        None => BUNDLE.get_message(id).and_then(|message| message.value()),
    };
    let mut errors = Vec::new();
    let text = pattern.map(|pattern| BUNDLE.format_pattern(pattern, Some(arguments), &mut errors).into_owned());
    debug_assert!(text.is_some() && errors.is_empty(), "the text {id} is missing or wrong: {errors:?}");
    text.unwrap_or_else(|| id.to_owned())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_picks_its_plural_and_an_argument_stays_text() {
        assert_eq!([1, 2].map(|foes| t!("duel-beaten", foes = foes)), ["You beat 1 foe", "You beat 2 foes"]);
        assert_eq!(t!("versus-wins-match", name = "{ $name }"), "{ $name } wins the match!");
    }
}
