//! `spellbox check` on a campaign folder.

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    sync::Arc,
};

use rules::campaign::{Campaign, Goal};

use crate::app::campaign_folder;

pub const HOW_TO_USE_A_FILE: &str = "if it is a chapter, add it to \"chapters\" in campaign.toml";

/// A folder that has been read.
pub struct Checked {
    pub campaign: anyhow::Result<Arc<Campaign>>,
    folder: PathBuf,
    /// Canonical, so that any spelling of a path matches.
    opened: Vec<PathBuf>,
}

impl Checked {
    pub fn new(folder: &Path) -> Checked {
        let opened = RefCell::new(Vec::new());
        let campaign = campaign_folder::load_noting(folder, |file| opened.borrow_mut().extend(file.canonicalize()));
        Checked { campaign, folder: folder.to_owned(), opened: opened.into_inner() }
    }

    pub fn uses(&self, file: &Path) -> bool {
        file.canonicalize().is_ok_and(|file| self.opened.contains(&file))
    }

    pub fn report(self) -> anyhow::Result<()> {
        let unused = self.unused_files();
        let campaign = self.campaign?;
        println!("\"{}\" is ready to play.", campaign.title);
        for (chapter, number) in campaign.chapters.iter().zip(1..) {
            let goal = match chapter.goal {
                Goal::Castle => "reach the castle".to_owned(),
                Goal::HoldOut(turns) => format!("hold out to the end of turn {turns}"),
            };
            println!("{number:3}. {} ({} by {}): {goal}", chapter.title, chapter.map.width(), chapter.map.height());
        }
        for file in unused {
            println!("{} is not used and was not checked: {HOW_TO_USE_A_FILE}.", file.display());
        }
        Ok(())
    }

    fn unused_files(&self) -> Vec<PathBuf> {
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        // Editors and macOS leave hidden copies beside a file.
        let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let is_toml = |file: &Path| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        let mut files: Vec<_> = shown.map(|entry| entry.path()).collect();
        files.retain(|file| is_toml(file) && !file.ends_with(super::SETTINGS_FILE) && !self.uses(file));
        files.sort();
        files
    }
}
