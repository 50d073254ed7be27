//! Keeps a second copy of the program from writing to the data folder.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use super::disk::{Disk, RealDisk};

/// The folder itself is locked, which leaves no file behind and works on a read-only disk.
pub struct FolderLock(File);

impl FolderLock {
    /// Makes the folder if need be. Fails with `WouldBlock` if another program has locked it.
    pub fn take(folder: &Path) -> io::Result<FolderLock> {
        make_folders(folder)?;
        let folder = File::open(folder)?;
        match folder.try_lock() {
            Err(busy @ fs::TryLockError::WouldBlock) => Err(busy.into()),
            // Some network disks have no locks, and are still worth saving on.
            _ => Ok(FolderLock(folder)),
        }
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        // Closing is not enough while a child that is just starting still has a copy of the handle.
        self.0.unlock().ok();
    }
}

/// Makes a folder and any above it that are missing, and syncs their names.
fn make_folders(folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.exists()) else { return Ok(()) };
    let parent = if parent == "" { Path::new(".") } else { parent };
    make_folders(parent)?;
    fs::create_dir(folder)?;
    RealDisk.sync(parent)
}
