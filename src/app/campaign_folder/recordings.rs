//! The recordings that a campaign brings of its lines, in its folder `voices`. None is read until it is to be said.

use std::path::Path;

use anyhow::Context;
use rules::campaign::{Recordings, recording_key};

use super::Folder;
use crate::app::voices;

/// The bytes of one of the files that a campaign has listed.
pub fn recording(campaign: &Path, name: &str) -> anyhow::Result<Vec<u8>> {
    Folder::open(campaign)?.of_a_stranger().recording(name)
}

impl Folder {
    /// The name of each file in its folder `voices`.
    pub fn voice_files(&self) -> impl Iterator<Item = &str> {
        let names = self.files.iter().map(|(name, _)| name.as_str());
        names.filter(|name| {
            name.split_once('/').is_some_and(|(folder, file)| folder == voices::FOLDER && !file.is_empty())
        })
    }

    pub(super) fn recordings(&self) -> Recordings {
        let keyed =
            |name: &str| Some((recording_key(voices::without_ending(name.rsplit('/').next()?)?), name.to_owned()));
        Recordings { place: self.path.clone(), files: self.voice_files().filter_map(keyed).collect() }
    }

    pub fn recording(&self, name: &str) -> anyhow::Result<Vec<u8>> {
        Ok(self.bytes(name, ::voices::MAX_BYTES)?.context("it is no longer there")?.1)
    }
}
