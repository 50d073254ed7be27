//! The name of a record's file in a backup: `[player-N.]KIND[.campaign-N][.erased-N]`.

use super::{formats::version_of_kind, shelves};
use crate::saves::{Key, SET_ASIDE};

/// No box comes near this in any part of a key, and it leaves room to count on.
const LARGEST_NUMBER: u32 = 1_000_000_000;

/// The highest version that this release can read in a file of this name, or `None` if it is not a save's name.
pub fn newest_version(name: &str) -> Option<u32> {
    // A record that was set aside is never read, so any version will do.
    let of_key = |key: Key| version_of_kind(&key.kind).unwrap_or(u32::MAX);
    shelves::newest_version(name).or_else(|| key(name).map(of_key))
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
    (key.file_name() == name).then_some(key)
}
