//! Every kind of record that the box stores.

use crate::{
    Stored,
    fight::scores::Scores,
    games::{
        campaign::{own_saves::Edition, saves::Saved},
        quest, trials,
    },
    players::{Face, Household, Membership, Preferences},
    saves::SETUP,
};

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
