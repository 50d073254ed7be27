//! What the stick's menu and the program tell each other. The menu never touches a disk.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use super::Offer;

/// Saves that could be restored, already read, so that the stick is no longer needed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// Their folder on the stick, or `None` for those that the last restore replaced.
    pub folder: Option<String>,
    /// Each stored file by name.
    #[serde(serialize_with = "names_only")]
    pub files: BTreeMap<String, String>,
    /// The names of files that are not whole, and are left out.
    pub damaged: Vec<String>,
}

/// A recording keeps the names of a backup's files, which the menu counts, and nothing of what they hold.
fn names_only<S: Serializer>(files: &BTreeMap<String, String>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(files.keys().map(|name| (name, "")))
}

/// Something for the program to do. Each is answered by one [`News`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    BackUp,
    FindBackups,
    Restore(Backup),
    Report {
        pictures: bool,
    },
    Update {
        wanted: bool,
    },
    /// Remove the installed update, so that the game which came with the image runs again.
    RemoveUpdate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JobKind {
    BackUp,
    FindBackups,
    Restore,
    Report,
    Update,
}

impl Job {
    pub fn kind(&self) -> JobKind {
        match self {
            Job::BackUp => JobKind::BackUp,
            Job::FindBackups => JobKind::FindBackups,
            Job::Restore(_) => JobKind::Restore,
            Job::Report { .. } => JobKind::Report,
            Job::Update { .. } | Job::RemoveUpdate => JobKind::Update,
        }
    }

    /// Whether a locked box keeps it for a grown-up, as it changes the box or takes children's pictures away.
    pub(super) fn needs_key(&self) -> bool {
        *self != Job::Report { pictures: false }
    }
}

/// Recordings keep this, so it is part of their format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Inserted,
    Pulled,
    /// The update that waits for an answer, or that none does any more.
    Offer(Option<Offer>),
    /// The game that came with the image, for as long as an update runs in its place.
    BuiltIn(Option<Offer>),
    /// Best first.
    Found(Vec<Backup>),
    /// What to tell the player, either way.
    Done(JobKind, Result<String, String>),
}
