//! The saves in a recording: what the game was told of them, so that a replay needs no disk and touches none.

use std::{cell::RefCell, collections::BTreeMap, path::Path, rc::Rc};

use anyhow::Result;
use game::{
    Key, Record, Records, Storage, StorageAnswer, Transaction,
    save_files::{SaveFiles, restored},
};

use super::{
    matroska::{Entry, Reader},
    note::{Note, SavesNote},
};

/// Each record has a note of its own, so that no note is larger than one save.
pub fn notes(answer: StorageAnswer) -> Vec<SavesNote> {
    match answer {
        StorageAnswer::Records(records) => {
            let note = |(key, Record { version, json }): (&Key, &Record)| SavesNote::Record {
                key: key.clone(),
                version: *version,
                json: json.to_string(),
            };
            [SavesNote::Begin].into_iter().chain(records.iter().map(note)).collect()
        }
        StorageAnswer::CampaignAt { path, is_there } => vec![SavesNote::CampaignAt { path: path.to_owned(), is_there }],
    }
}

#[derive(Default)]
struct Answers {
    records: Records,
    campaigns: BTreeMap<String, bool>,
}

/// Gives the recorded answers again. Clones share them.
#[derive(Clone, Default)]
pub struct ReplayedSaves(Rc<RefCell<Answers>>);

impl ReplayedSaves {
    pub fn add(&self, note: SavesNote) {
        let answers = &mut *self.0.borrow_mut();
        match note {
            SavesNote::Begin => answers.records.clear(),
            SavesNote::Record { key, version, json } => {
                answers.records.insert(key, Record { version, json: json.into() });
            }
            SavesNote::CampaignAt { path, is_there } => {
                answers.campaigns.insert(path, is_there);
            }
        }
    }

    /// Version 1 noted each file when the game first opened it, so the whole recording has to be searched for them.
    pub fn add_from_version_1(&self, recording: &Path) -> Result<()> {
        let mut files = SaveFiles::default();
        // The replay itself reports any damage, once it has played what comes before.
        for (_, entry) in Reader::open(recording)?.map_while(Result::ok) {
            if let Entry::Note(json) = entry
                && let Ok(Note::Saved { name, version, json }) = serde_json::from_slice(&json)
            {
                files.whole.entry(name).or_insert(Record { version, json: json.into() });
            }
        }
        self.0.borrow_mut().records = restored(&Records::new(), &files.incoming());
        Ok(())
    }
}

impl Storage for ReplayedSaves {
    fn read(&mut self) -> Records {
        self.0.borrow().records.clone()
    }

    fn commit(&mut self, _: Transaction) {}

    /// Version 1 did not note this, and its replays looked at the disk.
    fn has_campaign_at(&mut self, path: &str) -> bool {
        self.0.borrow().campaigns.get(path).copied().unwrap_or_else(|| Path::new(path).exists())
    }
}
