//! All that a box starts with.

use std::{path::PathBuf, sync::Arc};

use rules::campaign::Campaign;
use ui::input::Signals;

use super::IsRecorded;
use crate::{
    Saves,
    games::{GAMES, campaign},
    pages::{self, language::Languages},
    players::Options,
    screen::{Entry, Features, library::Library},
    stick::News,
};

#[derive(Default)]
pub struct Start {
    pub first: Destination,
    pub options: Options,
    pub saves: Saves,
    pub seed: u64,
    pub features: Features,
    pub library: Option<Library>,
    pub languages: Languages,
    /// The settings say that the grown-up's key is lost, which lifts the lock.
    pub key_lost: bool,
    /// The camera has yet to start, so cards already under it pick nothing in the first menu.
    pub awaits_camera: bool,
    /// Is told the box's options whenever a player changes one.
    pub keep_options: Option<Box<dyn FnMut(Options)>>,
    /// Without it, the box never speaks.
    pub is_recorded: Option<IsRecorded>,
    /// The screen shows that there is one.
    pub recorder: Option<Box<dyn InputRecorder>>,
}

/// Is given all that the game is.
pub trait InputRecorder {
    /// An error is the reason for stopping, which the player is told.
    fn step(&mut self, seconds: f64, signals: &Signals) -> Result<(), String>;

    fn news(&mut self, news: &News);
}

/// A screen that can be opened from outside the game. The title always lies beneath it.
#[derive(Clone, Default)]
pub enum Destination {
    #[default]
    Title,
    /// A game or a page.
    Entry(Entry),
    /// A campaign that was loaded from this folder.
    CampaignFolder(Arc<Campaign>, PathBuf),
    /// The chapter in this place of a campaign, to try out with no save. The built-in campaign has no folder.
    Chapter { campaign: Arc<Campaign>, folder: Option<PathBuf>, index: usize },
}

impl Destination {
    /// The campaign and its folder, if this is somebody's own.
    pub fn own_campaign(&self) -> Option<(&Arc<Campaign>, &PathBuf)> {
        match self {
            Destination::CampaignFolder(campaign, folder) => Some((campaign, folder)),
            Destination::Chapter { campaign, folder, .. } => Some((campaign, folder.as_ref()?)),
            Destination::Title | Destination::Entry(_) => None,
        }
    }

    /// A chapter of this campaign, or else of the built-in one. `find` gives its place.
    pub fn at_chapter<E>(self, find: impl FnOnce(&Campaign) -> Result<usize, E>) -> Result<Destination, E> {
        let (campaign, folder) = self.own_campaign().unzip();
        let campaign = campaign.cloned().unwrap_or_else(story::built_in);
        Ok(Destination::Chapter { index: find(&campaign)?, campaign, folder: folder.cloned() })
    }

    /// The place of the chapter, if this is one.
    pub fn chapter(&self) -> Option<usize> {
        if let Destination::Chapter { index, .. } = *self { Some(index) } else { None }
    }

    /// The ids that `spellbox play` takes.
    pub fn game_ids() -> impl Iterator<Item = &'static str> {
        GAMES.iter().map(|game| game.entry.id)
    }

    /// The game or page with this id.
    pub fn with_id(id: &str) -> Option<Destination> {
        pages::entries().into_iter().find(|entry| entry.id == id).map(Destination::Entry)
    }

    /// The names that a script's `open` step takes.
    pub fn screen_names() -> Vec<&'static str> {
        let entries = pages::entries().into_iter().map(|entry| entry.id);
        ["title"].into_iter().chain(entries).chain(["campaigns"]).collect()
    }

    /// The screen that has this name in its `screen` event.
    pub fn with_screen_name(name: &str) -> Option<Destination> {
        match name {
            "title" => Some(Destination::Title),
            // The title's own choice leads to the list of campaigns whenever there is one.
            "campaign" => Some(Destination::Entry(Entry { open: campaign::open_built_in, ..campaign::GAME.entry })),
            "campaigns" => Some(Destination::Entry(campaign::GAME.entry)),
            id => Destination::with_id(id),
        }
    }
}
