//! How records from outside come onto a box. Their players always get new keys, so nobody can inherit another's games.

use std::collections::{BTreeMap, BTreeSet};

use super::Incoming;
use crate::{
    Stored,
    games::campaign::own_saves::Edition,
    monsters::Monster,
    players::{Face, Household, Likeness, Membership, is_game},
    saves::{GUEST, Key, Record, Records, SETUP, owned_by, player_keys},
};

/// What the box holds once `incoming` has replaced its `own` saves.
///
/// Where an incoming file was damaged, the box's own record stays, if it is known to be the same player's.
pub fn restored(own: &Records, incoming: &Incoming) -> Records {
    let last_player = Household::of(own).last_player;
    let new_keys: BTreeMap<u32, u32> =
        player_keys(&incoming.records).into_iter().zip(last_player + 1..).chain([(GUEST, GUEST)]).collect();
    let mut records: Records =
        incoming.records.iter().map(|(key, record)| (key.for_player(new_keys[&key.player]), record.clone())).collect();

    let on_the_box: Vec<_> = player_keys(own).into_iter().map(|player| (player, Likeness::of(own, player))).collect();
    // Own campaigns are numbered by each box, so such a key may mean another campaign here.
    let is_known = |lost: &&Key| (lost.campaign == 0 || lost.kind == Monster::NAME) && lost.kind != Membership::NAME;
    for lost in incoming.lost.iter().filter(is_known) {
        let likeness = Likeness::of(&incoming.records, lost.player);
        let same_player = on_the_box.iter().find(|(_, other)| likeness.is_same_player(other)).map(|&(key, _)| key);
        let owner = if lost.player == GUEST { Some(GUEST) } else { same_player };
        if let Some(record) = owner.and_then(|owner| own.get(&lost.for_player(owner))) {
            records.insert(lost.for_player(new_keys[&lost.player]), record.clone());
        }
    }

    let last_player = new_keys.values().copied().fold(last_player, u32::max);
    let key = Key::of::<Household>(GUEST);
    if last_player > GUEST || records.contains_key(&key) {
        records.insert(key, Record::of(&Household { last_player, ..Household::of(&records) }));
    }
    records
}

/// The result of taking in the files that an earlier release left in the data folder.
pub struct Import {
    pub records: Records,
    /// A checksum of each owner's files, by which the next start knows that they have been taken in.
    pub checksums: BTreeSet<u32>,
    /// Some games now wait to be handed out.
    pub has_unclaimed: bool,
}

impl Import {
    /// `None` if `incoming` holds nothing but what has the checksums in `taken`.
    ///
    /// Files are new on a played box only if an earlier release has run there since. Nothing says which of the two
    /// histories is wanted, so the box keeps its own, and the others are unclaimed.
    pub fn new(own: &Records, incoming: &Incoming, taken: &BTreeSet<u32>) -> Option<Import> {
        let mut parts = parts(&incoming.records);
        parts.retain(|part| !taken.contains(&checksum(part)));
        if parts.is_empty() {
            return None;
        }
        let is_new_box = own.keys().all(|key| key.kind == SETUP);
        let mut records = own.clone();
        if is_new_box {
            records.extend(restored(own, incoming));
        } else {
            parts.iter().for_each(|part| add_unclaimed(&mut records, part));
        }
        let is_unclaimed = |player| !records.contains_key(&Key::of::<Membership>(player));
        let last_player = Household::of(own).last_player;
        let has_unclaimed =
            player_keys(&records).into_iter().any(|player| player > last_player && is_unclaimed(player));
        Some(Import { records, checksums: parts.iter().map(checksum).chain(taken.clone()).collect(), has_unclaimed })
    }
}

/// The box's own records, the guest's games, and each player's records. Each part has the guest's key.
fn parts(records: &Records) -> Vec<Records> {
    let of_player = |player| owned_by(records, player).map(|(key, record)| (key.for_player(GUEST), record.clone()));
    let (guests, boxs_own): (Records, Records) = of_player(GUEST).partition(|(key, _)| is_game(key));
    let players = player_keys(records).into_iter().map(|player| of_player(player).collect());
    [boxs_own, guests].into_iter().chain(players).filter(|part: &Records| !part.is_empty()).collect()
}

/// It covers only what was copied from the files, so that it is the same in every later release.
fn checksum(part: &Records) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for (key, record) in part {
        hasher.update(key.file_name().as_bytes());
        if ![Membership::NAME, Household::NAME, Edition::NAME].contains(&key.kind.as_str()) {
            hasher.update(record.json.as_bytes());
        }
    }
    hasher.finalize()
}

fn add_unclaimed(records: &mut Records, part: &Records) {
    records.extend(part.iter().filter(|(key, _)| key.kind == SETUP).map(|(key, it)| (key.clone(), it.clone())));
    if part.keys().any(|key| is_game(key) || key.kind == Face::NAME) {
        let mut household = Household::of(records);
        household.last_player += 1;
        records.insert(Key::of::<Household>(GUEST), Record::of(&household));
        let unclaimed = part.iter().filter(|(key, _)| key.kind != Membership::NAME);
        records.extend(unclaimed.map(|(key, record)| (key.for_player(household.last_player), record.clone())));
    }
}
