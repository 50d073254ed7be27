//! The game on a virtual clock, with the real reader behind a simulated camera or a picture.

use game::rig::StagedCamera;
use simulated::{HeldCard, Studio};
use spell::Spell;
use ui::input::{Sight, SightRequest};
use vision::{Frame, Reader};

use super::viewer::Viewer;

pub type Rig = game::rig::Rig<FilmedCamera>;

/// What the camera sees.
pub enum View {
    Unplugged,
    Picture(Frame),
    /// These cards, through the simulated camera.
    Table(Vec<HeldCard>),
}

pub struct FilmedCamera {
    pub view: View,
    pub studio: Studio,
    reader: Reader,
    viewer: Viewer,
}

impl Default for FilmedCamera {
    fn default() -> FilmedCamera {
        let (view, studio) = (View::Table(Vec::new()), Studio::new(640, 480, 0));
        FilmedCamera { view, studio, reader: Reader::default(), viewer: Viewer::default() }
    }
}

impl StagedCamera for FilmedCamera {
    type Card = HeldCard;

    fn card(spell: Spell) -> HeldCard {
        HeldCard::new(spell)
    }

    fn hold(&mut self, cards: &[HeldCard]) {
        self.view = View::Table(cards.to_vec());
    }

    fn unplug(&mut self) {
        self.view = View::Unplugged;
    }

    fn sight(&mut self, request: SightRequest) -> Option<Sight> {
        let mut read = |frame: &Frame| self.viewer.sight(frame, &self.reader.follow(frame), request);
        match &self.view {
            View::Unplugged => None,
            View::Picture(frame) => Some(read(frame)),
            View::Table(cards) => Some(read(&self.studio.shoot(cards))),
        }
    }
}
