//! What the card image's system and the game tell each other, through files. The game mounts and installs nothing.
//!
//! The system keeps a link named `stick`, files named `update-offer` and `built-in-offer`, and a folder of `notices`.
//! The game answers an offer with an empty file in its own runtime folder.

use std::{
    collections::BTreeSet,
    env, fs, io,
    path::{Path, PathBuf},
};

use game::stick::Offer;
use words::t;

/// The notices that have words of their own.
const NOTICES: [&str; 19] = [
    "update-done",
    "update-older",
    "update-removed",
    "update-damaged",
    "update-foreign",
    "update-too-old",
    "update-unfit",
    "update-wrong-processor",
    "update-failed",
    "update-interrupted",
    "update-no-room",
    "update-lost",
    "update-saves-waiting",
    "data-repaired",
    "data-reset",
    "data-unsaved",
    "stick-unreadable",
    "report-written",
    "restart-needed",
];
/// Letters of a notice's detail that fit on the screen.
const LONGEST_DETAIL: usize = 80;

#[derive(Debug, PartialEq, Eq)]
pub enum Change {
    /// Where the stick is mounted, if there is one now.
    Stick(Option<PathBuf>),
    Offer(Option<Offer>),
    BuiltIn(Option<Offer>),
    Notice(String),
}

pub struct Watcher {
    folder: PathBuf,
    stick: Option<PathBuf>,
    offer: Option<Offer>,
    built_in: Option<Offer>,
    /// Notices that have been given, but could not be deleted.
    stuck: BTreeSet<PathBuf>,
}

impl Watcher {
    pub fn new(folder: PathBuf) -> Watcher {
        Watcher { folder, stick: None, offer: None, built_in: None, stuck: BTreeSet::new() }
    }

    /// What has changed since the last call. It touches only the system's folder, never the stick.
    pub fn poll(&mut self) -> Vec<Change> {
        // The system makes the offer first, so in this order a stick is never seen without its offer.
        let stick = fs::read_link(self.folder.join("stick")).ok().map(|target| self.folder.join(target));
        let [offer, built_in] = ["update-offer", "built-in-offer"].map(|name| read_offer(&self.folder.join(name)));
        let mut changes = Vec::new();
        if built_in != self.built_in {
            self.built_in.clone_from(&built_in);
            changes.push(Change::BuiltIn(built_in));
        }
        if offer != self.offer {
            self.offer.clone_from(&offer);
            changes.push(Change::Offer(offer));
        }
        if stick != self.stick {
            self.stick.clone_from(&stick);
            changes.push(Change::Stick(stick));
        }
        let notices = fs::read_dir(self.folder.join("notices")).into_iter().flatten().flatten();
        for path in notices.map(|entry| entry.path()).collect::<BTreeSet<_>>() {
            let id = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            // A hidden one is still being written.
            if id.starts_with('.') || self.stuck.contains(&path) {
                continue;
            }
            let detail = first_line(&path).unwrap_or_default();
            changes.push(Change::Notice(match NOTICES.contains(&id.as_str()) {
                true => t!(&format!("system-{id}"), detail = detail),
                false => t!("system-unknown", id = id, detail = detail),
            }));
            self.stuck.extend(fs::remove_file(&path).is_err().then_some(path));
        }
        changes
    }
}

fn read_offer(path: &Path) -> Option<Offer> {
    first_line(path).filter(|line| !line.is_empty()).map(|line| line.as_str().into())
}

fn first_line(path: &Path) -> Option<String> {
    let bytes = fs::read(path).ok()?;
    Some(
        String::from_utf8_lossy(&bytes)
            .chars()
            .take_while(|letter| !letter.is_control())
            .take(LONGEST_DETAIL)
            .collect(),
    )
}

/// Leaves an empty file of this name, which the system watches for. The error is for the player to read.
pub(super) fn request(name: &str) -> Result<(), String> {
    let folder = env::var_os("RUNTIME_DIRECTORY").ok_or(io::ErrorKind::NotFound.into());
    let written = folder.and_then(|folder| fs::write(Path::new(&folder).join(name), ""));
    written.map_err(|error| t!("stick-cannot-answer", error = error.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_offer_keeps_its_warnings_and_is_withdrawn_with_its_file() {
        let folder = tempfile::tempdir().unwrap();
        let (mut watcher, version) = (Watcher::new(folder.path().to_owned()), "1".repeat(40));
        let files = ["built-in-offer", "update-offer"].map(|name| folder.path().join(name));
        files.iter().for_each(|file| fs::write(file, format!("{version} older cannot-read-saves quiet\n")).unwrap());
        let offer = Some(Offer { version, older: true, cannot_read_saves: true, quiet: true });
        assert_eq!(watcher.poll(), [Change::BuiltIn(offer.clone()), Change::Offer(offer)]);
        files.iter().for_each(|file| fs::remove_file(file).unwrap());
        assert_eq!(watcher.poll(), [Change::BuiltIn(None), Change::Offer(None)]);
    }

    #[test]
    fn each_notice_is_given_once_in_words() {
        let folder = tempfile::tempdir().unwrap();
        let (mut watcher, notices) = (Watcher::new(folder.path().to_owned()), folder.path().join("notices"));
        assert_eq!(watcher.poll(), []);
        fs::create_dir_all(notices.join("undeletable")).unwrap();
        fs::write(notices.join(".half-written"), "").unwrap();
        assert_eq!(watcher.poll().len(), 1);
        for id in NOTICES.into_iter().chain(["later-kind"]) {
            fs::write(notices.join(id), "{ 1.2 }\u{1b}[2J\nmore").unwrap();
            let [Change::Notice(text)] = &watcher.poll()[..] else { panic!("{id} is not one notice") };
            assert_eq!(text.contains(id), id == "later-kind");
            assert!(!text.contains("2J") && (id != "update-done" || text.ends_with("to { 1.2 }.")), "{text}");
        }
        assert_eq!(watcher.poll(), []);
    }
}
