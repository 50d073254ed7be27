//! What a screen wants said. The shell's narrator decides when it is said, and whether.

mod events;
mod menus;
pub mod wording;

use rules::campaign::{Campaign, Words, recording_name};
use sound::CampaignFile;
use words::Language;

pub use events::news_of_event;
pub use menus::{describe, describe_each};

/// A line to be said.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub source: Source,
    pub language: Language,
    pub kind: PhraseKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The text with this id, which takes no arguments.
    Id(String),
    /// A text as it is shown. It is silent unless it is one of the shell's spoken lines.
    Shown(String),
    /// An author's own words, and any recording that their campaign has of them.
    Authored { name: String, text: String, file: Option<CampaignFile> },
}

/// How often a phrase may be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhraseKind {
    /// Each time that it comes up, since a player who cannot see would be lost without it.
    Fact,
    /// Not twice in a short time.
    Advice,
    /// Likewise, and only until the player has done the thing a few times. After that it is only for one who is stuck.
    Instruction,
    /// An instruction for which a round's clock stands still.
    Lesson,
    /// Advice that each player hears only the first few times.
    Introduction,
}

impl Phrase {
    fn new(source: Source) -> Phrase {
        Phrase { source, language: words::language(), kind: PhraseKind::Fact }
    }

    pub fn id(id: impl Into<String>) -> Phrase {
        Phrase::new(Source::Id(id.into()))
    }

    pub fn shown(text: impl Into<String>) -> Phrase {
        Phrase::new(Source::Shown(text.into()))
    }

    pub fn of_campaign(words: &Words, campaign: &Campaign) -> Phrase {
        let authored = || {
            let place = &campaign.recordings.place;
            let file =
                campaign.recordings.of(words).map(|name| CampaignFile { campaign: place.clone(), name: name.clone() });
            Phrase::new(Source::Authored { name: recording_name(words), text: words.into(), file })
        };
        words.id().map_or_else(authored, Phrase::id)
    }

    pub fn advice(self) -> Phrase {
        Phrase { kind: PhraseKind::Advice, ..self }
    }

    pub fn instruction(self) -> Phrase {
        Phrase { kind: PhraseKind::Instruction, ..self }
    }

    pub fn lesson(self) -> Phrase {
        Phrase { kind: PhraseKind::Lesson, ..self }
    }

    pub fn introduction(self) -> Phrase {
        Phrase { kind: PhraseKind::Introduction, ..self }
    }
}
