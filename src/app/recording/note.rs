//! All that a recording holds besides pictures. Each note is one JSON object.

use std::collections::BTreeMap;

use game::{Features, Game, Key, Languages, Options, Start, stick::News};
use serde::{Deserialize, Serialize};
use ui::input::{Action, Controller, SightRequest, SpeakerState};

/// A change that older recordings would not survive needs a higher one, a migration and a new fixture.
/// Version 2 adds the notes of the stick and of the list of campaigns, clicks and speech.
pub const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    /// Always the first.
    Version(u32),
    Opening(Opening),
    Saves(SavesNote),
    /// Only in version 1: what the game found when it opened one of its files.
    Saved {
        name: String,
        version: u32,
        json: String,
    },
    /// What the game asks of the pictures that follow.
    Request(SightRequest),
    Step(Step),
    /// What the stick's menu was told between two steps.
    Stick(News),
    /// What the list of campaigns was told, in the last step or before the first.
    List(ListNote),
    /// Whether there was a recording of a line that the last step wanted to say.
    Recorded(bool),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ListNote {
    Opened { names: Vec<String> },
    Titled { index: usize, title: String },
    Refused { index: usize, mistake: String },
    Loaded { place: String, texts: BTreeMap<String, String> },
}

/// An answer from the storage, in the last step or before the first.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavesNote {
    /// The records that follow are all that there are. This comes at the start, and after a restore.
    Begin,
    Record {
        key: Key,
        version: u32,
        json: String,
    },
    CampaignAt {
        path: String,
        is_there: bool,
    },
}

/// How the game began. All that changes its course must be here, or a replay would differ.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Opening {
    /// As `spellbox play` names it, or `None` for the title.
    pub game: Option<String>,
    /// The folder of a campaign that is not the built-in one.
    pub from: Option<String>,
    /// The place in the campaign, from 0, of the chapter that `--chapter` named.
    pub chapter: Option<usize>,
    pub seed: u64,
    pub options: Options,
    pub debug: bool,
    /// It was played on devices, and not from a script.
    pub live: bool,
    pub greets_newcomers: bool,
    pub key_lost: bool,
    pub may_power_off: bool,
    pub languages: Languages,
}

impl Opening {
    /// Makes the game, whether it is to be played, recorded or replayed. What this holds replaces its part of `start`.
    pub fn open(&self, start: Start) -> Game {
        let Opening { seed, options, debug, greets_newcomers, key_lost, .. } = *self;
        Game::new(Start {
            seed,
            options,
            features: Features { can_power_off: self.may_power_off, greets_newcomers, debug },
            languages: self.languages.clone(),
            key_lost,
            awaits_camera: self.live,
            ..start
        })
    }
}

/// One frame of the game.
#[derive(Serialize, Deserialize)]
pub struct Step {
    /// The seconds that passed, as text: a JSON number may come back a bit off, and tip a clock.
    pub seconds: String,
    /// The pictures that the game was given, counted from 1.
    pub pictures: Vec<u64>,
    pub button: bool,
    pub actions: Vec<(Controller, Action)>,
    pub camera_away: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub click: Option<[f32; 2]>,
    #[serde(default)]
    pub speaker: SpeakerState,
}
