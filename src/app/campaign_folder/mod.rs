//! Reads a campaign, or a pack of monsters, from somebody's own folder or zip file.
//!
//! Files may be in folders within it. Cards and sticks are FAT, so the case of a file's name means nothing.

mod decode;
mod library;
pub mod pack;
mod picture;
mod recordings;
mod source;
#[cfg(test)]
mod tests;
mod tiled_map;
mod zip_file;
mod zip_names;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, ensure};
use rules::campaign::{Campaign, MAX_FILE_BYTES, Mistakes, is_tiled_map};
use unicode_normalization::UnicodeNormalization;

use super::text_file;
use crate::terminal::ErrorLines;
use decode::Decoded;
pub use library::{entries_of_folders_named, find_campaigns, library, mistakes_of_a_stranger, sorted_entries};
pub use recordings::recording;
use source::Source;
pub use source::{is_other_archive, is_zip};

/// All that is read of a campaign that the box has found, pictures included. A zip file may be no larger.
const MAX_STRANGE_BYTES: u64 = 32 << 20;
/// All that is read of its texts, which are kept in memory.
const MAX_STRANGE_TEXT_BYTES: usize = 8 << 20;
/// Room for a phone's photograph.
const MAX_PICTURE_BYTES: u64 = 12 << 20;
/// All that is decoded of one folder's pictures, since a small file can hold a vast one.
const MAX_MEGAPIXELS: u64 = 200;

/// The work that the list of campaigns puts into checking each, in bytes read and pixels decoded. That is enough for a
/// few chapters. A mistake further on is found when the campaign is picked.
const LISTING_WORK: u64 = 64 << 10;

/// The campaign in `folder`. The error lists every mistake in it, one a line, as `path:line: cause`.
pub fn load(folder: &Path) -> anyhow::Result<Arc<Campaign>> {
    Ok(Folder::open(folder)?.load()?)
}

/// A folder's files, and what became of them.
pub struct Folder {
    path: PathBuf,
    source: Source,
    strange: bool,
    bytes_read: Cell<u64>,
    pixels_decoded: Cell<u64>,
    /// How many more bytes may be read, or pixels decoded. The file that uses it up is the last.
    work_left: Cell<u64>,
    was_cut_short: Cell<bool>,
    /// What the campaign was given for each name that it asked for.
    texts: RefCell<BTreeMap<String, String>>,
    /// Each under its name as it is compared.
    files: Vec<(String, PathBuf)>,
    /// Those that the campaign has used, each with its encoding unless that is UTF-8.
    pub used: RefCell<Vec<(PathBuf, Option<&'static str>)>>,
}

impl Folder {
    /// `path` is a folder or a zip file.
    pub fn open(path: &Path) -> anyhow::Result<Folder> {
        let (source, paths) = Source::open(path)?;
        let top = if let Source::Zip(zip) = &source { &zip.top } else { path };
        let named = |path: PathBuf| (compared(&path.strip_prefix(top).unwrap_or(&path).to_string_lossy()), path);
        // Editors and macOS leave hidden copies beside a file.
        let mut files: Vec<_> =
            paths.into_iter().map(named).filter(|(name, _)| !name.starts_with('.') && !name.contains("/.")).collect();
        files.sort();
        Ok(Folder {
            path: path.to_owned(),
            source,
            files,
            strange: false,
            bytes_read: Cell::new(0),
            pixels_decoded: Cell::new(0),
            work_left: Cell::new(u64::MAX),
            was_cut_short: Cell::new(false),
            texts: RefCell::default(),
            used: RefCell::default(),
        })
    }

    /// For one that was found, and not named by its owner: it may follow no link, and its whole size has a limit.
    fn of_a_stranger(self) -> Folder {
        Folder { strange: true, ..self }
    }

    pub fn load(&self) -> Result<Arc<Campaign>, ErrorLines> {
        let read = |name: &str| self.read(name).map_err(|error| format!("{error:#}"));
        let mut campaign = story::load(read).map_err(|mistakes| self.complaint(&mistakes))?;
        campaign.recordings = self.recordings();
        let mut mistakes = Mistakes::default();
        for (&(purpose, _), own) in &mut campaign.pictures {
            match self.picture(&own.file).and_then(|decoded| picture::sprite(&decoded, picture::Use::Campaign(purpose)))
            {
                Ok(sprite) => {
                    (own.width, own.pixels) = (sprite.width(), sprite.pixels().iter().map(|color| color.0).collect())
                }
                Err(error) => mistakes.note(&own.file, None, format!("{error:#}")),
            }
        }
        if mistakes.all().is_empty() { Ok(Arc::new(campaign)) } else { Err(self.complaint(&mistakes)) }
    }

