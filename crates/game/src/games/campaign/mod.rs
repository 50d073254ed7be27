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
//! | [`scene`] | lends all of those to [`draw`], [`narration`] and [`state`], which change nothing |

mod briefing;
mod controls;
mod draw;
mod menus;
mod narration;
pub(crate) mod own_saves;
mod pacing;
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
mod simulate;
mod start_menu;
mod state;
#[cfg(test)]
mod tests;
mod viewport;
mod wording;

use std::{path::Path, sync::Arc};

use art::menus::Picture;
use rules::campaign::{Campaign, Game};
use serde_json::{Value, json};
use sound::{Music, Tune};
use spell::Spell;
use ui::{Canvas, input::Input};
use words::t;

use crate::{
    Key, Saves, Stored,
    games::{Description, GameInfo, RunKind, record},
    screen::{Context, Entry, Guides, Next, Output, Phrase, Screen},
};
use own_saves::Edition;
use picker::Picker;
use play::Play;
use save_slot::SaveSlot;
use saves::Saved;
use start_menu::{Outcome, StartMenu};
pub use state::Glance;
use state::State;

pub const GAME: GameInfo = GameInfo {
    merge: own_saves::hand_over,
    bots: Some(simulate::run),
    spoken_lines: narration::spoken_lines,
    records: &[record::<Saved>(), record::<Edition>()],
    run: Some(RunKind {
        kind: Saved::NAME,
        describe,
        campaign: |saves, key| own_saves::latest_edition(saves, key.campaign),
    }),
    has_scores: false,
    entry: Entry {
        id: "campaign",
        name: "title-campaign",
        picture: Picture::Campaign,
        sign: Some(Spell::METEOR),
        open,
    },
};

/// The list of campaigns, or the built-in one if there is no other.
fn open(context: &Context, out: &mut Output) -> Box<dyn Screen> {
    match context.library.as_ref().map(|find| find()).filter(|listing| !listing.names.is_empty()) {
        Some(listing) => Box::new(Picker::new(listing)),
        None => open_built_in(context, out),
    }
}

pub fn open_built_in(context: &Context, out: &mut Output) -> Box<dyn Screen> {
    Box::new(CampaignScreen::new(story::built_in(), None, context, out))
}

fn describe(saves: &Saves, erased: &Key) -> Description {
    let save = saves.load_at::<Saved>(erased).map(|saved| saved.game);
    let (game, picture, progress) = if erased.campaign == 0 {
        let game = save.and_then(|save| Game::resume(story::built_in(), save).ok());
        ("title-campaign", Picture::Campaign, game.map(|game| t!("family-chapter", number = game.chapter_number())))
    } else {
        ("picker-own", Picture::Pencil, save.map(|save| t!("family-turn", number = save.turn())))
    };
    let title = own_saves::title(saves, erased.campaign);
    Description { game: t!(game), picture, progress: progress.unwrap_or_default(), title }
}

/// The whole campaign, from its own menu to its ending.
pub struct CampaignScreen {
    start_menu: StartMenu,
    /// The game being played, which hides the menu.
    play: Option<Play>,
    /// The player has asked to go on, and so skips the menu.
    is_resumed: bool,
    /// The place of a chapter to try out at once, which skips the menu too.
    first_chapter: Option<usize>,
    debug: bool,
}

impl CampaignScreen {
    /// Each `folder` has a save of its own. With none, this is the built-in campaign.
    pub(crate) fn new(
        campaign: Arc<Campaign>,
        folder: Option<&Path>,
        context: &Context,
        out: &mut Output,
    ) -> CampaignScreen {
        let (player, seeds) = (context.players.current(), context.seeds.clone());
        let slot = SaveSlot::new(player.saves.clone(), folder, &campaign);
        let start_menu = StartMenu::new(story::translated(&campaign), slot, player, seeds, out);
        CampaignScreen { start_menu, play: None, is_resumed: false, first_chapter: None, debug: context.features.debug }
    }

    /// The same screen, which opens in the chapter in this place and saves nothing of it.
    pub(crate) fn trying_out(self, chapter: usize) -> CampaignScreen {
        CampaignScreen { first_chapter: Some(chapter), ..self }
    }

    /// Nothing, on the campaign's own menu.
    pub fn glance(&self) -> Option<Glance<'_>> {
        self.play.as_ref().map(|play| Glance::at(&play.scene()))
    }
}

impl Screen for CampaignScreen {
    fn name(&self) -> &'static str {
        "campaign"
    }

    fn resume(&mut self) {
        self.is_resumed = true;
    }

    fn enter(&mut self, input: &Input, out: &mut Output) -> Next {
        let resumed = self.start_menu.saved_game().filter(|_| std::mem::take(&mut self.is_resumed));
        if let Some(game) = self.first_chapter.take().map(|chapter| self.start_menu.try_out(chapter, input)).or(resumed)
        {
            self.play = Some(Play::new(game, None, self.debug, input, out));
        }
        Next::Stay
    }

    fn uses_space_bar(&self) -> bool {
        true
    }

    fn is_at_break(&self) -> bool {
        self.play.as_ref().is_none_or(|play| play.scene().is_between_turns())
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        if let Some(play) = &mut self.play {
            play.update(input, out);
            if play.has_quit() {
                self.play = None;
                self.start_menu.reopen(out);
            }
            return Next::Stay;
        }
        match self.start_menu.update(input, out) {
            Some(Outcome::Play(game, first)) => self.play = Some(Play::new(*game, first, self.debug, input, out)),
            Some(Outcome::Leave) => return Next::Pop,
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
        Guides { owner: Some((0, 0)), ..Guides::NONE }
    }

    fn music(&self) -> Option<Music> {
        Some(self.play.as_ref().map_or(Tune::Title, |play| play.scene().tune()).into())
    }

    fn narration(&self, input: &Input) -> Vec<Phrase> {
        match &self.play {
            Some(play) => narration::of_play(&play.scene(), input),
            None => narration::of_start_menu(self.start_menu.page).into_iter().collect(),
        }
    }

    fn state(&self) -> Value {
        json!(self.play.as_ref().map_or_else(|| State::of_menu(&self.start_menu), |play| State::of_play(&play.scene())))
    }
}
