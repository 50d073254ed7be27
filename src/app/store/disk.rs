//! The few things that saving asks of a disk, so that tests can put one in its place that loses power.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

/// Far above any save, and small enough for a Pi Zero's memory.
pub const LARGEST_FILE_BYTES: u64 = 32 << 20;

/// Nothing is safe from a power cut until it is synced: a file for its bytes, and its folder for its name.
pub trait Disk: Send + Sync {
    /// Fails on a file over [`LARGEST_FILE_BYTES`].
    fn read(&self, file: &Path) -> io::Result<Vec<u8>>;
    /// The names in a folder that are UTF-8, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;
    fn exists(&self, path: &Path) -> bool;
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;
    fn make_folder(&self, folder: &Path) -> io::Result<()>;
    /// Within one folder.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, file: &Path) -> io::Result<()>;
    fn sync(&self, path: &Path) -> io::Result<()>;
    /// Keeps other programs out of a folder until the result is dropped. Fails with `WouldBlock` if one is in it.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Send>>;
}

impl dyn Disk + '_ {
    /// Writes a file and syncs its bytes.
    pub fn write_synced(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(file, bytes).and_then(|()| self.sync(file))
    }

    /// Makes a folder and any above it that are missing, and syncs their names.
    pub fn make_folders(&self, folder: &Path) -> io::Result<()> {
        let Some(parent) = folder.parent().filter(|_| !self.exists(folder)) else { return Ok(()) };
        let parent = if parent == "" { Path::new(".") } else { parent };
        self.make_folders(parent)?;
        self.make_folder(folder)?;
        self.sync(parent)
    }

    /// Adds a folder of files to `parent`, as `stem` and the next free number, and returns that name. It has the name
    /// only once it is whole.
    pub fn add_numbered(&self, parent: &Path, stem: &str, files: &[(String, Vec<u8>)]) -> io::Result<String> {
        let names = self.list(parent)?;
        let last = names.iter().filter_map(|name| number(name.strip_suffix(UNFINISHED).unwrap_or(name), stem)).max();
        let name = format!("{stem}{}", last.map_or(1, |last| u64::from(last) + 1));
        let unfinished = parent.join(format!("{name}{UNFINISHED}"));
        self.make_folder(&unfinished)?;
        for (file, bytes) in files {
            self.write_synced(&unfinished.join(file), bytes)?;
        }
        self.sync(&unfinished)?;
        self.rename(&unfinished, &parent.join(&name))?;
        self.sync(parent).map(|()| name)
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
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (File::open(file)?, Vec::new());
        if file.metadata()?.len() > LARGEST_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        file.read_to_end(&mut bytes).map(|_| bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let names = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.file_name().into_string().ok()));
        names.filter_map(Result::transpose).collect()
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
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

    fn remove(&self, file: &Path) -> io::Result<()> {
        fs::remove_file(file)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        File::open(path)?.sync_all()
    }

    /// The folder itself is locked, which leaves no file behind and works on a read-only disk.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Send>> {
        struct Lock(File);
        impl Drop for Lock {
            fn drop(&mut self) {
                // Closing is not enough while a child that is just starting still has a copy of the handle.
                self.0.unlock().ok();
            }
        }
        let folder = File::open(folder)?;
        match folder.try_lock() {
            Err(busy @ fs::TryLockError::WouldBlock) => Err(busy.into()),
            // Some network disks have no locks, and are still worth saving on.
            _ => Ok(Box::new(Lock(folder))),
        }
    }
}
