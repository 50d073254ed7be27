//! Finds the languages that people have added, in the folders named `languages`, and the one that a desktop speaks.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use spell::Spell;
use unicode_normalization::UnicodeNormalization;
use words::{Checked, Language, Mistake, t};

use super::{campaign_folder::entries_of_folders_named, settings, text_file};

const FOLDER: &str = "languages";
/// Over three times the size of the English catalogue.
const LIMIT_BYTES: u64 = 256 * 1024;
/// Each needs a card in the first menu.
const MOST_FILES: usize = Spell::ALL.len() - words::BUILT_IN.len();
/// One beside the settings and one in the data folder. All of a language's files are loaded together.
const MOST_FILES_OF_A_LANGUAGE: usize = 2;

/// What is wrong with a file. It is put into words once the language is known.
pub enum Problem {
    Unused(PathBuf, anyhow::Error),
    Mistakes(PathBuf, Mistake),
}

impl Problem {
    pub fn worded(&self) -> String {
        match self {
            Problem::Unused(path, cause) => {
                t!("language-file-unused", path = path.display().to_string(), cause = format!("{cause:#}"))
            }
            Problem::Mistakes(path, Mistake { line, cause }) => {
                t!(
                    "language-file-mistakes",
                    path = path.display().to_string(),
                    mistake = format!("line {line}: {cause}")
                )
            }
        }
    }
}

/// Whether a file is meant as a catalogue, even if an editor has given it a second ending.
pub fn is_catalogue(path: &Path) -> bool {
    let ends = |path: &Path, ending: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    ends(path, "ftl") || ends(path, "txt") && ends(&path.with_extension(""), "ftl")
}

/// A catalogue's language, which its name gives, what it holds, and its encoding unless that is UTF-8.
pub fn read(path: &Path) -> anyhow::Result<(Language, Checked, Option<&'static str>)> {
    let name = path.file_prefix().unwrap_or_default().to_string_lossy();
    let language = name.parse().map_err(|cause| anyhow!("{cause}: rename the file"))?;
    ensure!(path.is_file() || !path.exists(), "it is not a file");
    let file = text_file::read(path, LIMIT_BYTES)?;
    // Pasted text can store an accent apart from its letter, and Fluent takes no tabs.
    let source = file.text.replace('\t', "    ").nfc().collect::<String>();
    let checked = words::check(&source, ui::has_glyph).map_err(|it| anyhow!("line {}: {}", it.line, it.cause))?;
    Ok((language, checked, file.odd_encoding))
}

/// The catalogues in each place's `languages`, up to the first that is one too many, which speaks for the rest.
pub fn find(places: &[PathBuf]) -> impl Iterator<Item = PathBuf> + use<> {
    entries_of_folders_named(FOLDER, places).into_iter().filter(|path| is_catalogue(path)).take(MOST_FILES + 1)
}

/// Adds the catalogues that are beside the settings and in the data folder.
pub fn add_found(config: Option<&Path>, data_dir: Option<&Path>) -> Vec<Problem> {
    let places: Vec<_> = settings::folder(config).into_iter().chain(data_dir.map(Path::to_owned)).collect();
    let mut added = Vec::new();
    let add = |(place, path): (usize, PathBuf)| {
        let room = (place < MOST_FILES).then_some(()).with_context(|| format!("only {MOST_FILES} files are read"));
        match room.and_then(|()| read(&path)) {
            Ok((language, ..))
                if added.iter().filter(|&&other| other == language).count() == MOST_FILES_OF_A_LANGUAGE =>
            {
                Some(Problem::Unused(path, anyhow!("only {MOST_FILES_OF_A_LANGUAGE} files are read for {language}")))
            }
            Ok((language, mut checked, _)) => {
                let first = std::mem::take(&mut checked.mistakes).into_iter().next();
                if checked.texts > 0 {
                    words::add(language, checked);
                    added.push(language);
                }
                first.map(|mistake| Problem::Mistakes(path, mistake))
            }
            Err(cause) => Some(Problem::Unused(path, cause)),
        }
    };
    find(&places).enumerate().filter_map(add).collect()
}

/// What `--language` names: a language that is here, or a catalogue, which is added.
pub fn given(text: &str) -> anyhow::Result<Language> {
    let path = Path::new(text);
    if !is_catalogue(path) {
        let known: Vec<_> = words::languages().iter().map(Language::to_string).collect();
        let advice = || format!("there is no language {text:?}: give --language {} or a .ftl file", known.join(", "));
        return Language::named(text).with_context(advice);
    }
    let (language, checked, _) = read(path).with_context(|| format!("cannot use {text}"))?;
    checked.mistakes.iter().for_each(|it| log::warn!("{text}:{}: {}", it.line, it.cause));
    words::add(language, checked);
    Ok(language)
}

/// The first of the desktop's languages that is here, or English.
pub fn of_the_desktop() -> Language {
    sys_locale::get_locales().find_map(|locale| Language::named(&locale)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::fuzzing::fuzz;

    /// All that Fluent can do, in texts that Spellbox has.
    const ELABORATE: &str = r#"language-name = Deutsch
-box = { $count ->
    [one] Kiste { $case }
    [2] Paar
   *[other] Kisten { "\u00E4" }
  }
    .gender = feminine
back = { -box.gender ->
    [feminine] Zur
   *[other] Zum
  } { -box(count: 1.50, case: "a") }
player = { guest } { $number } { 3 }
guest = Gast
setup-sound = Ton
    .on = an
duel-beaten = { $foes ->
    [one] ein Gegner
   *[other] { $foes } Gegner
  }
"#;

    #[test]
    fn fuzz_languages() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("de.ftl");
        let originals = [ELABORATE, ELABORATE, ELABORATE, words::BUILT_IN[2].1].map(|text| text.as_bytes().to_vec());
        fuzz("languages", &originals, 80, |_, bytes| {
            std::fs::write(&path, bytes).unwrap();
            let Ok((language, checked, _)) = read(&path) else { return false };
            let text = checked.formatter(language);
            let texts = ["back", "player", "setup-sound.on", "duel-beaten"].map(|id| text(id, &["number", "foes"]));
            assert!(texts.iter().flatten().all(|text| text.chars().count() <= 2100));
            checked.mistakes.is_empty()
        });
    }
}
