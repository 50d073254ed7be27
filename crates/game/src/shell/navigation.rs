//! Opens and closes screens. Each change spends the cards on the table, so that none acts on a page it was not meant for.

use super::{Destination, Game};
use crate::{
    games::campaign::CampaignScreen,
    screen::{Next, Opener, events::Event},
};

impl Destination {
    /// `None` for the title, which is always open.
    fn opener(self) -> Option<Opener> {
        match self {
            Destination::Title => None,
            Destination::Entry(entry) => Some(entry.opener()),
            Destination::CampaignFolder(campaign, folder) => Some(Box::new(move |context, input, out| {
                Box::new(CampaignScreen::new(campaign, Some(&folder), context, input, out))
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
            self.push(opener, false);
            let next = self.stack.top_mut().enter(&mut self.input, &mut self.out);
            self.navigate(next);
        }
    }

    pub(super) fn navigate(&mut self, next: Next) {
        let is_popup = match next {
            Next::Stay => return,
            Next::Push(opener) => self.push(opener, false),
            Next::Popup(opener) => self.push(opener, true),
            Next::Replace(opener) => {
                let is_popup = self.stack.pop();
                self.push(opener, is_popup)
            }
            Next::Pop => {
                self.speak();
                self.stack.pop()
            }
        };
        self.input.table.spend_all();
        self.input.emblems.spend_all();
        if !is_popup {
            self.out.emit(Event::Screen { name: self.stack.top().name() });
        }
        let next = self.stack.top_mut().enter(&mut self.input, &mut self.out);
        self.navigate(next);
    }

    /// Returns `is_popup`.
    fn push(&mut self, opener: Opener, is_popup: bool) -> bool {
        self.speak();
        let screen = opener(&self.context, &mut self.input, &mut self.out);
        self.stack.push(screen, is_popup);
        is_popup
    }
}
