//! The list of campaigns, which opens in place of the built-in one when there are others.

use std::{
    path::PathBuf,
    sync::{Arc, mpsc::Receiver},
};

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

use crate::{Destination, Screen, output::Output, screen::Next};

/// A campaign and where it is, or its first mistake.
pub type Loaded = Result<(Arc<Campaign>, PathBuf), String>;

/// The campaigns that have been found.
pub struct Listing {
    /// Their folders' or zip files' names.
    pub names: Vec<String>,
    /// Gives each, in the same order, as soon as it has been read.
    pub loaded: Receiver<Loaded>,
}

/// Looks for people's own campaigns.
pub type Library = Box<dyn Fn() -> Listing>;

pub struct Picker {
    listing: Listing,
    loaded: Vec<Loaded>,
    /// `None` cannot be played.
    menu: Menu<Option<Destination>>,
}

#[derive(Serialize)]
pub struct PickerState {
    menu: MenuState,
    /// For each choice, why it cannot be played.
    mistakes: Vec<Option<String>>,
}

impl Picker {
    pub fn new(listing: Listing, input: &mut Input) -> Picker {
        let loaded: Vec<Loaded> = listing.loaded.try_iter().collect();
        Picker { menu: Menu::new(input, choices(&listing.names, &loaded)).upright(), listing, loaded }
    }
}

fn choices(names: &[String], loaded: &[Loaded]) -> Vec<Choice<Option<Destination>>> {
    let built_in =
        Choice::new(Some(Destination::BuiltInCampaign), t!("story-campaign-title")).icon(Icon::Crown.sprite());
    let own = names.iter().enumerate().map(|(index, name)| match loaded.get(index) {
        Some(Ok((campaign, path))) => {
            let destination = Destination::CampaignFolder(campaign.clone(), path.clone());
            Choice::new(Some(destination), &campaign.title).icon(Icon::Book.sprite()).note(name.clone())
        }
        Some(Err(mistake)) => Choice::new(None, name).icon(Icon::Skull.sprite()).unless(Some(mistake.clone())),
        None => Choice::new(None, name).icon(Icon::Hourglass.sprite()).unless(Some(t!("picker-reading"))),
    });
    [built_in].into_iter().chain(own).collect()
}

impl Screen for Picker {
    const NAME: &'static str = "campaigns";
    type State = PickerState;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        if let Ok(next) = self.listing.loaded.try_recv() {
            self.loaded.push(next);
            self.menu.refresh(choices(&self.listing.names, &self.loaded));
        }
        let leave = input.cancelled().then_some(Destination::Title);
        leave.or(out.accept(self.menu.update(input)).flatten()).map_or(Next::Stay, Next::Open)
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        canvas.blit(story_backdrop(false), 0, 0);
        canvas.write(&t!("picker-heading"), Rect::SCREEN.below(24), Font::Large.pen(GOLD[3]).centred());
        let page = Rect::SCREEN.padded(12, 8).below(48);
        self.menu.list(None, input).draw(canvas, page.left_part(220));
        // A broken campaign says why even before it is marked, unless another has something to say.
        let marked = self.menu.marked();
        let mistake = marked.refusal.as_ref().or(self
            .loaded
            .iter()
            .find_map(|loaded| loaded.as_ref().err())
            .filter(|_| marked.note.is_empty()));
        let (text, ramp) = mistake.map_or((&marked.note, PANEL), |mistake| (mistake, RED));
        widgets::note(canvas, text, page.past(228).below(30), ramp);
    }

    fn state(&self) -> PickerState {
        PickerState {
            menu: self.menu.state(),
            mistakes: self.menu.choices().iter().map(|choice| choice.refusal.clone()).collect(),
        }
    }
}
