//! One stored file and its previous copy: `{"version":1,"crc32":…,"data":…}`.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use serde_json::value::RawValue;
use words::t;

use super::disk::Disk;

/// The ends of a file's name and of its previous copy's, best first.
pub const COPIES: [&str; 2] = [".json", ".json.previous"];

/// A whole file's text.
pub fn seal(version: u32, json: &str) -> String {
    format!("{{\"version\":{version},\"crc32\":{},\"data\":{json}}}\n", crc32fast::hash(json.as_bytes()))
}

/// The version and the data of a file, if it is whole.
pub fn unseal(bytes: &[u8]) -> Option<(u32, &str)> {
    #[derive(Deserialize)]
    struct Envelope<'a> {
        version: u32,
        crc32: u32,
        #[serde(borrow)]
        data: &'a RawValue,
    }
    let Envelope { version, crc32, data } = serde_json::from_slice(bytes).ok()?;
    (crc32fast::hash(data.get().as_bytes()) == crc32).then_some((version, data.get()))
}

/// Only the version, since a later release may change everything else.
fn version_of(bytes: &[u8]) -> Option<u64> {
    serde_json::from_slice::<serde_json::Value>(bytes).ok()?.get("version")?.as_u64()
}

/// What was found in a file and its previous copy.
#[derive(Default)]
pub struct Opened {
    pub json: Option<String>,
    pub writable: bool,
    pub notices: Vec<String>,
}

/// The place of one stored thing.
pub struct SaveFile<'a> {
    pub disk: &'a dyn Disk,
    pub folder: &'a Path,
    pub name: &'a str,
}

impl SaveFile<'_> {
    pub fn path(&self, end: &str) -> PathBuf {
        self.folder.join(format!("{}{end}", self.name))
    }

    /// Reads the newest whole copy that `understand` accepts. If the folder is `ours`, damaged ones are moved aside.
    pub fn open(&self, ours: bool, newest_version: u32, understand: impl Fn(u32, &str) -> Option<String>) -> Opened {
        let mut opened = Opened { writable: true, ..Opened::default() };
        for copy in COPIES.map(|end| self.path(end)) {
            let path = copy.display().to_string();
            let bytes = match self.disk.read(&copy) {
                Ok(bytes) => bytes,
                Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                    continue;
                }
                Err(error) => {
                    opened.notices.push(t!("save-unreadable", path = path, error = error.to_string()));
                    opened.writable = false;
                    continue;
                }
            };
            if version_of(&bytes).is_some_and(|version| version > newest_version.into()) {
                opened.notices.push(t!("save-newer", path = path));
                opened.writable = false;
                break;
            }
            opened.json = unseal(&bytes).and_then(|(version, json)| understand(version, json));
            if opened.json.is_some() {
                break;
            }
            match ours.then(|| self.keep_aside(&copy)) {
                Some(Ok(aside)) => opened.notices.push(t!("save-set-aside", path = aside.display().to_string())),
                Some(Err(error)) => {
                    opened.notices.push(t!("save-stuck-damaged", path = path, error = error.to_string()));
                    opened.writable = false;
                }
                None => opened.writable = false,
            }
        }
        opened
    }

    fn keep_aside(&self, damaged: &Path) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number| self.path(&format!(".json.damaged-{number}")));
        let aside = names.find(|path| !self.disk.exists(path)).expect("there is no end of numbers");
        self.disk.rename(damaged, &aside)?;
        self.disk.sync(self.folder).map(|()| aside)
    }

    /// Replaces the file. At every moment it, or its previous copy, is whole.
    pub fn write(&self, sealed: &str) -> io::Result<()> {
        let (new, [current, previous]) = (self.path(".json.new"), COPIES.map(|end| self.path(end)));
        // After a power cut, that name may still lead to the same bytes as the file's own.
        self.disk.remove(&new).ok();
        self.disk.write_synced(&new, sealed.as_bytes()).inspect_err(|_| drop(self.disk.remove(&new)))?;
        if self.disk.exists(&current) {
            self.disk.rename(&current, &previous)?;
        }
        self.disk.rename(&new, &current)?;
        self.disk.sync(self.folder)
    }
}
