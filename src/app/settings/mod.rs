//! The settings file, and what the set-up screen lays over it.
//!
//! Nothing here stops the box: a wrong value or a broken line leaves that one setting at its default, a file that
//! cannot be read leaves them all, and each gives a problem that names its file and line.

mod chosen;
mod keys;
mod parse;
#[cfg(test)]
mod tests;
mod values;

use std::path::{Path, PathBuf};

pub use chosen::choose;

use super::text_file;
use crate::devices::config::{CameraConfig, ScreenConfig, SpeakerTarget, Wiring};
use game::{Options, Saves};
use words::t;

/// The commented file that the package installs.
const DEFAULT_FILE: &str = include_str!("../../../board/spellbox.toml");
const SYSTEM_FILE: &str = "/etc/spellbox.toml";
/// Some thirty times the size of the default file.
const LIMIT_BYTES: u64 = 64 * 1024;

/// What can be set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// The part that the game knows, and that Set-up can change.
    pub options: Options,
    /// Nothing asks for the grown-up's key.
    pub key_lost: bool,
    pub camera: CameraConfig,
    pub screen: ScreenConfig,
    pub wiring: Wiring,
    pub speaker: SpeakerTarget,
}

impl Settings {
    /// Each key with its value, as the file would have them.
    pub fn listed(&self) -> impl Iterator<Item = (&'static str, String)> {
        keys::KEYS.iter().map(|key| (key.name, (key.show)(self)))
    }
}

/// What a settings file holds.
#[derive(Debug, Default)]
pub struct Parsed {
    pub settings: Settings,
    pub problems: Vec<String>,
    /// The file's encoding, unless that is UTF-8.
    pub encoding: Option<&'static str>,
    /// Some of the file's sections could not be read, or none could.
    has_lost_sections: bool,
}

impl Parsed {
    fn unusable(problem: String) -> Parsed {
        let problems = vec![t!("settings-unusable", problem = problem.trim_end_matches('.'))];
        Parsed { problems, has_lost_sections: true, ..Parsed::default() }
    }
}

/// The settings to play with, and the problems to show on screen.
pub fn load(config: Option<&Path>, saves: &Saves) -> (Settings, Vec<String>) {
    let mut parsed = match locate(config) {
        Some(path) => read(&path),
        None => parse::parse("the built-in settings", DEFAULT_FILE),
    };
    chosen::lay_over(&mut parsed, saves);
    // A stored choice is held to the same limits as the file.
    parsed.problems.extend(parse::settle_wiring(&mut parsed.settings.wiring).into_iter().map(|(_, problem)| problem));
    (parsed.settings, parsed.problems)
}

/// The file in use: `config`, else the user's own, else the system's, else none.
pub fn locate(config: Option<&Path>) -> Option<PathBuf> {
    let own = dirs::config_dir().map(|folder| folder.join("spellbox/spellbox.toml"));
    config.map(Path::to_owned).or_else(|| own.into_iter().chain([SYSTEM_FILE.into()]).find(|path| path.exists()))
}

/// The folder of the file in use, beside which people put their campaigns and languages.
pub fn folder(config: Option<&Path>) -> Option<PathBuf> {
    Some(std::path::absolute(locate(config)?).ok()?.parent()?.to_owned())
}

/// Reads one settings file.
pub fn read(path: &Path) -> Parsed {
    match text_file::read(path, LIMIT_BYTES) {
        Ok(file) => {
            let mut parsed = parse::parse(&path.display().to_string(), &file.text);
            // "Save As" leaves the edits there, and this file as it was.
            parsed.problems.extend(text_file::misnamed_twin(path).as_deref().map(text_file::misnamed_note));
            Parsed { encoding: file.odd_encoding, ..parsed }
        }
        Err(error) => Parsed::unusable(format!("{error:#}")),
    }
}
