//! The run as it is stored. One that names an unknown foe or item, or that cannot be played on, fails to parse, so the
//! store sets it aside and falls back to the copy before.

use rules::{
    Pace,
    quest::{Run, Stop},
};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{
    Saves, Stored,
    scores::{ScoreTable, Scored},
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
    const NAME: &'static str = "quest";
    const VERSION: u32 = 1;
}

fn sound_run<'de, D: Deserializer<'de>>(from: D) -> Result<Run, D::Error> {
    Some(Run::deserialize(from)?).filter(Run::is_sound).ok_or_else(|| D::Error::custom("the run cannot be played on"))
}

impl Save {
    /// A new run, already at its first place if there is no choice of one.
    pub fn afresh(seed: u64, pace: Pace) -> Save {
        let mut run = Run::new(seed);
        if let [(lane, _)] = run.map.ahead()[..] {
            run.travel(lane);
        }
        Save { run, pace, entry: None }
    }

    pub fn load(saves: &Saves, pace: Pace) -> Option<Save> {
        let save = saves.load::<Save>()?;
        Some(Save { pace: std::cmp::max_by_key(save.pace, pace, |&pace| pace as u8), ..save })
    }

    /// Stores the run, or forgets it once it is won. A lost fight can still be fought again.
    pub fn keep(&self, saves: &Saves) {
        match self.run.stop {
            Stop::Won => saves.clear::<Save>(),
            _ => saves.save(self),
        }
    }

    pub fn scores(&self, saves: &Saves) -> ScoreTable {
        ScoreTable::new(saves, Scored::Quest, self.pace)
    }

    pub fn record_score(&mut self, saves: &Saves) {
        self.entry = Some(self.scores(saves).record(self.entry, self.run.score));
    }

    /// The fallen run's score stays in the table, and the retry earns its own.
    pub fn retry(&mut self) {
        self.run.retry();
        self.entry = None;
    }
}
