//! The name of a record's file in a backup: `[player-N.]KIND[.campaign-N][.erased-N]`.

use super::shelves;
use crate::{
    Stored,
    campaign::{own_saves::Edition, saves::Saved},
    players::{Face, Household, Membership, Preferences},
    quest,
    saves::{Key, SET_ASIDE},
    scores::Scores,
    trials,
};

/// The kind of record in which the program keeps the settings that were chosen on the box.
pub const SETUP: &str = "setup";
/// No box comes near this in any part of a key, and it leaves room to count on.
const LARGEST_NUMBER: u32 = 1_000_000_000;

const fn format<T: Stored>() -> (&'static str, u32) {
    (T::NAME, T::VERSION)
}

/// Every kind of record, and the version that this release writes. A kind that is not here is not restored.
pub(super) const FORMATS: [(&str, u32); 12] = [
    (SETUP, 1),
    format::<Household>(),
    format::<Membership>(),
    format::<Face>(),
    format::<Preferences>(),
    format::<Scores>(),
    format::<trials::Progress>(),
    format::<quest::Save>(),
    format::<quest::PairSave>(),
    format::<quest::Progress>(),
    format::<Saved>(),
    format::<Edition>(),
];

pub(super) fn version_of_kind(kind: &str) -> Option<u32> {
    FORMATS.iter().find(|(name, _)| *name == kind).map(|&(_, version)| version)
}

/// The highest version that this release can read in a file of this name, or `None` if it is not a save's name.
pub fn newest_version(name: &str) -> Option<u32> {
    // A record that was set aside is never read, so any version will do.
    let of_key = |key: Key| version_of_kind(&key.kind).unwrap_or(u32::MAX);
    shelves::newest_version(name).or_else(|| key(name).map(of_key))
}

pub fn file_name(key: &Key) -> String {
    let part = |label: &str, number: u32| (number > 0).then(|| format!("{label}-{number}"));
    let parts = [
        part("player", key.player),
        Some(key.kind.clone()),
        part("campaign", key.campaign),
        part("erased", key.erased),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(".")
}

pub(super) fn key(name: &str) -> Option<Key> {
    let mut key = Key::default();
    for part in name.split('.') {
        let number = |text: &str| text.parse().ok().filter(|&number| number <= LARGEST_NUMBER);
        match part.split_once('-').and_then(|(label, text)| Some((label, number(text)?))) {
            Some(("player", number)) => key.player = number,
            Some(("campaign", number)) => key.campaign = number,
            Some(("erased", number)) => key.erased = number,
            _ => key.kind = part.to_owned(),
        }
    }
    version_of_kind(key.kind.strip_suffix(SET_ASIDE).unwrap_or(&key.kind))?;
    // Only one spelling is taken, so that no two files can claim one key.
    (file_name(&key) == name).then_some(key)
}
