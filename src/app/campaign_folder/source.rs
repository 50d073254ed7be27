//! Where a campaign's files are: in a folder, or in a zip file, which is never unpacked.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs::File,
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use zip::ZipArchive;

use crate::app::text_file;

const MAX_ZIP_BYTES: u64 = 32 << 20;
/// The most files in a zip file or a folder.
pub const MAX_ENTRIES: usize = 2000;

pub enum Source {
    Folder,
    /// With each file's place in it, by the path under which it is shown.
    Zip(RefCell<ZipArchive<File>>, BTreeMap<PathBuf, usize>),
}

pub fn is_zip(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

impl Source {
    /// Opens it, and lists the campaign's files.
    pub fn open(path: &Path) -> anyhow::Result<(Source, Vec<PathBuf>)> {
        if is_zip(path) {
            return Source::open_zip(path).with_context(|| format!("cannot read {}", path.display()));
        }
        ensure!(path.is_dir(), "{} is not a folder: name the folder that holds campaign.toml", path.display());
        let files = path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        Ok((Source::Folder, files.with_context(|| format!("cannot read {}", path.display()))?))
    }

    /// People zip either the files or their folder, so the campaign is wherever its main file is nearest the top.
    fn open_zip(path: &Path) -> anyhow::Result<(Source, Vec<PathBuf>)> {
        let file = File::open(path)?;
        ensure!(file.metadata()?.len() <= MAX_ZIP_BYTES, "a zip file may have {MAX_ZIP_BYTES} bytes");
        let mut archive = ZipArchive::new(file)?;
        ensure!(archive.len() <= MAX_ENTRIES, "a zip file may hold {MAX_ENTRIES} files");
        let name = |index| Some((archive.by_index_raw(index).ok()?.enclosed_name()?, index));
        let names: Vec<(PathBuf, usize)> = (0..MAX_ENTRIES).filter_map(name).collect();
        let is_main = |name: &Path| {
            name.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("campaign.toml"))
        };
        let main =
            names.iter().map(|(name, _)| name).filter(|name| is_main(name)).min_by_key(|name| name.iter().count());
        let folder = main.and_then(|main| main.parent()).unwrap_or(Path::new(""));
        let own = names.iter().filter(|(name, _)| name.parent() == Some(folder));
        let places: BTreeMap<_, _> = own.map(|(name, index)| (path.join(name), *index)).collect();
        let files = places.keys().cloned().collect();
        Ok((Source::Zip(RefCell::new(archive), places), files))
    }

    /// One of the listed files.
    pub fn read(&self, file: &Path, limit_bytes: u64) -> anyhow::Result<Vec<u8>> {
        match self {
            Source::Folder => {
                // Opening a pipe would wait for ever.
                ensure!(file.is_file(), "this is not a file");
                text_file::bytes_of(File::open(file), file, limit_bytes)
            }
            Source::Zip(archive, places) => {
                let mut archive = archive.borrow_mut();
                text_file::bytes_of(archive.by_index(places[file]).map_err(io::Error::from), file, limit_bytes)
            }
        }
    }
}
