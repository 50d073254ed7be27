//! Moves one player's records to another, who loses nothing by it.

use std::collections::BTreeMap;

use super::{Key, Saves, Stored};

/// Two players' stars as one's: the higher under each key.
pub(crate) fn highest_of_each<K: Ord>(mut own: BTreeMap<K, u8>, other: BTreeMap<K, u8>) -> BTreeMap<K, u8> {
    for (key, stars) in other {
        let best = own.entry(key).or_default();
        *best = stars.max(*best);
    }
    own
}

impl Saves {
    /// Moves this player's `T` to `receiver`. If both have one, `merge` is given the receiver's first.
    pub(crate) fn merge_into<T: Stored>(&self, receiver: &Saves, merge: impl FnOnce(T, T) -> T) {
        let Some(given) = self.load::<T>() else { return };
        receiver.save(&match receiver.load::<T>() {
            Some(own) => merge(own, given),
            None => given,
        });
        self.clear::<T>();
    }

    /// Moves a record to the same place among `receiver`'s, unless that is taken.
    pub(crate) fn hand_record(&self, key: &Key, receiver: &Saves) {
        let place = key.for_player(receiver.player);
        if !self.records().contains_key(&place) {
            self.put(place, self.put(key.clone(), None));
        }
    }

    /// Moves a game's run and its erased ones. A run that `receiver` has stays in use, and the other joins the erased.
    pub(crate) fn hand_runs(&self, kind: &str, receiver: &Saves) {
        let mut runs = self.keys();
        runs.retain(|key| key.kind == kind && key.campaign == self.campaign);
        // The run that was in use goes last, so that it counts as the latest.
        runs.sort_by_key(|key| key.erased == 0);
        let place = Key { player: receiver.player, kind: kind.to_owned(), campaign: receiver.campaign, erased: 0 };
        for key in runs {
            let is_free = key.erased == 0 && !self.records().contains_key(&place);
            let Some(run) = self.put(key, None) else { continue };
            if is_free {
                self.put(place.clone(), Some(run));
            } else {
                receiver.add_erased(place.clone(), run);
            }
        }
    }
}
