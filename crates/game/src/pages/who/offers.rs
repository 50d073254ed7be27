//! The two dialogs that a player's card can open.

use art::menus::Picture;
use serde_json::{Value, json};
use ui::{
    Canvas, Choice, Menu,
    input::Input,
    widgets::{self, PANEL},
};
use words::t;

use crate::{
    games::saved_games,
    players::{Member, Player, Players, Size},
    screen::{Guides, Next, Order, Output, Phrase, Screen, footer},
};

/// Asks whether to leave the open game for the games of the player whose card has been shown.
pub struct SwitchOffer {
    card: u8,
    /// Who plays from now on. The first is the card's owner.
    menu: Menu<Player>,
}

impl SwitchOffer {
    pub fn new(players: &Players, card: u8) -> SwitchOffer {
        let switch = Choice::new(players.owner_of(card), t!("switch-offer.yes"));
        let stay = Choice::new(players.current(), t!("switch-offer.no")).back();
        SwitchOffer { card, menu: Menu::new([switch, stay]) }
    }
}

impl Screen for SwitchOffer {
    fn name(&self) -> &'static str {
        "switch"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        match out.pick(&mut self.menu, input) {
            Some(player) if player.number == Some(self.card) => out.order(Order::SwitchTo(self.card)),
            Some(_) => return Next::Pop,
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let heading = t!("switch-offer");
        self.menu
            .draw_dialog(canvas, &heading, &footer::hint(input), input, &|player| Some(player.picture(Size::Medium)));
    }

    fn guides(&self) -> Guides {
        Guides::NONE
    }

    fn narration(&self, _: &Input) -> Vec<Phrase> {
        vec![Phrase::id("switch-offer")]
    }

    fn state(&self) -> Value {
        json!({ "number": self.card, "menu": self.menu.state() })
    }
}

/// Asks a box's first player whether the guest's games are theirs.
pub struct GuestGamesOffer {
    players: Players,
    member: Member,
    menu: Menu<bool>,
}

impl GuestGamesOffer {
    pub fn new(players: &Players, member: Member) -> GuestGamesOffer {
        let yes = Choice::new(true, t!("guest-offer.yes")).icon(Picture::Gift);
        let no = Choice::new(false, t!("guest-offer.no")).icon(Picture::No).back();
        GuestGamesOffer { players: players.clone(), member, menu: Menu::new([yes, no]) }
    }
}

impl Screen for GuestGamesOffer {
    fn name(&self) -> &'static str {
        "hand-over"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        if let Some(is_wanted) = out.pick(&mut self.menu, input) {
            if is_wanted {
                saved_games::hand_over(&self.players, self.member);
            }
            out.order(Order::WelcomeNewcomer);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let area = self.menu.draw_dialog(canvas, &t!("guest-offer"), &footer::hint(input), input, &|_| None);
        let player = self.players.player(self.member);
        let pictures =
            [Picture::Guest.sprite(), Picture::Trials.sprite(), Picture::Next.sprite(), player.picture(Size::Medium)];
        let strip = area.head(50).moved(0, -52).middle(200);
        widgets::panel(canvas, strip, PANEL);
        for (picture, place) in pictures.into_iter().zip(strip.middle_columns(pictures.len(), 46)) {
            canvas.blit_centred(picture, place.centre());
        }
    }

    fn guides(&self) -> Guides {
        Guides::NONE
    }

    fn narration(&self, _: &Input) -> Vec<Phrase> {
        vec![Phrase::id("guest-offer")]
    }

    fn state(&self) -> Value {
        json!({ "menu": self.menu.state() })
    }
}
