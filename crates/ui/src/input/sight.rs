//! One camera frame as the game needs it: the right way up, with a small picture for the screen.

use serde::{Deserialize, Serialize};
use spell::{Hint, Ink, Spell};

use super::WindowRequest;
use crate::Canvas;

/// The most pixels across and down in a sight's picture.
pub const PICTURE_SIZE: (i32, i32) = (96, 72);

/// Where a card lies, as the player sees the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// Each from 0 to 1, across and down the view.
    pub corners: [[f32; 2]; 4],
    /// Degrees clockwise from upright.
    pub turn: u16,
}

impl Place {
    /// From 0 to 1, across and down the view.
    pub fn centre(&self) -> [f32; 2] {
        [0, 1].map(|axis| self.corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0)
    }

    /// How far apart two places' centres are, as a share of the view.
    pub fn distance(&self, other: &Place) -> f32 {
        let ([x, y], [other_x, other_y]) = (self.centre(), other.centre());
        (x - other_x).hypot(y - other_y)
    }
}

/// A spell card in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenCard {
    pub spell: Spell,
    pub ink: Ink,
    pub place: Place,
}

/// An emblem card in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenEmblem {
    pub number: u8,
    pub place: Place,
}

/// What the game asks of the camera's next frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SightRequest {
    /// Quarter turns clockwise that put it the right way up.
    pub quarter_turns: u8,
    pub window: Option<WindowRequest>,
}

/// One camera frame, read.
#[derive(Clone, Debug)]
pub struct Sight {
    pub cards: Vec<SeenCard>,
    pub blanks: Vec<Place>,
    pub emblems: Vec<SeenEmblem>,
    /// The window that was asked for, if all of it was in view.
    pub window: Option<(WindowRequest, Canvas)>,
    pub hint: Option<Hint>,
    /// The whole view, no larger than [`PICTURE_SIZE`].
    pub picture: Canvas,
    /// How long the reader took; zero on the virtual clock.
    pub read_seconds: f64,
    /// Counts the camera's frames.
    pub number: u64,
    /// From near 0 for a blur to 1, if there is anything in view to judge it by.
    pub sharpness: Option<f32>,
}

impl Sight {
    /// A sight of these cards that came from no camera.
    pub fn imagined(cards: Vec<SeenCard>, picture: Canvas) -> Sight {
        Sight {
            cards,
            blanks: Vec::new(),
            emblems: Vec::new(),
            window: None,
            hint: None,
            picture,
            read_seconds: 0.0,
            number: 0,
            sharpness: None,
        }
    }
}
