//! The campaign's own menu. A save is replaced only after the player has agreed, even one that cannot be played.

use std::sync::Arc;

use art::{arena::Icon, menus::RowPicture, tunes::Cue};
use rules::Difficulty;
use rules::campaign::{Campaign, Command, Game, RuleOptions};
use serde::Serialize;
use spell::Spell;
use ui::{
    Answer, Choice, Menu,
    input::{Action, Input},
    menu::signs::BACK,
};
use words::t;

use super::{
    briefing,
    menus::rule_choices,
    playthrough::Playthrough,
    save_slot::SaveSlot,
    saves::{Preferences, Saved},
    signs,
    wording::{self, noted},
};
use crate::{
    Saves,
    players::Player,
    screen::{Consent, Output, Seeds, events::CampaignEvent},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StartPage {
    #[serde(rename = "menu")]
    Main,
    AskReplace,
    AskRestart,
    NewGame,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StartPick {
    Open(StartPage),
    Continue,
    Restart,
    /// Agrees to lose the saved game.
    Replace,
    Rules(RuleOptions),
    Difficulty(Difficulty),
    Begin,
    Leave,
}

fn sign(pick: &StartPick) -> Option<Spell> {
    match pick {
        StartPick::Continue | StartPick::Begin | StartPick::Open(StartPage::NewGame) => Some(signs::TO_BATTLE),
        StartPick::Leave | StartPick::Open(StartPage::Main) => Some(BACK),
        StartPick::Open(StartPage::AskReplace) => Some(signs::THROW_AWAY),
        StartPick::Restart | StartPick::Replace => Some(signs::YES),
        _ => None,
    }
}

fn dressed(choice: Choice<StartPick>) -> Choice<StartPick> {
    let picture = match choice.value {
        StartPick::Continue => RowPicture::Onward.sprite(),
        StartPick::Begin | StartPick::Open(StartPage::NewGame) => Icon::Sword.sprite(),
        StartPick::Leave | StartPick::Open(StartPage::Main) => RowPicture::Back.sprite(),
        StartPick::Open(StartPage::AskReplace) => RowPicture::Bin.sprite(),
        StartPick::Open(StartPage::AskRestart) => RowPicture::Again.sprite(),
        StartPick::Restart | StartPick::Replace => RowPicture::Yes.sprite(),
        StartPick::Rules(_) => Icon::Cog.sprite(),
        StartPick::Difficulty(_) => Icon::Skull.sprite(),
    };
    let shortcut = choice.shortcut.or(sign(&choice.value));
    choice.icon(picture).shortcut(shortcut)
}

/// How the menu ends.
pub enum Outcome {
    /// With a command to play first, perhaps.
    Play(Box<Playthrough>, Option<Command>),
    Leave,
}

pub struct StartMenu {
    pub campaign: Arc<Campaign>,
    /// The saved game, or why it cannot be played.
    pub saved: Option<Result<Game, String>>,
    pub page: StartPage,
    pub menu: Menu<StartPick>,
    /// Of a new game.
    pub difficulty: Difficulty,
    /// `None` until the player has chosen any.
    options: Option<RuleOptions>,
    player: Player,
    pub consent: Consent,
    preferences: Preferences,
    slot: SaveSlot,
    seeds: Seeds,
}

impl StartMenu {
    pub fn new(campaign: Arc<Campaign>, slot: SaveSlot, player: Player, seeds: Seeds, out: &mut Output) -> Self {
        let stored = slot.load();
        let preferences = stored.as_ref().map(|stored| stored.preferences).unwrap_or_default();
        let saved = stored.map(|it| Game::resume(campaign.clone(), it.game).map_err(|why| wording::mismatch(&why)));
        if let Some(Err(text)) = &saved {
            log::warn!("{text}");
            out.emit(CampaignEvent::SaveMismatch { text: text.clone() });
        }
        let mut start = StartMenu {
            campaign,
            saved,
            page: StartPage::Main,
            menu: Menu::new([Choice::new(StartPick::Leave, "")]).upright(),
            difficulty: player.preferences.difficulty,
            options: None,
            consent: Consent::new(&player),
            player,
            preferences,
            slot,
            seeds,
        };
        start.refresh(&Input::default());
        start
    }

    /// A child who plays by cards would sit out the story if her hero fell for good, so her game is casual unless she asks.
    fn options(&self, input: &Input) -> RuleOptions {
        self.options.unwrap_or(RuleOptions { casual: input.controller.can_show_cards(), spells: true })
    }

    fn refresh(&mut self, input: &Input) {
        let mut choices = choices(self.page, self.saved.as_ref(), self.options(input), &self.consent);
        if self.page == StartPage::NewGame {
            briefing::add_difficulty(&mut choices, self.difficulty, StartPick::Difficulty, input);
        }
        self.menu.refresh(choices.into_iter().map(dressed));
    }

    /// The saved game, if it can be played.
    pub fn saved_game(&self) -> Option<Playthrough> {
        Some(Playthrough::new(self.saved.clone()?.ok()?, self.preferences, self.slot.clone()))
    }

    /// A game from the start of the chapter in this place. It has a slot of its own, in memory, so the save stays.
    pub fn try_out(&self, chapter: usize, input: &Input) -> Playthrough {
        let game = Game::at_chapter(self.campaign.clone(), self.options(input), self.seeds.draw(), chapter);
        let slot = SaveSlot::new(Saves::default(), None, &self.campaign);
        Playthrough::new(game.at_difficulty(self.difficulty), self.preferences, slot)
    }

    /// Looks at the save again, after play.
    pub fn reopen(&mut self, out: &mut Output) {
        out.response.turn_page();
        *self = StartMenu::new(self.campaign.clone(), self.slot.clone(), self.player.clone(), self.seeds.clone(), out);
    }

    pub fn update(&mut self, input: &Input, out: &mut Output) -> Option<Outcome> {
        if self.page == StartPage::AskReplace {
            self.consent.update(input);
            self.refresh(input);
        }
        let pick = match out.answer(&mut self.menu, input) {
            Some(Answer::Picked(pick)) => pick,
            Some(Answer::Back) if self.page == StartPage::Main => StartPick::Leave,
            Some(Answer::Back) => {
                out.buzz(Cue::Select);
                StartPick::Open(StartPage::Main)
            }
            None if self.page == StartPage::NewGame && input.actions.contains(&Action::Alternative) => {
                StartPick::Difficulty(briefing::next_difficulty(self.difficulty))
            }
            None => return None,
        };
        let play = |game, first| {
            Some(Outcome::Play(Box::new(Playthrough::new(game, self.preferences, self.slot.clone())), first))
        };
        match pick {
            StartPick::Leave => return Some(Outcome::Leave),
            StartPick::Begin => {
                let game = Game::new(self.campaign.clone(), self.options(input), self.seeds.draw());
                let game = game.at_difficulty(self.difficulty);
                self.slot.begin(&Saved { game: game.save().clone(), preferences: self.preferences });
                return play(game, None);
            }
            StartPick::Difficulty(difficulty) => self.difficulty = difficulty,
            StartPick::Continue => return play(self.saved.clone()?.ok()?, None),
            StartPick::Restart => return play(self.saved.clone()?.ok()?, Some(Command::Restart)),
            StartPick::Rules(options) => self.options = Some(options),
            StartPick::Replace => {
                self.page = StartPage::NewGame;
                self.menu.mark(0);
            }
            StartPick::Open(page) => {
                self.page = page;
                self.consent = Consent::new(&self.player);
                self.menu.mark(0);
            }
        }
        if self.page == StartPage::NewGame {
            // What the page shows must be what is played, whichever controller picks Begin.
            self.options = Some(self.options(input));
        }
        self.refresh(input);
        None
    }
}

fn choices(
    page: StartPage,
    saved: Option<&Result<Game, String>>,
    options: RuleOptions,
    consent: &Consent,
) -> Vec<Choice<StartPick>> {
    let open = |page, id| Choice::new(StartPick::Open(page), t!(id));
    let leave = Choice::new(StartPick::Leave, t!("campaign-back"));
    let keep = open(StartPage::Main, "campaign-keep-save");
    match (page, saved) {
        (StartPage::Main, None) => vec![open(StartPage::NewGame, "campaign-new-game"), leave],
        (StartPage::Main, Some(Err(_))) => vec![open(StartPage::AskReplace, "campaign-new-game"), leave],
        (StartPage::Main, Some(Ok(_))) => vec![
            Choice::new(StartPick::Continue, t!("campaign-continue")),
            open(StartPage::AskReplace, "campaign-new-game"),
            open(StartPage::AskRestart, "campaign-restart"),
            leave,
        ],
        (StartPage::AskReplace, _) => {
            vec![keep, noted(StartPick::Replace, "campaign-yes-replace").lasting().unless(consent.refusal())]
        }
        (StartPage::AskRestart, _) => vec![keep, noted(StartPick::Restart, "campaign-yes-restart").lasting()],
        (StartPage::NewGame, _) => {
            let [mode, spells] = rule_choices(options, StartPick::Rules);
            vec![noted(StartPick::Begin, "campaign-begin"), mode, spells, open(StartPage::Main, "campaign-back")]
        }
    }
}
