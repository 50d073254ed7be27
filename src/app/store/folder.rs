//! The data folder: what the saves are now, and how the disk is brought into line with that.
//!
//! Memory holds the truth. After any failure the files are checked again, and whatever they lack is written then.

use std::{collections::BTreeMap, io, path::PathBuf, sync::mpsc::Sender};

use game::{
    Records, Transaction,
    players::keys_of_same_player,
    save_files::{Import, Incoming, restored},
};

use super::{
    copies::Copies,
    database::{self, Bookkeeping, Contents, IN_PLAY, Update},
    earlier_release,
    lock::FolderLock,
    notice::Notice,
};

/// The sets of saves that are kept after restores have replaced them.
pub const MOST_REPLACED: usize = 3;

enum Access {
    /// The folder could not be made or locked, which is tried again at each save.
    Unclaimed,
    Ours {
        _lock: FolderLock,
    },
    /// Nothing is ever written: another program has the folder, or it holds saves that could not be read.
    Barred,
}

pub struct DataFolder {
    files: Copies,
    access: Access,
    /// As the game last left them.
    current: Contents,
    /// What the disk has yet to be given of `current.records`.
    unsaved: Transaction,
    /// An earlier release's replaced set, until it is in the database.
    imported_set: Option<Records>,
    /// The bookkeeping on the disk. It is `None` until the files have been checked, and again after a failure.
    saved_bookkeeping: Option<Bookkeeping>,
    /// The player has been told that saving fails.
    is_failing: bool,
    notices: Sender<Notice>,
}

impl DataFolder {
    /// Locks the folder, repairs it if need be, and takes in an earlier release's files.
    pub fn open(path: PathBuf, notices: Sender<Notice>) -> DataFolder {
        let access = match FolderLock::take(&path) {
            Ok(_lock) => Access::Ours { _lock },
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => Access::Unclaimed,
            Err(_) => {
                notices.send(Notice::FolderInUse(path.clone())).ok();
                Access::Barred
            }
        };
        DataFolder::with_access(path, access, notices)
    }

    /// Reads the saves and changes nothing, so the game may be running.
    pub fn read_only(path: PathBuf, notices: Sender<Notice>) -> DataFolder {
        DataFolder::with_access(path, Access::Barred, notices)
    }

    fn with_access(path: PathBuf, access: Access, notices: Sender<Notice>) -> DataFolder {
        let files = Copies::new(path);
        let survey = files.survey(matches!(access, Access::Ours { .. }));
        let mut folder = DataFolder {
            files,
            access,
            current: survey.contents.clone(),
            unsaved: Transaction::default(),
            imported_set: None,
            saved_bookkeeping: None,
            is_failing: false,
            notices,
        };
        if let Some(notice) = survey.obstacle() {
            folder.tell(notice.clone());
            folder.access = Access::Barred;
            return folder;
        }
        // A purge that was cut short may have left some of those files, and they are not news.
        let has_imported = !folder.current.bookkeeping.must_purge && folder.import();
        if let Access::Ours { .. } = folder.access {
            let has_work = has_imported || survey.needs_repair() || folder.current.bookkeeping.must_purge;
            let mut result = folder.files.repair(survey, |notice| drop(folder.notices.send(notice))).map(|on_disk| {
                folder.note_disk(on_disk);
            });
            if has_work {
                result = result.and_then(|()| folder.write());
            }
            folder.report(result);
        }
        folder
    }

    fn tell(&self, notice: Notice) {
        self.notices.send(notice).ok();
    }

