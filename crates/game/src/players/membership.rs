//! The records that say who is who.
//!
//! There is no list of players that could disagree with their saves. Each player's card is one of their own records, so
//! if that is lost, their games are unclaimed, and never somebody else's.

use serde::{Deserialize, Serialize};
use spell::emblems;

use super::{Face, LastGame, Learnt, Preferences, Sitting};
use crate::{
    Stored,
    saves::{GUEST, KNOCK_OUT, Key, PACK_MONSTER, Record, Records, SELF_CHECK, SET_ASIDE, SETUP, find, player_keys},
};

/// Removed players who can still be brought back.
pub const MOST_REMOVED: usize = 16;
/// No box comes near this many enrolments, so a record that does is damaged.
const MOST_ENROLMENTS: u32 = 100_000_000;

/// What the box keeps about its players as a whole.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Household {
    /// The highest key that has ever been given to a player.
    pub last_player: u32,
    /// The grown-up's key has been shown in Set-up.
    pub locked: bool,
}

impl Stored for Household {
    const NAME: &'static str = "household";
    const VERSION: u32 = 1;
}

impl Household {
    /// Whatever the record says, `last_player` is no lower than any key in use.
    pub fn of(records: &Records) -> Household {
        let stored: Household = find(records, GUEST).unwrap_or_default();
        let in_use = records.keys().next_back().map_or(GUEST, |key| key.player);
        Household { last_player: stored.last_player.min(MOST_ENROLMENTS).max(in_use), ..stored }
    }
}

/// Ties a player's key to a card.
#[derive(Serialize, Deserialize)]
pub struct Membership {
    pub card: u8,
    /// Set once they have been removed. Whoever was removed last has the highest.
    pub removed: Option<u32>,
    /// The checksum of their first drawing, by which they are known in a backup even after they have drawn another.
    pub first_face: Option<u32>,
}

impl Stored for Membership {
    const NAME: &'static str = "membership";
    const VERSION: u32 = 1;
}

impl Membership {
    /// For a player who already has this record of a face.
    pub fn with_face(card: u8, removed: Option<u32>, face: Option<&Record>) -> Membership {
        Membership { card, removed, first_face: face.map(face_checksum) }
    }
}

pub fn face_checksum(face: &Record) -> u32 {
    crc32fast::hash(face.json.as_bytes())
}

/// Whether a record is part of a game, and so changes hands when games are handed over.
pub fn is_game(key: &Key) -> bool {
    let kind = key.kind.strip_suffix(SET_ASIDE).unwrap_or(&key.kind);
    let of_a_player = [Membership::NAME, Face::NAME, Preferences::NAME, LastGame::NAME, Learnt::NAME];
    let of_the_box = [Household::NAME, Sitting::NAME, SETUP, SELF_CHECK, KNOCK_OUT, PACK_MONSTER];
    !of_a_player.contains(&kind) && !of_the_box.contains(&kind)
}

/// Somebody who has shown a player card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// The number of their card.
    pub number: u8,
    pub(super) key: u32,
}

/// Somebody's games and face, which came in with no word of whose they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unclaimed {
    pub(super) key: u32,
}

/// Everybody who has a record.
#[derive(Default)]
pub struct Roster {
    pub household: Household,
    /// In the order of their cards.
    pub members: Vec<Member>,
    /// Latest first.
    pub removed: Vec<Member>,
    /// The highest [`Membership::removed`].
    pub last_removal: u32,
    pub unclaimed: Vec<Unclaimed>,
}

impl Roster {
    pub fn read(records: &Records) -> Roster {
        let mut roster = Roster { household: Household::of(records), ..Roster::default() };
        let mut removed = Vec::new();
        for key in player_keys(records) {
            let is_free = |card| roster.members.iter().all(|member| member.number != card);
            match find::<Membership>(records, key).filter(|membership| emblems::PLAYERS.contains(&membership.card)) {
                Some(Membership { card, removed: Some(order), .. }) if removed.len() < MOST_REMOVED => {
                    removed.push((order, Member { number: card, key }));
                }
                Some(Membership { card, removed: None, .. }) if is_free(card) => {
                    roster.members.push(Member { number: card, key });
                }
                _ => roster.unclaimed.push(Unclaimed { key }),
            }
        }
        roster.members.sort_by_key(|member| member.number);
        removed.sort_by_key(|&(order, _)| std::cmp::Reverse(order));
        roster.last_removal = removed.first().map_or(0, |&(order, _)| order);
        roster.removed = removed.into_iter().map(|(_, member)| member).collect();
        roster
    }
}

/// The keys of the guest, and of each player who has not been removed.
pub fn present_keys(records: &Records) -> Vec<u32> {
    Roster::read(records).members.iter().map(|member| member.key).chain([GUEST]).collect()
}

/// What a player is known by in another set of saves, where their key means nothing.
#[derive(Clone, Debug)]
pub struct Likeness {
    card: Option<u8>,
    /// The checksums of their first and their present drawing.
    faces: Vec<u32>,
}

impl Likeness {
    pub(crate) fn of(records: &Records, player: u32) -> Likeness {
        let membership: Option<Membership> = find(records, player);
        let present = records.get(&Key::of::<Face>(player)).map(face_checksum);
        let first = membership.as_ref().and_then(|membership| membership.first_face);
        Likeness {
            card: membership.map(|membership| membership.card),
            faces: first.into_iter().chain(present).collect(),
        }
    }

    /// A card alone proves nothing, as every household has the same sixteen.
    pub(crate) fn is_same_player(&self, other: &Likeness) -> bool {
        let cards_differ = self.card.zip(other.card).is_some_and(|(own, other)| own != other);
        !cards_differ && self.faces.iter().any(|face| other.faces.contains(face))
    }
}

/// The keys in `records` that belong to the player whose own records, from another set of saves, are `players_own`.
pub fn keys_of_same_player(players_own: &Records, records: &Records) -> Vec<Key> {
    let Some(likeness) = players_own.keys().next().map(|key| Likeness::of(players_own, key.player)) else {
        return Vec::new();
    };
    let mut players = player_keys(records);
    players.retain(|&player| likeness.is_same_player(&Likeness::of(records, player)));
    records.keys().filter(|key| players.contains(&key.player)).cloned().collect()
}
