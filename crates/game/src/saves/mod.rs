//! Scores and saves, as types. They are all held in memory, and each change is handed to a [`Storage`] to keep.
//!
//! Nothing here fails or waits: whatever the storage cannot do, it gives a notice for, and play goes on from memory.

mod erased;
mod handing;
mod record;
#[cfg(test)]
mod tests;

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use words::t;

pub(crate) use handing::highest_of_each;
pub(crate) use record::{GUEST, KNOCK_OUT, PACK_MONSTER, SELF_CHECK, SETUP, find, owned_by, player_keys};
pub use record::{Key, Record, Records, Stored, Transaction};

/// Ends the kind of a record that could not be understood, and has been set aside.
pub(crate) const SET_ASIDE: &str = "-damaged";

/// Somewhere to keep records.
pub trait Storage {
    /// Everything that is stored. It is asked for at the start, and again after a restore.
    fn read(&mut self) -> Records;

    /// Keeps all of `transaction` or none of it, without waiting for a disk.
    fn commit(&mut self, transaction: Transaction);

    /// Whether there is still a campaign at this path. If there is not, it may have moved.
    fn has_campaign_at(&mut self, _path: &str) -> bool {
        false
    }

    /// Waits until everything committed so far is safe.
    fn flush(&mut self) {}

    /// What the player should be told, since the last call.
    fn notices(&mut self) -> Vec<String> {
        Vec::new()
    }
}

