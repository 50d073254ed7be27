//! The files of the first two releases, which their backups hold too.
//!
//! Each player's files were on a numbered shelf, as `player-N-KIND`. Shelf 0 had plain names, and `players` said whose
//! each shelf was. Handing games over swapped shelves, while a face stayed on the shelf where it was drawn.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;
use spell::emblems;

use super::{Incoming, SaveFiles, formats::version_of_kind};
use crate::{
    Stored,
    games::campaign::{own_saves::Edition, saves::Saved},
    players::{Face, Household, MOST_REMOVED, Membership, Preferences, is_game},
    saves::{GUEST, Key, Record, Records, SET_ASIDE, SETUP},
};

const LIST: &str = "players";
/// All of a player's saves of people's own campaigns, in one file.
const FOLDERS: &str = "campaign-folders";
const KINDS: [&str; 9] =
    [FOLDERS, "campaign", "face", "preferences", "quest", "quest-for-two", "quest-progress", "scores", "trials"];
/// The data of a save that had been cleared.
const CLEARED: &str = "null";

#[derive(Default, Deserialize)]
struct List {
    members: Vec<Listed>,
    /// Latest first.
    removed: Vec<Listed>,
    guest_shelf: u32,
    last_shelf: u32,
    locked: bool,
}

#[derive(Deserialize)]
struct Listed {
    number: u8,
    face: u32,
    shelf: u32,
}

impl List {
    fn parse(record: &Record) -> Option<List> {
        let list: List = serde_json::from_str(&record.json).ok()?;
        let mut shelves: Vec<u32> =
            list.everybody().map(|(listed, _)| listed.shelf).chain([list.guest_shelf]).collect();
        shelves.sort();
        let is_valid = shelves.is_sorted_by(|a, b| a < b)
            && list.members.is_sorted_by(|a, b| a.number < b.number)
            && list.removed.len() <= MOST_REMOVED
            && list.everybody().all(|(listed, _)| emblems::PLAYERS.contains(&listed.number));
        is_valid.then_some(list)
    }

    /// Each player, with their [`Membership::removed`].
    fn everybody(&self) -> impl Iterator<Item = (&Listed, Option<u32>)> {
        let removed = self.removed.iter().rev().zip((1..).map(Some));
        self.members.iter().map(|member| (member, None)).chain(removed)
    }

    /// Whether a shelf that is not on the list was a removed player's, who could no longer be brought back.
    fn has_dropped(&self, shelf: u32) -> bool {
        self.removed.len() == MOST_REMOVED && shelf <= self.last_shelf
    }
}

/// A file's shelf, and its key as if it were the guest's.
fn place(name: &str) -> Option<(u32, Key)> {
    let (shelf, rest) = match name.strip_prefix("player-").and_then(|rest| rest.split_once('-')) {
        Some((number, rest)) => (number.parse().ok().filter(|shelf: &u32| shelf.to_string() == number)?, rest),
        None => (0, name),
    };
    let (erased, kind) = rest.strip_prefix("erased-").map_or((0, rest), |kind| (1, kind));
    KINDS.contains(&kind).then(|| (shelf, Key { kind: kind.to_owned(), erased, ..Key::default() }))
}

pub(super) fn newest_version(name: &str) -> Option<u32> {
    match name {
        LIST | SETUP => Some(1),
        _ => place(name).and_then(|(_, key)| if key.kind == FOLDERS { Some(2) } else { version_of_kind(&key.kind) }),
    }
}

/// What is on one shelf. `None` is a damaged file.
type Shelf = BTreeMap<Key, Option<Record>>;

fn shelves(files: &SaveFiles) -> BTreeMap<u32, Shelf> {
    let whole = files.whole.iter().filter(|(_, record)| &*record.json != CLEARED);
    let whole = whole.map(|(name, record)| (name, Some(record)));
    let mut shelves = BTreeMap::<u32, Shelf>::new();
    for (name, record) in whole.chain(files.damaged.iter().map(|name| (name, None))) {
        let Some((shelf, key)) = place(name) else { continue };
        let shelf = shelves.entry(shelf).or_default();
        match (key.kind.as_str(), record) {
            (FOLDERS, Some(record)) => shelf.extend(split_folders(record).into_iter().map(|(key, it)| (key, Some(it)))),
            _ => drop(shelf.insert(key, record.cloned())),
        }
    }
    shelves
}

