//! Where a campaign's files are: in a folder, or in a zip file.

use std::{
    ffi::OsStr,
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

/// Whether this is packed in some other way than zip.
pub fn is_other_archive(path: &Path) -> bool {
    let is_packed =
        |ending: &OsStr| ["7z", "rar", "tar", "gz", "tgz", "xz"].iter().any(|it| ending.eq_ignore_ascii_case(it));
    path.is_file() && path.extension().is_some_and(is_packed)
}

/// Adds what the folders among `files` hold, up to the limit. Links and hidden folders are not entered.
fn add_subfolders(files: &mut Vec<PathBuf>) {
    let mut next = 0;
    while let Some(path) = files.get(next) {
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if !is_hidden && !path.is_symlink() {
            let inner = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
            files.extend(inner.take(MAX_ENTRIES - files.len()));
        }
        next += 1;
    }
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
        ensure!(
            !is_other_archive(path),
            "{} is not a zip file: pack the campaign as a zip file, or unpack it",
            path.display()
        );
        ensure!(path.is_dir(), "{} is not a folder: name the folder that holds campaign.toml", path.display());
        let entries = path.read_dir().with_context(unreadable)?.take(MAX_ENTRIES + 1);
        let mut files =
            entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>().with_context(unreadable)?;
        ensure!(files.len() <= MAX_ENTRIES, "{}: a campaign's folder may hold {MAX_ENTRIES} files", unreadable());
        add_subfolders(&mut files);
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
