//! Changes player when a player card is shown, and photographs its window if the box has no drawing of them yet.

use art::tunes::Cue;
use ui::input::{Input, WindowRequest};

use crate::{
    players::{Face, Member, Players, face, is_player_card},
    screen::{Output, events::Event},
};

/// Seconds for which a card lies still before it is photographed, so that the hand has gone and nothing blurs.
const STILL_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Greeting {
    /// The player has changed, and their photograph is still to come.
    Begun,
    /// `new` is somebody whom the box had not met.
    Done { new: bool },
}

pub struct Greeter {
    players: Players,
    /// Who is to be photographed, and whether they are new.
    sitter: Option<(Member, bool)>,
    /// The player whose card is photographed again when it is next shown.
    pub redrawing: Option<u8>,
}

impl Greeter {
    pub fn new(players: Players) -> Greeter {
        Greeter { players, sitter: None, redrawing: None }
    }

    /// What changed in this frame.
    pub fn update(&mut self, input: &Input, out: &mut Output) -> Option<Greeting> {
        if let Some(number) = out.response.use_emblem(input, is_player_card).map(|shown| shown.number) {
            let new = self.players.member(number).is_none();
            self.players.change_to(Some(number));
            out.emit(Event::Player { number: Some(number) });
            out.buzz(Cue::Select);
            let member = self.players.member(number)?;
            let wanted = self.redrawing.take() == Some(number) || self.players.face(member).is_none();
            self.sitter = wanted.then_some((member, new));
            return Some(if wanted { Greeting::Begun } else { Greeting::Done { new } });
        }
        let (member @ Member { number, .. }, new) = self.sitter?;
        // A card that is taken away too soon is photographed the next time.
        let lying = input.emblems.on_table().find(|shown| shown.number == number);
        if let Some(shown) = lying {
            (shown.still_for >= STILL_SECONDS).then_some(())?;
            let request = WindowRequest { number, size: [face::SIDE; 2] };
            let Some(window) = input.emblems.window(request) else {
                out.response.wanted_window = Some(request);
                return None;
            };
            if let Some(face) = Face::traced(window) {
                self.players.set_face(member, &face);
                out.emit(Event::Face { number });
                out.buzz(Cue::Reward);
            }
        }
        self.sitter = None;
        Some(Greeting::Done { new })
    }
}