pub(super) fn convert(files: &SaveFiles) -> Incoming {
    let mut shelves = shelves(files);
    let mut incoming = Incoming::default();
    let mut add = |player: u32, shelf: Shelf| {
        for (key, record) in shelf {
            match record {
                Some(record) => drop(incoming.records.insert(key.for_player(player), record)),
                None => incoming.lost.push(key.for_player(player)),
            }
        }
    };
    let whole = |name| files.whole.get(name).filter(|record| &*record.json != CLEARED);
    let is_damaged = |name| files.damaged.iter().any(|damaged| damaged == name);
    let list = whole(LIST).and_then(List::parse);
    let list_is_lost = list.is_none() && (whole(LIST).is_some() || is_damaged(LIST) || shelves.keys().any(|&n| n > 0));

    let mut boxs_own = Shelf::new();
    if whole(SETUP).is_some() || is_damaged(SETUP) {
        boxs_own.insert(Key { kind: SETUP.to_owned(), ..Key::default() }, whole(SETUP).cloned());
    }
    if list.is_some() || list_is_lost {
        let household = list.as_ref().map(|list| Record::of(&Household { locked: list.locked, last_player: 0 }));
        boxs_own.insert(Key::of::<Household>(GUEST), household);
    }
    add(GUEST, boxs_own);

    let list = list.unwrap_or_default();
    let face_key = Key::of::<Face>(GUEST);
    let mut faces: BTreeMap<u32, Option<Record>> =
        shelves.iter_mut().filter_map(|(&number, shelf)| Some((number, shelf.remove(&face_key)?))).collect();
    let mut last_player = GUEST;
    for (listed, removed) in list.everybody() {
        let (mut shelf, face) =
            (shelves.insert(listed.shelf, Shelf::new()).unwrap_or_default(), faces.remove(&listed.face));
        let membership = Membership::with_face(listed.number, removed, face.as_ref().and_then(Option::as_ref));
        shelf.insert(Key::of::<Membership>(GUEST), Some(Record::of(&membership)));
        shelf.extend(face.map(|face| (face_key.clone(), face)));
        last_player += 1;
        add(last_player, shelf);
    }

    // Handing over always stored the guest's preferences first, so without them shelf 0 has never changed hands.
    let has_preferences = shelves.get(&0).is_some_and(|shelf| shelf.contains_key(&Key::of::<Preferences>(GUEST)));
    if !(list_is_lost && has_preferences) {
        add(GUEST, shelves.insert(list.guest_shelf, Shelf::new()).unwrap_or_default());
    }
    for (number, mut unclaimed) in shelves.into_iter().filter(|&(number, _)| !list.has_dropped(number)) {
        unclaimed.extend(faces.remove(&number).map(|face| (face_key.clone(), face)));
        if unclaimed.iter().any(|(key, record)| record.is_some() && (is_game(key) || *key == face_key)) {
            last_player += 1;
            add(last_player, unclaimed);
        }
    }
    incoming
}

/// Gives each game in a `campaign-folders` file a record of its own, and an [`Edition`].
///
/// A game's key there was its folder's path, escaped, and from version 2 a line break and the title. That of the erased
/// game began with `\nerased\n`.
fn split_folders(file: &Record) -> Records {
    let Ok(games) = serde_json::from_str::<BTreeMap<String, &RawValue>>(&file.json) else {
        return [(Key { kind: format!("{}{SET_ASIDE}", Saved::NAME), ..Key::default() }, file.clone())].into();
    };
    let (mut records, mut numbers) = (Records::new(), BTreeMap::new());
    for (name, game) in &games {
        let (erased, name) = name.strip_prefix("\nerased\n").map_or((0, name.as_str()), |name| (1, name));
        let (path, title) = name.split_once('\n').map_or((name, None), |(path, title)| (path, Some(title.to_owned())));
        let next = numbers.len() as u32 + 1;
        let campaign = *numbers.entry(path).or_insert(next);
        let edition = Edition { path: unescaped(path), title, ..Edition::default() };
        records.insert(Key { campaign, ..Key::of::<Edition>(GUEST) }, Record::of(&edition));
        let game = Record { version: file.version, json: game.get().into() };
        records.insert(Key { campaign, erased, ..Key::of::<Saved>(GUEST) }, game);
    }
    records
}

/// Undoes `escape_ascii`.
fn unescaped(path: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), path.bytes());
    while let Some(byte) = rest.next() {
        let escape = if byte == b'\\' { rest.next() } else { None };
        bytes.push(match escape {
            None => byte,
            Some(b't') => b'\t',
            Some(b'r') => b'\r',
            Some(b'n') => b'\n',
            Some(b'x') => {
                let digits = rest.by_ref().take(2).filter_map(|digit| char::from(digit).to_digit(16));
                digits.fold(0, |value, digit| value * 16 + digit as u8)
            }
            Some(quoted) => quoted,
        });
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
