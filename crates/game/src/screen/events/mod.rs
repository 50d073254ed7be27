//! Everything that the box reports. The JSON of these types is a released interface: see `docs/commands.md`.

mod campaign;
mod fight;
mod workshop;

use std::fmt;

use art::tunes::Cue;
use rules::Pace;
use serde::Serialize;
use serde_json::Value;
use sound::Volumes;
use words::Language;

pub use campaign::{CampaignEvent, Mode, Page};
pub use fight::{Caster, FightEvent, Outcome};
pub use workshop::WorkshopEvent;

use crate::stick::{JobKind, Pick};

/// Something that happened.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Screen {
        name: &'static str,
    },
    Buzz {
        cue: Cue,
    },
    /// A line begins to be spoken.
    Say {
        id: String,
        text: String,
    },
    Notice {
        text: String,
    },
    Settings {
        mute: bool,
        camera_rotation: u32,
        pace: Pace,
        volumes: Volumes,
    },
    /// The box now speaks this.
    Language {
        language: Language,
    },
    /// It is the turn of this card's owner, or of the guest.
    Player {
        number: Option<u8>,
    },
    /// The window of a player's card has been photographed.
    Face {
        number: u8,
    },
    /// The sitting will soon be over.
    TimeWarning {
        seconds: u32,
    },
    /// It is over, and the box rests.
    TimeUp,
    /// The rest is over.
    Rested,
    /// The box is to shut down, and everything is saved.
    PowerOff,
    /// The stick's menu has turned a page, or moved its mark.
    Stick {
        page: &'static str,
        marked: Option<Pick>,
    },
    StickDone {
        job: JobKind,
        ok: bool,
        text: String,
    },
    #[serde(untagged)]
    Fight(FightEvent),
    #[serde(untagged)]
    Campaign(CampaignEvent),
    #[serde(untagged)]
    Workshop(WorkshopEvent),
}

impl From<WorkshopEvent> for Event {
    fn from(event: WorkshopEvent) -> Event {
        Event::Workshop(event)
    }
}

impl From<FightEvent> for Event {
    fn from(event: FightEvent) -> Event {
        Event::Fight(event)
    }
}

impl From<CampaignEvent> for Event {
    fn from(event: CampaignEvent) -> Event {
        Event::Campaign(event)
    }
}

/// An event or a state as one line of a script's output or of the log.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Line {
    /// Seconds since the start.
    pub t: f64,
    pub event: String,
    #[serde(flatten)]
    pub fields: Value,
}

impl Line {
    /// `what` is an event, or else a state.
    pub(crate) fn new(seconds: f64, what: &impl Serialize) -> Line {
        let mut fields = serde_json::to_value(what).expect("events and states have only string keys");
        let name = fields.as_object_mut().and_then(|fields| fields.remove("event"));
        let event = name.as_ref().and_then(Value::as_str).unwrap_or("state").to_owned();
        Line { t: (seconds * 1000.0).round() / 1000.0, event, fields }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
