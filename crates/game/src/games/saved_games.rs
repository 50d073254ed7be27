//! What the games keep for one player, for the parts of the box that know no game.

use art::menus::Picture;
use rules::campaign::Game;
use words::t;

use crate::{
    Saves, Stored,
    fight::scores,
    games::{
        campaign::{own_saves, saves::Saved},
        quest, trials,
    },
    saves::Key,
};

/// The kinds of record that hold a game in progress, which a player can erase.
const RUN_KINDS: [&str; 3] = [quest::Save::NAME, quest::PairSave::NAME, Saved::NAME];

/// Whether any game has stored something.
pub fn anything(saves: &Saves) -> bool {
    let others = [scores::Scores::NAME, trials::Progress::NAME];
    saves.keys().iter().any(|key| RUN_KINDS.iter().chain(&others).any(|&kind| kind == key.kind))
}

/// A run that a player has erased.
#[derive(Clone)]
pub struct ErasedRun {
    saves: Saves,
    key: Key,
}

/// What a menu shows of an erased run.
pub struct Description {
    pub game: String,
    pub picture: Picture,
    /// How far it had got, which tells it from the other runs of its game.
    pub progress: String,
    /// The title of somebody's own campaign.
    pub title: Option<String>,
}

impl ErasedRun {
    /// Each game's runs come together, with the latest first.
    pub fn all(saves: &Saves) -> Vec<ErasedRun> {
        let keys = RUN_KINDS.iter().flat_map(|kind| saves.erased_runs(kind));
        keys.map(|key| ErasedRun { saves: saves.clone(), key }).collect()
    }

    pub fn describe(&self) -> Description {
        let ErasedRun { saves, key } = self;
        let act = |save: quest::Save| t!("family-act", number = save.run.act + 1);
        let chapter = |saved: Saved| {
            let game = Game::resume(story::built_in(), saved.game).ok()?;
            Some(t!("family-chapter", number = game.chapter_number()))
        };
        let turn = |saved: Saved| t!("family-turn", number = saved.game.turn());
        let (game, picture, progress) = match (key.kind.as_str(), key.campaign) {
            (quest::Save::NAME, _) => ("title-quest", Picture::Quest, saves.load_at(key).map(act)),
            (quest::PairSave::NAME, _) => {
                let pair = saves.load_at::<quest::PairSave>(key);
                ("title-quest-for-two", Picture::QuestForTwo, pair.map(|pair| act(pair.0)))
            }
            (_, 0) => ("title-campaign", Picture::Campaign, saves.load_at(key).and_then(chapter)),
            _ => ("picker-own", Picture::Pencil, saves.load_at(key).map(turn)),
        };
        let title = own_saves::title(saves, key.campaign);
        Description { game: t!(game), picture, progress: progress.unwrap_or_default(), title }
    }

    /// It changes places with any newer run of its game.
    pub fn bring_back(&self) {
        let campaign = own_saves::latest_edition(&self.saves, self.key.campaign);
        self.saves.bring_back(&self.key, Key { campaign, erased: 0, ..self.key.clone() });
    }
}
