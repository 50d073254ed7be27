//! Another version of the game that the system could put in this one's place.

use serde::{Deserialize, Serialize};

/// An update on a stick, or the game that came with the image.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub version: String,
    /// Its version is lower than that of the running game.
    pub older: bool,
    /// The saves are in a newer format than it knows.
    pub cannot_read_saves: bool,
    /// It waits in the stick's menu, and does not ask as the stick goes in.
    pub quiet: bool,
}

impl From<&str> for Offer {
    /// Reads a version and any of the words `older`, `cannot-read-saves` and `quiet`, as the system and scripts write them.
    fn from(line: &str) -> Offer {
        let (mut offer, mut version) = (Offer::default(), Vec::new());
        for word in line.split_whitespace() {
            match word {
                "older" if !version.is_empty() => offer.older = true,
                "cannot-read-saves" if !version.is_empty() => offer.cannot_read_saves = true,
                "quiet" if !version.is_empty() => offer.quiet = true,
                _ => version.push(word),
            }
        }
        Offer { version: version.join(" "), ..offer }
    }
}
