//! The list of campaigns, which opens in place of the built-in one when there are others.
//!
//! The list holds only titles. A campaign is loaded when it is picked, away from the game's thread.

use art::{arena::Icon, campaign::story_backdrop};
use serde::Serialize;
use serde_json::{Value, json};
use ui::{
    Answer, Canvas, Choice, Font, Menu, Rect,
    input::Input,
    menu::MenuState,
    palette::{GOLD, RED},
    widgets::{self, PANEL},
};
use words::t;

use super::{CampaignScreen, open_built_in};
use crate::screen::{
    Next, Output, Phrase, Screen,
    library::{Listing, LoadedCampaign, Loading},
};

/// What is known of a listed campaign.
enum Status {
    Unread,
    Titled(String),
    Refused(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    BuiltIn,
    Own(usize),
}

pub struct Picker {
    listing: Listing,
    statuses: Vec<Status>,
    /// The campaign that has been picked, and is being loaded.
    awaited: Option<usize>,
    menu: Menu<Pick>,
}

#[derive(Serialize)]
struct PickerState {
    menu: MenuState,
    /// For each choice, why it cannot be played.
    mistakes: Vec<Option<String>>,
}

impl Picker {
    pub fn new(listing: Listing) -> Picker {
        let statuses = listing.names.iter().map(|_| Status::Unread).collect();
        let menu = Menu::new([built_in_choice()]).upright();
        let mut picker = Picker { listing, statuses, awaited: None, menu };
        picker.hear_from_loader();
        picker
    }

    /// Brings the menu up to date. Returns the campaign that was picked, once it has been loaded.
    fn hear_from_loader(&mut self) -> Option<LoadedCampaign> {
        while let Some(loading) = self.listing.loader.poll() {
            let (index, status) = match loading {
                Loading::Titled { index, title } => (index, Status::Titled(title)),
                Loading::Refused { index, mistake } => (index, Status::Refused(mistake)),
                Loading::Loaded(loaded) => return Some(loaded),
            };
            self.awaited.take_if(|awaited| *awaited == index);
            if let Some(known) = self.statuses.get_mut(index) {
                *known = status;
            }
        }
        let own: Vec<_> = (0..self.statuses.len()).map(|index| self.own_choice(index)).collect();
        self.menu.refresh([built_in_choice()].into_iter().chain(own));
        None
    }

    fn own_choice(&self, index: usize) -> Choice<Pick> {
        let name = &self.listing.names[index];
        let choice = |label: &str, icon: Icon| Choice::new(Pick::Own(index), label).icon(icon.sprite());
        let being_read = |label| choice(label, Icon::Hourglass).unless(Some(t!("picker-reading")));
        match &self.statuses[index] {
            Status::Unread => being_read(name),
            Status::Titled(title) if self.awaited == Some(index) => being_read(title),
            Status::Titled(title) => choice(title, Icon::Book).note(name.clone()),
            Status::Refused(mistake) => choice(name, Icon::Skull).unless(Some(mistake.clone())),
        }
    }
}

fn built_in_choice() -> Choice<Pick> {
    Choice::new(Pick::BuiltIn, t!("story-campaign-title")).icon(Icon::Crown.sprite())
}

impl Screen for Picker {
    fn name(&self) -> &'static str {
        "campaigns"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        if self.awaited.is_some() && input.cancelled() {
            return Next::Pop;
        }
        if self.awaited.is_none() {
            match out.answer(&mut self.menu, input) {
                Some(Answer::Back) => return Next::Pop,
                Some(Answer::Picked(Pick::BuiltIn)) => return Next::Replace(Box::new(open_built_in)),
                Some(Answer::Picked(Pick::Own(index))) => {
                    self.awaited = Some(index);
                    self.listing.loader.load(index);
                }
                None => {}
            }
        }
        // This comes last, so that a replay hears of a campaign only after it has asked for it.
        let Some(LoadedCampaign { campaign, place, .. }) = self.hear_from_loader() else { return Next::Stay };
        Next::replace(move |context, out| CampaignScreen::new(campaign, Some(&place), context, out))
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        canvas.blit(story_backdrop(false), 0, 0);
        canvas.write(&t!("picker-heading"), Rect::SCREEN.below(24), Font::Large.pen(GOLD[3]).centred());
        let page = Rect::SCREEN.padded(12, 8).below(48);
        self.menu.list(None, input).draw(canvas, page.left_part(220));
        // A broken campaign says why even before it is marked, unless another has something to say.
        let marked = self.menu.marked();
        let first_mistake = self.statuses.iter().find_map(|status| match status {
            Status::Refused(mistake) if marked.note.is_empty() => Some(mistake),
            _ => None,
        });
        let (text, ramp) = match marked.refusal.as_ref().or(first_mistake) {
            Some(waiting) if self.awaited.is_some() => (waiting, PANEL),
            Some(mistake) => (mistake, RED),
            None => (&marked.note, PANEL),
        };
        widgets::note(canvas, text, page.past(228).below(30), ramp);
    }

    fn narration(&self, _: &Input) -> Vec<Phrase> {
        vec![Phrase::id("picker-heading")]
    }

    fn state(&self) -> Value {
        json!(PickerState {
            menu: self.menu.state(),
            mistakes: self.menu.choices().iter().map(|choice| choice.refusal.clone()).collect(),
        })
    }
}