/// An answer from the storage. A recording keeps each, so that its replay needs no disk.
pub enum StorageAnswer<'a> {
    Records(&'a Records),
    CampaignAt { path: &'a str, is_there: bool },
}

type Watcher = Box<dyn Fn(StorageAnswer)>;

#[derive(Default)]
struct Shared {
    watcher: Option<Watcher>,
    storage: Option<Box<dyn Storage>>,
    records: Records,
    /// The changes so far, while inside [`Saves::atomically`].
    open_transaction: Option<Transaction>,
    notices: Vec<String>,
}

/// One player's view of the saves: at first the guest's. Clones share them. The default keeps them only in memory.
#[derive(Clone, Default)]
pub struct Saves {
    shared: Rc<RefCell<Shared>>,
    player: u32,
    campaign: u32,
}

impl Saves {
    pub fn new(mut storage: impl Storage + 'static) -> Saves {
        let saves = Saves::in_memory(storage.read());
        saves.shared.borrow_mut().storage = Some(Box::new(storage));
        saves
    }

    /// Saves that begin as `records`, and are kept nowhere.
    pub fn in_memory(records: Records) -> Saves {
        Saves { shared: Rc::new(RefCell::new(Shared { records, ..Shared::default() })), ..Saves::default() }
    }

    /// Tells `watcher` what the saves hold now, and each answer that the storage gives from now on.
    pub fn watch(&self, watcher: impl Fn(StorageAnswer) + 'static) {
        watcher(StorageAnswer::Records(&self.records()));
        self.shared.borrow_mut().watcher = Some(Box::new(watcher));
    }

    pub(crate) fn of_player(&self, player: u32) -> Saves {
        Saves { shared: self.shared.clone(), player, campaign: 0 }
    }

    /// The same player's records for one of their own campaigns.
    pub(crate) fn of_campaign(&self, campaign: u32) -> Saves {
        Saves { campaign, ..self.clone() }
    }

    pub(crate) fn key<T: Stored>(&self) -> Key {
        Key { campaign: self.campaign, ..Key::of::<T>(self.player) }
    }

    /// What was last saved, if anything.
    pub fn load<T: Stored>(&self) -> Option<T> {
        self.load_at(&self.key::<T>())
    }

    /// A record that is not a valid `T` is set aside, with a notice, so that the next save does not destroy it.
    pub(crate) fn load_at<T: Stored>(&self, key: &Key) -> Option<T> {
        let record = self.records().get(key)?.clone();
        let value = record.parse();
        if value.is_none() {
            let aside = Key { kind: format!("{}{SET_ASIDE}", key.kind), erased: 0, ..key.clone() };
            self.shared.borrow_mut().notices.push(t!("save-set-aside", path = aside.file_name()));
            self.atomically(|| {
                self.put(aside, Some(record));
                self.put(key.clone(), None);
            });
        }
        value
    }

    pub fn save<T: Stored>(&self, value: &T) {
        self.put(self.key::<T>(), Some(Record::of(value)));
    }

    /// Deletes what was saved, as when a run has ended.
    pub fn clear<T: Stored>(&self) {
        self.put(self.key::<T>(), None);
    }

    /// Stores every change that `work` makes as one transaction.
    pub fn atomically<R>(&self, work: impl FnOnce() -> R) -> R {
        if self.shared.borrow().open_transaction.is_some() {
            return work();
        }
        self.shared.borrow_mut().open_transaction = Some(Transaction::default());
        let result = work();
        let shared = &mut *self.shared.borrow_mut();
        let transaction = shared.open_transaction.take().filter(|transaction| !transaction.is_empty());
        if let (Some(storage), Some(transaction)) = (&mut shared.storage, transaction) {
            storage.commit(transaction);
        }
        result
    }

    /// Everybody's records. The result must be dropped before the next change.
    pub(crate) fn records(&self) -> Ref<'_, Records> {
        Ref::map(self.shared.borrow(), |shared| &shared.records)
    }

    /// The keys of all this player's records.
    pub(crate) fn keys(&self) -> Vec<Key> {
        owned_by(&self.records(), self.player).map(|(key, _)| key.clone()).collect()
    }

    /// Replaces or deletes a record, and returns the one that was there.
    pub(crate) fn put(&self, key: Key, record: Option<Record>) -> Option<Record> {
        let old = self.records().get(&key).cloned();
        if old != record {
            self.change(Transaction { changes: [(key, record)].into(), ..Transaction::default() });
        }
        old
    }

    /// Deletes all this player's records, from the storage's earlier copies too.
    pub(crate) fn forget_player(&self) {
        let forgotten =
            vec![owned_by(&self.records(), self.player).map(|(key, it)| (key.clone(), it.clone())).collect()];
        self.change(Transaction { changes: self.keys().into_iter().map(|key| (key, None)).collect(), forgotten });
    }

    fn change(&self, change: Transaction) {
        self.atomically(|| {
            let shared = &mut *self.shared.borrow_mut();
            change.apply_to(&mut shared.records);
            shared.open_transaction.get_or_insert_default().append(change);
        });
    }

    /// Reads everything from the storage again, once that has been changed from outside.
    pub(crate) fn reload(&self) {
        let Shared { watcher, storage: Some(storage), records, .. } = &mut *self.shared.borrow_mut() else { return };
        *records = storage.read();
        watcher.iter().for_each(|watcher| watcher(StorageAnswer::Records(records)));
    }

    /// See [`Storage::has_campaign_at`].
    pub(crate) fn has_campaign_at(&self, path: &str) -> bool {
        let Shared { watcher, storage, .. } = &mut *self.shared.borrow_mut();
        // With no storage, every save was made in this run, so its campaign can hardly have moved.
        let is_there = storage.as_mut().is_none_or(|storage| storage.has_campaign_at(path));
        watcher.iter().for_each(|watcher| watcher(StorageAnswer::CampaignAt { path, is_there }));
        is_there
    }

    /// Waits until everything saved so far is safe. It is for when the program stops.
    pub fn flush(&self) {
        self.shared.borrow_mut().storage.iter_mut().for_each(|storage| storage.flush());
    }

    /// What the player should be told, since the last call.
    pub fn notices(&self) -> Vec<String> {
        let Shared { storage, notices, .. } = &mut *self.shared.borrow_mut();
        storage.iter_mut().flat_map(|storage| storage.notices()).chain(notices.drain(..)).collect()
    }
}
