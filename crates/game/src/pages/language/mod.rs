//! Which language the box speaks, and the page on which a new box asks.

use art::{
    arena::{self, Backdrop},
    menus::{Picture, language_picture},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ui::{Answer, Canvas, Choice, Font, Menu, Rect, WIDTH, input::Input, menu::MenuState, palette::GOLD};
use words::{Language, t};

use crate::screen::{Guides, Next, Order, Output, Phrase, PlayerCards, Screen, footer, speech};

/// All that decides the language, besides the settings and the players.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Languages {
    /// Those that can be chosen.
    pub offered: Vec<Language>,
    /// Spoken while the settings name none: a desktop's own, and else English.
    pub usual: Language,
    /// From the command line. It stands in for the settings' until another is chosen.
    pub given: Option<Language>,
    /// The first screen asks for one.
    pub asking: Asking,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Asking {
    #[default]
    Never,
    /// If the box has never been played, and has no language.
    IfNew,
    Always,
}

impl Default for Languages {
    fn default() -> Languages {
        let offered = words::BUILT_IN.map(|(language, _)| language).into();
        Languages { offered, usual: Language::ENGLISH, given: None, asking: Asking::Never }
    }
}

impl Languages {
    /// The box's language, given what its settings say.
    pub fn of_the_box(&self, set: Option<Language>) -> Language {
        self.given.or(set).unwrap_or(self.usual)
    }

    /// The one after `language`, going round.
    pub(crate) fn after(&self, language: Language) -> Language {
        let next = self.offered.iter().skip_while(|&&other| other != language).nth(1);
        next.or(self.offered.first()).copied().unwrap_or(language)
    }
}

/// The choice by which Set-up and a player's page go on to the next language.
pub fn choice<T>(value: T) -> Choice<T> {
    let choice = Choice::new(value, t!("language-choice")).icon(Picture::Language);
    choice.detail(words::language().name()).note(t!("language-choice.note"))
}

/// Shows each language by a picture and its own name.
pub struct LanguagePage {
    menu: Menu<Language>,
}

#[derive(Serialize)]
struct LanguageState {
    menu: MenuState,
}

impl LanguagePage {
    pub fn new(languages: &Languages) -> LanguagePage {
        let choice =
            |&language: &Language| Choice::new(language, language.name()).icon(language_picture(&language.to_string()));
        LanguagePage { menu: Menu::new(languages.offered.iter().map(choice)).without_exit() }
    }
}

impl Screen for LanguagePage {
    fn name(&self) -> &'static str {
        "language"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        match out.answer(&mut self.menu, input) {
            Some(Answer::Picked(language)) => out.order(Order::BeginIn(language)),
            Some(Answer::Back) => out.order(Order::BeginIn(words::language())),
            None => {
                let own_name =
                    |choice: &Choice<Language>| Phrase { language: choice.value, ..Phrase::id("language-name") };
                out.menu_phrases = speech::describe_each(&self.menu, input, |choice| vec![own_name(choice)]);
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let (logo, seconds) = (arena::logo(), input.animation_time());
        Backdrop::Title.draw(canvas, seconds);
        let crowded = self.menu.choices().len() > 6;
        let page = Rect::SCREEN.below(if crowded { 86 } else { 116 });
        canvas.blit(logo, (WIDTH - logo.width()) / 2, if crowded { 12 } else { 22 });
        self.menu.draw_grid(canvas, page.below(30).head(130), seconds, &|_| None);
        words::speaking(self.menu.marked().value, || {
            canvas.write_heading(&t!("language-ask"), page, Font::Large, GOLD[3]);
            footer::draw(canvas, &self.menu, input);
        });
    }

    fn guides(&self) -> Guides {
        Guides { camera: true, ..Guides::NONE }
    }

    fn player_cards(&self) -> PlayerCards {
        PlayerCards::Ignored
    }

    fn state(&self) -> Value {
        json!(LanguageState { menu: self.menu.state() })
    }
}

#[cfg(test)]
mod tests;
