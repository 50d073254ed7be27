//! What the reader saw in one frame.

use spell::{Hint, Ink, Spell};

use crate::Thumbnail;

/// Where a card lies in the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The card's own top left, top right, bottom right and bottom left corners, in pixels of the frame.
    pub corners: [[f32; 2]; 4],
    /// Degrees clockwise from upright, 0 to 359, after undoing any mirroring.
    pub turn: u16,
    /// Whether the camera shows the card mirrored.
    pub mirrored: bool,
}

/// A card that bears a spell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub spell: Spell,
    /// Black if it is unsure.
    pub ink: Ink,
    /// Whether its colour lies between two inks, or is none of them.
    pub unsure_ink: bool,
    pub pose: Pose,
    /// From 0 to 1. A doubtful card is not reported at all.
    pub confidence: f32,
}

impl Card {
    /// The ink's id, or `unsure`.
    pub fn ink_id(&self) -> &'static str {
        if self.unsure_ink { "unsure" } else { self.ink.id() }
    }
}

/// A card that stands for somebody or something. Its window is never read as a spell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Emblem {
    /// From 4 to 49.
    pub number: u8,
    pub pose: Pose,
}

/// Why a card is not reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The name of the check that it failed.
    pub check: &'static str,
    pub hint: Hint,
}

/// Everything read from one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub cards: Vec<Card>,
    /// Cards with an empty window.
    pub blanks: Vec<Pose>,
    pub emblems: Vec<Emblem>,
    /// Cards whose markers were found, but whose faces could not be read.
    pub unread: Vec<Pose>,
    /// In play only.
    pub thumbnail: Option<Thumbnail>,
    pub hint: Option<Hint>,
    /// The name of the check that refused the first card that was found but not read.
    pub refused_by: Option<&'static str>,
    /// The corners of every marker that was seen, whether or not it belongs to a card that could be read.
    pub markers: Vec<[[f32; 2]; 4]>,
    /// The least blur of any card's markers, as a variance in square cells of a marker.
    pub marker_blur: f32,
}

impl Reading {
    pub(crate) fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.blanks.is_empty() && self.emblems.is_empty()
    }

    /// Notes why a card was not read, unless that has been noted of another.
    pub(crate) fn refuse(&mut self, check: &'static str, hint: Hint) {
        self.refused_by.get_or_insert(check);
        self.hint.get_or_insert(hint);
    }
}
