//! Reads a campaign from somebody's own folder. Cards and sticks are FAT, so the case of a file's name means nothing.

use std::{
    cell::RefCell,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, ensure};
use rules::campaign::{Campaign, MAX_FILE_BYTES};
use unicode_normalization::UnicodeNormalization;

use super::text_file;
use crate::terminal::ErrorLines;

/// The campaign in `folder`. The error lists every mistake in it, one a line, as `path:line: cause`.
pub fn load(folder: &Path) -> anyhow::Result<Arc<Campaign>> {
    Ok(Folder::open(folder)?.load()?)
}

/// A folder's files, and what became of them.
pub struct Folder {
    path: PathBuf,
    /// Each under its name as it is compared.
    files: Vec<(String, PathBuf)>,
    /// Those that the campaign has used, each with its encoding unless that is UTF-8.
    pub used: RefCell<Vec<(PathBuf, Option<&'static str>)>>,
}

impl Folder {
    pub fn open(path: &Path) -> anyhow::Result<Folder> {
        ensure!(path.is_dir(), "{} is not a folder: name the folder that holds campaign.toml", path.display());
        let entries = path.read_dir().and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let entries = entries.with_context(|| format!("cannot read {}", path.display()))?;
        let mut files: Vec<_> =
            entries.iter().map(|entry| (compared(&entry.file_name().to_string_lossy()), entry.path())).collect();
        // Editors and macOS leave hidden copies beside a file.
        files.retain(|(name, _)| !name.starts_with('.'));
        files.sort();
        Ok(Folder { path: path.to_owned(), files, used: RefCell::default() })
    }

    pub fn load(&self) -> Result<Arc<Campaign>, ErrorLines> {
        story::load(|name| self.read(name)).map(Arc::new).map_err(|mistakes| {
            let heading = format!("the campaign in {} has mistakes:", self.path.display());
            ErrorLines([vec![heading], mistakes.lines(|name| self.shown(name)), self.notes()].concat())
        })
    }

    /// The warnings of the campaign that it has given, one a line.
    pub fn warnings(&self, campaign: &Campaign) -> Vec<String> {
        campaign.warnings.lines(|name| format!("warning: {}", self.shown(name)))
    }

    /// A file's whole path, for a message.
    fn shown(&self, name: &str) -> String {
        self.find(name).ok().flatten().map_or_else(|| self.path.join(name), Path::to_owned).display().to_string()
    }

    /// Whether the folder is meant as a campaign's, even if its main file has a second ending.
    pub fn is_a_campaign(&self) -> bool {
        self.files.iter().any(|(name, _)| without_second_ending(name).unwrap_or(name) == "campaign.toml")
    }

    /// The TOML files that the campaign has not used.
    pub fn unused(&self) -> impl Iterator<Item = &Path> {
        let toml =
            self.files.iter().filter(|(name, _)| name.ends_with(".toml") && without_second_ending(name).is_none());
        toml.map(|(_, path)| &**path).filter(|path| self.used.borrow().iter().all(|(used, _)| used != path))
    }

    /// What an editor has done to the files unseen: a second ending, or an encoding that is not UTF-8.
    pub fn notes(&self) -> Vec<String> {
        let misnamed = self.files.iter().filter(|(name, _)| without_second_ending(name).is_some());
        let misnamed = misnamed.map(|(_, path)| text_file::misnamed_note(path));
        let used = self.used.borrow();
        let encoded = used.iter().filter_map(|(path, encoding)| Some(text_file::encoding_note(path, (*encoding)?)));
        misnamed.chain(encoded).collect()
    }

    fn find(&self, name: &str) -> Result<Option<&Path>, String> {
        let wanted = compared(name);
        let alike: Vec<&Path> = self.files.iter().filter(|file| file.0 == wanted).map(|file| &*file.1).collect();
        match (alike.iter().find(|path| path.ends_with(name)), &alike[..]) {
            (Some(exact), _) => Ok(Some(exact)),
            (None, [one, other, ..]) => {
                Err(format!("this could be {} or {}: keep one", one.display(), other.display()))
            }
            (None, _) => Ok(alike.first().copied()),
        }
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        match self.find(name)? {
            None => Ok(None),
            // Opening a pipe would wait for ever.
            Some(path) if !path.is_file() => Err("this is not a file".to_owned()),
            Some(path) => {
                let file = text_file::read(path, MAX_FILE_BYTES).map_err(|error| format!("{error:#}"));
                self.used.borrow_mut().push((path.to_owned(), file.as_ref().ok().and_then(|file| file.odd_encoding)));
                Ok(Some(file?.text))
            }
        }
    }
}

/// A name with no regard to case, or to whether an accent is stored apart from its letter, as macOS stores it.
fn compared(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// `ford.toml`, of `ford.toml.txt` and the like.
fn without_second_ending(name: &str) -> Option<&str> {
    let (meant, ending) = name.rsplit_once('.')?;
    (text_file::HIDDEN_ENDINGS.contains(&ending) && meant.ends_with(".toml")).then_some(meant)
}
