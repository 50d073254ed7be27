//! What a player's card does, on whatever screen it is shown.

use super::{Destination, Game};
use crate::{
    games::{saved_games, trials},
    pages::{
        title::Title,
        who::{GuestGamesOffer, SwitchOffer},
    },
    players::is_player_card,
    screen::{Next, PlayerCards},
};

impl Game {
    pub(super) fn watch_player_cards(&mut self) {
        if self.stack.has_dialog() {
            return;
        }
        let current = self.players().current_number();
        let mut use_card = |wanted: &dyn Fn(u8) -> bool| {
            self.out.response.use_emblem(&self.input, |number| is_player_card(number) && wanted(number))
        };
        match self.stack.owner().player_cards() {
            PlayerCards::Ignored => {}
            PlayerCards::SignIn if !self.stack.has_popup() => {
                if let Some(shown) = use_card(&|_| true) {
                    self.sign_in(shown.number);
                }
            }
            PlayerCards::SignIn | PlayerCards::OfferSwitch => {
                if let Some(shown) = use_card(&|number| Some(number) != current) {
                    self.navigate(Next::dialog(SwitchOffer::new(self.players(), shown.number)));
                }
            }
        }
        let is_newcomer_ready = self.context.greeter.update(&self.input, &mut self.out);
        if is_newcomer_ready && !self.stack.has_dialog() && !self.stack.has_popup() {
            self.greet_newcomer();
        }
    }

    pub(super) fn sign_in(&mut self, number: u8) {
        self.context.greeter.sign_in(number, &mut self.out);
        self.tell_screen_of_player();
    }

    fn tell_screen_of_player(&mut self) {
        let next = self.stack.top_mut().player_changed();
        self.navigate(next);
    }

    /// The first player on a box has most likely been its guest until now.
    fn greet_newcomer(&mut self) {
        let players = self.players();
        match players.members()[..] {
            [first] if players.removed().is_empty() && saved_games::anything(&players.guest().saves) => {
                self.navigate(Next::dialog(GuestGamesOffer::new(players, first)));
            }
            _ => self.open_first_game(),
        }
    }

    /// Closes the offer of the guest's games.
    pub(super) fn welcome_newcomer(&mut self) {
        self.navigate(Next::Pop);
        self.tell_screen_of_player();
        self.open_first_game();
    }

    fn open_first_game(&mut self) {
        if self.context.features.greets_newcomers && self.screen::<Title>().is_some() {
            self.open(Destination::Entry(trials::GAME.entry));
        }
    }
}
