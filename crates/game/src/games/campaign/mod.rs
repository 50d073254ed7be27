//! The campaign's screens: the [`start_menu`], and then [`play`].
//!
//! | In play | Its job |
//! |---|---|
//! | [`prompts`], [`menus`] | what the player is being asked, and has answered so far |
//! | [`briefing`] | the same before a battle |
//! | [`controls`] | turns actions, cards and their [`signs`] into answers, and at last into a request |
//! | [`playthrough`] | hands a command to the rules, and saves |
//! | [`playback`] | shows what came of it, and [`report`]s it |
//! | [`viewport`] | the cursor, and the scrolling that follows it |
//! | [`scene`] | lends all of those to [`draw`] and [`state`], which change nothing |

mod briefing;
mod controls;
mod draw;
mod menus;
pub(crate) mod own_saves;
mod picker;
mod pictures;
mod play;
mod playback;
mod playthrough;
mod prompts;
mod report;
mod row_pictures;
mod save_slot;
pub(crate) mod saves;
mod scene;
mod signs;
mod start_menu;
mod state;
#[cfg(test)]
mod tests;
mod viewport;
mod wording;

use std::{path::Path, sync::Arc};

use rules::campaign::{Campaign, HERO_NUMBERS};
use sound::{Music, Tune};
use ui::{
    Canvas,
    input::{Input, Piece},
};

use crate::{
    Destination,
    players::Player,
    screen::{Guides, Next, Output, Screen, Seeds},
};
pub use picker::{CampaignLoader, Library, Listing, LoadedCampaign, Loading, Picker};
use play::Play;
use save_slot::SaveSlot;
use start_menu::{Outcome, StartMenu};
pub use state::Glance;
use state::State;

/// The whole campaign, from its own menu to its ending.
pub struct CampaignScreen {
    start_menu: StartMenu,
    /// The game being played, which hides the menu.
    play: Option<Play>,
    debug: bool,
}

impl CampaignScreen {
    /// Each `folder` has a save of its own. With none, this is the built-in campaign.
    pub fn new(
        campaign: Arc<Campaign>,
        folder: Option<&Path>,
        player: &Player,
        seeds: Seeds,
        debug: bool,
        input: &mut Input,
        out: &mut Output,
    ) -> CampaignScreen {
        let slot = SaveSlot::new(player.saves.clone(), folder, &campaign);
        let start_menu = StartMenu::new(story::translated(&campaign), slot, player.difficulty, seeds, input, out);
        CampaignScreen { start_menu, play: None, debug }
    }

    /// Nothing, on the campaign's own menu.
    pub fn glance(&self) -> Option<Glance<'_>> {
        self.play.as_ref().map(|play| Glance::at(&play.scene()))
    }
}

impl Screen for CampaignScreen {
    const NAME: &'static str = "campaign";
    type State = State;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        if self.play.as_ref().is_none_or(Play::is_choosing) {
            let heroes = input
                .pieces
                .handled
                .iter()
                .filter(|(piece, _)| matches!(piece, Piece::Emblem(card) if HERO_NUMBERS.contains(card)));
            input.actions.splice(..0, heroes.filter_map(|(_, handling)| handling.action()));
        }
        if let Some(play) = &mut self.play {
            play.update(input, out);
            if play.has_quit() {
                self.play = None;
                self.start_menu.reopen(input, out);
            }
            return Next::Stay;
        }
        match self.start_menu.update(input, out) {
            Some(Outcome::Play(game, first)) => self.play = Some(Play::new(*game, first, self.debug, input, out)),
            Some(Outcome::Leave) => return Next::Open(Destination::Title),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        match &self.play {
            Some(play) => draw::play(canvas, &play.scene(), input),
            None => draw::start_menu(canvas, &self.start_menu, input),
        }
    }

    fn guides(&self) -> Guides {
        Guides::NONE
    }

    fn music(&self) -> Option<Music> {
        Some(self.play.as_ref().map_or(Tune::Title, |play| play.scene().tune()).into())
    }

    fn state(&self) -> State {
        self.play.as_ref().map_or_else(|| State::of_menu(&self.start_menu), |play| State::of_play(&play.scene()))
    }
}
