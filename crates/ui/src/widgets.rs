//! Panels, bars and card signs: the furniture of every screen.

use embedded_graphics::{
    prelude::*,
    primitives::{PrimitiveStyle, Sector},
};
use spell::Spell;

use super::{
    Canvas, Color, Font, Rect, Sheet,
    palette::{BLACK, BLUE, GREY, Ramp, WHITE},
    text::misfits,
};

/// The usual colour of a panel.
pub const PANEL: Ramp = BLUE;

/// A rectangle without its four corner pixels.
pub fn rounded(canvas: &mut Canvas, area: Rect, color: Color) {
    misfits::boxed(canvas, area);
    canvas.fill(Rect { x: area.x + 1, width: area.width - 2, ..area }, color);
    canvas.fill(Rect { y: area.y + 1, height: area.height - 2, ..area }, color);
}

/// A dark box with a bevelled border three pixels wide.
pub fn panel(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    rounded(canvas, area, BLACK);
    rounded(canvas, area.inset(1), ramp[2]);
    canvas.fill(Rect::new(area.x + 2, area.y + 1, area.width - 4, 1), ramp[4]);
    canvas.fill(Rect::new(area.x + 1, area.y + 2, 1, area.height - 4), ramp[3]);
    canvas.fill(area.inset(2), ramp[1]);
    rounded(canvas, area.inset(3), ramp[0]);
}

/// A few words in a box that is centred at the top of `room` and no wider. Returns the `y` below it.
pub fn note(canvas: &mut Canvas, text: &str, room: Rect, ramp: Ramp) -> i32 {
    let lines = Font::Small.wrap(text, room.width - 16);
    let Some(width) = lines.iter().map(|line| Font::Small.width(line) + 16).max() else { return room.y };
    let height = lines.len() as i32 * Font::Small.line_height() + 11;
    let area = Rect::new(room.centre_x() - width / 2, room.y, width, height);
    panel(canvas, area, ramp);
    canvas.paragraph(text, area.inset(7), Font::Small.pen(WHITE).centred());
    area.bottom()
}

/// A gauge filled to `share`, from 0 to 1.
pub fn bar(canvas: &mut Canvas, area: Rect, share: f32, ramp: Ramp) {
    rounded(canvas, area, BLACK);
    let inside = area.inset(1);
    canvas.fill(inside, GREY[0]);
    let filled = Rect { width: (inside.width as f32 * share.clamp(0.0, 1.0)).ceil() as i32, ..inside };
    canvas.fill(filled, ramp[2]);
    canvas.fill(Rect { height: (inside.height + 1) / 3, ..filled }, ramp[3]);
    canvas.fill(Rect { y: inside.bottom() - inside.height / 4, height: inside.height / 4, ..filled }, ramp[1]);
}

/// A dark disc in a ring, which is lit clockwise from the top through `share` of the way round.
pub fn dial(canvas: &mut Canvas, centre: (i32, i32), radius: i32, share: f32, color: Color) {
    canvas.disc(centre, radius + 1, BLACK);
    canvas.disc(centre, radius, GREY[1]);
    if share > 0.0 {
        let slice =
            Sector::with_center(centre.into(), 2 * radius as u32 + 1, (-90.0).deg(), (360.0 * share.min(1.0)).deg());
        canvas.shape(slice.into_styled(PrimitiveStyle::with_fill(color)));
    }
    canvas.disc(centre, radius - 5, BLACK);
    canvas.disc(centre, radius - 6, GREY[0]);
}

/// The sizes in which a card is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardSize {
    /// 21 x 27, beside a line of text.
    Small,
    /// 33 x 45.
    Large,
}

impl CardSize {
    /// The width and height.
    pub fn size(self) -> (i32, i32) {
        match self {
            CardSize::Small => SMALL.cell_size(),
            CardSize::Large => LARGE.cell_size(),
        }
    }
}

/// The width and height of a [`sign`].
pub const SIGN_SIZE: (i32, i32) = (19, 18);

/// Draws the middle of a card, which is small enough for a row of a list.
pub fn sign(canvas: &mut Canvas, spell: Spell, centre: (i32, i32)) {
    let card = card(spell, CardSize::Small);
    canvas.blit_centred(&Canvas::from_fn(SIGN_SIZE.0, SIGN_SIZE.1, |x, y| card.get(x + 1, y + 4)), centre);
}

/// The picture of a spell's card.
pub fn card(spell: Spell, size: CardSize) -> &'static Canvas {
    let sheet = match size {
        CardSize::Small => &SMALL,
        CardSize::Large => &LARGE,
    };
    sheet.cell(spell.index(), 0)
}

include!(concat!(env!("OUT_DIR"), "/cards.rs"));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_has_its_own_picture_at_both_sizes() {
        for size in [CardSize::Small, CardSize::Large] {
            let pictures: std::collections::HashSet<_> =
                Spell::ALL.iter().map(|&spell| card(spell, size).pixels()).collect();
            assert_eq!(pictures.len(), 12);
        }
    }
}
