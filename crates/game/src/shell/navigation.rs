//! Opens and closes screens. Each change spends the cards on the table, so that none acts on a page it was not meant for.

use super::{Destination, Game, stack::LayerKind};
use crate::{
    games::{self, campaign::CampaignScreen},
    screen::{Next, Opener, events::Event},
};

impl Destination {
    /// `None` for the title, which is always open.
    fn opener(self) -> Option<Opener> {
        match self {
            Destination::Title => None,
            Destination::Entry(entry) => Some(games::opener(entry)),
            Destination::CampaignFolder(campaign, folder) => {
                Some(Box::new(move |context, out| Box::new(CampaignScreen::new(campaign, Some(&folder), context, out))))
            }
            Destination::Chapter { campaign, folder, index } => Some(Box::new(move |context, out| {
                Box::new(CampaignScreen::new(campaign, folder.as_deref(), context, out).trying_out(index))
            })),
        }
    }
}

impl Game {
    /// Closes whatever is open, and opens `destination` as if it had been picked on the title.
    pub fn open(&mut self, destination: Destination) {
        self.stack.unwind();
        self.navigate(destination.opener().map_or(Next::Pop, Next::Push));
    }

    /// Opens the screen that the program was started on. No event tells of that.
    pub(super) fn open_first(&mut self) {
        if let Some(opener) = self.first.clone().opener() {
            self.push(opener, LayerKind::Screen);
            self.enter();
        }
    }

    /// Carries out all that the top screen has asked for.
    pub(super) fn follow(&mut self, next: Next) {
        self.input.apply(std::mem::take(&mut self.out.response));
        for order in std::mem::take(&mut self.out.orders) {
            self.obey(order);
        }
        self.navigate(next);
    }

    pub(super) fn navigate(&mut self, next: Next) {
        let (kind, opener) = match next {
            Next::Stay => return,
            Next::Push(opener) => (LayerKind::Screen, Some(opener)),
            Next::Popup(opener) => (LayerKind::Popup, Some(opener)),
            Next::Dialog(opener) => (LayerKind::Dialog, Some(opener)),
            Next::Replace(opener) => (self.stack.pop(), Some(opener)),
            Next::Pop => (self.stack.pop(), None),
        };
        let closes_dialog = kind == LayerKind::Dialog && opener.is_none();
        match opener {
            Some(opener) => self.push(opener, kind),
            None => self.follow_language(),
        }
        self.input.spend_all();
        self.out.menu_phrases.clear();
        if kind == LayerKind::Screen {
            self.out.emit(Event::Screen { name: self.stack.top().name() });
        }
        if !closes_dialog {
            self.enter();
        }
    }

    fn push(&mut self, opener: Opener, kind: LayerKind) {
        self.follow_language();
        let screen = opener(&self.context, &mut self.out);
        self.stack.push(screen, kind);
    }

    fn enter(&mut self) {
        let next = self.stack.top_mut().enter(&self.input, &mut self.out);
        self.follow(next);
    }
}
