//! The tray's picture: a wooden rack of cards, each with its key, over a line of help.

use spell::{Element, Ink, Spell};
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{BLACK, BLUE, BROWN, GOLD, GREEN, GREY, PURPLE, RED, STONE, WHITE},
    widgets::{self, CardSize},
};
use words::{Named, t};

use super::{Control, Tray};

/// The tray's height in pixels.
pub const HEIGHT: i32 = 66;
const TOP: i32 = ui::HEIGHT;
/// From one control to the next.
const PITCH: i32 = 27;
/// The height of the rack, above the help.
const RACK: i32 = 50;

/// Where a control is on the window's canvas.
pub fn area(control: Control) -> Rect {
    let place = Control::all().position(|other| other == control).unwrap_or(0) as i32;
    let gap = match control {
        Control::Card(_) | Control::Blank => 0,
        Control::Emblem | Control::Number => 4,
        Control::Turn => 10,
        Control::Pen => 13,
    };
    Rect::new(4 + place * PITCH + gap, TOP + 2, PITCH, RACK - 2)
}

impl Tray {
    /// Draws the tray below the game's part of `canvas`.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(Rect::new(0, TOP, WIDTH, HEIGHT), BLACK);
        for (y, height, shade) in [(1, 1, 3), (2, 29, 1), (31, 1, 4), (32, RACK - 33, 2), (RACK - 1, 1, 0)] {
            canvas.fill(Rect::new(0, TOP + y, WIDTH, height), BROWN[shade]);
        }
        for control in Control::all() {
            let (area, raised) = (area(control), self.is_raised(control));
            let face = self.face(control);
            let lift = if raised { 2 } else { i32::from(self.hovered() == Some(control)) };
            let (x, y) = (area.centre_x() - face.width() / 2, area.y + 17 - face.height() / 2 - lift);
            if raised {
                widgets::rounded(canvas, Rect::new(x, y, face.width(), face.height()).inset(-2), GOLD[3]);
            }
            canvas.blit(&face, x, y);
            let cap = Rect::new(area.centre_x() - 7, area.y + 33, 15, 14);
            widgets::rounded(canvas, cap, BLACK);
            widgets::rounded(canvas, cap.inset(1), if raised { GOLD[3] } else { GREY[4] });
            canvas.text(
                &control.letter().to_string(),
                area.centre_x(),
                cap.y + 2,
                Font::Body.pen(BLACK).flat().centred(),
            );
        }
        let color = if self.hovered().is_some() { GOLD[4] } else { GREY[4] };
        canvas.text(&self.help(), WIDTH / 2, TOP + RACK + 4, Font::Small.pen(color).centred());
    }

    fn is_raised(&self, control: Control) -> bool {
        match control {
            Control::Card(spell) => self.hands.iter().flatten().any(|hand| hand.spell == spell),
            Control::Blank => self.blank.is_some(),
            Control::Emblem => self.emblems.spot().is_some(),
            Control::Number | Control::Turn | Control::Pen => false,
        }
    }

    fn face(&self, control: Control) -> Canvas {
        let ink = ink_color(Ink::ALL[self.pen]);
        match control {
            Control::Card(spell) => inked(spell, ink),
            Control::Blank => inked(Spell::BOLT, WHITE),
            Control::Emblem => {
                let mut card = inked(Spell::BOLT, WHITE);
                let face = Canvas::from_ascii(
                    ".fffff. fffffff fkfffkf fffffff fkfffkf ffkkkff .fffff.",
                    &[('f', GOLD[3]), ('k', BLACK)],
                )
                .scaled(2);
                card.blit(&face, (card.width() - face.width()) / 2, (card.height() - face.height()) / 2);
                card
            }
            Control::Number => {
                let mut dial = Canvas::from_fn(21, 17, |_, _| BLACK);
                dial.text(&self.emblems.chosen.to_string(), 11, 4, Font::Body.pen(GOLD[4]).flat().centred());
                dial
            }
            Control::Turn => (0..self.quarter_turns).fold(inked(Spell::BOLT, GOLD[1]), |card, _| {
                Canvas::from_fn(card.height(), card.width(), |x, y| card.get(y, card.height() - 1 - x))
            }),
            Control::Pen => {
                let pot = "..ccccc.. ..ccccc.. ...ggg... .ggggggg. gwiiiiiig gwiiiiiig giiiiiiig giiiiiiig .ggggggg.";
                Canvas::from_ascii(pot, &[('c', BROWN[4]), ('g', STONE[4]), ('w', WHITE), ('i', ink)])
                    .scaled(2)
                    .outlined(BLACK)
            }
        }
    }

    pub(super) fn help(&self) -> String {
        let held = self.hands.iter().flatten().max_by_key(|hand| hand.from).map(|hand| Control::Card(hand.spell));
        let degrees = 90 * u16::from(self.quarter_turns);
        match self.hovered().or(held).or(self.blank.map(|_| Control::Blank)) {
            Some(Control::Card(spell)) => {
                t!(
                    "tray-card",
                    spell = spell.name(),
                    mana = spell.effect().mana,
                    effect = words::summary(spell.effect())
                )
            }
            Some(Control::Blank) => t!("tray-blank"),
            Some(Control::Emblem) => t!("tray-emblem", number = self.emblems.chosen, kind = self.emblems.kind()),
            Some(Control::Number) => t!("tray-number", number = self.emblems.chosen, kind = self.emblems.kind()),
            Some(Control::Turn) => {
                let element = Element::ALL.into_iter().find(|element| element.turn() == degrees).map(Element::name);
                t!("tray-turn", element = element.unwrap_or_default())
            }
            Some(Control::Pen) => t!("tray-pen", ink = Ink::ALL[self.pen].id()),
            None => t!("tray-help"),
        }
    }
}

/// A card whose shapes are in `ink`.
fn inked(spell: Spell, ink: Color) -> Canvas {
    let mut card = widgets::card(spell, CardSize::Small).clone();
    card.recolor(card.area().inset(2), |color| if color == BLACK { ink } else { color });
    card
}

fn ink_color(ink: Ink) -> Color {
    match ink {
        Ink::Black => BLACK,
        Ink::Red => RED[2],
        Ink::Blue => BLUE[2],
        Ink::Green => GREEN[2],
        Ink::Purple => PURPLE[2],
    }
}
