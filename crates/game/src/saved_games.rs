//! What the games keep for one player, for the parts of the box that know no game.

use art::menus::Picture;

use crate::{
    Saves, Stored,
    campaign::{self, folder_saves::FolderSaves},
    quest, scores, trials,
};

/// A kind of game in progress, which a player can erase.
#[derive(Clone, Copy)]
pub struct Run {
    /// The id of its name.
    pub name: &'static str,
    pub picture: Picture,
    pub is_saved: fn(&Saves) -> bool,
    pub is_erased: fn(&Saves) -> bool,
    pub bring_back: fn(&Saves),
}

const fn run<T: Stored>(name: &'static str, picture: Picture) -> Run {
    Run {
        name,
        picture,
        is_saved: |saves| saves.load::<T>().is_some(),
        is_erased: |saves| saves.erased::<T>().is_some(),
        bring_back: Saves::bring_back::<T>,
    }
}

pub const RUNS: [Run; 4] = [
    run::<quest::Save>("title-quest", Picture::Quest),
    run::<quest::PairSave>("title-quest-for-two", Picture::QuestForTwo),
    run::<campaign::saves::Saved>("title-campaign", Picture::Campaign),
    Run {
        is_erased: FolderSaves::has_erased,
        bring_back: FolderSaves::bring_back,
        ..run::<FolderSaves>("picker-own", Picture::Pencil)
    },
];

/// Whether any game has stored something.
pub fn anything(saves: &Saves) -> bool {
    RUNS.iter().any(|run| (run.is_saved)(saves))
        || saves.load::<scores::Scores>().is_some()
        || saves.load::<trials::Progress>().is_some()
}
