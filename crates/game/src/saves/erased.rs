//! Runs that a player has erased, which Set-up can bring back.

use super::{Key, Record, Saves, Stored};

/// The erased runs that are kept of each player's game.
pub(super) const MOST_ERASED: usize = 5;

impl Saves {
    /// Puts the saved run among the erased ones.
    pub fn erase<T: Stored>(&self) {
        self.replace_run(self.key::<T>(), None);
    }

    /// The keys of this player's erased runs of one kind. Those of each game are together, with the latest first.
    pub(crate) fn erased_runs(&self, kind: &str) -> Vec<Key> {
        self.keys().into_iter().rev().filter(|key| key.kind == kind && key.erased > 0).collect()
    }

    /// Makes an erased run the one in use at `place`. The run that was there is erased in its turn.
    pub(crate) fn bring_back(&self, erased: &Key, place: Key) {
        self.atomically(|| {
            if let Some(run) = self.put(erased.clone(), None) {
                self.replace_run(place, Some(run));
            }
        });
    }

    fn replace_run(&self, place: Key, run: Option<Record>) {
        self.atomically(|| {
            if let Some(old) = self.put(place.clone(), run) {
                self.add_erased(place, old);
            }
        });
    }

    /// Keeps `run` as the latest that was erased from `place`.
    pub(super) fn add_erased(&self, place: Key, run: Record) {
        let mut earlier = self.erased_runs(&place.kind);
        earlier.retain(|key| key.campaign == place.campaign);
        let erased = earlier.first().map_or(1, |latest| latest.erased + 1);
        self.put(Key { erased, ..place }, Some(run));
        for oldest in earlier.into_iter().skip(MOST_ERASED - 1) {
            self.put(oldest, None);
        }
    }

    /// The run that was last erased.
    #[cfg(test)]
    pub(crate) fn erased<T: Stored>(&self) -> Option<T> {
        self.load_at(self.erased_runs(T::NAME).first()?)
    }
}
