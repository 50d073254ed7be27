//! Scores and saves, as types. Where they are kept is up to a [`Storage`].
//!
//! Nothing here fails: whatever the storage cannot do, it gives a notice for, and play goes on from memory.

use std::{
    cell::{RefCell, RefMut},
    collections::BTreeMap,
    rc::Rc,
};

use serde::{Serialize, de::DeserializeOwned};

/// Something kept in its own file. A change to its fields that old files would not survive needs a higher `VERSION`,
/// a step in [`Stored::migrate`] and a new fixture.
pub trait Stored: Serialize + DeserializeOwned {
    /// The file's name, without `.json`.
    const NAME: &'static str;
    /// The version of the format that this release writes.
    const VERSION: u32;

    /// Brings data of an older `version` up to date.
    fn migrate(data: serde_json::Value, _version: u32) -> serde_json::Value {
        data
    }
}

/// Somewhere to keep JSON text by name. A name is always read before it is written.
pub trait Storage {
    /// The newest copy that `understand` accepts, given its version and text, as `understand` returns it.
    fn read(&mut self, name: &str, newest_version: u32, understand: fn(u32, &str) -> Option<String>) -> Option<String>;

    /// Keeps `json`, without waiting for a disk.
    fn write(&mut self, name: &str, version: u32, json: String);

    /// Waits until everything written so far is safe.
    fn flush(&mut self) {}

    /// What the player should be told, since the last call.
    fn notices(&mut self) -> Vec<String> {
        Vec::new()
    }
}

/// Is told the name, version and text of a save.
type Watcher = Box<dyn Fn(&str, u32, &str)>;

#[derive(Default)]
struct Shared {
    watcher: Option<Watcher>,
    storage: Option<Box<dyn Storage>>,
    /// What is stored under each name that has been used.
    known: BTreeMap<String, String>,
}

/// The box's scores and saves. Clones share them. The default keeps them only in memory.
#[derive(Clone, Default)]
pub struct Saves {
    shared: Rc<RefCell<Shared>>,
    /// Begins the name of each file.
    prefix: String,
}

impl Saves {
    pub fn new(storage: impl Storage + 'static) -> Saves {
        let shared = Shared { storage: Some(Box::new(storage)), ..Shared::default() };
        Saves { shared: Rc::new(RefCell::new(shared)), prefix: String::new() }
    }

    /// Has `watcher` told what each save holds when it is fetched from the storage.
    pub fn on_open(&self, watcher: impl Fn(&str, u32, &str) + 'static) {
        self.shared.borrow_mut().watcher = Some(Box::new(watcher));
    }

    /// One player's saves. Shelf 0 has the plain names, which a box with no players uses.
    pub(crate) fn shelf(&self, number: u32) -> Saves {
        Saves {
            shared: self.shared.clone(),
            prefix: if number == 0 { String::new() } else { format!("player-{number}-") },
        }
    }

    /// Where the last of each thing to be erased is kept.
    fn bin(&self) -> Saves {
        Saves { shared: self.shared.clone(), prefix: format!("{}erased-", self.prefix) }
    }

    fn name<T: Stored>(&self) -> String {
        format!("{}{}", self.prefix, T::NAME)
    }

    /// What was last saved, if anything.
    pub fn load<T: Stored>(&self) -> Option<T> {
        serde_json::from_str(&self.json::<T>()).ok().flatten()
    }

    pub fn save<T: Stored>(&self, value: &T) {
        self.put(Some(value));
    }

    /// Forgets what was saved, as when a run has ended.
    pub fn clear<T: Stored>(&self) {
        self.put::<T>(None);
    }

    /// Forgets what was saved because the player said so, in a way that [`Saves::bring_back`] can undo.
    pub fn erase<T: Stored>(&self) {
        if let Some(value) = self.load::<T>() {
            self.bin().save(&value);
            self.clear::<T>();
        }
    }

    /// What was last erased.
    pub fn erased<T: Stored>(&self) -> Option<T> {
        self.bin().load()
    }

    /// Swaps what was last erased with what is saved now.
    pub fn bring_back<T: Stored>(&self) {
        if let (Some(erased), present) = (self.erased::<T>(), self.load::<T>()) {
            self.save(&erased);
            // A power cut must not find it in neither place.
            self.flush();
            self.bin().put(present.as_ref());
        }
    }

    /// Reads everything from the storage again, once that has been changed from outside.
    pub(crate) fn forget(&self) {
        self.shared.borrow_mut().known.clear();
    }

    /// Waits until everything saved so far is safe.
    pub fn flush(&self) {
        self.shared.borrow_mut().storage.iter_mut().for_each(|storage| storage.flush());
    }

    /// What the player should be told, since the last call.
    pub fn notices(&self) -> Vec<String> {
        self.shared.borrow_mut().storage.as_mut().map_or(Vec::new(), |storage| storage.notices())
    }

    fn json<T: Stored>(&self) -> RefMut<'_, String> {
        RefMut::map(self.shared.borrow_mut(), |Shared { watcher, storage, known }| {
            known.entry(self.name::<T>()).or_insert_with(|| {
                let json =
                    storage.as_mut().and_then(|storage| storage.read(&self.name::<T>(), T::VERSION, up_to_date::<T>));
                let json = json.unwrap_or_else(|| "null".to_owned());
                watcher.iter().for_each(|watcher| watcher(&self.name::<T>(), T::VERSION, &json));
                json
            })
        })
    }

    fn put<T: Stored>(&self, value: Option<&T>) {
        let json = serde_json::to_string(&value).expect("stored types have only string keys");
        self.json::<T>().clone_from(&json);
        if let Some(storage) = &mut self.shared.borrow_mut().storage {
            storage.write(&self.name::<T>(), T::VERSION, json);
        }
    }
}

/// Data of some version in today's format, or `None` if it is not a `T`.
fn up_to_date<T: Stored>(version: u32, json: &str) -> Option<String> {
    let mut data: serde_json::Value = serde_json::from_str(json).ok()?;
    if version < T::VERSION && !data.is_null() {
        data = T::migrate(data, version);
    }
    serde_json::to_string(&serde_json::from_value::<Option<T>>(data).ok()?).ok()
}
