//! A card, and how it is held.

use spell::{Ink, Spell};

use super::{monster::Medium, scan::Scan, wear::Wear};

/// How a card was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Style {
    /// From the printed deck.
    #[default]
    Printed,
    /// A blank card drawn on with a felt pen. Each seed is another hand.
    HandDrawn(u64),
    /// The same by a person who overshoots, leaves gaps and draws tall triangles. Each seed is another.
    Sketched(u64),
    /// The same in pencil, whose thin line is pale and uneven.
    Pencilled(u64),
    /// Such a drawing, rubbed out until only a trace is left, whatever the card's spell is.
    RubbedOut(u64),
    /// What such a person draws that is no spell, whatever the card's spell is.
    Scrawled(u64),
    /// The wide layout of other decks: a solid shape with a white hole.
    Wide,
    /// A drawing that is no spell, whatever the card's spell is. Each seed is another.
    Doodle(u64),
    /// The emblem card of this number. If the card has a spell, its shapes are the picture in the window.
    Emblem(u8),
    /// A monster card that has been drawn on. Each seed is another monster.
    Monster(Medium, u64),
}

/// A card in front of the simulated camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldCard {
    /// `None` is a blank card.
    pub spell: Option<Spell>,
    pub ink: Ink,
    /// From 0 to 1 across and down the frame, also when the camera is mirrored.
    pub centre: [f32; 2],
    /// The card's height before any tilt, as a share of the frame's.
    pub height: f32,
    /// Degrees clockwise, before any mirroring.
    pub turn: f32,
    /// Degrees by which the card leans away from the camera, towards the top of the frame and towards its right.
    pub tilt: [f32; 2],
    pub style: Style,
    /// Which markers have a thumb over them, by id: top left, top right, bottom left, bottom right.
    pub thumbs: [bool; 4],
    /// Whether a finger lies over the middle of the window.
    pub finger: bool,
    /// How far its middle bows towards the camera, in mm.
    pub curl: f32,
    /// Whether that bow runs from top to bottom, and not from side to side.
    pub curled_lengthwise: bool,
    pub wear: Wear,
    /// What is printed on it, if not the plain face. Whatever a pen has drawn lies over this.
    pub scan: Option<&'static Scan>,
}

impl HeldCard {
    /// A printed card in black ink: centred, upright and half the frame high.
    pub fn new(spell: Spell) -> HeldCard {
        HeldCard { spell: Some(spell), ..HeldCard::blank() }
    }

    /// An emblem card with an empty window: centred, upright and half the frame high.
    pub fn emblem(number: u8) -> HeldCard {
        HeldCard { style: Style::Emblem(number), ..HeldCard::blank() }
    }

    /// A blank card: centred, upright and half the frame high.
    pub fn blank() -> HeldCard {
        HeldCard {
            spell: None,
            ink: Ink::Black,
            centre: [0.5; 2],
            height: 0.5,
            turn: 0.0,
            tilt: [0.0; 2],
            style: Style::Printed,
            thumbs: [false; 4],
            finger: false,
            curl: 0.0,
            curled_lengthwise: false,
            wear: Wear::default(),
            scan: None,
        }
    }

    /// The card's width and height, in mm.
    pub(super) fn size(&self) -> [f32; 2] {
        if self.style == Style::Wide { super::wide::SIZE } else { spell::layout::CARD }
    }
}
