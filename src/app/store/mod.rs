//! Scores and saves, kept so that a pulled plug loses at most the save being written.
//!
//! Nothing here fails: a disk that is full or read-only, a damaged file or one from a newer release gives a notice,
//! and play goes on from memory. Writing happens on its own thread, since a memory card can stall for many frames.

mod file;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::mpsc::{self, Receiver, Sender},
    thread::JoinHandle,
};

use game::{Saves, Storage};

use file::{Record, Slot};

struct Writer {
    jobs: Sender<(Slot, Record)>,
    thread: JoinHandle<()>,
}

/// The saves in `folder`, which is made when first needed, or only in memory if there is none.
pub fn open(folder: Option<PathBuf>) -> Saves {
    let store = |folder| Store { folder, writable: BTreeMap::new(), writer: None, notices: mpsc::channel() };
    folder.map(store).map_or_else(Saves::default, Saves::new)
}

/// The data folder.
struct Store {
    folder: PathBuf,
    /// The files that have been read, but for those that must be left as they are.
    writable: BTreeMap<String, Slot>,
    writer: Option<Writer>,
    notices: (Sender<String>, Receiver<String>),
}

impl Storage for Store {
    fn read(&mut self, name: &str, newest_version: u32, understand: fn(u32, &str) -> Option<String>) -> Option<String> {
        let slot = Slot::new(&self.folder, name);
        let opened = slot.open(newest_version, |record| understand(record.version, &record.json));
        for notice in opened.notices {
            self.notices.0.send(notice).ok();
        }
        self.writable.extend(opened.writable.then(|| (name.to_owned(), slot)));
        opened.json
    }

    fn write(&mut self, name: &str, version: u32, json: String) {
        if let Some(slot) = self.writable.get(name) {
            let writer = self.writer.get_or_insert_with(|| Writer::start(self.notices.0.clone()));
            writer.jobs.send((slot.clone(), Record { version, json })).ok();
        }
    }

    fn flush(&mut self) {
        if let Some(Writer { jobs, thread }) = self.writer.take() {
            drop(jobs);
            if thread.join().is_err() {
                log::error!("the thread that writes saves has died");
            }
        }
    }

    fn notices(&mut self) -> Vec<String> {
        self.notices.1.try_iter().collect()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Writer {
    fn start(notices: Sender<String>) -> Writer {
        let (jobs, queue) = mpsc::channel::<(Slot, Record)>();
        let thread = std::thread::spawn(move || {
            let mut failing = false;
            while let Ok(first) = queue.recv() {
                // Behind a slow disk, only the newest save of each file is worth writing.
                let newest: BTreeMap<Slot, Record> = std::iter::once(first).chain(queue.try_iter()).collect();
                for (slot, record) in newest {
                    let failure = slot.write(&record).err();
                    if let Some(error) = failure.as_ref().filter(|_| !failing) {
                        notices.send(format!("Cannot save {slot}: {error}. Play goes on unsaved.")).ok();
                    }
                    failing = failure.is_some();
                }
            }
        });
        Writer { jobs, thread }
    }
}
