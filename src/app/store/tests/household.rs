//! A household's data folder, and the things that it does with it.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs,
    path::Path,
    rc::Rc,
    sync::mpsc::{self, Receiver},
};

use game::{Record, Records, Saves, Storage, Stored, Transaction, players::Players, save_files::SaveFiles};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::app::store::{
    DATABASE, database,
    envelope::{seal, unseal},
    folder::DataFolder,
    notice::Notice,
};

/// The contents of each file in a folder.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn files_in(folder: &Path) -> Files {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_file());
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

pub fn folder_of(files: &Files) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

pub fn sealed(data: &Value) -> Vec<u8> {
    seal(&Record { version: 1, json: data.to_string().into() }).into_bytes()
}

/// A file with its checksum put right, if it is still JSON.
pub fn resealed(bytes: &[u8]) -> Vec<u8> {
    let record =
        |file: Value| Some(Record { version: file["version"].as_u64()? as u32, json: file["data"].to_string().into() });
    serde_json::from_slice(bytes).ok().and_then(record).map_or(bytes.to_vec(), |record| seal(&record).into_bytes())
}

const PENS: &[u8] = b".krb";

/// The rows of a drawing that is like no other.
pub fn face_rows(seed: u64) -> Vec<String> {
    let mut dice = Pcg32::seed_from_u64(seed);
    (0..80).map(|_| (0..80).map(|_| char::from(PENS[dice.random_range(0..4)])).collect()).collect()
}

/// The names of the files in which any piece of a row of that drawing can be found.
pub fn files_with_face(folder: &Path, seed: u64) -> Vec<String> {
    let (face, mut files) = (face_rows(seed).join(" "), files_in(folder));
    files.retain(|_, bytes| {
        let rows = bytes.split(|byte| !PENS.contains(byte));
        rows.filter_map(|row| row.get(..30)).any(|start| face.contains(str::from_utf8(start).unwrap()))
    });
    files.into_keys().collect()
}

/// A data folder as the second release left it. Cards 4 and 5 play, and each one's face has their number as its seed.
pub fn released_files() -> Files {
    let members = json!([{"number": 4, "face": 1, "shelf": 1}, {"number": 5, "face": 2, "shelf": 2}]);
    let list = json!({"members": members, "removed": [], "guest_shelf": 0, "last_shelf": 2, "locked": true});
    let files = [
        ("players.json", sealed(&list)),
        ("setup.json", fixture("setup-v1.json")),
        ("scores.json", fixture("scores-v1.json")),
        ("player-1-face.json", sealed(&json!({"rows": face_rows(4)}))),
        ("player-1-quest.json", fixture("quest-v1.json")),
        ("player-1-preferences.json", fixture("preferences-v1-language.json")),
        ("player-2-face.json", sealed(&json!({"rows": face_rows(5)}))),
        ("player-2-face.json.previous", sealed(&json!({"rows": face_rows(5)}))),
        ("player-2-campaign.json", fixture("campaign-save-v2.json")),
    ];
    files.into_iter().map(|(name, bytes)| (name.to_owned(), bytes)).collect()
}

/// The same household's saves, as they come from a backup.
pub fn backup() -> SaveFiles {
    let save = |(name, bytes): (String, Vec<u8>)| Some((name.strip_suffix(".json")?.to_owned(), unseal(&bytes)?));
    SaveFiles { whole: released_files().into_iter().filter_map(save).collect(), damaged: Vec::new() }
}

/// A campaign's save, whatever it holds.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct AnyCampaign(pub Value);

impl Stored for AnyCampaign {
    const NAME: &'static str = "campaign";
    const VERSION: u32 = 2;
}

/// Writes each transaction at once, on the test's own thread.
struct Direct(Rc<RefCell<DataFolder>>);

impl Storage for Direct {
    fn read(&mut self) -> Records {
        self.0.borrow().records().clone()
    }

    fn commit(&mut self, transaction: Transaction) {
        self.0.borrow_mut().commit(transaction);
    }
}

