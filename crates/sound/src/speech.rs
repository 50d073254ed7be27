//! What the game asks to have said.

use std::path::PathBuf;

use words::Language;

/// The samples of one line, in mono at [`RATE`](crate::RATE).
pub type Speech = Box<dyn Iterator<Item = f32> + Send>;

/// Either one ends the line that was being said.
#[derive(Clone, Debug, PartialEq)]
pub enum SpeechCue {
    Say(SpokenLine),
    Hush,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpokenLine {
    pub language: Language,
    /// Each id that has this text. There is at least one.
    pub ids: Vec<String>,
    pub text: String,
    /// The recording that a campaign has brought of it.
    pub file: Option<CampaignFile>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CampaignFile {
    /// Its folder or zip file.
    pub campaign: PathBuf,
    pub name: String,
}
