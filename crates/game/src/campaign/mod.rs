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

use rules::campaign::Campaign;
use serde_json::Value;
use ui::Canvas;

use super::{Context, Next, Screen};
use field::Field;
use front::{Front, Outcome};
use saves::SaveSlot;

/// The whole campaign, from its own menu to its ending.
pub struct CampaignScreen {
    front: Front,
    /// The game being played, which hides the menu.
    field: Option<Field>,
}

impl CampaignScreen {
    /// The built-in campaign.
    pub fn new(cx: &mut Context) -> CampaignScreen {
        CampaignScreen { front: Front::new(cx, story::built_in(), SaveSlot::BuiltIn), field: None }
    }

    /// A campaign that was loaded from `folder`. Each folder has a save of its own.
    pub fn from_folder(cx: &mut Context, campaign: Arc<Campaign>, folder: &Path) -> CampaignScreen {
        CampaignScreen { front: Front::new(cx, campaign, SaveSlot::of_folder(folder)), field: None }
    }
}

impl Screen for CampaignScreen {
    fn update(&mut self, cx: &mut Context) -> Next {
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
            Some(Outcome::Leave) => return Next::Title,
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        match &self.field {
            Some(field) => draw::field(canvas, field, cx),
            None => draw::front(canvas, &self.front, cx),
        }
    }

    fn state(&self) -> Value {
        let mut state = self.field.as_ref().map_or_else(|| self.front.state(), report::state);
        state["screen"] = "campaign".into();
        state
    }
}