    /// Takes an earlier release's files into memory. Returns whether there was anything new in them.
    fn import(&mut self) -> bool {
        let (folder, Contents { records, bookkeeping }) = (&self.files.folder, &mut self.current);
        let found = earlier_release::read(folder);
        let import = Import::new(records, &found.files.incoming(), &bookkeeping.imported);
        let is_first = bookkeeping.imported.is_empty();
        let mut notices = Vec::new();
        if import.is_some() || records.is_empty() {
            notices.extend(found.broken.first().map(|file| Notice::NotImported(folder.join(file))));
            notices.extend(found.newer.first().map(|file| Notice::NotImported(folder.join(file))));
        }
        let has_news = import.is_some();
        if let Some(import) = import {
            *records = import.records;
            bookkeeping.imported = import.checksums;
            notices.extend(import.has_unclaimed.then_some(Notice::Unclaimed));
            if is_first && bookkeeping.replaced.is_empty() {
                self.imported_set = earlier_release::replaced(folder);
                bookkeeping.replaced.extend(self.imported_set.as_ref().map(|_| 1));
            }
        }
        notices.into_iter().for_each(|notice| self.tell(notice));
        has_news
    }

    pub fn records(&self) -> &Records {
        &self.current.records
    }

    /// Takes the game's changes, and saves them with any that the disk has refused before.
    pub fn commit(&mut self, transaction: Transaction) {
        transaction.apply_to(&mut self.current.records);
        if let Access::Barred = self.access {
            return;
        }
        self.unsaved.append(transaction);
        if self.is_failing || !self.unsaved.is_empty() {
            let result = self.write();
            self.report(result);
        }
    }

    /// Says so, once, when saving begins to fail.
    fn report(&mut self, result: io::Result<()>) {
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        if let Err(error) = result {
            self.saved_bookkeeping = None;
            if !was_failing {
                self.tell(Notice::Failed(self.files.database(), error.to_string()));
            }
        }
    }

    /// Gives the folder up for good, though other threads may still hold this.
    pub fn release(&mut self) {
        self.access = Access::Barred;
    }