    /// The campaign's title, for the list. A small campaign is checked whole, and a large one only as far as its title.
    fn title(self) -> Result<String, ErrorLines> {
        self.work_left.set(LISTING_WORK);
        match self.load() {
            Err(_) if self.was_cut_short.get() => {
                let main = |name: &str| Ok(self.texts.borrow().get(name).cloned());
                story::title(main).map(|title| title.to_string()).map_err(|mistakes| self.complaint(&mistakes))
            }
            loaded => loaded.map(|campaign| campaign.title.to_string()),
        }
    }

    fn complaint(&self, mistakes: &Mistakes) -> ErrorLines {
        let heading = format!("the campaign in {} has mistakes:", self.path.display());
        ErrorLines([vec![heading], mistakes.lines(|name| self.shown(name)), self.notes()].concat())
    }

    /// The warnings of the campaign that it has given, one a line.
    pub fn warnings(&self, campaign: &Campaign) -> Vec<String> {
        let mut warnings = campaign.warnings.lines(|name| format!("warning: {}", self.shown(name)));
        if self.bytes_read.get() > MAX_STRANGE_BYTES {
            let bytes = self.bytes_read.get();
            warnings.push(format!("warning: its files have {bytes} bytes, and the box plays only {MAX_STRANGE_BYTES}"));
        }
        warnings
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
        let toml = self.files.iter().filter(|(name, _)| {
            name.ends_with(".toml") && !name.contains('/') && without_second_ending(name).is_none()
        });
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

    /// A file is only ever one of those listed, so no name leads out of the folder.
    fn bytes(&self, name: &str, limit: u64) -> anyhow::Result<Option<(&Path, Vec<u8>)>> {
        let Some(path) = self.find(name).map_err(anyhow::Error::msg)? else { return Ok(None) };
        self.used.borrow_mut().push((path.to_owned(), None));
        ensure!(!(self.strange && path.is_symlink()), "this is a link: put the file itself in the folder");
        ensure!(
            !self.strange || self.bytes_read.get() <= MAX_STRANGE_BYTES,
            "a campaign's files may have {MAX_STRANGE_BYTES} bytes in all"
        );
        self.was_cut_short.set(self.work_left.get() == 0);
        ensure!(!self.was_cut_short.get(), "this file was not read");
        let bytes = self.source.read(path, limit)?;
        self.spend(bytes.len() as u64);
        self.bytes_read.update(|read| read + bytes.len() as u64);
        Ok(Some((path, bytes)))
    }

    /// A file's text, or a Tiled map's rows.
    fn read(&self, name: &str) -> anyhow::Result<Option<String>> {
        let kept: usize = self.texts.borrow().values().map(String::len).sum();
        ensure!(
            !self.strange || kept <= MAX_STRANGE_TEXT_BYTES,
            "a campaign's texts may have {MAX_STRANGE_TEXT_BYTES} bytes in all"
        );
        let Some((path, bytes)) = self.bytes(name, MAX_FILE_BYTES)? else { return Ok(None) };
        let file = text_file::from_bytes(&bytes, path)?;
        self.used.borrow_mut().last_mut().into_iter().for_each(|(_, encoding)| *encoding = file.odd_encoding);
        let text = if is_tiled_map(name) { tiled_map::rows(&file.text)? } else { file.text };
        self.texts.borrow_mut().insert(name.to_owned(), text.clone());
        Ok(Some(text))
    }

    fn picture(&self, name: &str) -> anyhow::Result<Decoded> {
        ensure!(
            self.pixels_decoded.get() <= MAX_MEGAPIXELS * 1_000_000,
            "the pictures may have {MAX_MEGAPIXELS} megapixels in all: save them smaller"
        );
        let (_, bytes) = self.bytes(name, MAX_PICTURE_BYTES)?.context("there is no such file in this folder")?;
        let decoded = decode::decode(&bytes)?;
        self.spend(decoded.area);
        self.pixels_decoded.update(|pixels| pixels + decoded.area);
        Ok(decoded)
    }

    fn spend(&self, work: u64) {
        self.work_left.update(|left| left.saturating_sub(work));
    }
}

/// A name with no regard to case, to the way that its slashes lean, or to whether an accent is stored apart from its letter, as macOS stores it.
fn compared(name: &str) -> String {
    name.to_lowercase().replace('\\', "/").nfc().collect()
}

/// `ford.toml`, of `ford.toml.txt` and the like.
fn without_second_ending(name: &str) -> Option<&str> {
    let (meant, ending) = name.rsplit_once('.')?;
    (text_file::HIDDEN_ENDINGS.contains(&ending) && meant.ends_with(".toml")).then_some(meant)
}
