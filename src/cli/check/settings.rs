//! `spellbox check` on a settings file: the problems that the box would show, or else every value as it is understood.

use std::path::Path;

use crate::{
    app::{languages, settings, text_file},
    terminal::{ErrorLines, print},
};

/// The lines to print about a good file.
pub fn examine(path: &Path) -> Result<Vec<String>, ErrorLines> {
    languages::add_found(Some(path), None);
    let parsed = settings::read(path);
    let note = parsed.encoding.map(|encoding| text_file::encoding_note(path, encoding));
    if let Some((first, rest)) = parsed.problems.split_first() {
        let rest = rest.iter().chain(&note).map(|problem| format!("spellbox: {problem}"));
        return Err(ErrorLines([first.clone()].into_iter().chain(rest).collect()));
    }
    let listed = parsed.settings.listed().map(|(name, value)| format!("  {name} = {value}"));
    Ok(["The settings are good:".to_owned()].into_iter().chain(listed).chain(note).collect())
}

pub fn run(path: &Path) -> anyhow::Result<()> {
    Ok(examine(path)?.into_iter().try_for_each(print)?)
}
