//! The run as it is stored. One that names an unknown foe or item, or that cannot be played on, fails to parse, so the
//! store sets it aside and falls back to the copy before.

use rules::{
    Pace,
    quest::{Run, Stop},
};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::GAME;
use crate::{
    app::{scores::Scores, store::Stored},
    screens::Context,
};

#[derive(Serialize, Deserialize)]
pub struct Save {
    #[serde(deserialize_with = "sound_run")]
    pub run: Run,
    /// The slowest pace at which any of the run was played: the table that its score goes in.
    pub pace: Pace,
    /// The run's number in that table, once it is there.
    pub entry: Option<u32>,
}

impl Stored for Save {
    const NAME: &'static str = GAME;
    const VERSION: u32 = 1;
}

fn sound_run<'de, D: Deserializer<'de>>(from: D) -> Result<Run, D::Error> {
    Some(Run::deserialize(from)?).filter(Run::is_sound).ok_or_else(|| D::Error::custom("the run cannot be played on"))
}

impl Save {
    pub fn new(run: Run, cx: &Context) -> Save {
        Save { run, pace: cx.settings.pace, entry: None }
    }

    pub fn load(cx: &mut Context) -> Option<Save> {
        let save = cx.store.load::<Save>()?;
        Some(Save { pace: std::cmp::max_by_key(save.pace, cx.settings.pace, |&pace| pace as u8), ..save })
    }

    /// Stores the run, or forgets it once it is won. A lost fight can still be fought again.
    pub fn keep(&self, cx: &mut Context) {
        match self.run.stop {
            Stop::Won => cx.store.clear::<Save>(),
            _ => cx.store.save(self),
        }
    }

    pub fn record_score(&mut self, cx: &mut Context) {
        self.entry = Some(Scores::record(&mut cx.store, GAME, self.pace, self.entry, self.run.score));
    }

    /// The fallen run's score stays in the table, and the retry earns its own.
    pub fn retry(&mut self) {
        self.run.retry();
        self.entry = None;
    }
}
