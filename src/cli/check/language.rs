//! `spellbox check` on a language's Fluent file.

use std::path::Path;

use anyhow::{Context, ensure};
use words::{Mistake, speaking};

use crate::{
    app::{languages, text_file},
    terminal::{ErrorLines, print},
};

/// Of the missing texts, those that are named.
const MOST_NAMED: usize = 20;

pub fn run(path: &Path) -> anyhow::Result<()> {
    let shown = path.display();
    let (language, checked, encoding) = languages::read(path).with_context(|| format!("cannot use {shown}"))?;
    let placed = |Mistake { line, cause }: &Mistake| format!("{shown}:{line}: {cause}");
    let note = encoding.map(|encoding| text_file::encoding_note(path, encoding));
    if !checked.mistakes.is_empty() {
        let lines = [format!("{shown} has mistakes:")].into_iter().chain(checked.mistakes.iter().map(placed));
        return Err(ErrorLines(lines.chain(note).collect()).into());
    }
    let (texts, missing) = (checked.texts, checked.missing.clone());
    ensure!(texts > 0, "{shown} holds no texts: start from a copy of en.ftl");
    let warnings: Vec<_> = checked.warnings.iter().map(|warning| format!("warning: {}", placed(warning))).collect();
    words::add(language, checked);

    let all = texts + missing.len();
    print(format!("{} ({language}) is ready to play, with {texts} of the {all} texts.", language.name()))?;
    if !missing.is_empty() {
        let others = if missing.len() > MOST_NAMED {
            format!(", and {} more", missing.len() - MOST_NAMED)
        } else {
            String::new()
        };
        let stand_in =
            if words::BUILT_IN.iter().any(|(own, _)| *own == language) { "as they were" } else { "in English" };
        print(format!("These stay {stand_in}: {}{others}.", missing[..missing.len().min(MOST_NAMED)].join(", ")))?;
    }
    warnings.into_iter().try_for_each(print)?;
    let unprintable = speaking(language, || kit::missing_letters(&story::built_in()));
    if !unprintable.is_empty() {
        print(format!("warning: the printed kit's typefaces lack {}", String::from_iter(unprintable)))?;
    }
    Ok(note.into_iter().try_for_each(print)?)
}
