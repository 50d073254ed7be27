//! Finds the recording of a line: a campaign's, else one in a folder named `voices`, else our own.

use std::{
    collections::BTreeMap,
    fs::File,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::ensure;
use sound::{RATE, Speech, SpokenLine};
use voices::{BuiltIn, ENDINGS, MAX_BYTES};
use words::Language;

use super::{campaign_folder, text_file};
use crate::{devices::shielded, terminal::escaped};

pub const FOLDER: &str = "voices";
/// In one language's folder. There are about 1,200 lines.
pub const MOST_FILES: usize = 2000;
/// As many as there can be languages.
const MOST_FOLDERS: usize = 12;

/// Clones share what was found.
#[derive(Clone, Default)]
pub struct Voices {
    /// Each of the family's own files, by its language's tag and its [`line_id`].
    own: Arc<BTreeMap<(String, String), PathBuf>>,
}

impl Voices {
    /// Looks in `voices/LANGUAGE` in each of `places`. It reads only the files' names.
    pub fn find(places: &[PathBuf]) -> Voices {
        let folders = campaign_folder::entries_of_folders_named(FOLDER, places).into_iter();
        let folders = folders.filter_map(|folder| Some((language_of(&folder)?, folder)));
        let mut own = BTreeMap::new();
        for (language, folder) in folders.take(MOST_FOLDERS) {
            for file in files(&folder).into_iter().take(MOST_FILES) {
                own.extend(line_id(&file).map(|id| ((language.to_string(), id), file)));
            }
        }
        Voices { own: Arc::new(own) }
    }

    fn own_file(&self, line: &SpokenLine) -> Option<&PathBuf> {
        line.ids.iter().find_map(|id| self.own.get(&(line.language.to_string(), id.to_lowercase())))
    }

    pub fn has(&self, line: &SpokenLine) -> bool {
        line.file.is_some() || self.own_file(line).is_some() || BuiltIn::find(line.language, &line.text).is_some()
    }

    /// A file that cannot be played is logged, and gives way to our own recording or to silence.
    pub fn play(&self, line: &SpokenLine) -> Speech {
        let home_made = match (&line.file, self.own_file(line)) {
            (Some(file), _) => {
                let bytes = campaign_folder::recording(&file.campaign, &file.name);
                Some((file.campaign.join(&file.name), bytes.and_then(prepare)))
            }
            (None, file) => file.map(|file| (file.clone(), read(file))),
        };
        match home_made {
            Some((_, Ok(samples))) => return Box::new(samples.into_iter()),
            Some((file, Err(error))) => log::warn!("{}", escaped(format!("{}: {error:#}", file.display()))),
            None => {}
        }
        let ours = BuiltIn::find(line.language, &line.text).and_then(|recording| recording.play().ok());
        ours.unwrap_or_else(|| Box::new(std::iter::empty()))
    }

    pub fn seconds(&self, line: &SpokenLine) -> f64 {
        self.play(line).count() as f64 / RATE as f64
    }
}

/// The language that a folder is named for, by its code or its name.
pub fn language_of(folder: &Path) -> Option<Language> {
    let name = folder.file_name()?.to_str().filter(|_| folder.is_dir())?;
    Language::named(name).or_else(|| name.parse().ok())
}

/// What is in a language's folder, in order, up to the first file that is one too many.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    campaign_folder::sorted_entries(folder, MOST_FILES + 1)
}

/// A recording's name without its ending, which Windows hides and so may have been typed twice.
pub fn without_ending(name: &str) -> Option<&str> {
    let (stem, ending) = name.rsplit_once('.')?;
    ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)).then(|| without_ending(stem).unwrap_or(stem))
}

/// The id of the line that a file is named for, unless it is no recording.
pub fn line_id(file: &Path) -> Option<String> {
    Some(without_ending(file.file_name()?.to_str()?)?.trim().to_lowercase().replace(' ', "-"))
}

/// The samples of a family's file.
pub fn read(file: &Path) -> anyhow::Result<Vec<f32>> {
    // Opening a pipe would wait for ever.
    ensure!(file.is_file(), "it is not a file");
    prepare(text_file::bytes_of(File::open(file), file, MAX_BYTES)?)
}

pub fn prepare(bytes: Vec<u8>) -> anyhow::Result<Vec<f32>> {
    shielded("the sound decoder", || voices::prepare(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::fuzzing::fuzz;

    #[test]
    fn fuzz_voices() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/voices");
        let originals: Vec<_> = files(Path::new(folder)).iter().map(|file| std::fs::read(file).unwrap()).collect();
        fuzz("voices", &originals, 60, |_, bytes| {
            prepare(bytes.to_vec()).inspect(|samples| assert!(samples.iter().all(|it| it.is_finite()))).is_ok()
        });
    }
}
