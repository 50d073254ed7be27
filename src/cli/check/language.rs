//! `spellbox check` on a language's Fluent file.

use std::path::Path;

use anyhow::{Context, ensure};
use words::{Mistake, speaking};

use crate::{
    app::{languages, text_file},
    terminal::{ErrorLines, print},
};

/// Of the missing texts, those that are named unasked.
const MOST_NAMED: usize = 20;

pub fn run(path: &Path, names_all_missing: bool) -> anyhow::Result<()> {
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
    let stand_in = if words::BUILT_IN.iter().any(|(own, _)| *own == language) { "as they were" } else { "in English" };
    match missing.len() {
        0 => {}
        _ if names_all_missing => {
            print(format!("These stay {stand_in}:"))?;
            missing.iter().try_for_each(print)?;
        }
        1..=MOST_NAMED => print(format!("These stay {stand_in}: {}.", missing.join(", ")))?,
        count => {
            let (first, others) = (missing[..MOST_NAMED].join(", "), count - MOST_NAMED);
            print(format!("These stay {stand_in}: {first}, and {others} more, which --missing names."))?;
        }
    }
    warnings.into_iter().try_for_each(print)?;
    let unprintable = speaking(language, || kit::missing_letters(&story::built_in()));
    if !unprintable.is_empty() {
        print(format!("warning: the printed kit's typefaces lack {}", String::from_iter(unprintable)))?;
    }
    Ok(note.into_iter().try_for_each(print)?)
}
