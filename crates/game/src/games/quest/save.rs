//! The run as it is stored. One that names an unknown foe or item, or that cannot be played on, fails to parse, and
//! is set aside.

use rules::{
    Pace,
    quest::{Run, Stop, Terms},
};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::{Value, json};

use crate::{Saves, Stored, fight::scores::ScoreTable, players::Player};

/// Quest or Quest for two. A player has a run of each, and a table of scores for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Alone,
    Two,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Save {
    #[serde(deserialize_with = "valid_run")]
    pub run: Run,
    /// The slowest pace at which any of the run was played: the table that its score goes in.
    pub pace: Pace,
    /// The run's number in that table, once it is there.
    pub entry: Option<u32>,
}

impl Stored for Save {
    const NAME: &'static str = "quest";
    const VERSION: u32 = 2;

    /// Version 1 had one hero and one difficulty.
    fn migrate(mut data: Value, _version: u32) -> Value {
        if let Some(run) = data.get_mut("run").and_then(Value::as_object_mut) {
            run.insert("terms".to_owned(), json!({ "hero": "quillon", "difficulty": "normal", "rank": 0 }));
        }
        data
    }
}

/// The same, for two heroes.
#[derive(Serialize, Deserialize)]
pub struct PairSave(pub Save);

impl Stored for PairSave {
    const NAME: &'static str = "quest-for-two";
    const VERSION: u32 = 1;
}

fn valid_run<'de, D: Deserializer<'de>>(from: D) -> Result<Run, D::Error> {
    Some(Run::deserialize(from)?).filter(Run::is_valid).ok_or_else(|| D::Error::custom("the run cannot be played on"))
}

impl Save {
    /// A new run, already at its first place if there is no choice of one.
    pub fn afresh(seed: u64, terms: Terms, lessons: bool, pace: Pace) -> Save {
        let mut run = Run::new(seed, terms, lessons);
        if let [(lane, _)] = run.map.ahead()[..] {
            run.travel(lane);
        }
        Save { run, pace, entry: None }
    }

    /// The player's run. It takes on their pace if that is slower, and their difficulty if that is easier.
    pub fn load(player: &Player, party: Party) -> Option<Save> {
        let stored = match party {
            Party::Alone => player.saves.load::<Save>(),
            Party::Two => player.saves.load::<PairSave>().map(|pair| pair.0),
        };
        let mut save = stored.filter(|save| save.party() == party)?;
        save.pace = save.pace.max(player.preferences.pace);
        save.run.terms.difficulty = save.run.terms.difficulty.min(player.preferences.difficulty);
        Some(save)
    }

    pub fn party(&self) -> Party {
        if self.run.terms.partner.is_some() { Party::Two } else { Party::Alone }
    }

    /// Stores the run, or forgets it once it is won. A lost fight can still be fought again.
    pub fn keep(&self, saves: &Saves) {
        match self.party() {
            _ if self.run.stop == Stop::Won => self.forget(saves),
            Party::Alone => saves.save(self),
            Party::Two => saves.save(&PairSave(self.clone())),
        }
    }

    /// Erases the run so that it can be brought back. One that has beaten nobody takes no better one's place in the bin.
    pub fn give_up(&self, saves: &Saves) {
        match self.party() {
            _ if self.run.foes_beaten == 0 => self.forget(saves),
            Party::Alone => saves.erase::<Save>(),
            Party::Two => saves.erase::<PairSave>(),
        }
    }

    fn forget(&self, saves: &Saves) {
        match self.party() {
            Party::Alone => saves.clear::<Save>(),
            Party::Two => saves.clear::<PairSave>(),
        }
    }

    /// Has the runs that are about to be handed over take new places in the receiver's tables, where their numbers mean
    /// other runs.
    pub fn unlink_scores(saves: &Saves) {
        if let Some(save) = saves.load::<Save>() {
            saves.save(&Save { entry: None, ..save });
        }
        if let Some(PairSave(save)) = saves.load() {
            saves.save(&PairSave(Save { entry: None, ..save }));
        }
    }

    pub fn scores(&self, saves: &Saves) -> ScoreTable {
        let game = if self.party() == Party::Two { "quest-for-two" } else { "quest" };
        ScoreTable::new(saves, game, self.pace)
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
