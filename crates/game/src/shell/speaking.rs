//! When the box asks for a language, and whose it speaks.

use words::Language;

use super::Game;
use crate::{
    pages::language::{Asking, LanguagePage},
    players::Player,
    screen::{Screen, events::Event},
};

impl Game {
    pub(super) fn needs_language(&self) -> bool {
        match self.languages.asking {
            Asking::Never => false,
            Asking::IfNew => self.languages.given.or(self.options.language).is_none() && !self.has_been_played(),
            Asking::Always => true,
        }
    }

    /// Puts the page that asks for a language before the first screen, if this box should ask.
    pub fn ask_language(&mut self) {
        if self.needs_language() {
            self.screen = Box::new(LanguagePage::new(&self.languages, &mut self.input));
            self.out.emit(Event::Screen { name: LanguagePage::NAME });
        }
    }

    /// Speaks the present player's language, or else the box's.
    pub(super) fn speak(&mut self) {
        self.spoken_to = self.players.current_number();
        // Its file may have been taken away since they chose it.
        let own = self.players.current().language.filter(|own| self.languages.offered.contains(own));
        let language = own.unwrap_or(self.languages.of_the_box(self.options.language));
        if language != words::language() {
            words::speak(language);
            self.screen.reword();
            self.out.emit(Event::Language { language });
        }
    }

    /// The language is the present player's, as the pace is. The guest's is the box's.
    pub(super) fn choose_language(&mut self, language: Language) {
        let player = Player { language: Some(language), ..self.players.current() };
        if player.number.is_some() {
            player.keep_preferences();
        } else {
            (self.options.language, self.languages.given) = (Some(language), None);
            (self.keep_options)(self.options);
        }
        self.speak();
    }
}
