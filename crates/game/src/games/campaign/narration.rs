//! What is said in a campaign, besides its menus and its events.

use ui::input::Input;
use words::t;

use super::{scene::Scene, start_menu::StartPage};
use crate::screen::{
    Phrase,
    events::{Mode, Page},
};

/// The row that rewinds to a later turn is known by its note alone.
const SPOKEN_TURNS: u32 = 12;

pub fn of_start_menu(page: StartPage) -> Option<Phrase> {
    match page {
        StartPage::AskReplace => Some(Phrase::id("campaign-ask-replace")),
        StartPage::AskRestart => Some(Phrase::id("campaign-ask-restart")),
        StartPage::Main | StartPage::NewGame => None,
    }
}

pub fn of_play(scene: &Scene, input: &Input) -> Vec<Phrase> {
    let (chapter, go_on) = (scene.game.chapter(), Phrase::id("say-go-on").instruction());
    let story = |words| Phrase::of_campaign(words, scene.campaign);
    if let Some(line) = scene.playback.speech() {
        return vec![story(&line.text), go_on];
    }
    match scene.mode() {
        Mode::ChapterTitle => vec![story(&chapter.title)],
        Mode::LevelUp | Mode::Victory | Mode::End => vec![go_on],
        Mode::Blow => vec![Phrase::id("cast-raise-shield").instruction()],
        Mode::Menu(Page::Offer) => {
            vec![Phrase::id("side-quest"), chapter.offer.as_ref().map_or_else(|| Phrase::id("side-quest.offer"), story)]
        }
        Mode::Menu(Page::Party) => vec![Phrase::id("say-party")],
        Mode::Menu(Page::AskRestart) => vec![Phrase::id("campaign-ask-restart")],
        Mode::Menu(Page::AskEndPhase) => vec![Phrase::id("say-end-phase")],
        Mode::Follow => vec![Phrase::id("order-follow-ask"), go_on],
        _ => scene.lesson(input).map(|id| Phrase::id(id).advice()).into_iter().collect(),
    }
}

pub fn spoken_lines() -> Vec<(String, String)> {
    (1..=SPOKEN_TURNS)
        .map(|turn| (format!("campaign-rewind.to-{turn}"), t!("campaign-rewind.to", turn = turn)))
        .collect()
}
