//! The campaign's screens.
//!
//! [`front`] is the menu before play. A [`field`] is a game being played: it builds a command from the player's
//! [`steps`] and [`menus`], hands it to the rules, saves, and shows the outcome through [`playback`]. Nothing under
//! [`draw`] changes anything.

mod camera;
mod draw;
mod field;
mod front;
mod list;
mod menus;
mod playback;
mod report;
mod saves;
mod steps;
#[cfg(test)]
mod tests;

use std::{path::Path, sync::Arc};

use art::tunes::Cue;
use rules::campaign::Campaign;
use serde_json::Value;
use ui::Canvas;
use ui::input::Input;

use crate::{
    Destination, Saves, Screen,
    events::CampaignEvent,
    output::Output,
    screen::{Guides, Next},
    seeds::Seeds,
};
use field::Field;
use front::{Front, Outcome};
use saves::SaveSlot;

/// The whole campaign, from its own menu to its ending.
pub struct CampaignScreen {
    front: Front,
    /// The game being played, which hides the menu.
    field: Option<Field>,
    saves: Saves,
    seeds: Seeds,
    debug: bool,
}

pub struct Context<'a> {
    input: &'a mut Input,
    out: &'a mut Output,
    saves: Saves,
    seeds: Seeds,
    debug: bool,
}

impl Context<'_> {
    fn emit(&mut self, event: &'static str, fields: Value) {
        self.out.emit(CampaignEvent { event, fields });
    }

    fn buzz(&mut self, cue: Cue) {
        self.out.buzz(cue);
    }
}

impl CampaignScreen {
    /// Each `folder` has a save of its own. With none, this is the built-in campaign.
    pub fn new(
        campaign: Arc<Campaign>,
        folder: Option<&Path>,
        saves: Saves,
        seeds: Seeds,
        debug: bool,
        input: &mut Input,
        out: &mut Output,
    ) -> CampaignScreen {
        let cx = &mut Context { input, out, saves: saves.clone(), seeds: seeds.clone(), debug };
        let front = Front::new(cx, campaign, folder.map_or(SaveSlot::BuiltIn, SaveSlot::of_folder));
        CampaignScreen { front, field: None, saves, seeds, debug }
    }
}

impl Screen for CampaignScreen {
    const NAME: &'static str = "campaign";
    type State = Value;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        let cx = &mut Context { input, out, saves: self.saves.clone(), seeds: self.seeds.clone(), debug: self.debug };
        if let Some(field) = &mut self.field {
            field.update(cx);
            if field.quit {
                self.field = None;
                self.front.reopen(cx);
            }
            return Next::Stay;
        }
        match self.front.update(cx) {
            Some(Outcome::Play(field)) => self.field = Some(*field),
            Some(Outcome::Leave) => return Next::Open(Destination::Title),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Input) {
        match &self.field {
            Some(field) => draw::field(canvas, field, cx),
            None => draw::front(canvas, &self.front, cx),
        }
    }

    fn guides(&self) -> Guides {
        Guides::NONE
    }

    fn state(&self) -> Value {
        self.field.as_ref().map_or_else(|| self.front.state(), report::state)
    }
}
