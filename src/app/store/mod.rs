//! Scores and saves on a disk, kept so that a pulled plug loses at most the save being written.
//!
//! Nothing in play fails: a disk that is full or read-only, a damaged file, one from a newer release or a folder that
//! another copy is using gives a notice, and play goes on from memory. Writing happens on its own thread, since a memory
//! card can stall for many frames.

mod disk;
mod file;
mod folder;
mod set;
#[cfg(test)]
pub mod tests;

use std::{
    collections::BTreeMap,
    io,
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
};

pub use disk::{Disk, RealDisk, UNFINISHED, number};
use folder::DataFolder;
use game::{Saves, Storage};
pub use set::SaveSet;

/// The saves in `folder`, and the folder itself; or saves only in memory if there is none.
pub fn open(folder: Option<PathBuf>) -> (Saves, Option<Archive>) {
    let store = folder.map(Store::new);
    let archive = store.as_ref().map(Store::archive);
    (store.map_or_else(Saves::default, Saves::new), archive)
}

/// The data folder as a whole, for any thread. Each call waits for the disk.
#[derive(Clone)]
pub struct Archive {
    folder: Arc<Mutex<DataFolder>>,
    /// Behind a slow disk, only the newest save of each name is worth writing.
    waiting: Arc<Mutex<BTreeMap<String, String>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Archive {
    /// The folder, once everything that was waiting has been written to it.
    fn settled(&self) -> MutexGuard<'_, DataFolder> {
        let mut folder = lock(&self.folder);
        let waiting = std::mem::take(&mut *lock(&self.waiting));
        waiting.into_iter().for_each(|(name, sealed)| folder.write(name, sealed));
        folder
    }

    /// Every save, as the game last left it.
    pub fn saves(&self) -> io::Result<SaveSet> {
        self.settled().saves()
    }

    /// The set that would undo the last restore.
    pub fn replaced(&self) -> Option<SaveSet> {
        self.settled().replaced()
    }

    /// Puts back all the saves of `set` or none, and keeps those that it replaces. The game must then read them afresh.
    pub fn restore(&self, set: &SaveSet) -> io::Result<()> {
        self.settled().restore(set)
    }
}

/// The game's end of the data folder.
pub struct Store {
    archive: Archive,
    /// Wakes the thread that writes, once there is one.
    writer: Option<Sender<()>>,
    notices: Receiver<String>,
}

impl Store {
    /// Makes `folder` if need be, and locks it.
    pub fn new(folder: PathBuf) -> Store {
        Store::on(Arc::new(RealDisk), folder)
    }

    pub fn on(disk: Arc<dyn Disk>, folder: PathBuf) -> Store {
        let (sender, notices) = mpsc::channel();
        let folder = Arc::new(Mutex::new(DataFolder::open(disk, folder, sender)));
        Store { archive: Archive { folder, waiting: Arc::default() }, writer: None, notices }
    }

    pub fn archive(&self) -> Archive {
        self.archive.clone()
    }
}

impl Storage for Store {
    fn read(&mut self, name: &str, newest_version: u32, understand: fn(u32, &str) -> Option<String>) -> Option<String> {
        lock(&self.archive.folder).read(name, newest_version, understand)
    }

    fn write(&mut self, name: &str, version: u32, json: String) {
        lock(&self.archive.waiting).insert(name.to_owned(), file::seal(version, &json));
        let writer = self.writer.get_or_insert_with(|| {
            let (archive, (writer, wakings)) = (self.archive.clone(), mpsc::channel());
            std::thread::spawn(move || wakings.iter().for_each(|()| drop(archive.settled())));
            writer
        });
        writer.send(()).ok();
    }

    fn flush(&mut self) {
        drop(self.archive.settled());
    }

    fn notices(&mut self) -> Vec<String> {
        self.notices.try_iter().collect()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.archive.settled().release();
    }
}