    /// Makes sure that the folder is ours, and that its files have been checked.
    fn prepare(&mut self) -> io::Result<()> {
        if let Access::Unclaimed = self.access {
            let _lock = FolderLock::take(&self.files.folder)?;
            // A disk that turns up late may hold saves that this run has never seen.
            let is_unused = self.files.survey(true).contents == Contents::default()
                && earlier_release::read(&self.files.folder).files.whole.is_empty();
            self.access = if is_unused { Access::Ours { _lock } } else { Access::Barred };
        }
        if let Access::Barred = self.access {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        // Writing to a database that somebody has deleted would make one that holds only the newest change.
        let has_gone = !self.files.database().exists();
        if self.saved_bookkeeping.is_none() || has_gone {
            let on_disk = self.files.repair(self.files.survey(true), |notice| drop(self.notices.send(notice)))?;
            self.note_disk(on_disk);
        }
        Ok(())
    }

    fn note_disk(&mut self, on_disk: Contents) {
        self.unsaved.changes = Transaction::between(&on_disk.records, &self.current.records).changes;
        let to_be_imported = self.imported_set.is_some();
        self.current.bookkeeping.replaced.retain(|set| to_be_imported || on_disk.bookkeeping.replaced.contains(set));
        self.saved_bookkeeping = Some(on_disk.bookkeeping);
    }

    fn write(&mut self) -> io::Result<()> {
        if !self.unsaved.forgotten.is_empty() {
            // The purge replaces the copy, so the database must be known to be whole.
            self.saved_bookkeeping = None;
            self.current.bookkeeping.must_purge = true;
        }
        self.prepare()?;
        let mut sets = BTreeMap::from([(IN_PLAY, self.unsaved.clone())]);
        for &number in &self.current.bookkeeping.replaced {
            sets.insert(number, self.changes_to_replaced(number)?);
        }
        self.commit_to_disk(Update { sets, ..Update::default() }, self.current.bookkeeping.clone())?;
        self.unsaved = Transaction::default();
        self.imported_set = None;
        self.purge_if_due()
    }

    /// A replaced set changes only when it is imported, or when somebody in it is forgotten.
    fn changes_to_replaced(&self, number: i64) -> io::Result<Transaction> {
        let (records, mut transaction) = match &self.imported_set {
            Some(imported) => (imported.clone(), Transaction::between(&Records::new(), imported)),
            None if self.unsaved.forgotten.is_empty() => return Ok(Transaction::default()),
            None => (database::read_set(&self.files.database(), number)?, Transaction::default()),
        };
        let keys = self.unsaved.forgotten.iter().flat_map(|player| keys_of_same_player(player, &records));
        transaction.changes.extend(keys.map(|key| (key, None)));
        Ok(transaction)
    }

    fn commit_to_disk(&mut self, mut update: Update, bookkeeping: Bookkeeping) -> io::Result<()> {
        // A move writes only its own record.
        update.bookkeeping = Some(bookkeeping.clone()).filter(|new| self.saved_bookkeeping.as_ref() != Some(new));
        self.files.commit(&update)?;
        self.saved_bookkeeping = Some(bookkeeping.clone());
        self.current.bookkeeping = bookkeeping;
        Ok(())
    }

    /// The database remembers that a purge is due, so one that a power cut interrupts is done again.
    fn purge_if_due(&mut self) -> io::Result<()> {
        if !self.current.bookkeeping.must_purge {
            return Ok(());
        }
        earlier_release::delete(&self.files.folder)?;
        self.files.purge()?;
        let bookkeeping = Bookkeeping { must_purge: false, ..self.current.bookkeeping.clone() };
        self.commit_to_disk(Update::default(), bookkeeping)
    }

    /// How many sets restores have replaced, and could be put back.
    pub fn replaced_count(&self) -> usize {
        self.current.bookkeeping.replaced.len()
    }

    /// Puts `incoming` in place of all the box's saves, and keeps those. After an error nothing has changed.
    pub fn restore(&mut self, incoming: &Incoming) -> io::Result<()> {
        self.save_all()?;
        self.replace_saves(incoming, None)
    }

    /// Restores the set that was replaced so many restores before the last.
    pub fn put_back(&mut self, age: usize) -> io::Result<()> {
        self.save_all()?;
        let number = *self.current.bookkeeping.replaced.get(age).ok_or(io::ErrorKind::NotFound)?;
        let records = database::read_set(&self.files.database(), number)?;
        self.replace_saves(&records.into(), Some(number))
    }

    /// Checks the files, and writes whatever they lack.
    fn save_all(&mut self) -> io::Result<()> {
        self.saved_bookkeeping = None;
        self.write().inspect_err(|_| self.saved_bookkeeping = None)
    }

    /// `source` is the replaced set that `incoming` came from, which then need not be kept.
    fn replace_saves(&mut self, incoming: &Incoming, source: Option<i64>) -> io::Result<()> {
        let (old, mut bookkeeping) = (&self.current.records, self.current.bookkeeping.clone());
        let new = restored(old, incoming);
        let number = bookkeeping.replaced.first().map_or(1, |latest| latest + 1);
        bookkeeping.replaced.retain(|&set| Some(set) != source);
        bookkeeping.replaced.insert(0, number);
        let too_old = bookkeeping.replaced.split_off(bookkeeping.replaced.len().min(MOST_REPLACED));
        // Whoever is only in such a set can no longer be brought back.
        bookkeeping.must_purge |= !too_old.is_empty();
        let sets = [(number, Transaction::between(&Records::new(), old)), (IN_PLAY, Transaction::between(old, &new))];
        let dropped_sets = too_old.into_iter().chain(source).collect();
        let update = Update { dropped_sets, sets: sets.into(), bookkeeping: None };

        if let Err(error) = self.commit_to_disk(update, bookkeeping.clone()) {
            self.saved_bookkeeping = None;
            // A commit can fail at its very last sync, when it has already happened.
            let survey = self.files.survey(true);
            if !(survey.is_whole() && survey.contents.bookkeeping == bookkeeping) {
                return Err(error);
            }
        }
        self.current = Contents { records: new, bookkeeping };
        let purged = self.purge_if_due();
        self.report(purged);
        Ok(())
    }
}
