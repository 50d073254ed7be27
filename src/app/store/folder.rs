//! The data folder: who may write to it, and how a restore replaces many files in one step.
//!
//! A restore first keeps the box's own saves in `replaced-N`. Then it writes all the new ones into one file, and only
//! from there to their places. Whoever finds that file finishes the job, so a power cut gives all of them or none.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::PathBuf,
    sync::{Arc, mpsc::Sender},
};

use words::t;

use super::{
    disk::{Disk, number},
    file::{COPIES, SaveFile, seal, unseal},
    set::SaveSet,
};

const REPLACED: &str = "replaced-";
const RESTORE: &str = "restore.pending";
const RESTORE_VERSION: u32 = 1;
/// The data of a save that has been cleared, in every format.
const EMPTY: &str = "null";

enum Ownership {
    /// The folder could not be made or locked, which is tried again at each save.
    Unclaimed,
    Ours {
        _lock: Box<dyn Send>,
    },
    /// Another copy had it. Even once that has gone, what this one has read is out of date.
    Theirs,
}

pub struct DataFolder {
    disk: Arc<dyn Disk>,
    path: PathBuf,
    ownership: Ownership,
    /// Names whose files must be left as they are.
    protected: BTreeSet<String>,
    /// Saves that the disk has refused. A backup still takes them.
    unsaved: BTreeMap<String, String>,
    notices: Sender<String>,
}

impl DataFolder {
    pub fn open(disk: Arc<dyn Disk>, path: PathBuf, notices: Sender<String>) -> DataFolder {
        let (protected, unsaved) = Default::default();
        let mut folder = DataFolder { disk, path, ownership: Ownership::Unclaimed, protected, unsaved, notices };
        folder.claim().ok();
        folder
    }

    fn file<'a>(&'a self, name: &'a str) -> SaveFile<'a> {
        SaveFile { disk: &*self.disk, folder: &self.path, name }
    }

    /// Succeeds if the folder is ours to write to.
    fn claim(&mut self) -> io::Result<()> {
        if let Ownership::Unclaimed = self.ownership {
            self.disk.make_folders(&self.path)?;
            match self.disk.lock(&self.path) {
                Ok(_lock) => self.ownership = Ownership::Ours { _lock },
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
                Err(_) => {
                    self.ownership = Ownership::Theirs;
                    self.notices.send(t!("save-folder-in-use", path = self.path.display().to_string())).ok();
                }
            }
        }
        match self.ownership {
            // A save that came before the end of a restore would be undone by it.
            Ownership::Ours { .. } => self.finish_restore(),
            _ => Err(io::ErrorKind::ResourceBusy.into()),
        }
    }

    /// Gives the folder up for good, though other threads may still hold this.
    pub fn release(&mut self) {
        self.ownership = Ownership::Theirs;
    }

    pub fn read(
        &mut self,
        name: &str,
        newest_version: u32,
        understand: fn(u32, &str) -> Option<String>,
    ) -> Option<String> {
        if let Some((version, json)) = self.unsaved.get(name).and_then(|sealed| unseal(sealed.as_bytes())) {
            return understand(version, json).filter(|_| version <= newest_version);
        }
        let opened = self.file(name).open(matches!(self.ownership, Ownership::Ours { .. }), newest_version, understand);
        opened.notices.into_iter().for_each(|notice| drop(self.notices.send(notice)));
        if !opened.writable {
            self.protected.insert(name.to_owned());
        }
        opened.json
    }

    /// Says so, once, when saving begins to fail.
    pub fn write(&mut self, name: String, sealed: String) {
        if self.protected.contains(&name) {
            return;
        }
        let Err(error) = self.claim().and_then(|()| self.file(&name).write(&sealed)) else {
            self.unsaved.remove(&name);
            return;
        };
        if self.unsaved.is_empty() && !matches!(self.ownership, Ownership::Theirs) {
            let path = self.file(&name).path(COPIES[0]).display().to_string();
            self.notices.send(t!("save-failed", path = path, error = error.to_string())).ok();
        }
        self.unsaved.insert(name, sealed);
    }

    /// Every save, as the game last left it.
    pub fn saves(&self) -> io::Result<SaveSet> {
        let exists = self.disk.exists(&self.path);
        let mut set = if exists { SaveSet::read(&*self.disk, &self.path)? } else { SaveSet::default() };
        set.files.extend(self.unsaved.clone());
        Ok(set)
    }

    /// What the last restore replaced.
    pub fn replaced(&self) -> Option<SaveSet> {
        let names = self.disk.list(&self.path).ok()?;
        let (_, last) = names.iter().filter_map(|name| Some((number(name, REPLACED)?, name))).max()?;
        SaveSet::read(&*self.disk, &self.path.join(last)).ok()
    }

    /// Puts the saves of `set` in place of all the box's own, except those whose copy in `set` is damaged.
    pub fn restore(&mut self, set: &SaveSet) -> io::Result<()> {
        self.claim()?;
        let own = self.saves()?;
        own.add_to(&*self.disk, &self.path, REPLACED)?;
        // Files refer to each other, so one that stayed could give a restored player somebody else's game.
        let emptied = own.files.into_keys().filter(|name| !set.damaged.contains(name));
        let files: BTreeMap<_, _> = emptied.map(|name| (name, seal(1, EMPTY))).chain(set.files.clone()).collect();

        let new = self.path.join(format!("{RESTORE}.new"));
        self.disk.write_synced(&new, seal(RESTORE_VERSION, &serde_json::to_string(&files)?).as_bytes())?;
        self.disk.rename(&new, &self.path.join(RESTORE))?;
        self.protected.clear();
        self.unsaved.retain(|name, _| !files.contains_key(name));
        // From here on it has happened, even if the disk fails before the files are in their places.
        if self.disk.sync(&self.path).and_then(|()| self.finish_restore()).is_err() {
            files.into_iter().for_each(|(name, sealed)| self.write(name, sealed));
        }
        Ok(())
    }

    fn finish_restore(&self) -> io::Result<()> {
        let pending = self.path.join(RESTORE);
        if !self.disk.exists(&pending) {
            return Ok(());
        }
        let files: Option<BTreeMap<String, String>> =
            unseal(&self.disk.read(&pending)?).and_then(|(_, json)| serde_json::from_str(json).ok());
        for (name, sealed) in files.unwrap_or_default() {
            self.file(&name).write(&sealed)?;
        }
        self.disk.remove(&pending)?;
        self.disk.sync(&self.path)
    }
}
