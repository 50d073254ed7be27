//! Which save belongs to which of people's own campaigns.
//!
//! A save belongs to one edition: a campaign with certain contents at a certain path. Nothing tells an edited or moved
//! campaign from a different one of the same name, so a new edition only ever gets a copy of an older one's save.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use rules::campaign::{Campaign, Game};
use serde::{Deserialize, Serialize};

use super::saves::Saved;
use crate::{Saves, Stored};

/// The editions whose saves each player keeps: twice as many as the list of campaigns shows.
const MOST_EDITIONS: usize = 48;

/// The campaign that a save belongs to. Both are stored under the same `campaign` number.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Edition {
    pub path: String,
    /// The first release did not keep it.
    pub title: Option<String>,
    /// A checksum of its files. The first two releases did not keep it.
    pub fingerprint: Option<u32>,
    /// The edition that the player opened last has the highest.
    pub last_opened: u32,
    /// The edition that took a copy of this one's save, unless this one has been opened since.
    pub successor: Option<u32>,
}

impl Stored for Edition {
    const NAME: &'static str = "edition";
    const VERSION: u32 = 1;
}

impl Edition {
    fn is_same(&self, other: &Edition) -> bool {
        (&self.path, &self.title, self.fingerprint) == (&other.path, &other.title, other.fingerprint)
    }
}

/// A player's editions, by number.
fn editions(saves: &Saves) -> BTreeMap<u32, Edition> {
    let keys = saves.keys().into_iter().filter(|key| key.kind == Edition::NAME && key.campaign > 0);
    keys.filter_map(|key| Some((key.campaign, saves.load_at(&key)?))).collect()
}

pub fn title(saves: &Saves, number: u32) -> Option<String> {
    saves.of_campaign(number).load::<Edition>()?.title
}

/// The edition in which the game of edition `number` goes on today.
pub fn latest_edition(saves: &Saves, number: u32) -> u32 {
    let editions = editions(saves);
    let successor = |&number: &u32| {
        editions.get(&number)?.successor.filter(|&later| later > number && editions.contains_key(&later))
    };
    std::iter::successors(Some(number), successor).last().unwrap_or(number)
}

/// Moves the saves of one player's own campaigns to another, each to the same edition if the receiver has that.
pub fn hand_over(giver: &Saves, receiver: &Saves) {
    let (given, own) = (editions(giver), editions(receiver));
    let unused = receiver.keys().iter().map(|key| key.campaign).max().unwrap_or(0);
    let twin = |edition: &Edition| own.iter().find(|(_, other)| other.is_same(edition)).map(|(&number, _)| number);
    for (&number, edition) in &given {
        let from = giver.of_campaign(number);
        let to = receiver.of_campaign(twin(edition).unwrap_or(unused + number));
        if twin(edition).is_none() {
            to.save(&Edition { successor: edition.successor.map(|later| unused + later), ..edition.clone() });
        }
        from.hand_runs(Saved::NAME, &to);
        from.clear::<Edition>();
    }
}

/// One player's save of the campaign that is open.
#[derive(Clone)]
pub struct OwnSave {
    saves: Saves,
    number: u32,
    edition: Edition,
    /// The edition whose save is offered until this one has its own.
    predecessor: Option<u32>,
}

impl OwnSave {
    /// A new edition stores nothing until it is played.
    pub fn find(saves: &Saves, path: &Path, campaign: &Arc<Campaign>) -> OwnSave {
        let known = editions(saves);
        let last_opened = known.values().map(|edition| edition.last_opened).max().unwrap_or(0);
        let edition = Edition {
            path: path.to_string_lossy().into_owned(),
            title: Some(campaign.title.to_string()),
            fingerprint: Some(campaign.fingerprint),
            last_opened: last_opened.saturating_add(1),
            successor: None,
        };
        if let Some((&number, _)) = known.iter().find(|(_, other)| other.is_same(&edition)) {
            saves.of_campaign(number).save(&edition);
            return OwnSave { saves: saves.clone(), number, edition, predecessor: None };
        }
        let number = saves.keys().iter().map(|key| key.campaign).max().unwrap_or(0) + 1;
        let predecessor = predecessor(saves, &known, &edition, campaign);
        OwnSave { saves: saves.clone(), number, edition, predecessor }
    }

    pub fn load(&self) -> Option<Saved> {
        let number = self.predecessor.filter(|_| !self.is_stored()).unwrap_or(self.number);
        self.saves.of_campaign(number).load()
    }

    fn is_stored(&self) -> bool {
        let key = self.saves.of_campaign(self.number).key::<Edition>();
        self.saves.records().contains_key(&key)
    }

    /// This edition's records, to be written to. The first call stores the edition, with its copy of the older save.
    pub fn claim(&self) -> Saves {
        let own = self.saves.of_campaign(self.number);
        if self.is_stored() {
            return own;
        }
        if let Some(inherited) = self.load() {
            own.save(&inherited);
        }
        if let Some(older) = self.predecessor.map(|number| self.saves.of_campaign(number))
            && let Some(edition) = older.load::<Edition>()
        {
            older.save(&Edition { successor: Some(self.number), ..edition });
        }
        self.make_room();
        own.save(&self.edition);
        own
    }

    /// Drops the edition that has lain unopened the longest. Those whose game went on in a later edition go first.
    fn make_room(&self) {
        let mut known = editions(&self.saves);
        if known.len() < MOST_EDITIONS {
            return;
        }
        known.retain(|&number, _| Some(number) != self.predecessor);
        let stalest = known.iter().min_by_key(|(_, edition)| (edition.successor.is_none(), edition.last_opened));
        let stalest = stalest.map(|(&number, _)| number);
        for key in self.saves.keys().into_iter().filter(|key| Some(key.campaign) == stalest) {
            self.saves.put(key, None);
        }
    }
}

/// The known edition that `new` most likely is, after an edit or a move.
fn predecessor(saves: &Saves, known: &BTreeMap<u32, Edition>, new: &Edition, campaign: &Arc<Campaign>) -> Option<u32> {
    let mut candidates: Vec<_> = known.iter().collect();
    candidates.sort_by_key(|(_, old)| {
        let (same_files, same_title) = (old.fingerprint == new.fingerprint, old.title == new.title);
        let is_latest = old.successor.is_none();
        std::cmp::Reverse((same_files, same_title, is_latest, old.path == new.path, old.last_opened))
    });
    let fits = |number: u32| {
        let saved = saves.of_campaign(number).load::<Saved>();
        saved.is_some_and(|saved| Game::resume(campaign.clone(), saved.game).is_ok())
    };
    let could_be = |number: u32, old: &Edition| match (old.path == new.path, &old.title) {
        (true, title) => *title == new.title || title.is_none() || fits(number),
        (false, Some(_)) => old.title == new.title && !saves.has_campaign_at(&old.path),
        (false, None) => !saves.has_campaign_at(&old.path) && fits(number),
    };
    candidates.into_iter().find(|&(&number, old)| could_be(number, old)).map(|(&number, _)| number)
}
