//! What the stick's menu and the program tell each other. The menu never touches a disk.

mod offer;

use serde::{Deserialize, Serialize};

use crate::monsters::Monster;
pub use offer::Offer;

/// Where a set of saves is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// In this folder on the stick.
    Stick(String),
    /// On the box, where a restore replaced it. That was so many restores before the last.
    Replaced(usize),
}

/// What the menu shows of a set of saves that could be restored. The saves are read only once it is chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    pub origin: Origin,
    /// How many of its files are whole.
    pub files: usize,
    /// The names of files that are not whole, and are left out.
    pub damaged: Vec<String>,
    /// Why it cannot be restored, if it cannot.
    pub refusal: Option<String>,
}

impl Backup {
    pub fn at(origin: Origin) -> Backup {
        Backup { origin, files: 0, damaged: Vec::new(), refusal: None }
    }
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
    /// Check the campaigns and languages on the stick, and write their cards.
    CheckFiles,
    /// Write the box's monsters as a pack, or as trading cards.
    WritePack,
    WriteTradingCards,
    /// Read the packs on the stick and on the box's own card.
    TakePacks,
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
    CheckFiles,
    WritePack,
    WriteTradingCards,
    TakePacks,
    Update,
}

impl Job {
    pub fn kind(&self) -> JobKind {
        match self {
            Job::BackUp => JobKind::BackUp,
            Job::FindBackups => JobKind::FindBackups,
            Job::Restore(_) => JobKind::Restore,
            Job::Report { .. } => JobKind::Report,
            Job::CheckFiles => JobKind::CheckFiles,
            Job::WritePack => JobKind::WritePack,
            Job::WriteTradingCards => JobKind::WriteTradingCards,
            Job::TakePacks => JobKind::TakePacks,
            Job::Update { .. } | Job::RemoveUpdate => JobKind::Update,
        }
    }

    /// Whether a locked box keeps it for a grown-up, as it changes the box or takes children's pictures away.
    pub(crate) fn needs_key(&self) -> bool {
        *self != Job::Report { pictures: false }
    }
}

/// Recordings keep this, so it is part of their format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// The monsters of the packs that are sound, and the first mistake in those that are not.
    Packs {
        monsters: Vec<Monster>,
        mistake: Option<String>,
    },
    /// What to tell the player, either way.
    Done(JobKind, Result<String, String>),
}

/// A choice in the stick's menu. Its name is in events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    BackUp,
    Restore,
    Report,
    Update,
    CheckFiles,
    Monsters,
    WritePack,
    WriteTradingCards,
    TakePacks,
    PlayOn,
    Later,
    Yes,
    No,
    Never,
    Backup,
    Undo,
    ReportWithPictures,
    Back,
    Ok,
}
