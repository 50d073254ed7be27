//! The few things that backups and reports ask of a stick, so that tests can put one in its place that is pulled out.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

/// Nothing is safe from a power cut until it is synced: a file for its bytes, and its folder for its name.
pub trait Disk: Send + Sync {
    /// Fails with `FileTooLarge` on a file of more than `limit` bytes.
    fn read(&self, file: &Path, limit: usize) -> io::Result<Vec<u8>>;
    /// The names in a folder that are UTF-8, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;
    fn make_folder(&self, folder: &Path) -> io::Result<()>;
    /// Within one folder.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn sync(&self, path: &Path) -> io::Result<()>;
}

impl dyn Disk + '_ {
    /// Writes a file and syncs its bytes.
    pub fn write_synced(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(file, bytes).and_then(|()| self.sync(file))
    }

    /// Adds a folder of files to `parent`, as `stem` and the next free number, and returns that name. It has the name
    /// only once it is whole.
    pub fn add_numbered(
        &self,
        parent: &Path,
        stem: &str,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> io::Result<String> {
        let name = self.next_name(parent, stem, "")?;
        let unfinished = parent.join(format!("{name}{UNFINISHED}"));
        self.make_folder(&unfinished)?;
        for (file, bytes) in files {
            self.write_synced(&unfinished.join(file), &bytes)?;
        }
        self.sync(&unfinished)?;
        self.rename(&unfinished, &parent.join(&name))?;
        self.sync(parent).map(|()| name)
    }

    /// The same, for one file whose name has an ending.
    pub fn add_numbered_file(&self, parent: &Path, stem: &str, ending: &str, bytes: &[u8]) -> io::Result<String> {
        let name = self.next_name(parent, stem, ending)?;
        let unfinished = parent.join(format!("{name}{UNFINISHED}"));
        self.write_synced(&unfinished, bytes)?;
        self.rename(&unfinished, &parent.join(&name))?;
        self.sync(parent).map(|()| name)
    }

    fn next_name(&self, parent: &Path, stem: &str, ending: &str) -> io::Result<String> {
        let taken =
            |name: &String| number(name.to_lowercase().trim_end_matches(UNFINISHED).strip_suffix(ending)?, stem);
        let last = self.list(parent)?.iter().filter_map(taken).max();
        Ok(format!("{stem}{}{ending}", last.map_or(1, |last| u64::from(last) + 1)))
    }
}

/// How the name of a folder ends while it is being written.
pub const UNFINISHED: &str = ".unfinished";

/// The number after `stem` in a name. On FAT, case means nothing.
pub fn number(name: &str, stem: &str) -> Option<u32> {
    name.to_lowercase().strip_prefix(stem)?.parse().ok()
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn read(&self, file: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let metadata = file.metadata()?;
        // Opening a pipe would wait for ever.
        if !metadata.is_file() {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        if metadata.len() > limit as u64 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        fs::read(file)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let names = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.file_name().into_string().ok()));
        names.filter_map(Result::transpose).collect()
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::write(file, bytes)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir(folder)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        File::open(path)?.sync_all()
    }
}
