//! The form in which everything is stored: JSON text under a key that says whose it is and what it is.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The key of the guest. The box's own records are stored under it too.
pub(crate) const GUEST: u32 = 0;
/// The kind of record in which the program keeps the settings that were chosen on the box.
pub(crate) const SETUP: &str = "setup";

/// The kind of record that holds what the box found when it checked itself.
pub(crate) const SELF_CHECK: &str = "self-check";
/// The kind of record that holds a knock-out, which is the box's and no player's.
pub(crate) const KNOCK_OUT: &str = "knock-out";

/// The kind of record that holds a monster from a pack, which is the box's too.
pub(crate) const PACK_MONSTER: &str = "pack-monster";

/// One kind of record. A change to its fields that old records would not survive needs a higher `VERSION`, a step in
/// [`Stored::migrate`], a new fixture and a higher version of the database.
pub trait Stored: Serialize + DeserializeOwned {
    /// The `kind` of its keys.
    const NAME: &'static str;
    /// The version of the format that this release writes.
    const VERSION: u32;

    /// Brings data of an older `version` up to date.
    fn migrate(data: serde_json::Value, _version: u32) -> serde_json::Value {
        data
    }
}

/// Where a record belongs. Keys sort by player first.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key {
    /// Its owner, or 0 for the guest and the box. This is not a card's number: a box never uses one twice.
    pub player: u32,
    pub kind: String,
    /// Which of the player's own campaigns it is for, or which of the box's monsters it is, counted from 1. Everything else has 0.
    pub campaign: u32,
    /// 0 while it is in use. Erased runs count up from 1, so the highest is the latest.
    pub erased: u32,
}

impl Key {
    pub(crate) fn of<T: Stored>(player: u32) -> Key {
        Key { player, kind: T::NAME.to_owned(), ..Key::default() }
    }

    /// The name of its file in a backup, without `.json`: `[player-N.]KIND[.campaign-N][.erased-N]`.
    pub(crate) fn file_name(&self) -> String {
        let part = |label: &str, number: u32| (number > 0).then(|| format!("{label}-{number}"));
        let (player, kind) = (part("player", self.player), Some(self.kind.clone()));
        let parts = [player, kind, part("campaign", self.campaign), part("erased", self.erased)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(".")
    }

    /// The same place, among another player's records.
    pub(crate) fn for_player(&self, player: u32) -> Key {
        Key { player, ..self.clone() }
    }
}

/// What is stored under one key. Clones share the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub version: u32,
    pub json: Arc<str>,
}

impl Record {
    pub fn of<T: Stored>(value: &T) -> Record {
        let json = serde_json::to_string(value).expect("stored types have only string keys");
        Record { version: T::VERSION, json: json.into() }
    }

    /// Its data in today's format, or `None` if that is not a valid `T`.
    pub fn parse<T: Stored>(&self) -> Option<T> {
        match self.version.cmp(&T::VERSION) {
            std::cmp::Ordering::Equal => serde_json::from_str(&self.json).ok(),
            std::cmp::Ordering::Less => {
                let old = serde_json::from_str(&self.json).ok()?;
                serde_json::from_value(T::migrate(old, self.version)).ok()
            }
            std::cmp::Ordering::Greater => None,
        }
    }
}

/// All of one household's saves.
pub type Records = BTreeMap<Key, Record>;

/// The record of this kind that `player` has in use, if it is valid.
pub(crate) fn find<T: Stored>(records: &Records, player: u32) -> Option<T> {
    records.get(&Key::of::<T>(player))?.parse()
}

pub(crate) fn owned_by(records: &Records, player: u32) -> impl Iterator<Item = (&Key, &Record)> {
    records.range(Key { player, ..Key::default() }..).take_while(move |(key, _)| key.player == player)
}

/// The key of each player who has a record, in rising order. The guest is left out.
pub(crate) fn player_keys(records: &Records) -> Vec<u32> {
    let mut players: Vec<u32> = records.keys().map(|key| key.player).filter(|&player| player != GUEST).collect();
    players.dedup();
    players
}

/// Changes that must be stored all together or not at all.
#[derive(Clone, Debug, Default)]
pub struct Transaction {
    /// `None` deletes a record.
    pub changes: BTreeMap<Key, Option<Record>>,
    /// The records of each player who must also vanish from every copy of the saves.
    pub forgotten: Vec<Records>,
}

impl Transaction {
    /// The changes that turn `old` into `new`.
    pub fn between(old: &Records, new: &Records) -> Transaction {
        let deleted = old.keys().filter(|key| !new.contains_key(key)).map(|key| (key.clone(), None));
        let changed = new.iter().filter(|&(key, record)| old.get(key) != Some(record));
        let changed = changed.map(|(key, record)| (key.clone(), Some(record.clone())));
        Transaction { changes: deleted.chain(changed).collect(), forgotten: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.forgotten.is_empty()
    }

    /// Adds a transaction that came after this one.
    pub fn append(&mut self, later: Transaction) {
        self.changes.extend(later.changes);
        self.forgotten.extend(later.forgotten);
    }

    pub fn apply_to(&self, records: &mut Records) {
        for (key, change) in &self.changes {
            match change {
                Some(record) => records.insert(key.clone(), record.clone()),
                None => records.remove(key),
            };
        }
    }
}
