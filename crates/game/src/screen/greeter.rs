//! Signs players in, and photographs a card's window if the box has no drawing of its player yet.

use std::{cell::Cell, rc::Rc};

use art::tunes::Cue;
use ui::input::{Input, WindowRequest};

use crate::{
    players::{Face, Member, Players, face},
    screen::{Output, events::Event},
};

/// Seconds for which a card lies still before it is photographed, so that the hand has gone and nothing blurs.
pub const STILL_SECONDS: f64 = 0.5;

/// Somebody who is waiting to be photographed.
#[derive(Clone, Copy)]
struct Sitter {
    member: Member,
    /// They are to be welcomed afterwards.
    is_newcomer: bool,
}

/// Clones share what it is waiting for.
#[derive(Clone)]
pub struct Greeter {
    players: Players,
    sitter: Rc<Cell<Option<Sitter>>>,
    /// The card that is photographed again when it is next shown.
    redrawing: Rc<Cell<Option<u8>>>,
}

impl Greeter {
    pub fn new(players: Players) -> Greeter {
        Greeter { players, sitter: Rc::default(), redrawing: Rc::default() }
    }

    /// Makes it the turn of this card's owner, who may be new to the box.
    pub fn sign_in(&self, number: u8, out: &mut Output) {
        let is_newcomer = self.players.member(number).is_none();
        self.players.change_to(Some(number));
        out.emit(Event::Player { number: Some(number) });
        out.buzz(Cue::Select);
        let is_redrawn = self.redrawing.take() == Some(number);
        let member = self.players.member(number).filter(|&member| is_redrawn || self.players.face(member).is_none());
        self.sitter.set(member.map(|member| Sitter { member, is_newcomer }));
    }

    pub fn sign_out(&self, out: &mut Output) {
        self.players.change_to(None);
        out.emit(Event::Player { number: None });
    }

    /// Has a card that was shown for a game photographed too, if its player has no face yet.
    pub fn photograph_if_new(&self, number: u8) {
        if let Some(member) = self.players.member(number).filter(|&member| self.players.face(member).is_none()) {
            self.sitter.set(Some(Sitter { member, is_newcomer: false }));
        }
    }

    pub fn set_redrawing(&self, number: Option<u8>) {
        self.redrawing.set(number);
    }

    pub fn is_redrawing(&self) -> bool {
        self.redrawing.get().is_some()
    }

    /// Takes any photograph that is due. Returns whether a newcomer is now ready to play.
    pub fn update(&self, input: &Input, out: &mut Output) -> bool {
        let Some(Sitter { member, is_newcomer }) = self.sitter.get() else { return false };
        let number = member.number;
        // A card that is taken away too soon is photographed the next time.
        if let Some(shown) = input.emblems.on_table().find(|shown| shown.number == number) {
            if shown.still_for < STILL_SECONDS {
                return false;
            }
            let request = WindowRequest { number, size: [face::SIDE; 2], keeps_shadows: false };
            let Some(window) = input.emblems.window(request) else {
                out.response.wanted_window = Some(request);
                return false;
            };
            // They may have been removed while the card lay there.
            if let Some(face) = Face::traced(window).filter(|_| self.players.member(number) == Some(member)) {
                self.players.set_face(member, &face);
                out.emit(Event::Face { number });
                out.buzz(Cue::Reward);
            }
        }
        self.sitter.set(None);
        is_newcomer
    }
}
