//! The list of campaigns, which opens in place of the built-in one when there are others.
//!
//! The list holds only titles. A campaign is loaded when it is picked, away from the game's thread.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use art::{arena::Icon, campaign::story_backdrop};
use rules::campaign::Campaign;
use serde::Serialize;
use ui::{
    Canvas, Choice, Font, Menu, Rect,
    input::Input,
    menu::MenuState,
    palette::{GOLD, RED},
    widgets::{self, PANEL},
};
use words::t;

use crate::{
    Destination,
    screen::{Next, Output, Screen},
};

/// Looks for people's own campaigns.
pub type Library = Box<dyn Fn() -> Listing>;

/// The campaigns that have been found.
pub struct Listing {
    /// Their folders' or zip files' names.
    pub names: Vec<String>,
    pub loader: Box<dyn CampaignLoader>,
}

/// Reads the campaigns of a [`Listing`], each of which is known by its index there.
pub trait CampaignLoader {
    /// Asks for the whole of one campaign. The answer is [`Loading::Loaded`] or [`Loading::Refused`].
    fn load(&mut self, index: usize);

    /// The next thing that has been found out. Each campaign's title, or a mistake in it, comes unasked.
    fn poll(&mut self) -> Option<Loading>;
}

/// What has come of reading one campaign.
pub enum Loading {
    Titled { index: usize, title: String },
    Refused { index: usize, mistake: String },
    Loaded(LoadedCampaign),
}

pub struct LoadedCampaign {
    pub campaign: Arc<Campaign>,
    /// The full path of its folder or zip file.
    pub place: PathBuf,
    /// The text of each file that it was read from, which is what a recording keeps of it.
    pub texts: BTreeMap<String, String>,
}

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
pub struct PickerState {
    menu: MenuState,
    /// For each choice, why it cannot be played.
    mistakes: Vec<Option<String>>,
}

impl Picker {
    pub fn new(listing: Listing, input: &mut Input) -> Picker {
        let statuses = listing.names.iter().map(|_| Status::Unread).collect();
        let menu = Menu::new(input, [built_in_choice()]).upright();
        let mut picker = Picker { listing, statuses, awaited: None, menu };
        picker.hear_from_loader();
        picker
    }

    /// Brings the menu up to date. Returns the campaign that was picked, once it has been loaded.
    fn hear_from_loader(&mut self) -> Option<Destination> {
        while let Some(loading) = self.listing.loader.poll() {
            let (index, status) = match loading {
                Loading::Titled { index, title } => (index, Status::Titled(title)),
                Loading::Refused { index, mistake } => (index, Status::Refused(mistake)),
                Loading::Loaded(loaded) => return Some(Destination::CampaignFolder(loaded.campaign, loaded.place)),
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
    const NAME: &'static str = "campaigns";
    type State = PickerState;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        if input.cancelled() {
            return Next::Open(Destination::Title);
        }
        if self.awaited.is_none() {
            match out.accept(self.menu.update(input)) {
                Some(Pick::BuiltIn) => return Next::Open(Destination::BuiltInCampaign),
                Some(Pick::Own(index)) => {
                    self.awaited = Some(index);
                    self.listing.loader.load(index);
                }
                None => {}
            }
        }
        // This comes last, so that a replay hears of a campaign only after it has asked for it.
        self.hear_from_loader().map_or(Next::Stay, Next::Open)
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

    fn state(&self) -> PickerState {
        PickerState {
            menu: self.menu.state(),
            mistakes: self.menu.choices().iter().map(|choice| choice.refusal.clone()).collect(),
        }
    }
}