/// A box that has been switched on.
pub struct Running {
    pub folder: Rc<RefCell<DataFolder>>,
    pub players: Players,
    notices: Receiver<Notice>,
}

impl Running {
    pub fn start(path: &Path) -> Running {
        let (sender, notices) = mpsc::channel();
        let folder = Rc::new(RefCell::new(DataFolder::open(path.to_owned(), sender)));
        Running { players: Players::new(Saves::new(Direct(folder.clone())), Default::default()), folder, notices }
    }

    pub fn saves_of(&self, card: u8) -> Saves {
        self.players.player(self.players.member(card).unwrap()).saves
    }

    pub fn records(&self) -> Records {
        self.folder.borrow().records().clone()
    }

    /// Since the last call, one a line.
    pub fn notices(&self) -> String {
        self.notices.try_iter().map(|notice| notice.worded() + "\n").collect()
    }
}

/// All that a new start finds: the saves in play, and then each replaced set. Also its notices.
pub fn found_at_start(path: &Path) -> (Vec<Records>, String) {
    let running = Running::start(path);
    let mut sets = vec![running.records()];
    if let database::Condition::Whole(contents) = database::inspect(&path.join(DATABASE), false) {
        assert_eq!(contents.records, sets[0], "the disk should have what is in memory");
        let replaced = contents.bookkeeping.replaced.iter();
        sets.extend(replaced.map(|&set| database::read_set(&path.join(DATABASE), set).unwrap()));
    }
    (sets, running.notices())
}

/// That household after the update, and after one restore of its own backup.
pub fn settled_files() -> Files {
    let folder = folder_of(&released_files());
    Running::start(folder.path()).folder.borrow_mut().restore(&backup().incoming()).unwrap();
    files_in(folder.path())
}

/// Something that a box does, from being switched on.
pub struct Operation {
    pub name: &'static str,
    pub start: Files,
    /// Returns whether the box has told the player that it worked.
    pub work: fn(&Running) -> bool,
}

pub fn operations() -> Vec<Operation> {
    fn no_failure(running: &Running) -> bool {
        !running.notices().contains("Cannot save")
    }
    let settled = settled_files();
    let mut damaged = settled.clone();
    damaged.get_mut(DATABASE).unwrap()[4096..4200].fill(0xff);
    let on_a_settled_box = |name, work| Operation { name, start: settled.clone(), work };
    vec![
        Operation {
            name: "the first save",
            start: Files::new(),
            work: |running| {
                running.players.change_to(Some(6));
                no_failure(running)
            },
        },
        Operation { name: "taking in", start: released_files(), work: no_failure },
        Operation { name: "recovering", start: damaged, work: no_failure },
        on_a_settled_box("a move", |running| {
            running.saves_of(5).save(&AnyCampaign(json!(face_rows(1))));
            no_failure(running)
        }),
        on_a_settled_box("enrolling", |running| {
            running.players.change_to(Some(6));
            no_failure(running)
        }),
        on_a_settled_box("removing", |running| {
            running.players.remove(running.players.member(4).unwrap());
            no_failure(running)
        }),
        on_a_settled_box("handing over", |running| {
            game::hand_over(&running.players, running.players.member(5).unwrap());
            no_failure(running)
        }),
        on_a_settled_box("a new game", |running| {
            let saves = running.saves_of(5);
            saves.atomically(|| {
                saves.erase::<AnyCampaign>();
                saves.save(&AnyCampaign(json!(face_rows(1))));
            });
            no_failure(running)
        }),
        on_a_settled_box("forgetting", |running| {
            running.players.forget(running.players.member(5).unwrap());
            no_failure(running)
        }),
        on_a_settled_box("restoring", |running| running.folder.borrow_mut().restore(&backup().incoming()).is_ok()),
        on_a_settled_box("undoing a restore", |running| running.folder.borrow_mut().put_back(0).is_ok()),
    ]
}
