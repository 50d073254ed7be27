//! One camera frame as the game needs it: the right way up, with a small picture for the screen.

use std::sync::Arc;

use image::RgbImage;
use serde::{Deserialize, Serialize};
use spell::{Hint, Ink, Spell};

use super::Place;
use crate::Canvas;

/// The most pixels across and down in a sight's picture.
pub const PICTURE_SIZE: (i32, i32) = (96, 72);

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

/// The whole view as a few dozen rows of mean colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thumbnail {
    /// It is at least 1.
    pub width: usize,
    /// Y, U and V from 0 to 255, row by row.
    pub cells: Vec<[u8; 3]>,
}

impl Thumbnail {
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }
}

/// What the camera is asked to photograph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowRequest {
    pub number: u8,
    /// Pixels across and down. The window is all but square.
    pub size: [u8; 2],
    /// Otherwise the light is made even.
    #[serde(default)]
    pub keeps_shadows: bool,
}

/// What the game asks of the camera's next frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SightRequest {
    /// Quarter turns clockwise that put it the right way up.
    pub quarter_turns: u8,
    /// The camera looks at the player, so the view is mirrored, and her left is on the left.
    #[serde(default)]
    pub faces_player: bool,
    pub window: Option<WindowRequest>,
}

/// One camera frame, read.
#[derive(Clone, Debug)]
pub struct Sight {
    pub cards: Vec<SeenCard>,
    pub blanks: Vec<Place>,
    pub emblems: Vec<SeenEmblem>,
    /// Cards whose markers were found, but whose faces could not be read.
    pub unread: Vec<Place>,
    /// The centre of every marker that was found, from 0 to 1 across and down the view.
    pub markers: Vec<[f32; 2]>,
    /// How far their edges are blurred, as a variance in square cells of a marker.
    pub marker_blur: f32,
    /// The tracker tells a covered card from a gone one by this. Without it, a card that is not listed is gone.
    pub thumbnail: Option<Arc<Thumbnail>>,
    /// The window that was asked for, if all of it was in view.
    pub window: Option<(WindowRequest, RgbImage)>,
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
    pub fn of_cards(cards: Vec<SeenCard>, picture: Canvas) -> Sight {
        Sight {
            cards,
            blanks: Vec::new(),
            emblems: Vec::new(),
            unread: Vec::new(),
            markers: Vec::new(),
            marker_blur: 0.0,
            thumbnail: None,
            window: None,
            hint: None,
            picture,
            read_seconds: 0.0,
            number: 0,
            sharpness: None,
        }
    }
}
