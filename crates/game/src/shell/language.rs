//! When the box asks for a language, and whose it speaks.

use words::Language;

use super::Game;
use crate::{
    pages::language::{Asking, LanguagePage},
    players::Preferences,
    screen::{Next, events::Event},
};

impl Game {
    pub(super) fn needs_language(&self, is_new_box: bool) -> bool {
        match self.languages.asking {
            Asking::Never => false,
            Asking::IfNew => self.languages.given.or(self.options().preferences.language).is_none() && is_new_box,
            Asking::Always => true,
        }
    }

    pub(super) fn ask_language(&mut self) {
        let languages = self.languages.clone();
        self.navigate(Next::Push(Box::new(move |_, _| Box::new(LanguagePage::new(&languages)))));
    }

    /// Speaks the present player's language, or else the box's.
    pub(super) fn follow_language(&mut self) {
        self.spoken_to = self.players().current_number();
        // Its file may have been taken away since they chose it.
        let own = self.players().current().preferences.language.filter(|own| self.languages.offered.contains(own));
        let language = own.unwrap_or(self.languages.of_the_box(self.options().preferences.language));
        if language != words::language() {
            words::speak(language);
            self.out.emit(Event::Language { language });
        }
    }

    /// The language is the present player's, as the pace is. The guest's is the box's.
    pub(super) fn choose_language(&mut self, language: Language) {
        let player = self.players().current();
        if player.number.is_none() {
            self.languages.given = None;
        }
        self.set_preferences(Preferences { language: Some(language), ..player.preferences });
        self.follow_language();
    }
}
