//! The game on a virtual clock, with the real reader behind a simulated camera or a picture.

use game::rig::StagedCamera;
use simulated::{HeldCard, Studio};
use spell::Spell;
use ui::input::{Sight, SightRequest};
use vision::{Frame, Reader};

use super::{recording::Recorder, viewer::Viewer};

pub type Rig = game::rig::Rig<FilmedCamera>;

/// Frames in which the reader finds all that it will in a still view.
const SETTLING_FRAMES: u32 = 3;

/// What the camera sees.
enum View {
    Unplugged,
    Picture(Frame),
    /// These cards, through the simulated camera.
    Table(Vec<HeldCard>),
}

pub struct FilmedCamera {
    view: View,
    pub studio: Studio,
    pub recorder: Option<Recorder>,
    /// Whether to stop reading a view once it has been seen a few times, where only the game is of interest.
    pub lazy: bool,
    /// How often the view has been read, and the latest request and sight.
    seen: Option<(u32, SightRequest, Sight)>,
    reader: Reader,
    viewer: Viewer,
}

impl Default for FilmedCamera {
    fn default() -> FilmedCamera {
        let (view, studio) = (View::Table(Vec::new()), Studio::new(640, 480, 0));
        let (reader, viewer) = Default::default();
        FilmedCamera { view, studio, recorder: None, lazy: false, seen: None, reader, viewer }
    }
}

impl FilmedCamera {
    /// Sees this picture from now on.
    pub fn show(&mut self, picture: Frame) {
        self.view = View::Picture(picture);
        self.seen = None;
    }

    fn read(&mut self, request: SightRequest) -> Option<Sight> {
        let mut read = |frame: &Frame| {
            let recorded = self.recorder.as_mut().and_then(|recorder| recorder.keep(frame, request));
            let frame = recorded.as_ref().unwrap_or(frame);
            self.viewer.sight(frame, &self.reader.follow(frame), request)
        };
        match &self.view {
            View::Unplugged => None,
            View::Picture(frame) => Some(read(frame)),
            View::Table(cards) => Some(read(&self.studio.shoot(cards))),
        }
    }
}

impl StagedCamera for FilmedCamera {
    type Card = HeldCard;

    fn card(spell: Spell) -> HeldCard {
        HeldCard::new(spell)
    }

    fn hold(&mut self, cards: &[HeldCard]) {
        self.view = View::Table(cards.to_vec());
        self.seen = None;
    }

    fn unplug(&mut self) {
        self.view = View::Unplugged;
        self.seen = None;
    }

    fn sight(&mut self, request: SightRequest) -> Option<Sight> {
        let times = match &mut self.seen {
            Some((SETTLING_FRAMES, asked, sight)) if *asked == request => {
                sight.number += 1;
                return Some(sight.clone());
            }
            Some((times, asked, _)) if *asked == request => *times,
            _ => 0,
        };
        let sight = self.read(request)?;
        self.seen = self.lazy.then(|| (times + 1, request, sight.clone()));
        Some(sight)
    }
}
