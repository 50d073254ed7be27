//! The cards under the game in a window. Keys or the mouse hold them under the simulated camera.
//!
//! There are two hands, so that two can play Versus: a key holds a card in the left half of the view, and the mouse or
//! Shift holds one in the right half.

mod draw;
mod emblems;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use draw::HEIGHT;

use simulated::HeldCard;
use spell::{Ink, Spell};
use ui::Rect;

use emblems::EmblemRack;

/// How long a tapped card stays in view: enough for a game that waits for it to lie still.
const TAP_TIME: Duration = Duration::from_millis(900);
/// How long a card is out of view when it is tapped again, so that the game counts a new showing.
const LIFT_TIME: Duration = Duration::from_millis(400);
/// Where each hand holds its card.
const HANDS: [[f32; 2]; 2] = [[0.27, 0.5], [0.73, 0.5]];
/// A moving card's height, as a share of the view's. It is small so that it has room to move.
const MOVING_HEIGHT: f32 = 0.36;

/// Something in the tray that has a key and can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Card(Spell),
    /// Lays the blank card down, or picks it up.
    Blank,
    /// Lays the chosen emblem card down, or picks it up.
    Emblem,
    /// Chooses the next emblem.
    Number,
    /// Turns the cards by a quarter.
    Turn,
    /// Takes the next ink.
    Pen,
}

impl Control {
    fn all() -> impl Iterator<Item = Control> {
        Spell::ALL.map(Control::Card).into_iter().chain([
            Control::Blank,
            Control::Emblem,
            Control::Number,
            Control::Turn,
            Control::Pen,
        ])
    }

    fn letter(self) -> char {
        match self {
            Control::Card(spell) => char::from(b'A' + spell.index() as u8),
            Control::Blank => 'M',
            Control::Emblem => 'N',
            Control::Number => 'O',
            Control::Turn => 'T',
            Control::Pen => 'P',
        }
    }

    /// The control with this capital letter.
    pub fn lettered(letter: char) -> Option<Control> {
        Control::all().find(|control| control.letter() == letter)
    }
}

/// The mouse, in pixels of the window's canvas.
#[derive(Clone, Copy, Default)]
pub struct Mouse {
    pub at: Option<(i32, i32)>,
    pub left: bool,
    pub right: bool,
}

#[derive(Clone, Copy)]
struct ShownCard {
    spell: Spell,
    /// When the card comes into view.
    from: Duration,
    /// Its key or the mouse is still down.
    gripped: bool,
    /// Where the mouse has dragged it.
    dragged_to: Option<[f32; 2]>,
}

#[derive(Default)]
pub struct Tray {
    hands: [Option<ShownCard>; 2],
    /// Where the blank card lies, if it is down.
    blank: Option<[f32; 2]>,
    emblems: EmblemRack,
    quarter_turns: u8,
    /// An index into [`Ink::ALL`].
    pen: usize,
    mouse: Mouse,
    /// What the mouse is held down on.
    pressed: Option<Control>,
}

impl Tray {
    /// A control's key has gone down or up.
    pub fn key(&mut self, control: Control, down: bool, right_hand: bool, now: Duration) {
        match control {
            Control::Card(spell) if down => {
                let hand = &mut self.hands[usize::from(right_hand)];
                let from = match hand.filter(|hand| hand.spell == spell) {
                    Some(waiting) if waiting.from > now => waiting.from,
                    Some(_) => now + LIFT_TIME,
                    None => now,
                };
                *hand = Some(ShownCard { spell, from, gripped: true, dragged_to: None });
            }
            Control::Card(spell) => {
                self.hands
                    .iter_mut()
                    .flatten()
                    .filter(|hand| hand.spell == spell)
                    .for_each(|hand| hand.gripped = false);
            }
            Control::Blank if down => self.blank = self.blank.xor(Some([0.5; 2])),
            Control::Emblem if down => self.emblems.toggle(Ink::ALL[self.pen]),
            Control::Number if down => self.emblems.choose_next(right_hand),
            Control::Turn if down => {
                self.quarter_turns = (self.quarter_turns + 1) % 4;
                self.emblems.in_hand().into_iter().for_each(|card| card.turn = (card.turn + 90.0) % 360.0);
            }
            Control::Pen if down => self.pen = (self.pen + 1) % Ink::ALL.len(),
            _ => {}
        }
    }

    /// Follows the mouse. Returns the pixel of the game that has just been clicked, if any.
    pub fn mouse(&mut self, mouse: Mouse, now: Duration) -> Option<(i32, i32)> {
        let before = std::mem::replace(&mut self.mouse, mouse);
        let over_game = mouse.at.filter(|&(x, y)| Rect::SCREEN.contains(x, y));
        if mouse.right && !before.right {
            self.key(Control::Turn, true, true, now);
        }
        if mouse.left && !before.left {
            self.pressed = self.hovered();
        }
        if let Some(control) = self.pressed.filter(|_| mouse.left != before.left) {
            self.key(control, mouse.left, control != Control::Number, now);
        }
        self.pressed = self.pressed.filter(|_| mouse.left);
        if let Some(place) = over_game.map(place_in_view) {
            self.blank = self.blank.map(|_| place);
            if let Some(card) = self.emblems.in_hand().filter(|_| self.blank.is_none() && mouse.at != before.at) {
                card.centre = place;
            }
            if let (Some(Control::Card(_)), Some(hand)) = (self.pressed, &mut self.hands[1]) {
                hand.dragged_to = Some(place);
            }
        }
        over_game.filter(|_| mouse.left && !before.left)
    }

    fn hovered(&self) -> Option<Control> {
        let (x, y) = self.mouse.at?;
        Control::all().find(|&control| draw::area(control).contains(x, y))
    }

    /// The cards under the camera at the time `now`.
    pub fn cards(&mut self, now: Duration) -> Vec<HeldCard> {
        for hand in &mut self.hands {
            hand.take_if(|hand| !hand.gripped && now >= hand.from + TAP_TIME);
        }
        let in_view =
            self.hands.iter().zip(HANDS).filter_map(|(hand, home)| Some((hand.filter(|it| now >= it.from)?, home)));
        let cards: Vec<HeldCard> = in_view
            .map(|(hand, home)| {
                let card = HeldCard::new(hand.spell);
                let (centre, height) = hand.dragged_to.map_or((home, card.height), |place| (place, MOVING_HEIGHT));
                HeldCard { centre, height, ink: Ink::ALL[self.pen], turn: 90.0 * f32::from(self.quarter_turns), ..card }
            })
            .collect();
        // A spell's card could cover those that lie on the table, so they are lifted meanwhile.
        let blank = self.blank.map(|centre| HeldCard { centre, height: MOVING_HEIGHT, ..HeldCard::blank() });
        if cards.is_empty() { self.emblems.cards().chain(blank).collect() } else { cards }
    }
}

/// The place for a moving card while the mouse is on this pixel of the game. The whole card always stays in view.
fn place_in_view((x, y): (i32, i32)) -> [f32; 2] {
    const TRAVEL: [f32; 2] = [0.7, 0.6];
    let shares = [x as f32 / Rect::SCREEN.width as f32, y as f32 / Rect::SCREEN.height as f32];
    [0, 1].map(|axis| 0.5 + (shares[axis] - 0.5) * TRAVEL[axis])
}
