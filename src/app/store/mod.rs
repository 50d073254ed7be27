//! Scores and saves in an SQLite database, kept so that a pulled plug loses at most the save being written.
//!
//! Nothing in play fails: a disk that is full or read-only, a damaged database, one from a newer release or a folder
//! that another copy is using gives a notice, and play goes on from memory. Writing happens on its own thread, since a
//! memory card can stall for many frames.
//!
//! | File | Its job |
//! |---|---|
//! | [`folder`] | what the saves are now, and what the disk still lacks; restores |
//! | [`copies`] | the database, its copy and damaged files |
//! | [`database`] | the SQL |
//! | [`json_folder`], [`earlier_release`] | backups, and the files from before the database |

mod copies;
mod database;
mod disk;
mod earlier_release;
mod envelope;
mod folder;
pub mod json_folder;
mod lock;
mod notice;
#[cfg(test)]
pub mod tests;

use std::{
    io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

pub use copies::DATABASE;
pub use disk::{Disk, RealDisk, UNFINISHED, number};
use folder::DataFolder;
use game::{Records, Saves, Storage, Transaction, save_files::Incoming};
use notice::Notice;

/// How long a write that the disk has refused waits before it is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

/// Where a desktop keeps its saves.
pub fn default_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("spellbox"))
}

/// The saves in `folder`, and the folder itself; or saves only in memory if there is none.
pub fn open(folder: Option<PathBuf>) -> (Saves, Option<Archive>) {
    let store = folder.map(Store::new);
    let archive = store.as_ref().map(Store::archive);
    (store.map_or_else(Saves::default, Saves::new), archive)
}

/// The saves in `folder`, and anything that is wrong with them. It changes nothing, so the game may be running.
pub fn peek(folder: PathBuf) -> (Records, Vec<String>) {
    let (sender, notices) = mpsc::channel();
    let records = DataFolder::read_only(folder, sender).records().clone();
    (records, notices.try_iter().map(|notice| notice.worded()).collect())
}

/// The data folder as a whole, for any thread. Each call waits for the disk.
#[derive(Clone)]
pub struct Archive {
    folder: Arc<Mutex<DataFolder>>,
    /// Behind a slow disk, the game's transactions merge into one.
    waiting: Arc<Mutex<Transaction>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Archive {
    /// The folder, once everything that was waiting has been written to it.
    fn settled(&self) -> MutexGuard<'_, DataFolder> {
        let mut folder = lock(&self.folder);
        let waiting = std::mem::take(&mut *lock(&self.waiting));
        folder.commit(waiting);
        folder
    }

    /// Every save, as the game last left it, even if the disk has refused it.
    pub fn records(&self) -> Records {
        self.settled().records().clone()
    }

    /// How many restores can be undone.
    pub fn replaced_count(&self) -> usize {
        self.settled().replaced_count()
    }

    /// Puts back all of `incoming` or none, and keeps the saves that it replaces. The game must then read them afresh.
    pub fn restore(&self, incoming: &Incoming) -> io::Result<()> {
        self.settled().restore(incoming)
    }

    /// Restores the saves that an earlier restore replaced. The last one has `age` 0.
    pub fn put_back(&self, age: usize) -> io::Result<()> {
        self.settled().put_back(age)
    }
}

/// The game's end of the data folder.
pub struct Store {
    archive: Archive,
    /// Wakes the thread that writes.
    writer: Sender<()>,
    notices: Receiver<Notice>,
}

impl Store {
    /// Makes `folder` if need be, and locks it.
    pub fn new(folder: PathBuf) -> Store {
        let ((sender, notices), (writer, wakings)) = (mpsc::channel(), mpsc::channel());
        let folder = Arc::new(Mutex::new(DataFolder::open(folder, sender)));
        let archive = Archive { folder, waiting: Arc::default() };
        let to_write = archive.clone();
        thread::spawn(move || {
            while wakings.recv_timeout(RETRY_INTERVAL) != Err(RecvTimeoutError::Disconnected) {
                drop(to_write.settled());
            }
        });
        Store { archive, writer, notices }
    }

    pub fn archive(&self) -> Archive {
        self.archive.clone()
    }
}

impl Storage for Store {
    fn read(&mut self) -> Records {
        lock(&self.archive.folder).records().clone()
    }

    fn commit(&mut self, transaction: Transaction) {
        lock(&self.archive.waiting).append(transaction);
        self.writer.send(()).ok();
    }

    fn has_campaign_at(&mut self, path: &str) -> bool {
        Path::new(path).exists()
    }

    fn flush(&mut self) {
        drop(self.archive.settled());
    }

    fn notices(&mut self) -> Vec<String> {
        self.notices.try_iter().map(|notice| notice.worded()).collect()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.archive.settled().release();
    }
}
