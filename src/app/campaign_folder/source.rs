//! Where a campaign's files are: in a folder, or in a zip file.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};

use super::zip_file::{MAX_ENTRIES, ZipFile};
use crate::app::text_file;

pub enum Source {
    Folder,
    Zip(ZipFile),
}

pub fn is_zip(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

impl Source {
    /// Opens it, and lists the campaign's files.
    pub fn open(path: &Path) -> anyhow::Result<(Source, Vec<PathBuf>)> {
        let unreadable = || format!("cannot read {}", path.display());
        if is_zip(path) {
            let zip = ZipFile::open(path).with_context(unreadable)?;
            let files = zip.files();
            return Ok((Source::Zip(zip), files));
        }
        ensure!(path.is_dir(), "{} is not a folder: name the folder that holds campaign.toml", path.display());
        let entries = path.read_dir().with_context(unreadable)?.take(MAX_ENTRIES + 1);
        let files = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>().with_context(unreadable)?;
        ensure!(files.len() <= MAX_ENTRIES, "{}: a campaign's folder may hold {MAX_ENTRIES} files", unreadable());
        Ok((Source::Folder, files))
    }

    /// One of the listed files.
    pub fn read(&self, file: &Path, limit_bytes: u64) -> anyhow::Result<Vec<u8>> {
        match self {
            Source::Folder => {
                // Opening a pipe would wait for ever.
                ensure!(file.is_file(), "this is not a file");
                text_file::bytes_of(File::open(file), file, limit_bytes)
            }
            Source::Zip(zip) => zip.read(file, limit_bytes),
        }
    }
}
