//! Menus, and the small pieces of lettering that panels share.

use spell::Spell;
use ui::input::Controller;
use ui::{
    Canvas, Color, Font, Rect,
    palette::{BLACK, CLEAR, GOLD, GREY, STONE, WHITE},
    widgets::{self, CardSize, PANEL},
};

use super::fitted;
use crate::campaign::list::Row;

const ROW_HEIGHT: i32 = 20;
const HEADING_HEIGHT: i32 = 18;
const PADDING: i32 = 5;
const SIGN_WIDTH: i32 = 23;
const ICON_WIDTH: i32 = 16;
const WIDTHS: (i32, i32) = (88, 196);

/// A menu, ready to draw.
pub struct List<'a, T> {
    pub rows: &'a [Row<T>],
    pub marked: usize,
    /// Whether rows show the card that picks them.
    pub signs: bool,
    heading: Option<&'a str>,
    seconds: f32,
}

impl<'a, T> List<'a, T> {
    pub fn new(rows: &'a [Row<T>], marked: usize, cx: &ui::input::Input) -> List<'a, T> {
        let signs = cx.controller == Controller::Cards;
        List { rows, marked, signs, heading: None, seconds: cx.animation_time() }
    }

    pub fn headed(self, heading: &'a str) -> List<'a, T> {
        List { heading: Some(heading), ..self }
    }

    pub fn marked(&self) -> &'a Row<T> {
        &self.rows[self.marked]
    }

    /// The width and height that hold every row.
    pub fn size(&self) -> (i32, i32) {
        let row = |row: &Row<T>| {
            let lead = if self.signs { SIGN_WIDTH } else { 0 } + row.icon.map_or(0, |_| ICON_WIDTH);
            lead + Font::Body.width(&row.label) + Font::Body.width(&row.detail) + 8
        };
        let widest = self.rows.iter().map(row).chain(self.heading.map(|text| Font::Body.width(text))).max();
        let height = self.rows.len() as i32 * ROW_HEIGHT + self.heading.map_or(0, |_| HEADING_HEIGHT);
        ((widest.unwrap_or(0) + 28).clamp(WIDTHS.0, WIDTHS.1), height + 2 * PADDING)
    }

    /// Draws as many rows round the marked one as `area` has room for.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        widgets::panel(canvas, area, PANEL);
        let mut y = area.y + PADDING;
        if let Some(heading) = self.heading {
            let heading = fitted(Font::Body, heading, area.width - 14);
            canvas.text(&heading, area.centre_x(), y + 2, Font::Body.pen(GOLD[3]).centred());
            canvas.fill(Rect::new(area.x + 6, y + HEADING_HEIGHT - 3, area.width - 12, 1), PANEL[2]);
            y += HEADING_HEIGHT;
        }
        let room = ((area.bottom() - PADDING - y) / ROW_HEIGHT) as usize;
        let first = self.marked.saturating_sub(room / 2).min(self.rows.len().saturating_sub(room));
        for (place, index) in (first..self.rows.len()).take(room).enumerate() {
            let line = Rect::new(area.x + PADDING, y + place as i32 * ROW_HEIGHT, area.width - 2 * PADDING, ROW_HEIGHT);
            self.draw_row(canvas, index, line);
        }
        let x = area.centre_x();
        if first > 0 {
            canvas.triangle([(x - 4, y), (x + 4, y), (x, y - 4)], GOLD[3]);
        }
        if first + room < self.rows.len() {
            let y = area.bottom() - PADDING;
            canvas.triangle([(x - 4, y), (x + 4, y), (x, y + 4)], GOLD[3]);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, line: Rect) {
        let (row, marked) = (&self.rows[index], index == self.marked);
        if marked {
            widgets::rounded(canvas, line, PANEL[2]);
            widgets::rounded(canvas, line.inset(1), PANEL[1]);
            let (x, y) = (line.x + 2 + i32::from(self.seconds.fract() < 0.5), line.centre_y());
            canvas.triangle([(x, y - 4), (x, y + 4), (x + 4, y)], GOLD[3]);
        }
        let mut x = line.x + 11;
        if self.signs {
            Spell::ALL.get(index).into_iter().for_each(|&spell| sign(canvas, spell, x, line.y + 1));
            x += SIGN_WIDTH;
        }
        if let Some(icon) = row.icon {
            canvas.blit(icon, x, line.y + 3);
            x += ICON_WIDTH;
        }
        let ink = |color| if row.refusal.is_some() { GREY[3] } else { color };
        let (right, y) = (line.right() - 4, line.y + 5);
        canvas.text(&row.detail, right, y, Font::Body.pen(ink(PANEL[4])).right());
        let room = Rect::new(x, y, right - Font::Body.width(&row.detail) - 3 - x, 0);
        name(canvas, &row.label, room, ink(if marked { GOLD[4] } else { WHITE }));
    }
}

/// The middle of a card, 19 by 18 pixels: small enough for a row.
fn sign(canvas: &mut Canvas, spell: Spell, x: i32, y: i32) {
    let card = widgets::card(spell, CardSize::Small);
    widgets::rounded(canvas, Rect::new(x, y, 19, 18), STONE[4]);
    let ink = Canvas::from_fn(19, 18, |x, y| if card.get(x + 1, y + 4) == BLACK { BLACK } else { CLEAR });
    canvas.blit(&ink, x, y);
}

/// Writes a name from the top left of `room`: in thinner letters if it is too wide, and then cut short.
pub fn name(canvas: &mut Canvas, text: &str, room: Rect, color: Color) {
    let (font, drop) = if Font::Body.width(text) <= room.width { (Font::Body, 0) } else { (Font::Small, 1) };
    canvas.text(&fitted(font, text, room.width), room.x, room.y + drop, font.pen(color));
}

/// Writes a label at the left of `room` and its value at the right.
pub fn figure(canvas: &mut Canvas, label: &str, value: impl ToString, room: Rect, color: Color) {
    canvas.text(label, room.x, room.y + 1, Font::Small.pen(GREY[4]));
    canvas.text(&value.to_string(), room.right(), room.y, Font::Body.pen(color).right());
}

/// Writes a centred heading in the largest font, up to `largest`, that fits `width`.
pub fn heading(canvas: &mut Canvas, text: &str, (x, y): (i32, i32), width: i32, largest: Font, color: Color) {
    let mut fonts = [Font::Huge, Font::Large, Font::Body].into_iter().skip_while(|&font| font != largest);
    let font = fonts.find(|font| font.width(text) <= width).unwrap_or(Font::Body);
    let y = y + (largest.cap_height() - font.cap_height()) / 2;
    let text = fitted(font, text, width);
    canvas.text(&text, x + 1, y + 1, font.pen(BLACK).centred());
    canvas.text(&text, x, y, font.pen(color).centred());
}
