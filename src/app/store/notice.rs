//! What the store tells the player. It is worded only when it is shown, since the box's language is itself a save.

use std::path::PathBuf;

use words::t;

#[derive(Clone, Debug)]
pub enum Notice {
    FolderInUse(PathBuf),
    /// With the cause.
    Unreadable(PathBuf, String),
    Newer(PathBuf),
    /// With the file's new name.
    SetAside(PathBuf),
    /// The copy has taken the database's place.
    Recovered,
    /// An earlier release's file was damaged.
    NotImported(PathBuf),
    Unclaimed,
    /// With the cause.
    Failed(PathBuf, String),
}

impl Notice {
    pub fn worded(&self) -> String {
        let shown = |path: &PathBuf| path.display().to_string();
        match self {
            Notice::FolderInUse(path) => t!("save-folder-in-use", path = shown(path)),
            Notice::Unreadable(path, error) => t!("save-unreadable", path = shown(path), error = error),
            Notice::Newer(path) => t!("save-newer", path = shown(path)),
            Notice::SetAside(path) => t!("save-set-aside", path = shown(path)),
            Notice::Recovered => t!("save-recovered"),
            Notice::NotImported(path) => t!("save-not-imported", path = shown(path)),
            Notice::Unclaimed => t!("save-unclaimed"),
            Notice::Failed(path, error) => t!("save-failed", path = shown(path), error = error),
        }
    }
}
