//! What the set-up screen has changed. It lies over the file until the same key is edited there.

use std::collections::BTreeMap;

use game::{Options, Saves, Stored};
use serde::{Deserialize, Serialize};

use super::{Parsed, Settings, keys};

#[derive(Serialize, Deserialize)]
struct StoredChoice {
    /// What the file said when the choice was made.
    file: String,
    chosen: String,
}

/// Choices by their key's name.
#[derive(Default, Serialize, Deserialize)]
struct StoredChoices(BTreeMap<String, StoredChoice>);

impl Stored for StoredChoices {
    const NAME: &'static str = "setup";
    const VERSION: u32 = 1;
}

/// Takes `options` into the settings, and keeps what has changed for later runs.
pub fn choose(settings: &mut Settings, saves: &Saves, options: Options) {
    let before: Vec<_> = settings.listed().collect();
    settings.options = options;
    let StoredChoices(mut choices) = saves.load().unwrap_or_default();
    for ((name, old), (_, chosen)) in before.into_iter().zip(settings.listed()).filter(|(old, new)| old != new) {
        let file = choices.remove(name).map_or(old, |earlier| earlier.file);
        if file != chosen {
            choices.insert(name.to_owned(), StoredChoice { file, chosen });
        }
    }
    saves.save(&StoredChoices(choices));
}

/// Applies the choices that still stand, and forgets those whose key has since been edited.
pub(super) fn lay_over(parsed: &mut Parsed, saves: &Saves) {
    let StoredChoices(mut choices) = saves.load().unwrap_or_default();
    let count = choices.len();
    choices.retain(|name, choice| {
        let Some(key) = keys::find(name) else { return true };
        // A broken file says nothing about its keys.
        let stands = parsed.has_lost_sections || (key.show)(&parsed.settings) == choice.file;
        stands && (key.set)(&mut parsed.settings, &choice.chosen).is_some()
    });
    if choices.len() < count {
        saves.save(&StoredChoices(choices));
    }
}
